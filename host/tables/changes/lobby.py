"""Seating people in a lobby, and dealing its game or closing it."""

import secrets
from collections.abc import Collection

from host import refusals
from host.records import Named, Player, Status
from host.tables.changes import flow, idling, last_day, notifications
from host.tables.changes.change import Change, LoadedTable
from rules.chance import SEED_BYTES, Chance
from rules.contract import AnyGame
from rules.facts import Illegal, Refusal, Refused, Seat


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def check_size(game: AnyGame, size: int | None) -> None:
    if size is not None and size not in game.seats:
        raise Illegal(refusals.BadSize(game.seats[0], game.seats[-1]))


def obstacle(loaded: LoadedTable, user_id: int) -> Refusal | None:
    """Find why a lobby's free seats are not for someone."""
    table, lobby = loaded.table, loaded.table.lobby
    if user_id in (lobby.opener_id, *lobby.invited, *table.owners.values()):
        return None
    if lobby.invited_only:
        return refusals.InvitedOnly()
    free = loaded.game.seats[-1] - len(table.players)
    return refusals.SeatsKept() if 0 < free <= len(table.expected) else None


def short_of(loaded: LoadedTable) -> int:
    """Count the players that a lobby lacks to reach its size."""
    return max(0, (loaded.table.lobby.size or loaded.game.seats[-1]) - len(loaded.table.players))


def seat(change: Change, player: Player, departed: Collection[int] = ()) -> None:
    """Add a player, and free the seats of the `departed`, who have left the server.

    A person may start the game by joining. Otherwise the opener is told when someone else fills the lobby.
    """
    table, most = change.table, change.game.seats[-1]
    if player.user_id and table.seat_of(player.user_id) is not None:
        raise Illegal(refusals.AlreadySeated())
    if len(table.players) == most:
        raise Illegal(refusals.LobbyFull(most))
    table.players.append(player)
    for user_id in departed:
        remove_departed(change, user_id)
    is_complete = table.lobby.starts_itself and not short_of(change) and not table.expected
    if player.user_id and is_complete and _try_to_start(change):
        return
    opener, asker = table.lobby.opener_id, change.actor and change.actor.person.id
    if len(table.players) == most and opener and asker != opener:
        change.show(fresh=True, ping=[opener])
    else:
        change.show()


def unseat(change: Change, place: Seat) -> None:
    """Remove a player. The next person takes over from an opener, and a lobby with nobody closes."""
    table, gone = change.table, change.table.players.pop(place)
    if table.lobby.rematch:
        uninvite(change, gone)
    if table.season:
        change.close(Status.ENDED)  # its season opens another
    elif table.lobby.opener_id == gone.user_id or not table.lobby.opener:
        _pass_on(change)
    else:
        change.show()


def uninvite(change: Change, player: Player) -> None:
    lobby = change.table.lobby
    lobby.invited = [user for user in lobby.invited if user != player.user_id]


def remove_departed(change: Change, user_id: int) -> None:
    """Free the seat of someone who has left the server, and pass the lobby on if it was theirs."""
    if (place := change.table.seat_of(user_id)) is not None:
        unseat(change, place)
    elif user_id == change.table.lobby.opener_id:
        _pass_on(change)


def _pass_on(change: Change) -> None:
    """Make the first person the opener of a lobby that had one. With no person, close it."""
    table = change.table
    if not table.people:
        change.close(Status.ENDED)
        return
    if table.lobby.opener:
        heir, user_id = next(iter(table.people.items()))
        table.lobby.opener = Named(user_id, table.players[heir].name)
    change.show()


def start(change: Change) -> None:
    table, seed = change.table, new_seed()
    chance = Chance(seed)
    step = change.game.setup(len(table.players), change.options, chance)
    table.seed, table.status = seed, Status.RUNNING
    for player in table.players:
        player.notifications.news_due = None  # a warning that was waiting for their morning
    if table.season:
        last_day.begin(change, step.state)
    flow.begin(change, step, chance)


def _try_to_start(change: Change) -> bool:
    """Start the game. False if it refuses so many players, or its options for so many."""
    try:
        start(change)
    except Refused:
        return False
    return True


def keep_time(change: Change) -> None:
    """Warn a lobby's players, or close it. One that the host made has no warning, and starts if it can."""
    table, lobby = change.table, change.table.lobby
    if idling.lobby_due(table) > change.table_time:
        return
    if not (table.origin or lobby.warned):
        lobby.warned = True
        if lobby.expires <= change.table_time:  # nobody has had time to act
            lobby.expires = change.table_time + idling.LOBBY_WARNING
        notifications.owe_news(change, table.people)
        change.show()
    elif not (table.is_matched and table.people and len(table.players) > 1 and _try_to_start(change)):
        change.close(Status.ENDED)
