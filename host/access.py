"""Who may see or do what at a table. Every request about a table is decided here."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import Enum, auto

from host import refusals
from host.records import Named, Server, Status, Table
from rules.facts import Illegal, Refusal, Seat
from rules.languages import LANGUAGES


class ChannelAccess(Enum):
    """What Discord lets someone do in a channel."""

    UNKNOWN = auto()  # it is deleted, or an archived thread
    HIDDEN = auto()
    VISIBLE = auto()
    MANAGED = auto()  # Manage Threads


@dataclass(frozen=True)
class Person:
    """Whoever is asking and from where, as Discord has just described them."""

    id: int
    name: str  # empty in a DM, which does not carry the server nickname
    username: str
    guild_id: int = 0  # 0 in a DM
    channel_id: int = 0
    parent_id: int = 0  # of that channel, if it is a thread
    roles: frozenset[int] = frozenset()
    manages_threads: bool = False  # in the whole server
    manages_server: bool = False
    server_language: str = LANGUAGES[0]  # as the server is set in Discord
    access_to: Callable[[int], ChannelAccess] = lambda _: ChannelAccess.UNKNOWN


class Right(Enum):
    SEE = auto()  # read what is public: the board, the log, and the export once it is over
    JOIN = auto()  # take a seat
    SET_UP = auto()  # change a lobby
    START = auto()  # start one: as for SET_UP, or as any of its players once it is about to expire
    OWN_SEAT = auto()  # read a seat's secrets, keep notes, leave
    PLAY = auto()  # move, vote, take a seat back
    GOVERN = auto()  # end, pause, resume or move a table, and hand seats over: by vote, or as a moderator


@dataclass(frozen=True)
class Actor:
    """What one person is to one table."""

    person: Person
    seat: Seat | None = None
    in_channel: bool = False  # they can see the table's channel
    has_played: bool = False
    moderator: bool = False
    barred: bool = False
    away: bool = False  # a caretaker keeps their seat
    opener: Named | None = None  # the table's
    opened_lobby: bool = False  # it is a lobby, and theirs, whether or not they play
    lobby_warned: bool = False  # its players have been told that it is about to expire

    def may(self, right: Right) -> bool:
        return self._refusal(right) is None

    def require(self, right: Right) -> None:
        if refusal := self._refusal(right):
            raise Illegal(refusal)

    def _refusal(self, right: Right) -> Refusal | None:
        if right is Right.START:
            right = Right.OWN_SEAT if self.lobby_warned and self.seat is not None else Right.SET_UP
        if right is Right.GOVERN and self.opened_lobby:
            right = Right.SET_UP
        if self.moderator and right in (Right.SET_UP, Right.GOVERN):
            return None
        if not (self.in_channel or self.has_played):
            return refusals.HiddenTable()
        match right:
            case Right.JOIN if not self.in_channel:
                return refusals.HiddenTable()
            case Right.JOIN if self.barred:
                return refusals.Barred()
            case Right.SET_UP if not self.opener:
                return refusals.NoOpener()
            case Right.SET_UP if self.opener and self.opener.user_id != self.person.id:
                return refusals.NotOpener(self.opener.name)
            case Right.OWN_SEAT | Right.PLAY | Right.GOVERN if self.seat is None:
                return refusals.NotSeated()
            # A barred player may finish a game, but may not come back to one.
            case Right.PLAY | Right.GOVERN if self.barred and self.away:
                return refusals.Barred()
        return None


_IN_CHANNEL = (ChannelAccess.VISIBLE, ChannelAccess.MANAGED)


def _moderates(server: Server, person: Person, access: ChannelAccess) -> bool:
    if server.moderator_role in person.roles:
        return access is not ChannelAccess.HIDDEN
    return access is ChannelAccess.MANAGED or (person.manages_threads and access is ChannelAccess.UNKNOWN)


def can_see(person: Person, channel_id: int, user_ids: Container[int | None]) -> bool:
    """Whether someone has `Right.SEE` at a table of their server, from its channel and its players' ids."""
    return person.id in user_ids or person.access_to(channel_id) in _IN_CHANNEL


def actor_at(table: Table, server: Server, person: Person) -> Actor:
    """Work out what someone is to a table. `server` is the table's, wherever they ask from."""
    on_its_server = table.guild_id != 0 and person.guild_id == table.guild_id
    access = person.access_to(table.channel_id) if on_its_server else ChannelAccess.HIDDEN
    seat = table.seat_of(person.id)
    return Actor(
        person,
        seat,
        in_channel=access in _IN_CHANNEL,
        has_played=any(player.user_id == person.id for player in table.players),
        moderator=_moderates(server, person, access),
        barred=person.id in server.barred,
        away=seat is not None and table.players[seat].away,
        opener=table.lobby.opener,
        opened_lobby=table.status is Status.LOBBY and table.lobby.opener_id == person.id,
        lobby_warned=table.lobby.warned,
    )


def check_may_host(server: Server, person: Person) -> None:
    """Refuse someone who may not open a table, or move one, where they are."""
    if not person.guild_id:
        raise Illegal(refusals.ServersOnly())
    if person.id in server.barred:
        raise Illegal(refusals.Barred())
    allowed = dict.fromkeys(filter(None, [server.hub_id, *server.channels]))
    if server.channels and (person.parent_id or person.channel_id) not in allowed:
        raise Illegal(refusals.NotInThisChannel(", ".join(f"<#{id}>" for id in allowed)))


def check_runs_seasons(server: Server, person: Person, channel_id: int) -> None:
    """Refuse someone who neither moderates a season's channel, nor manages the server and sees it."""
    if not person.guild_id:
        raise Illegal(refusals.ServersOnly())
    access = person.access_to(channel_id)
    if not (
        _moderates(server, person, access) or (person.manages_server and access is not ChannelAccess.HIDDEN)
    ):
        raise Illegal(refusals.ModeratorsOnly())


def check_manages_server(person: Person) -> None:
    if not person.guild_id:
        raise Illegal(refusals.ServersOnly())
    if not person.manages_server:
        raise Illegal(refusals.ManagersOnly())
