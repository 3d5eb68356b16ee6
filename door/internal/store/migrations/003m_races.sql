DROP INDEX open_races;
DROP INDEX timed_out_races;
ALTER TABLE races RENAME TO former_races;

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

INSERT INTO races (id, deal, kind, strength, house, made, state, rated, gain)
SELECT id, deal, CASE WHEN challenge THEN 'challenge' WHEN rival IS NULL THEN 'house' ELSE 'recording' END,
    strength, house, made, iif(state = 'lapsed', 'off', state), rated, gain
FROM former_races;

INSERT INTO race_sides (race, seat, player, stage, result, cards_up, took, walked_out, in_rating)
SELECT r.id, seat, r.player,
    CASE
        WHEN a.game IS NOT NULL AND state = 'open' THEN 'racing'
        WHEN a.game IS NOT NULL THEN 'stopped'
        WHEN a.id IS NULL AND (seat = 0 OR challenge) THEN 'waiting'
        ELSE 'finished'
    END,
    a.result, ifnull(cards_up, 0), ifnull(took, 0), ifnull(walked_out, 0) AND (seat = 0 OR challenge), rated
FROM (
    SELECT id, deal, challenge, state, rated, 0 AS seat, player FROM former_races
    UNION ALL SELECT id, deal, challenge, state, rated, 1, rival FROM former_races
) r LEFT JOIN attempts a ON a.deal = r.deal AND a.player = r.player;

-- A challenger could play on in a race that had been declined, and then in no other.
DELETE FROM games WHERE id IN (
    SELECT a.game FROM race_sides s JOIN races r ON r.id = s.race
    JOIN attempts a ON a.deal = r.deal AND a.player = s.player WHERE stage = 'stopped');

-- A race's news gets the topic by which a strike finds it. That of a result had none unless
-- it replaced an invitation, so it goes to the race of those two that had ended last.
UPDATE OR IGNORE news SET topic = 'race ' || r.id || ' 1' FROM former_races r
WHERE topic = 'challenge ' || r.player || ' ' || r.rival || ' ' || r.made;

UPDATE OR IGNORE news SET topic = (
    SELECT 'race ' || r.id || ' ' || mine.seat
    FROM race_sides mine JOIN races r ON r.id = mine.race
    JOIN race_sides theirs ON theirs.race = r.id AND theirs.seat != mine.seat
    JOIN results a ON a.id = mine.result JOIN results b ON b.id = theirs.result
    WHERE mine.player = news.reader AND theirs.player IN (SELECT player FROM news_names WHERE news = news.id)
    AND r.kind = iif(mine.seat = 0, 'challenge', 'recording') AND max(a.ended, b.ended) <= news.time
    ORDER BY max(a.ended, b.ended) DESC LIMIT 1)
WHERE topic IS NULL AND kind = 'race' AND text GLOB 'You * a race *';

DROP TABLE former_races;
