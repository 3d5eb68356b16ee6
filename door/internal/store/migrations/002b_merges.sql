-- The logins of players who were merged away, which now lead to another record.
CREATE TABLE merged_logins (
    realm    TEXT NOT NULL,
    login    TEXT NOT NULL,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    password TEXT NOT NULL,
    PRIMARY KEY (realm, login)
) STRICT, WITHOUT ROWID;
CREATE INDEX merged_logins_by_player ON merged_logins (player);

-- Triggers, so that a format 1 program cannot take such a login either.
CREATE TRIGGER new_login_is_free BEFORE INSERT ON players
WHEN EXISTS (SELECT 1 FROM merged_logins WHERE realm = new.realm AND login = new.login)
BEGIN SELECT RAISE(IGNORE); END;
CREATE TRIGGER changed_login_is_free BEFORE UPDATE OF login ON players
WHEN EXISTS (SELECT 1 FROM merged_logins WHERE realm = new.realm AND login = new.login)
BEGIN SELECT RAISE(IGNORE); END;

CREATE VIEW logins AS
SELECT realm, login, id AS player, password FROM players UNION ALL SELECT realm, login, player, password FROM merged_logins;

-- The host's user number, which follows a tab.
CREATE INDEX players_by_user ON players (realm, substr(login, instr(login, char(9))));
