-- The database as it is today. A new one is made from this file; an old one gets here by
-- migrations/, and a test compares the two. A migration adds a column at the end of its table.
--
-- Days are "2006-01-02" and months "2006-01" in the sysop's zone. Moments are Unix seconds,
-- unless a comment says otherwise. A deal's number is its 64 bits read as a signed integer.
-- Actions are six bytes each: see game/actions.go.

PRAGMA application_id = 0x534F4C44; -- "SOLD"

---------------------------------------------------------------- The installation

-- One row.
CREATE TABLE installation (
    secret         BLOB NOT NULL,
    closing_words  TEXT NOT NULL DEFAULT '', -- which turn callers away
    -- The first month under format 2's rankings; earlier ones keep format 1's figures.
    ranked_from    TEXT NOT NULL DEFAULT '',
    packed         INTEGER NOT NULL DEFAULT 0, -- when a BBS's users were last found renumbered
    -- Only a program of format 2 reads this, and so takes no more callers.
    closed         TEXT NOT NULL
        DEFAULT 'The game has been upgraded, and the sysop must restart it. Please call again later.',
    -- Of two copies of one database, the one with the higher count has the later names,
    -- passwords and invitations. A restore goes by it.
    access_changes INTEGER NOT NULL DEFAULT 0,
    best_ten_from  TEXT NOT NULL DEFAULT '' -- as ranked_from, for format 3's rankings
) STRICT;
INSERT INTO installation (secret) VALUES (randomblob(32));

-- One row: how far the machine's clock is believed. See game.Calendar.
CREATE TABLE calendar (
    trusted  TEXT NOT NULL,
    last_run TEXT NOT NULL,
    doubted  INTEGER NOT NULL
) STRICT;
INSERT INTO calendar VALUES ('', '', 0);

---------------------------------------------------------------- Players

-- A row is both a Profile and a Record.
CREATE TABLE players (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    realm          TEXT NOT NULL, -- who vouches for the player; '' for a password
    login          TEXT NOT NULL, -- the folded name; from a host, with a tab and the user number
    name           TEXT NOT NULL, -- the one that others see
    password       TEXT NOT NULL, -- its hash
    banned         INTEGER NOT NULL DEFAULT 0,
    joined         INTEGER NOT NULL,
    seen           INTEGER NOT NULL,
    options        TEXT NOT NULL DEFAULT '{}', -- JSON
    free_games     INTEGER NOT NULL DEFAULT 0,
    hints          INTEGER NOT NULL DEFAULT 3,
    balance1       INTEGER NOT NULL DEFAULT 0, -- in Vegas, at draw 1
    balance3       INTEGER NOT NULL DEFAULT 0,
    file_deals     INTEGER NOT NULL DEFAULT 0, -- lines of the deal file dealt so far
    file_first     TEXT NOT NULL DEFAULT '',   -- that file's first deal
    dealt_day      TEXT NOT NULL DEFAULT '',
    daily_day      TEXT NOT NULL DEFAULT '',   -- that of daily_tries, daily_hints and daily_moves
    daily_tries    INTEGER NOT NULL DEFAULT 0,
    daily_hints    INTEGER NOT NULL DEFAULT 0,
    daily_finished TEXT NOT NULL DEFAULT '',   -- the latest day finished
    daily_progress INTEGER NOT NULL DEFAULT 0,
    dealt          TEXT NOT NULL DEFAULT '{}', -- JSON: the count on dealt_day, by game
    daily_moves    INTEGER NOT NULL DEFAULT 0,
    news_read      INTEGER NOT NULL DEFAULT 0, -- the item up to which all have been shown
    naming         TEXT NOT NULL DEFAULT 'public', -- how they came by their name: see Naming
    -- These three tell a user who has been renumbered from another of the same name or number.
    real_name      TEXT NOT NULL DEFAULT '',   -- a digest
    moved_from     TEXT NOT NULL DEFAULT '',
    lost_number    INTEGER NOT NULL DEFAULT 0,
    shelf          TEXT NOT NULL DEFAULT '{}', -- JSON: see Shelf
    last_address   TEXT NOT NULL DEFAULT '',   -- for the sysop alone
    UNIQUE (realm, login)
) STRICT;
CREATE INDEX players_by_user ON players (realm, substr(login, instr(login, char(9))));
CREATE INDEX players_by_name ON players (name COLLATE NOCASE);
CREATE INDEX banned_players ON players (id) WHERE banned;

CREATE TRIGGER count_player_change AFTER UPDATE OF name, realm, login, password ON players
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;

-- The numbers of players who were deleted or merged away, so that a restore can tell them
-- from those whom an earlier restore left out.
CREATE TABLE deleted_players (id INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER note_deletion AFTER DELETE ON players
BEGIN INSERT OR IGNORE INTO deleted_players (id) VALUES (old.id); END;

-- The players who have been given the sysop's menu.
CREATE TABLE sysops (player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT;

-- The logins of players who were merged away, which now lead to another record.
CREATE TABLE merged_logins (
    realm    TEXT NOT NULL,
    login    TEXT NOT NULL,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    password TEXT NOT NULL,
    PRIMARY KEY (realm, login)
) STRICT, WITHOUT ROWID;
CREATE INDEX merged_logins_by_player ON merged_logins (player);

-- Every way in. Whatever gives a player a login must first find it free here.
CREATE VIEW logins AS
SELECT realm, login, id AS player, password FROM players
UNION ALL SELECT realm, login, player, password FROM merged_logins;

-- An RLogin BBS shows its tag, and never its address.
CREATE VIEW origins AS
SELECT id, name, banned, CASE
    WHEN realm = '' THEN 'account'
    WHEN realm = 'bbs' THEN 'BBS'
    WHEN realm GLOB 'rlogin:*[[]*]' THEN rtrim(substr(realm, instr(realm, '[') + 1), ']')
    WHEN realm GLOB 'rlogin:*' THEN 'RLogin'
    ELSE realm
END AS origin FROM players;

-- shown_name tells apart players of one name: by their origin or, if that is the same too, by number.
CREATE VIEW named_players AS
SELECT id, name, banned, name || ifnull((
    SELECT ' (' || iif(max(o.origin = p.origin), '#' || p.id, p.origin) || ')'
    FROM origins o WHERE o.name = p.name COLLATE NOCASE AND o.id != p.id HAVING count(*) > 0
), '') AS shown_name FROM origins p;

-- A token lets a browser come back without the password. Only its SHA-256 is kept.
CREATE TABLE tokens (
    hash    BLOB NOT NULL UNIQUE,
    player  INTEGER NOT NULL,
    handle  TEXT NOT NULL, -- as signed in with: a merged player has several
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX tokens_by_expiry ON tokens (expires);

CREATE TRIGGER end_tokens AFTER UPDATE OF password, banned ON players
WHEN new.password != old.password OR new.banned
BEGIN DELETE FROM tokens WHERE player = new.id; END;

-- A merge ends the tokens of the player who goes, and hands none over.
CREATE TRIGGER drop_tokens AFTER DELETE ON players
BEGIN DELETE FROM tokens WHERE player = old.id; END;

---------------------------------------------------------------- Games and results

-- Games under way. AUTOINCREMENT: a stale node must never mistake a new game for its old one.
CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind          TEXT NOT NULL, -- the mode's ID
    rules_version INTEGER NOT NULL,
    draw          INTEGER NOT NULL,
    passes        INTEGER NOT NULL,
    cards         TEXT NOT NULL,
    number        INTEGER NOT NULL,
    from_file     INTEGER NOT NULL, -- a fixed deal, which has no number
    day           TEXT NOT NULL,    -- when it was dealt
    cumulative    INTEGER NOT NULL, -- it counts toward the balance
    on_boards     INTEGER NOT NULL,
    ranked_hints  INTEGER NOT NULL, -- how many the boards allow it
    milliseconds  INTEGER NOT NULL, -- on its clock
    actions       BLOB NOT NULL,
    shown         INTEGER NOT NULL DEFAULT 0, -- Unix milliseconds when it was last known to be on screen
    from_guest    INTEGER NOT NULL DEFAULT 0, -- it was dealt to a guest, who then made this account
    misses        INTEGER NOT NULL DEFAULT 0, -- tries that played nothing, which raise the floor of its clock
    chosen_grade  INTEGER NOT NULL DEFAULT 0, -- the solver.Grade that its player asked for
    UNIQUE (player, kind)
) STRICT;

-- Saved games that would not play back, as they were found. It has the columns of games, in order.
CREATE TABLE damaged_games (
    id INT, player INT, kind TEXT, rules_version INT, draw INT, passes INT, cards TEXT, number INT,
    from_file INT, day TEXT, cumulative INT, on_boards INT, ranked_hints INT, milliseconds INT, actions,
    shown      INTEGER NOT NULL DEFAULT 0,
    from_guest INTEGER NOT NULL DEFAULT 0,
    misses     INTEGER NOT NULL DEFAULT 0,
    chosen_grade INTEGER NOT NULL DEFAULT 0
);

-- Finished games. See game.Result.
CREATE TABLE results (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board        TEXT NOT NULL,
    ended        INTEGER NOT NULL,
    day          TEXT NOT NULL, -- that it counts for
    number       INTEGER NOT NULL,
    from_file    INTEGER NOT NULL,
    score        INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    seconds      INTEGER NOT NULL,
    moves        INTEGER NOT NULL,
    hints        INTEGER NOT NULL,
    on_boards    INTEGER NOT NULL,
    ranked_score INTEGER NOT NULL, -- the game as the boards take it, which a hint too many ends early
    ranked_won   INTEGER NOT NULL,
    tries        INTEGER NOT NULL, -- this, progress, shared and day_moves are the Daily's
    progress     INTEGER NOT NULL,
    shared       INTEGER,          -- when it was posted to the day's wall
    former       INTEGER NOT NULL DEFAULT 1, -- it is from format 1
    day_moves    INTEGER NOT NULL DEFAULT 0, -- the moves and undos of the day's tries so far
    older        INTEGER NOT NULL DEFAULT 1, -- it is from format 1 or 2
    cut_short    INTEGER NOT NULL DEFAULT 0, -- the boards have ended it early
    surplus      INTEGER NOT NULL DEFAULT 0  -- an older game of Standard, beyond its day's first five
) STRICT;
CREATE INDEX results_by_player ON results (player, board, id);
CREATE INDEX fixed_results ON results (player) WHERE from_file;
CREATE INDEX daily_tries ON results (player, day) WHERE board = 'daily';
CREATE INDEX daily_finishes ON results (day, tries, score DESC) WHERE board = 'daily' AND won;
CREATE INDEX daily_wins_by_player ON results (player, day) WHERE board = 'daily' AND won AND on_boards;
CREATE INDEX daily_wins_by_day ON results (day, ranked_won, player) WHERE board = 'daily' AND won AND on_boards;

-- Each time that the sysop has emptied the boards. See game.Result.ResetIn.
CREATE TABLE resets (last_result INTEGER PRIMARY KEY, month TEXT NOT NULL) STRICT;

-- The rules, cards and actions of a finished game. Results from format 1 have none.
CREATE TABLE replays (
    result        INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    rules_version INTEGER NOT NULL,
    passes        INTEGER NOT NULL,
    cards         TEXT NOT NULL,
    clock         INTEGER NOT NULL, -- milliseconds
    actions       BLOB NOT NULL,
    ranked_hints  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE dailies (
    day    TEXT PRIMARY KEY,
    number INTEGER NOT NULL,
    cards  TEXT NOT NULL,
    grade  INTEGER NOT NULL DEFAULT 0, -- a solver.Grade; 0 if it has none
    par    INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- Deals found ahead, by the kind of their play.Order. A release that changes the house's play must empty it.
CREATE TABLE spare_deals (
    kind   TEXT NOT NULL,
    number INTEGER NOT NULL,
    grade  INTEGER NOT NULL,
    par    INTEGER NOT NULL,
    PRIMARY KEY (kind, number)
) STRICT, WITHOUT ROWID;

---------------------------------------------------------------- Boards
-- These tables are summaries of results, and can be rebuilt.

CREATE TABLE statistics (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board       TEXT NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL CHECK (won <= played),
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_score  INTEGER NOT NULL,
    fastest     INTEGER NOT NULL, -- seconds
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;

-- The same without the games that were cut short: what others see.
CREATE TABLE public_statistics (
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
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board      TEXT NOT NULL,
    period     TEXT NOT NULL, -- a month, or 'all', which sorts after every month
    points     INTEGER NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL CHECK (wins <= games),
    total      INTEGER NOT NULL,           -- the last tie-break
    placed     INTEGER NOT NULL DEFAULT 1, -- it has earned a place, and shows
    game       INTEGER NOT NULL DEFAULT 0, -- the result to watch
    game_score INTEGER NOT NULL DEFAULT 0,
    best       TEXT NOT NULL DEFAULT '[]', -- JSON: the scores that make up the points
    PRIMARY KEY (player, board, period)
) STRICT, WITHOUT ROWID;
-- Places are counted in this index alone.
CREATE INDEX standings_in_order ON standings (board, placed, period DESC, points DESC, wins DESC, total DESC);

---------------------------------------------------------------- Tournaments and races
-- Moments here are Unix milliseconds. timed_out means that the date alone has stopped
-- an event, which goes on if the date turns out to be one of its own.

CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL COLLATE NOCASE, -- free again once it has closed
    board     TEXT NOT NULL,
    passes    INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL,
    state     TEXT NOT NULL DEFAULT 'open', -- or 'closed', or 'cancelled'
    timed_out INTEGER NOT NULL DEFAULT 0,
    older     INTEGER NOT NULL DEFAULT 0 -- it closed before format 3, and keeps its standings
) STRICT;
CREATE INDEX open_tournaments ON tournaments (last_day) WHERE state = 'open';
CREATE INDEX timed_out_tournaments ON tournaments (last_day) WHERE timed_out;
CREATE INDEX tournaments_by_name ON tournaments (name);

CREATE TABLE event_deals (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER REFERENCES tournaments ON DELETE CASCADE, -- null for a race
    number     INTEGER NOT NULL
) STRICT;
CREATE INDEX deals_by_tournament ON event_deals (tournament);

-- An attempt has a game while it is under way, and then a result, unless that
-- has been struck. Either way the deal has been seen.
CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    deal       INTEGER NOT NULL REFERENCES event_deals ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    starts     INTEGER NOT NULL, -- of a clock that never stops; else 0
    ends       INTEGER NOT NULL,
    game       INTEGER REFERENCES games ON DELETE SET NULL,
    result     INTEGER REFERENCES results ON DELETE SET NULL,
    cards_up   INTEGER NOT NULL DEFAULT 0,
    moves      INTEGER NOT NULL DEFAULT 0,
    took       INTEGER NOT NULL DEFAULT 0,
    walked_out INTEGER NOT NULL DEFAULT 0,
    UNIQUE (deal, player)
) STRICT;
CREATE INDEX attempts_by_player ON attempts (player);
CREATE INDEX attempts_by_game ON attempts (game) WHERE game IS NOT NULL;
CREATE INDEX attempts_by_result ON attempts (result) WHERE result IS NOT NULL;

-- See race.Race.
CREATE TABLE races (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    deal      INTEGER NOT NULL REFERENCES event_deals ON DELETE CASCADE,
    kind      TEXT NOT NULL,    -- 'challenge', 'recording' or 'house'
    strength  INTEGER NOT NULL, -- the house's,
    house     BLOB NOT NULL,    -- and its actions
    made      INTEGER NOT NULL,
    state     TEXT NOT NULL,    -- 'open'; its maker's 'won', 'lost' or 'tied'; or 'off'
    cause     TEXT NOT NULL DEFAULT '',   -- why it is off,
    caused_by INTEGER NOT NULL DEFAULT 0, -- and through which seat
    rated     INTEGER NOT NULL DEFAULT 0,
    gain      INTEGER NOT NULL DEFAULT 0, -- to the maker's rating
    timed_out INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX open_races ON races (made) WHERE state = 'open';
CREATE INDEX timed_out_races ON races (made) WHERE timed_out;

-- Each race has two. A side keeps its own figures, so that it outlasts its player and its game.
CREATE TABLE race_sides (
    race       INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    seat       INTEGER NOT NULL, -- 0 for the maker
    player     INTEGER REFERENCES players ON DELETE SET NULL, -- null for the house too
    stage      TEXT NOT NULL,
    result     INTEGER REFERENCES results ON DELETE SET NULL,
    cards_up   INTEGER NOT NULL,
    took       INTEGER NOT NULL,
    walked_out INTEGER NOT NULL,
    in_rating  INTEGER NOT NULL,
    PRIMARY KEY (race, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX race_sides_by_player ON race_sides (player, race);
CREATE INDEX race_sides_by_result ON race_sides (result) WHERE result IS NOT NULL;

CREATE TABLE ratings (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    races  INTEGER NOT NULL
) STRICT;

---------------------------------------------------------------- News

-- AUTOINCREMENT: players and the sysop's scripts read on from the last id that they saw.
CREATE TABLE news (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    time    INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    text    TEXT NOT NULL, -- char(31) stands for each of its news_names in turn
    reader  INTEGER REFERENCES players ON DELETE CASCADE, -- null for everyone
    result  INTEGER REFERENCES results ON DELETE CASCADE,
    topic   TEXT UNIQUE,               -- later news on a topic replaces the earlier
    removed INTEGER NOT NULL DEFAULT 0 -- the row stays, so that a remark is not made again
) STRICT;
CREATE INDEX news_by_reader ON news (reader, id);
CREATE INDEX news_by_time ON news (time);
CREATE INDEX news_by_result ON news (result) WHERE result IS NOT NULL;

CREATE TABLE news_names (
    news     INTEGER NOT NULL REFERENCES news ON DELETE CASCADE,
    position INTEGER NOT NULL,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (news, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX news_names_by_player ON news_names (player);

-- Items after a player's news_read that they have been shown.
CREATE TABLE news_shown (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    news   INTEGER NOT NULL REFERENCES news ON DELETE CASCADE,
    PRIMARY KEY (player, news)
) STRICT, WITHOUT ROWID;
CREATE INDEX news_shown_by_news ON news_shown (news);

CREATE TRIGGER news_goes_with_player BEFORE DELETE ON players
BEGIN DELETE FROM news WHERE id IN (SELECT news FROM news_names WHERE player = old.id); END;

-- One row: the boards as the news last saw them.
CREATE TABLE news_snapshot (
    version INTEGER NOT NULL,
    result  INTEGER NOT NULL, -- the latest by then
    month   TEXT NOT NULL,    -- '' asks for a new snapshot
    boards  TEXT NOT NULL     -- JSON
) STRICT;
INSERT INTO news_snapshot VALUES (0, 0, '', '');

CREATE TRIGGER snapshot_after_ban AFTER UPDATE OF banned ON players
BEGIN UPDATE news_snapshot SET version = version + 1, month = ''; END;
CREATE TRIGGER snapshot_after_strike AFTER DELETE ON results
BEGIN UPDATE news_snapshot SET version = version + 1, month = ''; END;

---------------------------------------------------------------- Running processes
-- Moments here are Unix nanoseconds, and a backup's rows mean nothing.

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

---------------------------------------------------------------- A league: what every BBS in one has, its hub too
-- Moments here are Unix milliseconds. A contest is named as "2026-12-25 daily", and so sorts by its first day.

-- One row, or none.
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
    bbses      TEXT NOT NULL DEFAULT '[]', -- JSON
    first_bbs  TEXT, -- set by a rename: players' tags and games' numbers are made from the first name
    announced  TEXT NOT NULL DEFAULT '', -- the address that the hub last gave as its own
    former_address TEXT NOT NULL DEFAULT '' -- where it was, until it has answered at address
) STRICT;

CREATE TRIGGER count_invitation_change AFTER UPDATE OF invitation, address ON league
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;

CREATE TABLE league_deals (contest TEXT PRIMARY KEY, numbers TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE league_tables (contest TEXT PRIMARY KEY, stamp INTEGER NOT NULL, content TEXT NOT NULL) STRICT;

-- Other BBSes' games, fetched to be watched.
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
    ended    INTEGER, -- in seconds, as in results
    day      TEXT,
    realm    TEXT,
    login    TEXT
) STRICT;

-- The results that a league may want. There are none outside a league.
CREATE VIEW league_results AS
SELECT id, ended, day, player FROM results
WHERE day >= (SELECT since FROM league) AND (board IN ('classic', 'tournament-classic') OR board = 'daily' AND won);

-- Triggers write the journal, since they also see the rows that a deletion takes with it.
CREATE TRIGGER journal_result AFTER INSERT ON results
BEGIN
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = new.id;
END;
CREATE TRIGGER journal_merge AFTER UPDATE OF player, on_boards, day_moves ON results
BEGIN
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = new.id;
END;
CREATE TRIGGER journal_strike BEFORE DELETE ON results
BEGIN
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = old.id;
END;
CREATE TRIGGER journal_second_attempt AFTER DELETE ON attempts
BEGIN
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results WHERE id = old.result;
END;
CREATE TRIGGER journal_player AFTER UPDATE OF name, login, banned ON players
WHEN (new.name, new.login, new.banned) != (old.name, old.login, old.banned)
BEGIN
    INSERT INTO league_journal (realm, login) SELECT old.realm, old.login FROM league;
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results
    WHERE player = new.id AND (new.login != old.login OR old.banned) ORDER BY id;
END;
CREATE TRIGGER journal_move AFTER UPDATE OF realm ON players WHEN new.realm != old.realm
BEGIN
    INSERT INTO league_journal (realm, login) SELECT old.realm, old.login FROM league;
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results
    WHERE player = new.id ORDER BY id;
END;
CREATE TRIGGER journal_deletion AFTER DELETE ON players
BEGIN
    INSERT INTO league_journal (realm, login) SELECT old.realm, old.login FROM league;
END;

---------------------------------------------------------------- A league: what its hub alone has

-- One row, or none.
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
    refusal    TEXT NOT NULL DEFAULT '', -- of the last result that was
    first_name TEXT                      -- as league.first_bbs
) STRICT;

CREATE TRIGGER count_bbs_change AFTER UPDATE OF name, state, invitation, key ON hub_bbses
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;

CREATE TABLE hub_players (
    tag      INTEGER PRIMARY KEY,
    bbs      INTEGER NOT NULL REFERENCES hub_bbses ON DELETE CASCADE,
    name     TEXT NOT NULL,
    namesake INTEGER NOT NULL -- 1, or more for a later player of that name on that BBS
) STRICT;
CREATE INDEX hub_players_by_name ON hub_players (bbs, name COLLATE NOCASE);

-- Players whom the hub's sysop keeps off the tables, under the names that they had then.
CREATE TABLE hub_hidden (
    id   INTEGER PRIMARY KEY,
    bbs  INTEGER NOT NULL REFERENCES hub_bbses ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    UNIQUE (bbs, name)
) STRICT;

-- Every tag that such a player has had, and the numbers of their games, which outlast a tag.
CREATE TABLE hub_hidden_marks (
    mark   INTEGER NOT NULL,
    hidden INTEGER NOT NULL REFERENCES hub_hidden ON DELETE CASCADE,
    PRIMARY KEY (hidden, mark)
) STRICT, WITHOUT ROWID;
CREATE INDEX hub_hidden_by_mark ON hub_hidden_marks (mark);

-- See game.LeagueResult.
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

-- The order in which the hub first had each game of Classic, which says which are a day's
-- first. A row outlasts its game, so that one sent again after a ban or a merge keeps its turn.
CREATE TABLE hub_arrivals (
    position INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL UNIQUE,
    contest  TEXT NOT NULL
) STRICT;
CREATE INDEX hub_arrivals_by_contest ON hub_arrivals (contest);

-- Months of Classic that ended under format 2, in which ten games a day count.
CREATE TABLE hub_former_months (contest TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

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

-- A table's stamp changes with it. It is random, since a restored hub would count to the same number twice.
CREATE TABLE hub_tables (contest TEXT PRIMARY KEY, stamp INTEGER NOT NULL DEFAULT (random() | 1)) STRICT, WITHOUT ROWID;
