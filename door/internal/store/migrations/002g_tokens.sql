-- A token lets a browser come back without the password. Only its SHA-256 is kept.
CREATE TABLE tokens (
    hash    BLOB NOT NULL UNIQUE,
    player  INTEGER NOT NULL,
    handle  TEXT NOT NULL, -- as signed in with: a merged player has several
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX tokens_by_expiry ON tokens (expires);

-- Triggers, so that these hold whichever command or process makes the change.
CREATE TRIGGER end_tokens AFTER UPDATE OF password, banned ON players
WHEN new.password != old.password OR new.banned
BEGIN
    DELETE FROM tokens WHERE player = new.id;
END;

-- A merge ends the tokens of the player who goes, and hands none over.
CREATE TRIGGER drop_tokens AFTER DELETE ON players
BEGIN
    DELETE FROM tokens WHERE player = old.id;
END;
