-- The numbers of players who were deleted or merged away, so that a restore can tell them
-- from those whom an earlier restore left out.
CREATE TABLE deleted_players (id INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER note_deletion AFTER DELETE ON players
BEGIN INSERT OR IGNORE INTO deleted_players (id) VALUES (old.id); END;

WITH RECURSIVE given (id) AS (
    SELECT seq FROM sqlite_sequence WHERE name = 'players' AND seq > 0
    UNION ALL SELECT id - 1 FROM given WHERE id > 1
)
INSERT INTO deleted_players (id) SELECT id FROM given WHERE id NOT IN (SELECT id FROM players);
