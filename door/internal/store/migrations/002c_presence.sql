ALTER TABLE installation ADD COLUMN closed TEXT NOT NULL DEFAULT ''; -- the words that turn callers away

-- The last three tables are how running processes hear of each other. Their
-- moments are Unix nanoseconds, and a backup's rows mean nothing.
CREATE TABLE processes (
    id        INTEGER PRIMARY KEY,
    beat      INTEGER NOT NULL,
    serves    INTEGER NOT NULL,
    zone      TEXT NOT NULL,
    deal_file TEXT NOT NULL
) STRICT;

CREATE TABLE calls (
    id      INTEGER PRIMARY KEY,
    process INTEGER NOT NULL REFERENCES processes ON DELETE CASCADE,
    begun   INTEGER NOT NULL,
    way     TEXT NOT NULL,
    node    TEXT NOT NULL,
    address TEXT NOT NULL,
    player  INTEGER NOT NULL, -- 0 for a guest, and before the sign-in
    name    TEXT NOT NULL,
    doing   TEXT NOT NULL
) STRICT;
CREATE INDEX calls_by_process ON calls (process);

-- AUTOINCREMENT: each process reads on from the last id that it saw.
CREATE TABLE notices (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    sent   INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    player INTEGER NOT NULL,
    call   INTEGER NOT NULL,
    sender INTEGER NOT NULL,
    text   TEXT NOT NULL
) STRICT;
