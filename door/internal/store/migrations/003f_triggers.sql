-- These kept a running program of format 1 to format 2's rules. The store's statements do that now.
DROP TRIGGER new_login_is_free;
DROP TRIGGER changed_login_is_free;
DROP TRIGGER news_follows_merge;

DROP TRIGGER survey_after_ban;
DROP TRIGGER survey_after_strike;
ALTER TABLE news_survey RENAME TO news_snapshot;
CREATE TRIGGER snapshot_after_ban AFTER UPDATE OF banned ON players
BEGIN UPDATE news_snapshot SET version = version + 1, month = ''; END;
CREATE TRIGGER snapshot_after_strike AFTER DELETE ON results
BEGIN UPDATE news_snapshot SET version = version + 1, month = ''; END;
