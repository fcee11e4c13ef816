-- Someone's search for a game on one server (host.records.searches.Search).
CREATE TABLE searches (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL, -- where it has a seat, until that game starts
    record BLOB NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX searches_by_user ON searches (user_id);
CREATE INDEX searches_by_table ON searches (table_id);

-- People who want to be told a table's result.
CREATE TABLE followers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX followers_by_user ON followers (user_id);

-- A running table with no clock now has timers too. Looking at it once sets them.
INSERT OR IGNORE INTO timers SELECT 'table', id, 'clock', 0 FROM tables
    WHERE status = 'running' AND json_valid(CAST(record AS TEXT))
    AND json_extract(CAST(record AS TEXT), '$.clock.pace') = 'none';
