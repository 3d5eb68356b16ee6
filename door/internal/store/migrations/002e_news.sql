-- AUTOINCREMENT: players and the sysop's scripts read on from the last id that they saw.
CREATE TABLE news (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    time   INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    text   TEXT NOT NULL, -- char(31) stands for each of its news_names in turn
    reader INTEGER REFERENCES players ON DELETE CASCADE -- NULL for everyone
) STRICT;
CREATE INDEX news_by_reader ON news (reader, id);
CREATE INDEX news_by_time ON news (time);

CREATE TABLE news_names (
    news     INTEGER NOT NULL REFERENCES news ON DELETE CASCADE,
    position INTEGER NOT NULL,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (news, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX news_names_by_player ON news_names (player);

CREATE TRIGGER news_goes_with_player BEFORE DELETE ON players
BEGIN DELETE FROM news WHERE id IN (SELECT news FROM news_names WHERE player = old.id); END;
