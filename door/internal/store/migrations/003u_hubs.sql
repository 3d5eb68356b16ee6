-- A member follows its hub to a new address.
ALTER TABLE league ADD COLUMN announced TEXT NOT NULL DEFAULT '';
ALTER TABLE league ADD COLUMN former_address TEXT NOT NULL DEFAULT '';
UPDATE league SET announced = address;

-- A restore carries a BBS's new name over.
DROP TRIGGER count_bbs_change;
CREATE TRIGGER count_bbs_change AFTER UPDATE OF name, state, invitation, key ON hub_bbses
BEGIN UPDATE installation SET access_changes = access_changes + 1; END;

CREATE TABLE hub_hidden (
    id   INTEGER PRIMARY KEY,
    bbs  INTEGER NOT NULL REFERENCES hub_bbses ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    UNIQUE (bbs, name)
) STRICT;

CREATE TABLE hub_hidden_marks (
    mark   INTEGER NOT NULL,
    hidden INTEGER NOT NULL REFERENCES hub_hidden ON DELETE CASCADE,
    PRIMARY KEY (hidden, mark)
) STRICT, WITHOUT ROWID;
CREATE INDEX hub_hidden_by_mark ON hub_hidden_marks (mark);
