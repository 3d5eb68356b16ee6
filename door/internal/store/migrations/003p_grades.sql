-- Days that are dealt already have no grade.
ALTER TABLE dailies ADD COLUMN grade INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dailies ADD COLUMN par INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN chosen_grade INTEGER NOT NULL DEFAULT 0;
ALTER TABLE damaged_games ADD COLUMN chosen_grade INTEGER NOT NULL DEFAULT 0;

CREATE TABLE spare_deals (
    kind   TEXT NOT NULL,
    number INTEGER NOT NULL,
    grade  INTEGER NOT NULL,
    par    INTEGER NOT NULL,
    PRIMARY KEY (kind, number)
) STRICT, WITHOUT ROWID;
