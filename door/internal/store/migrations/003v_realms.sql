-- An RLogin BBS's players can move to another realm, of which a restore and a league's hub must know.
DROP TRIGGER count_player_change;
CREATE TRIGGER count_player_change AFTER UPDATE OF name, realm, login, password ON players
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;

CREATE TRIGGER journal_move AFTER UPDATE OF realm ON players WHEN new.realm != old.realm
BEGIN
    INSERT INTO league_journal (realm, login) SELECT old.realm, old.login FROM league;
    INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results
    WHERE player = new.id ORDER BY id;
END;
