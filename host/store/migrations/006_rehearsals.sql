-- host.records.rehearsals.Rehearsal, as compressed JSON
CREATE TABLE rehearsals (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at REAL NOT NULL, -- the uptime of its last change
    record BLOB NOT NULL,
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX rehearsals_by_table ON rehearsals (table_id);
