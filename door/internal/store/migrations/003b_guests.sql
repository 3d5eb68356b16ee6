-- The game was dealt to a guest, who then made this account.
ALTER TABLE games ADD COLUMN from_guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE damaged_games ADD COLUMN from_guest INTEGER NOT NULL DEFAULT 0;
