-- A tournament's name can be used again. SQLite drops a UNIQUE only with its table,
-- which would take the deals along, so they are cut loose meanwhile.
CREATE TABLE former_tournaments AS SELECT * FROM tournaments;
CREATE TABLE former_deals (id INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO former_deals SELECT id, tournament FROM event_deals WHERE tournament IS NOT NULL;
UPDATE event_deals SET tournament = NULL WHERE tournament IS NOT NULL;
DROP TABLE tournaments;

CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL COLLATE NOCASE,
    board     TEXT NOT NULL,
    passes    INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL,
    state     TEXT NOT NULL DEFAULT 'open',
    timed_out INTEGER NOT NULL DEFAULT 0,
    older     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX open_tournaments ON tournaments (last_day) WHERE state = 'open';
CREATE INDEX timed_out_tournaments ON tournaments (last_day) WHERE timed_out;
CREATE INDEX tournaments_by_name ON tournaments (name);

INSERT INTO tournaments SELECT * FROM former_tournaments;
UPDATE event_deals SET tournament = former_deals.tournament FROM former_deals WHERE former_deals.id = event_deals.id;
DROP TABLE former_tournaments;
DROP TABLE former_deals;
