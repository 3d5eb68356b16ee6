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
