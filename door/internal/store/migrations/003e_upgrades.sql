-- An earlier release that is still running must not play on. From format 3 a program
-- checks the format before it writes; these two changes stop those that do not.
-- It reads installation.closed at the start of each call, and turns the caller away.
ALTER TABLE installation RENAME COLUMN closed TO closing_words;
ALTER TABLE installation ADD COLUMN closed TEXT NOT NULL
    DEFAULT 'The game has been upgraded, and the sysop must restart it. Please call again later.';
-- It names games.clock in every deal, move and result.
ALTER TABLE games RENAME COLUMN clock TO milliseconds;
ALTER TABLE damaged_games RENAME COLUMN clock TO milliseconds;

-- Of two copies of one database, the one with the higher count has the later names,
-- passwords and invitations, whatever the clock has said.
ALTER TABLE installation ADD COLUMN access_changes INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER count_player_change AFTER UPDATE OF name, login, password ON players
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;
CREATE TRIGGER count_bbs_change AFTER UPDATE OF state, invitation, key ON hub_bbses
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;
CREATE TRIGGER count_invitation_change AFTER UPDATE OF invitation, address ON league
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;
