"""Reading and writing seasons."""

from contextlib import suppress

from msgspec import convert, json, structs

from host.records.seasons import Finish, Fixture, Member, Season, SeasonGame
from host.store.batch import Batch
from host.store.queries import Queries
from host.store.tables import Damaged, decoding

_MEMBER = "number, user_id, name, username, is_out, champion"
_LIVE = "stage IN ('sign-up', 'running')"
_PLACES = json.Decoder(dict[int, Finish])


class SeasonQueries(Queries):
    """A season whose record is damaged is left out."""

    async def _seasons(self, which: str, *values: int) -> list[Season]:
        found = []
        for record in await self._all(f"SELECT record FROM seasons WHERE {which} ORDER BY id DESC", *values):
            with suppress(Damaged), decoding():
                found.append(json.decode(record, type=Season))
        return found

    async def get(self, season_id: int) -> Season | None:
        return next(iter(await self._seasons("id = ?", season_id)), None)

    async def on_server(self, guild_id: int) -> list[Season]:
        """List a server's seasons, newest first."""
        return await self._seasons("guild_id = ?", guild_id)

    async def live(self) -> list[Season]:
        return await self._seasons(_LIVE)

    async def live_on(self, guild_id: int) -> list[Season]:
        return await self._seasons(f"id IN (SELECT id FROM seasons WHERE {_LIVE} AND guild_id = ?)", guild_id)

    async def active_on(self, guild_id: int) -> list[Season]:
        """List a server's seasons that are live or that still have a live table, newest first."""
        tables = "FROM tables WHERE guild_id = ?1 AND status IN ('lobby', 'running')"
        return await self._seasons(
            f"id IN (SELECT id FROM seasons WHERE {_LIVE} AND guild_id = ?1"
            f" UNION SELECT json_extract(CAST(record AS TEXT), '$.season.season_id') {tables}"
            " AND iif(id IN (SELECT table_id FROM season_tables), json_valid(CAST(record AS TEXT)), 0))",
            guild_id,
        )

    async def last_finished(self, guild_id: int) -> list[Season]:
        """List the one that finished last, if there is one."""
        last = (
            "SELECT id FROM seasons WHERE stage = 'finished' AND guild_id = ? ORDER BY ended_at DESC LIMIT 1"
        )
        return await self._seasons(f"id = ({last})", guild_id)

    async def last_id(self) -> int:
        return await self._one("SELECT max(id) FROM seasons") or 0

    async def card_id(self, season_id: int) -> int | None:
        found: int | None = await self._one("SELECT card_id FROM seasons WHERE id = ?", season_id)
        return found

    async def members(self, season_id: int) -> dict[int, Member]:
        sql = f"SELECT {_MEMBER} FROM season_members WHERE season_id = ? ORDER BY number"
        return {row[0]: _member(row) for row in await self._read(sql, season_id)}

    async def of_user(self, user_id: int) -> list[tuple[Season, Member]]:
        sql = f"SELECT season_id, {_MEMBER} FROM season_members WHERE user_id = ? ORDER BY season_id"
        rows = await self._read(sql, user_id)
        return [(season, _member(row[1:])) for row in rows if (season := await self.get(row[0]))]

    async def rivals(self, game: SeasonGame | None) -> set[int | None]:
        """List the users of a table's division. A table outside any season has none."""
        if not (game and (season := await self.get(game.season_id))):
            return set()
        members = await self.members(season.id)
        in_division = season.divisions[game.division : game.division + 1]
        return {members[number].user_id for division in in_division for number in division}

    async def fixtures(self, season: Season) -> list[Fixture]:
        rows = await self._read(
            "SELECT table_id, division, number, revision, places, status FROM season_tables"
            " JOIN tables ON id = table_id WHERE draw = ? ORDER BY table_id",
            season.draw,
        )
        return [
            Fixture(id, division, number, revision, places and _PLACES.decode(places), status)
            for id, division, number, revision, places, status in rows
        ]


def _member(row: tuple[object, ...]) -> Member:
    return convert(dict(zip(Member.__struct_fields__, row, strict=True)), Member, strict=False)


def save_season(batch: Batch, season: Season) -> None:
    batch.add(
        "INSERT INTO seasons VALUES (?1, ?2, ?3, NULL) ON CONFLICT (id) DO UPDATE SET record = ?3",
        *(season.id, season.guild_id, json.encode(season)),
    )


def save_card(batch: Batch, season_id: int, message_id: int | None) -> None:
    batch.add("UPDATE seasons SET card_id = ? WHERE id = ?", message_id, season_id)


def save_member(batch: Batch, season_id: int, member: Member) -> None:
    sql = "INSERT OR REPLACE INTO season_members VALUES (?, ?, ?, ?, ?, ?, ?)"
    batch.add(sql, season_id, *structs.astuple(member))


def drop_member(batch: Batch, season_id: int, member: Member) -> None:
    batch.add("DELETE FROM season_members WHERE season_id = ? AND number = ?", season_id, member.number)


def add_fixture(batch: Batch, table_id: int, season: Season, division: int, number: int) -> None:
    values = (table_id, season.draw, division, number, season.revision)
    batch.add("INSERT INTO season_tables VALUES (?, ?, ?, ?, ?, NULL)", *values)


def drop_fixture(batch: Batch, table_id: int) -> None:
    batch.add("DELETE FROM season_tables WHERE table_id = ?", table_id)


def save_revision(batch: Batch, table_id: int, revision: int) -> None:
    batch.add("UPDATE season_tables SET revision = ? WHERE table_id = ?", revision, table_id)


def save_places(batch: Batch, table_id: int, places: dict[int, Finish]) -> None:
    batch.add(
        "UPDATE season_tables SET places = ? WHERE table_id = ?", json.encode(places).decode(), table_id
    )
