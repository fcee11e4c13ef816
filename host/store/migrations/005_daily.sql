-- A server's daily challenges (host.records.daily.Day).
CREATE TABLE daily_days (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    id INTEGER NOT NULL,
    date TEXT NOT NULL,
    closed INTEGER NOT NULL,
    excused INTEGER NOT NULL,
    record BLOB NOT NULL,
    solution BLOB, -- the judge's, until the day closes
    PRIMARY KEY (guild_id, id)
);
CREATE UNIQUE INDEX one_open_day ON daily_days (guild_id) WHERE NOT closed;

-- host.records.daily.Attempt
CREATE TABLE daily_attempts (
    guild_id INTEGER NOT NULL,
    day_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    finished INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (guild_id, day_id, user_id),
    FOREIGN KEY (guild_id, day_id) REFERENCES daily_days ON DELETE CASCADE
);
CREATE INDEX daily_attempts_by_user ON daily_attempts (user_id, guild_id, day_id);

-- A keyed hash of each person who has begun the open day, so that erasure gives no second attempt.
CREATE TABLE daily_entries (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    digest BLOB NOT NULL,
    PRIMARY KEY (guild_id, digest)
) WITHOUT ROWID;
