-- The order in which a hub first had each game of Classic, which says which are a day's
-- first. A row outlasts its game, so that one sent again after a ban or a merge keeps its turn.
CREATE TABLE hub_arrivals (
    position INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL UNIQUE,
    contest  TEXT NOT NULL
) STRICT;
CREATE INDEX hub_arrivals_by_contest ON hub_arrivals (contest);

-- Months of Classic in which ten games a day count. The hub takes out any that is still running.
CREATE TABLE hub_former_months (contest TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO hub_former_months SELECT contest FROM hub_tables WHERE contest LIKE '% classic';

-- Every BBS sends its journal again, from which the hub learns the order of the games that it has.
UPDATE hub_bbses SET cursor = 0;
UPDATE league SET cursor = 0 WHERE invitation = '';

-- Set once a BBS has been renamed: its players' tags and its games' numbers are made from its first name.
ALTER TABLE league ADD COLUMN first_bbs TEXT;
ALTER TABLE hub_bbses ADD COLUMN first_name TEXT;
