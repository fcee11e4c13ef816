-- What is searched by has a column. The rest of a table is JSON in `record` (host.records.Table).
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    record BLOB NOT NULL
);
CREATE UNIQUE INDEX one_table_in_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'running');
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);

CREATE TABLE seats (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_table ON seats (table_id);

-- A row for the set-up, for each move and for each notice. The newest row's state is the snapshot.
CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    seat INTEGER,
    move BLOB,
    notice BLOB,
    events BLOB NOT NULL,
    public INTEGER NOT NULL,
    rules_version INTEGER NOT NULL,
    chance INTEGER NOT NULL,
    state BLOB NOT NULL,
    agent TEXT, -- host.records.Agent
    clock BLOB, -- the mover's, for undo
    noticed INTEGER NOT NULL, -- public, or it changed who is awaited
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE texts (
    id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (table_id, id)
);

-- When to look at a table again. What is then due is read from its record.
CREATE TABLE timers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (table_id, kind)
) WITHOUT ROWID;

-- One row: when the bot was last known to be up, and all the seconds for which it has been down.
CREATE TABLE heartbeat (at REAL, downtime REAL NOT NULL);
INSERT INTO heartbeat VALUES (NULL, 0);

-- One row: a digest of the slash commands that Discord was last given.
CREATE TABLE commands (digest TEXT NOT NULL);
INSERT INTO commands VALUES ('');

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL, -- 0 for the table's message, -1 for tidying its old ones
    job BLOB NOT NULL,
    nonce TEXT NOT NULL,
    tried INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    due REAL NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_lane ON outbox (table_id, user_id);

-- The table's live message.
CREATE TABLE posts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER NOT NULL UNIQUE,
    at REAL NOT NULL,
    first_row INTEGER NOT NULL,
    last_row INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    picture TEXT NOT NULL
);

-- Both hold JSON (host.records.User and Server), changed one key at a time.
CREATE TABLE users (id INTEGER PRIMARY KEY, record TEXT NOT NULL DEFAULT '{}');
CREATE TABLE servers (id INTEGER PRIMARY KEY, record TEXT NOT NULL DEFAULT '{}');

CREATE TABLE notes (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);

-- Why a move typed in public was refused, for its author alone.
CREATE TABLE reasons (
    message_id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX reasons_by_age ON reasons (at);

-- A row for each person in each game that counted (host.records.Result). Ratings are worked out from these.
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    won INTEGER NOT NULL,
    place INTEGER,
    seconds REAL,
    number INTEGER PRIMARY KEY, -- the order in which games ended
    UNIQUE (table_id, user_id)
);
CREATE INDEX results_by_guild ON results (guild_id, game);
CREATE INDEX results_by_user ON results (user_id);
