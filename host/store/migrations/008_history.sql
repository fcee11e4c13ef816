-- Nothing here reads a log or decodes a table's record, so it is quick on a large database.
-- host.housekeeping does the rest in the background.

-- Each table that is over: when it ended, and whether its log has been through packing.
CREATE TABLE endings (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    at REAL NOT NULL,
    packed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO endings SELECT id, tables.channel_id, coalesce(at, 0), 0
    FROM tables INDEXED BY tables_by_channel LEFT JOIN posts ON table_id = id
    WHERE id IN (SELECT id FROM tables INDEXED BY tables_by_guild WHERE status NOT IN ('lobby', 'running'));
CREATE INDEX endings_by_channel ON endings (channel_id, at);
CREATE INDEX endings_to_pack ON endings (at) WHERE NOT packed;

-- All of a log but its newest row (host.store.history.packing).
CREATE TABLE packed_logs (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    rows BLOB NOT NULL
);

-- The seats at lobbies and running tables. Triggers keep it.
CREATE TABLE live_seats (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
INSERT INTO live_seats SELECT user_id, table_id FROM seats
    WHERE table_id IN (SELECT id FROM tables INDEXED BY tables_by_guild WHERE status IN ('lobby', 'running'));

CREATE TRIGGER add_live_seat AFTER INSERT ON seats
WHEN (SELECT status IN ('lobby', 'running') FROM tables WHERE id = new.table_id) BEGIN
    INSERT INTO live_seats VALUES (new.user_id, new.table_id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER drop_live_seat AFTER DELETE ON seats BEGIN
    DELETE FROM live_seats WHERE user_id = old.user_id AND table_id = old.table_id;
END;

CREATE TRIGGER note_ending AFTER UPDATE OF status ON tables WHEN new.status NOT IN ('lobby', 'running') BEGIN
    INSERT INTO endings VALUES (new.id, new.channel_id, coalesce(
        (SELECT at FROM log WHERE table_id = new.id ORDER BY number DESC LIMIT 1),
        (SELECT at FROM posts WHERE table_id = new.id),
        0
    ), 0) ON CONFLICT DO UPDATE SET channel_id = new.channel_id;
    DELETE FROM live_seats
        WHERE table_id = new.id AND user_id IN (SELECT user_id FROM seats WHERE table_id = new.id);
END;

-- Everyone whose id is in a table's record.
CREATE TABLE named (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX named_by_table ON named (table_id);

-- One row: the highest table number that `named` may not cover yet.
CREATE TABLE named_backlog (last_id INTEGER NOT NULL);
INSERT INTO named_backlog SELECT coalesce(max(id), 0) FROM tables;

-- A result with a place is rated once: it gets the skill and the rating that it left, and the change.
ALTER TABLE results ADD COLUMN skill TEXT;
ALTER TABLE results ADD COLUMN rating INTEGER;
ALTER TABLE results ADD COLUMN change INTEGER;
CREATE INDEX results_to_rate ON results (guild_id, game) WHERE place NOT NULL AND rating IS NULL;

-- The sum of someone's rated results. Triggers keep it.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    first INTEGER NOT NULL, -- the numbers of their first and last results
    last INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
) WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (guild_id, game, games < 3, rating DESC, first);

CREATE TRIGGER count_result AFTER UPDATE OF rating ON results
WHEN old.rating IS NULL AND new.rating NOT NULL BEGIN
    INSERT INTO ratings
        VALUES (new.guild_id, new.game, new.user_id, new.rating, 1, new.won, new.number, new.number)
        ON CONFLICT DO UPDATE SET rating = iif(new.number > last, new.rating, rating), games = games + 1,
            wins = wins + new.won, first = min(first, new.number), last = max(last, new.number);
END;

-- Later ratings rest on a result, so without it they are all worked out again.
CREATE TRIGGER rate_again AFTER DELETE ON results
WHEN old.rating NOT NULL AND EXISTS (SELECT 1 FROM ratings WHERE guild_id = old.guild_id AND game = old.game) BEGIN
    DELETE FROM ratings WHERE guild_id = old.guild_id AND game = old.game;
    UPDATE results SET rating = NULL WHERE guild_id = old.guild_id AND game = old.game;
END;

-- The streak with which an attempt began. Between two attempts of one streak, no day counts as missed.
ALTER TABLE daily_attempts ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
WITH days AS (
    SELECT guild_id, id AS day_id, closed AND NOT excused AS counts,
        sum(closed AND NOT excused) OVER (PARTITION BY guild_id ORDER BY id) AS so_far
    FROM daily_days
), attempts AS (
    SELECT daily_attempts.rowid AS id, guild_id, user_id, day_id, finished,
        so_far - sum(counts) OVER (PARTITION BY guild_id, user_id ORDER BY day_id) AS missed
    FROM daily_attempts JOIN days USING (guild_id, day_id)
), streaks AS (
    SELECT id, sum(finished) OVER (PARTITION BY guild_id, user_id, missed ORDER BY day_id) - finished AS length
    FROM attempts
)
UPDATE daily_attempts SET streak = length FROM streaks WHERE daily_attempts.rowid = streaks.id;
CREATE INDEX daily_days_by_date ON daily_days (guild_id, date);

-- What a season is searched by. Both are NULL if its record is damaged.
ALTER TABLE seasons ADD COLUMN stage TEXT
    AS (iif(json_valid(CAST(record AS TEXT)), json_extract(CAST(record AS TEXT), '$.stage'), NULL));
ALTER TABLE seasons ADD COLUMN ended_at REAL
    AS (iif(json_valid(CAST(record AS TEXT)), json_extract(CAST(record AS TEXT), '$.ended_at'), NULL));
CREATE INDEX seasons_by_stage ON seasons (stage, guild_id, ended_at);

CREATE INDEX tables_with_open_seats ON tables (guild_id) WHERE status = 'running' AND instr(record, '"offered":true');
CREATE INDEX texts_by_user ON texts (user_id);
CREATE INDEX notes_by_user ON notes (user_id);
CREATE INDEX private_replies_by_table ON private_replies (table_id);
CREATE INDEX rehearsals_by_age ON rehearsals (at);
