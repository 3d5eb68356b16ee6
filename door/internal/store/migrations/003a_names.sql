-- players.name is always the name that others see. This says how it came to be; see Naming.
ALTER TABLE players ADD COLUMN naming TEXT NOT NULL DEFAULT 'public';
-- Earlier formats did not keep whether a host had given an alias. Only a tag tells.
UPDATE players SET naming = 'shown' WHERE realm != '' AND realm NOT GLOB 'rlogin:*[[]*]';

-- What tells a user who has been renumbered from another of the same name or number.
ALTER TABLE players ADD COLUMN real_name TEXT NOT NULL DEFAULT ''; -- a digest
ALTER TABLE players ADD COLUMN moved_from TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN lost_number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE installation ADD COLUMN packed INTEGER NOT NULL DEFAULT 0; -- when users were last found renumbered
