-- Days are "2006-01-02" and months "2006-01" in the sysop's zone; moments are
-- Unix seconds; a deal's number is its 64 bits read as a signed integer.

PRAGMA application_id = 0x534F4C44; -- "SOLD"

CREATE TABLE installation (secret BLOB NOT NULL) STRICT;
INSERT INTO installation VALUES (randomblob(32));

CREATE TABLE players (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    realm       TEXT NOT NULL, -- who vouches for the player; '' for a password
    login       TEXT NOT NULL, -- the folded name, and the host's user number
    name        TEXT NOT NULL,
    password    TEXT NOT NULL,
    banned      INTEGER NOT NULL DEFAULT 0,
    joined      INTEGER NOT NULL,
    seen        INTEGER NOT NULL,
    options     TEXT NOT NULL DEFAULT '{}',
    free_games  INTEGER NOT NULL DEFAULT 0,
    hints       INTEGER NOT NULL DEFAULT 3,
    balance1    INTEGER NOT NULL DEFAULT 0,
    balance3    INTEGER NOT NULL DEFAULT 0,
    file_deals  INTEGER NOT NULL DEFAULT 0,
    file_first  TEXT NOT NULL DEFAULT '', -- the first deal of the file that file_deals is about
    dealt_day   TEXT NOT NULL DEFAULT '',
    dealt_classic  INTEGER NOT NULL DEFAULT 0,
    dealt_standard INTEGER NOT NULL DEFAULT 0,
    dealt_vegas    INTEGER NOT NULL DEFAULT 0,
    daily_day      TEXT NOT NULL DEFAULT '',
    daily_tries    INTEGER NOT NULL DEFAULT 0,
    daily_hints    INTEGER NOT NULL DEFAULT 0,
    daily_finished TEXT NOT NULL DEFAULT '',
    daily_progress INTEGER NOT NULL DEFAULT 0,
    UNIQUE (realm, login)
) STRICT;

-- AUTOINCREMENT: a stale node must never mistake a new game for its old one.
CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    draw          INTEGER NOT NULL,
    passes        INTEGER NOT NULL,
    cards         TEXT NOT NULL,
    number        INTEGER NOT NULL,
    from_file     INTEGER NOT NULL,
    day           TEXT NOT NULL,
    cumulative    INTEGER NOT NULL,
    on_boards     INTEGER NOT NULL,
    ranked_hints  INTEGER NOT NULL,
    clock         INTEGER NOT NULL, -- milliseconds
    actions       BLOB NOT NULL,    -- six bytes each: see actions.go
    UNIQUE (player, kind)
) STRICT;

CREATE TABLE results (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board        TEXT NOT NULL,
    ended        INTEGER NOT NULL,
    day          TEXT NOT NULL,
    number       INTEGER NOT NULL,
    from_file    INTEGER NOT NULL, -- a tournament deal, which has no number
    score        INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    seconds      INTEGER NOT NULL,
    moves        INTEGER NOT NULL,
    hints        INTEGER NOT NULL,
    on_boards    INTEGER NOT NULL,
    ranked_score INTEGER NOT NULL,
    ranked_won   INTEGER NOT NULL,
    tries        INTEGER NOT NULL,
    progress     INTEGER NOT NULL,
    shared       INTEGER -- when it was posted to the day's wall
) STRICT;
CREATE INDEX results_by_player ON results (player, board, id);
CREATE INDEX daily_finishes ON results (day, tries, score DESC) WHERE board = 'daily' AND won;

-- statistics and standings are summaries of results, and can be rebuilt.
CREATE TABLE statistics (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board       TEXT NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL CHECK (won <= played),
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_score  INTEGER NOT NULL,
    fastest     INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board  TEXT NOT NULL,
    period TEXT NOT NULL, -- a month, or 'all'
    points INTEGER NOT NULL,
    games  INTEGER NOT NULL,
    wins   INTEGER NOT NULL CHECK (wins <= games),
    total  INTEGER NOT NULL,
    PRIMARY KEY (player, board, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (board, period DESC, points DESC, wins DESC, total DESC);

CREATE TABLE dailies (
    day    TEXT PRIMARY KEY,
    number INTEGER NOT NULL,
    cards  TEXT NOT NULL
) STRICT, WITHOUT ROWID;
