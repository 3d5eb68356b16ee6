-- Tries that played nothing, which raise the floor of a game's clock.
ALTER TABLE games ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE damaged_games ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
