-- A contest is named as "2026-12-25 daily", so that it sorts by its first day.

-- What every BBS in a league has, the hub included. This table has one row, or none.
CREATE TABLE league (
    name       TEXT NOT NULL,
    bbs        TEXT NOT NULL,
    address    TEXT NOT NULL,
    invitation TEXT NOT NULL, -- '' on the hub
    since      TEXT NOT NULL, -- the first day that the league still keeps
    removed    INTEGER NOT NULL DEFAULT 0,
    cursor     INTEGER NOT NULL DEFAULT 0, -- the mark in league_journal that the hub has reached
    claimed    INTEGER NOT NULL DEFAULT 0, -- when a node last began a sync for all of them
    tried      INTEGER NOT NULL DEFAULT 0, -- when a sync last ended,
    fault      TEXT NOT NULL DEFAULT '',   -- and what was wrong with it
    synced     INTEGER NOT NULL DEFAULT 0,
    refusal    TEXT NOT NULL DEFAULT '',
    bbses      TEXT NOT NULL DEFAULT '[]'  -- JSON
) STRICT;

CREATE TABLE league_deals (contest TEXT PRIMARY KEY, numbers TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE league_tables (contest TEXT PRIMARY KEY, stamp INTEGER NOT NULL, content TEXT NOT NULL) STRICT;

CREATE TABLE league_games (
    id      INTEGER PRIMARY KEY,
    contest TEXT NOT NULL,
    number  INTEGER NOT NULL DEFAULT 0,
    actions BLOB -- null while it is only wanted
) STRICT;
CREATE INDEX league_games_by_contest ON league_games (contest);
CREATE INDEX wanted_league_games ON league_games (contest) WHERE actions IS NULL;

-- Each row names a result or a player of which the hub must hear; what it hears is
-- how they stand by then. The mark is random because a restored backup uses its
-- numbers again, and the hub must not take the new rows for those that it has had.
CREATE TABLE league_journal (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    mark     INTEGER NOT NULL UNIQUE DEFAULT (random() | 1),
    result   INTEGER,
    ended    INTEGER,
    day      TEXT,
    realm    TEXT,
    login    TEXT
) STRICT;

-- The results that a league may want. There are none outside a league.
CREATE VIEW league_results AS
SELECT id, ended, day, player FROM results
WHERE day >= (SELECT since FROM league) AND (board IN ('classic', 'tournament-classic') OR board = 'daily' AND won);

-- Triggers, so that these hold whichever command or process makes the change.
CREATE TRIGGER journal_result AFTER INSERT ON results
BEGIN INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = new.id; END;
CREATE TRIGGER journal_merge AFTER UPDATE OF player, on_boards, day_moves ON results
BEGIN INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = new.id; END;
CREATE TRIGGER journal_strike BEFORE DELETE ON results
BEGIN INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = old.id; END;
CREATE TRIGGER journal_second_attempt AFTER DELETE ON attempts
BEGIN INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = old.result; END;

CREATE TRIGGER journal_player AFTER UPDATE OF name, login, banned ON players
WHEN (new.name, new.login, new.banned) != (old.name, old.login, old.banned)
BEGIN
    INSERT INTO league_journal (realm, login) SELECT old.realm, old.login FROM league;
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results
    WHERE player = new.id AND (new.login != old.login OR old.banned) ORDER BY id;
END;
CREATE TRIGGER journal_deletion AFTER DELETE ON players
BEGIN INSERT INTO league_journal (realm, login) SELECT old.realm, old.login FROM league; END;

-- The rest is the hub's alone.
CREATE TABLE hub (
    seed        BLOB NOT NULL, -- of the deals, so that a restored hub deals the same again
    certificate BLOB NOT NULL,
    private_key BLOB NOT NULL,
    listen      TEXT NOT NULL DEFAULT '', -- where serve last tried to,
    port_fault  TEXT NOT NULL DEFAULT ''  -- and why it could not
) STRICT;

CREATE TABLE hub_deals (contest TEXT PRIMARY KEY, numbers TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE hub_bbses (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL UNIQUE COLLATE NOCASE,
    state      TEXT NOT NULL, -- 'hub', 'invited', 'member', 'left' or 'removed'
    invitation BLOB UNIQUE,   -- the SHA-256 of the latest one's secret,
    used       INTEGER NOT NULL DEFAULT 0,
    key        BLOB UNIQUE,   -- and of the key of whoever has used one
    cursor     INTEGER NOT NULL DEFAULT 0,
    heard      INTEGER NOT NULL DEFAULT 0,
    release    TEXT NOT NULL DEFAULT '',
    fault      TEXT NOT NULL DEFAULT '', -- of its last request, if that was refused whole
    refusal    TEXT NOT NULL DEFAULT ''  -- of the last result that was
) STRICT;

CREATE TABLE hub_players (
    tag      INTEGER PRIMARY KEY,
    bbs      INTEGER NOT NULL REFERENCES hub_bbses ON DELETE CASCADE,
    name     TEXT NOT NULL,
    namesake INTEGER NOT NULL -- 1, or more for a later player of that name on that BBS
) STRICT;
CREATE INDEX hub_players_by_name ON hub_players (bbs, name COLLATE NOCASE);

CREATE TABLE hub_results (
    contest TEXT NOT NULL,
    player  INTEGER NOT NULL REFERENCES hub_players ON DELETE CASCADE,
    deal    INTEGER NOT NULL,
    game    INTEGER NOT NULL UNIQUE,
    day     TEXT NOT NULL,
    figure  INTEGER NOT NULL,
    count   INTEGER NOT NULL,
    PRIMARY KEY (contest, player, deal)
) STRICT, WITHOUT ROWID;
CREATE INDEX hub_results_by_player ON hub_results (player, day);

-- Apart from the results, so that ranking reads few pages.
CREATE TABLE hub_games (
    game  INTEGER PRIMARY KEY REFERENCES hub_results (game) ON DELETE CASCADE,
    moves TEXT NOT NULL -- as they travel
) STRICT;

-- The sums of hub_results, with the best game, for contests that add results up.
CREATE TABLE hub_totals (
    contest TEXT NOT NULL,
    player  INTEGER NOT NULL REFERENCES hub_players ON DELETE CASCADE,
    game    INTEGER NOT NULL,
    figure  INTEGER NOT NULL,
    count   INTEGER NOT NULL,
    PRIMARY KEY (contest, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX hub_totals_by_player ON hub_totals (player);

-- A stamp is random, since a restored hub would count to the same number twice.
CREATE TABLE hub_tables (contest TEXT PRIMARY KEY, stamp INTEGER NOT NULL DEFAULT (random() | 1)) STRICT, WITHOUT ROWID;
