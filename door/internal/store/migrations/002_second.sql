-- The rules, cards and actions of a finished game. Results from format 1 have none.
CREATE TABLE replays (
    result        INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    rules_version INTEGER NOT NULL,
    passes        INTEGER NOT NULL,
    cards         TEXT NOT NULL,
    clock         INTEGER NOT NULL, -- milliseconds
    actions       BLOB NOT NULL     -- six bytes each: see game/actions.go
) STRICT;

-- Saved games that would not play back, as they were found.
CREATE TABLE damaged_games AS SELECT * FROM games WHERE 0;

-- A format 1 program that is still running reads these three columns before it
-- deals or records a result, so without them it can only go on saving moves.
ALTER TABLE players ADD COLUMN dealt TEXT NOT NULL DEFAULT '{}'; -- JSON: the count on dealt_day, by game
UPDATE players SET dealt = json_object('classic', dealt_classic, 'standard', dealt_standard, 'vegas', dealt_vegas);
ALTER TABLE players DROP COLUMN dealt_classic;
ALTER TABLE players DROP COLUMN dealt_standard;
ALTER TABLE players DROP COLUMN dealt_vegas;

ALTER TABLE standings ADD COLUMN placed INTEGER NOT NULL DEFAULT 1;
UPDATE standings SET placed = 0 WHERE board = 'daily' AND points = 0;

-- The logins of players who were merged away, which now lead to another record.
CREATE TABLE merged_logins (
    realm    TEXT NOT NULL,
    login    TEXT NOT NULL,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    password TEXT NOT NULL,
    PRIMARY KEY (realm, login)
) STRICT, WITHOUT ROWID;
CREATE INDEX merged_logins_by_player ON merged_logins (player);

-- Triggers, so that a format 1 program cannot take such a login either.
CREATE TRIGGER new_login_is_free BEFORE INSERT ON players
WHEN EXISTS (SELECT 1 FROM merged_logins WHERE realm = new.realm AND login = new.login)
BEGIN SELECT RAISE(IGNORE); END;
CREATE TRIGGER changed_login_is_free BEFORE UPDATE OF login ON players
WHEN EXISTS (SELECT 1 FROM merged_logins WHERE realm = new.realm AND login = new.login)
BEGIN SELECT RAISE(IGNORE); END;

CREATE VIEW logins AS
SELECT realm, login, id AS player, password FROM players UNION ALL SELECT realm, login, player, password FROM merged_logins;

-- The host's user number, which follows a tab.
CREATE INDEX players_by_user ON players (realm, substr(login, instr(login, char(9))));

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
