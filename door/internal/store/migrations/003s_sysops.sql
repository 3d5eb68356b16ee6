-- The players who have been given the sysop's menu.
CREATE TABLE sysops (player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT;
