-- A table's record is grouped by concern. One that cannot be read stays as it is.
UPDATE tables SET record = group_table_record(record);

-- Timers and outgoing messages belong to a table, a server or a person (host.records.jobs.Owner).
ALTER TABLE timers RENAME TO old_timers;
CREATE TABLE timers (
    owner TEXT NOT NULL,
    owner_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due REAL NOT NULL, -- 0 for at once, whatever the clock says
    PRIMARY KEY (owner, owner_id, kind)
) WITHOUT ROWID;
INSERT INTO timers SELECT 'table', table_id, kind, iif(kind = 'automatic', 0, due) FROM old_timers;
INSERT INTO timers SELECT 'server', id, 'erase', json_extract(record, '$.removed_at') + 30 * 86400
    FROM servers WHERE json_extract(record, '$.removed_at');
DROP TABLE old_timers;

ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,
    owner_id INTEGER NOT NULL,
    queue INTEGER NOT NULL, -- 0 for the main one, -1 for tidying, or the user to whom a table's DMs go
    job BLOB NOT NULL,
    nonce TEXT NOT NULL,
    tried INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    due REAL NOT NULL DEFAULT 0
);
INSERT INTO outbox SELECT id, 'table', table_id, user_id, job, nonce, tried, failures, due FROM old_outbox;
DROP TABLE old_outbox;
CREATE INDEX outbox_by_queue ON outbox (owner, owner_id, queue);

CREATE TRIGGER drop_jobs_with_table AFTER DELETE ON tables BEGIN
    DELETE FROM timers WHERE owner = 'table' AND owner_id = old.id;
    DELETE FROM outbox WHERE owner = 'table' AND owner_id = old.id;
END;

-- A move typed in public and not played, for its author alone: why it was refused, or its confirmation.
CREATE TABLE private_replies (
    message_id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL, -- uptime
    refusal TEXT,
    control_id TEXT,
    CHECK ((refusal IS NULL) != (control_id IS NULL))
);
INSERT INTO private_replies
    SELECT message_id, table_id, user_id, at - (SELECT downtime FROM heartbeat),
        iif(text GLOB 't1:*', NULL, text), iif(text GLOB 't1:*', text, NULL)
    FROM reasons;
DROP TABLE reasons;
CREATE INDEX private_replies_by_age ON private_replies (at);

ALTER TABLE posts ADD COLUMN mentioned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN pinged INTEGER NOT NULL DEFAULT 0;

ALTER TABLE results ADD COLUMN moderated INTEGER NOT NULL DEFAULT 0;

-- Erasing a person keeps only their random token, which names them in a backup and nowhere else.
ALTER TABLE users ADD COLUMN token INTEGER;
UPDATE users SET token = random();
CREATE TABLE erasures (token INTEGER PRIMARY KEY);

-- One row: how many restores this database has been through, and whether the next start has one to take up.
CREATE TABLE restores (count INTEGER NOT NULL, pending INTEGER NOT NULL);
INSERT INTO restores VALUES (0, 0);
