-- How many erasures the file has not been rewritten for, and when a rewrite last held up moves.
CREATE TABLE rewrites (owed INTEGER NOT NULL, at REAL NOT NULL);
INSERT INTO rewrites SELECT count(*), 0 FROM erasures
