-- A season (host.records.seasons.Season). Its id is made from the time, so that no restore gives one out twice.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    record BLOB NOT NULL,
    card_id INTEGER -- its message
);
CREATE INDEX seasons_by_guild ON seasons (guild_id);

-- Everything else knows a member by their number, so that erasure changes this row alone.
CREATE TABLE season_members (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER, -- NULL once erased
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    is_out INTEGER NOT NULL,
    champion INTEGER NOT NULL,
    PRIMARY KEY (season_id, number),
    UNIQUE (user_id, season_id)
);

-- A row for each table of a season (host.records.seasons.Fixture). Standings are worked out from these.
CREATE TABLE season_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    draw INTEGER NOT NULL,
    division INTEGER NOT NULL,
    number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    places TEXT
);
CREATE INDEX season_tables_by_draw ON season_tables (draw);
