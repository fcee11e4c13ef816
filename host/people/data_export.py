"""All that is stored about one person, and nothing about anyone else."""

from collections.abc import Iterator
from datetime import UTC, date, datetime

from msgspec import Raw, Struct, json, structs

from host.records import Agent, Player, Status, Table, User
from host.records.daily import Attempt, Day
from host.records.rehearsals import Rehearsal, TriedMove
from host.records.seasons import Finish, Member, Season
from host.store.store import Store
from host.store.tables import Damaged, decoding
from rules.facts import Seat

FORMAT = 2


class OwnMove(Struct):
    at: datetime
    move: Raw
    made_by: Agent  # the person, one of their standing orders, or their clock running out
    undone: bool


class Part(Struct):
    """Their part in one table."""

    table: int
    game: str
    status: Status
    server: int
    channel: int
    names: list[str]
    opened_it: bool
    invited: bool
    left_it: bool
    seat: Player | None
    moves: list[OwnMove]


class OwnSearch(Struct):
    server: int
    table: int | None  # where it has found them a seat
    search: Raw | str  # the text of a record that is damaged


class OwnSeason(Struct):
    server: int
    season: str
    member: Member
    division: int | None
    places: dict[int, Finish]  # by table


class OwnAttempt(Struct):
    """Their attempt at a daily challenge. What they chose is left out until its day has closed."""

    server: int
    date: date
    game: str
    names: list[str]
    finished: bool
    choices: list[str] | None
    errors: list[float] | None


class OwnRehearsal(Struct):
    """The moves that they have tried in a private copy of a table."""

    table: int
    moves: list[TriedMove]
    texts: list[str]


class DataExport(Struct):
    format: int
    user_id: int
    settings: User
    tables: list[Part]
    unreadable_tables: list[int]
    results: list[dict[str, object]]
    barred_on: list[int]
    followed_tables: list[int]
    searches: list[OwnSearch]
    notes: list[tuple[int, str]]
    texts: list[tuple[int, str]]
    reasons: list[tuple[int, str]]
    seasons: list[OwnSeason]
    daily: list[OwnAttempt]
    rehearsals: list[OwnRehearsal]

    def write(self) -> bytes:
        return json.format(json.encode(self), indent=1) + b"\n"


class DataSummary(Struct):
    """How much of each kind the download would hold."""

    tables: int
    results: int
    notes: int
    texts: int
    followed: int
    searches: int
    seasons: int
    daily: int
    rehearsals: int


async def data_summary(store: Store, user_id: int) -> DataSummary:
    return DataSummary(len(await store.tables.naming(user_id)), **await store.people.counts(user_id))


async def data_export(store: Store, user_id: int) -> DataExport:
    parts, unreadable = [], []
    for table_id in await store.tables.naming(user_id):
        try:
            if (table := await store.tables.get(table_id)) and user_id in table.named_users:
                parts.append(await _part(store, table, user_id))
        except Damaged:
            unreadable.append(table_id)
    user, barred = await store.people.get(user_id), await store.servers.barring(user_id)
    played, ratings = await store.results.of_user(user_id), await store.ratings.after_each_game(user_id)
    results = [structs.asdict(result) | {"rating": ratings.get(result.table_id)} for result in played]
    writings = await store.people.writings(user_id)
    followed = await store.people.followed(user_id)
    searches = [_search(*row) for row in await store.people.searches(user_id)]
    daily = [_attempt(*row) for row in await store.daily.of_user(user_id)]
    seasons = [await _season(store, *each) for each in await store.seasons.of_user(user_id)]
    return DataExport(
        FORMAT,
        user_id,
        user,
        parts,
        unreadable,
        results,
        barred,
        followed,
        searches,
        **writings,
        seasons=seasons,
        daily=daily,
        rehearsals=list(map(_rehearsal, await store.rehearsals.of_user(user_id))),
    )


def _rehearsal(rehearsal: Rehearsal) -> OwnRehearsal:
    return OwnRehearsal(rehearsal.table_id, rehearsal.moves, list(rehearsal.texts.values()))


async def _season(store: Store, season: Season, member: Member) -> OwnSeason:
    division = next((n for n, each in enumerate(season.divisions, 1) if member.number in each), None)
    played = ((fixture.table_id, fixture.places or {}) for fixture in await store.seasons.fixtures(season))
    places = {table_id: found[member.number] for table_id, found in played if member.number in found}
    return OwnSeason(season.guild_id, season.name, member, division, places)


def _attempt(day: Day, attempt: Attempt) -> OwnAttempt:
    played = (attempt.choices, [mark.error / 100 for mark in attempt.marks]) if day.closed else (None, None)
    names = [attempt.name, attempt.username]
    return OwnAttempt(day.guild_id, day.date, day.game, names, attempt.finished, *played)


def _search(guild_id: int, table_id: int | None, record: bytes) -> OwnSearch:
    try:
        return OwnSearch(guild_id, table_id, _checked(record))
    except Damaged:
        return OwnSearch(guild_id, table_id, record.decode(errors="replace"))


async def _part(store: Store, table: Table, user_id: int) -> Part:
    player = next((player for player in table.players if player.user_id == user_id), None)
    # Only their own: whoever else has had the seat, even a computer, has secrets too.
    moves = [
        OwnMove(datetime.fromtimestamp(row.at, UTC), _checked(row.move), row.agent, row.undone)
        for seat, first, last in _tenures(table, user_id)
        for row in await store.log.rows(table.id, first, last)
        if row.move and row.seat == seat and row.agent and row.agent is not Agent.COMPUTER
    ]
    lobby, history = table.lobby, table.history
    names = [who.name for who in [*history.cited, *lobby.suppliers.values()] if who.user_id == user_id]
    return Part(
        *(table.id, table.game, table.status, table.guild_id, table.channel_id, names),
        *(lobby.opener_id == user_id, user_id in lobby.invited, user_id in history.leavers, player, moves),
    )


def _checked(saved: bytes) -> Raw:
    with decoding():
        json.decode(saved)
    return Raw(saved)


def _tenures(table: Table, user_id: int) -> Iterator[tuple[Seat, int, int]]:
    """Yield each time that they had a seat, with its first and last rows."""
    handed_over = dict.fromkeys(range(len(table.players)), 0)
    for tenure in table.history.tenures:
        if table.history.cited[tenure.who].user_id == user_id:
            yield tenure.seat, handed_over[tenure.seat] + 1, tenure.last_row
        handed_over[tenure.seat] = tenure.last_row
    for seat, player in enumerate(table.players):
        if player.user_id == user_id:
            yield seat, handed_over[seat] + 1, table.rows
