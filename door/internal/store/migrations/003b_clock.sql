-- One row: how far the machine's clock is believed. See game.Calendar.
CREATE TABLE calendar (
    trusted  TEXT NOT NULL,
    last_run TEXT NOT NULL,
    doubted  INTEGER NOT NULL
) STRICT;
INSERT INTO calendar VALUES (
    coalesce((SELECT day FROM results ORDER BY id DESC LIMIT 1), (SELECT date(max(time), 'unixepoch') FROM news), ''), '', 0);

-- The date alone has stopped it, so it goes on if the date turns out to be one of its own.
ALTER TABLE tournaments ADD COLUMN timed_out INTEGER NOT NULL DEFAULT 0;
CREATE INDEX timed_out_tournaments ON tournaments (last_day) WHERE timed_out;
ALTER TABLE races ADD COLUMN timed_out INTEGER NOT NULL DEFAULT 0;
CREATE INDEX timed_out_races ON races (made) WHERE timed_out;

ALTER TABLE players ADD COLUMN shelf TEXT NOT NULL DEFAULT '{}'; -- JSON
