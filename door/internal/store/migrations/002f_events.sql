-- Moments here are Unix milliseconds.
CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL UNIQUE COLLATE NOCASE,
    board     TEXT NOT NULL,
    passes    INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL,
    state     TEXT NOT NULL DEFAULT 'open' -- or 'closed', or 'cancelled'
) STRICT;
CREATE INDEX open_tournaments ON tournaments (last_day) WHERE state = 'open';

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

CREATE TABLE races (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    deal      INTEGER NOT NULL REFERENCES event_deals ON DELETE CASCADE,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival     INTEGER REFERENCES players ON DELETE CASCADE, -- null for the house
    challenge INTEGER NOT NULL,
    strength  INTEGER NOT NULL, -- the house's,
    house     BLOB NOT NULL,    -- and its actions
    made      INTEGER NOT NULL,
    state     TEXT NOT NULL DEFAULT 'open', -- or the player's 'won', 'lost' or 'tied'; or 'lapsed'
    rated     INTEGER NOT NULL DEFAULT 0,
    gain      INTEGER NOT NULL DEFAULT 0, -- to the player's rating
    UNIQUE (deal, player)
) STRICT;
CREATE INDEX open_races ON races (made) WHERE state = 'open';
CREATE INDEX races_by_player ON races (player, id);
CREATE INDEX races_by_rival ON races (rival, id);

CREATE TABLE ratings (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    races  INTEGER NOT NULL
) STRICT;
