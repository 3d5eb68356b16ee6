-- AUTOINCREMENT: players and the sysop's scripts read on from the last id that they saw.
CREATE TABLE news (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    time    INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    text    TEXT NOT NULL, -- char(31) stands for each of its news_names in turn
    reader  INTEGER REFERENCES players ON DELETE CASCADE, -- NULL for everyone
    result  INTEGER REFERENCES results ON DELETE CASCADE,
    topic   TEXT UNIQUE,
    removed INTEGER NOT NULL DEFAULT 0 -- the row stays, so that a remark is not made again
) STRICT;
CREATE INDEX news_by_reader ON news (reader, id);
CREATE INDEX news_by_time ON news (time);
CREATE INDEX news_by_result ON news (result) WHERE result IS NOT NULL;

CREATE TABLE news_names (
    news     INTEGER NOT NULL REFERENCES news ON DELETE CASCADE,
    position INTEGER NOT NULL,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (news, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX news_names_by_player ON news_names (player);

ALTER TABLE players ADD COLUMN news_read INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER news_goes_with_player BEFORE DELETE ON players
BEGIN DELETE FROM news WHERE id IN (SELECT news FROM news_names WHERE player = old.id); END;

-- A merge files the old record's login after it has moved the news, and before it
-- deletes that record.
CREATE TRIGGER news_follows_merge AFTER INSERT ON merged_logins
BEGIN
    UPDATE players SET news_read = (SELECT min(news_read) FROM players WHERE id = new.player OR realm = new.realm AND login = new.login) WHERE id = new.player;
    -- Nobody passes or challenges themselves, and a second win of one Daily is void.
    DELETE FROM news WHERE reader = new.player AND id IN (SELECT news FROM news_names WHERE player = new.player);
    DELETE FROM news WHERE kind = 'remark' AND NOT (SELECT on_boards FROM results WHERE id = news.result);
END;

-- The boards as the news last saw them. Results up to now are no news.
CREATE TABLE news_survey (
    version INTEGER NOT NULL,
    result  INTEGER NOT NULL, -- the latest by then
    month   TEXT NOT NULL,    -- '' asks for a new survey
    boards  TEXT NOT NULL     -- JSON
) STRICT;
INSERT INTO news_survey SELECT 0, ifnull(max(id), 0), '', '' FROM results;

CREATE TRIGGER survey_after_ban AFTER UPDATE OF banned ON players
BEGIN UPDATE news_survey SET version = version + 1, month = ''; END;
CREATE TRIGGER survey_after_strike AFTER DELETE ON results
BEGIN UPDATE news_survey SET version = version + 1, month = ''; END;

CREATE INDEX daily_wins_by_player ON results (player, day) WHERE board = 'daily' AND won AND on_boards;
CREATE INDEX daily_wins_by_day ON results (day, player) WHERE board = 'daily' AND won AND on_boards;
CREATE INDEX banned_players ON players (id) WHERE banned;
