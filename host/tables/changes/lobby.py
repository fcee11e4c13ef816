"""Seating people in a lobby, and dealing its game."""

import secrets

from host import refusals
from host.records import Named, Player, Status
from host.tables.changes import flow
from host.tables.changes.change import Change
from rules.chance import SEED_BYTES, Chance
from rules.facts import Illegal, Seat


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def seat(change: Change, player: Player) -> None:
    """Add a player. Whoever opened the lobby is told when someone else fills it."""
    table, most, opener = change.table, change.game.seats[-1], change.table.lobby.opener_id
    if player.user_id and table.seat_of(player.user_id) is not None:
        raise Illegal(refusals.AlreadySeated())
    if len(table.players) == most:
        raise Illegal(refusals.LobbyFull(most))
    table.players.append(player)
    if player.user_id and table.lobby.starts_itself and len(table.players) >= (table.lobby.size or most):
        start(change)
    elif len(table.players) == most and opener and not (change.actor and change.actor.person.id == opener):
        change.show(fresh=True, ping=[opener])
    else:
        change.show()


def unseat(change: Change, place: Seat) -> None:
    """Remove a player. The next person takes over from an opener, and a lobby with nobody closes."""
    table = change.table
    gone = table.players.pop(place)
    if not table.people:
        change.close(Status.ENDED)
        return
    if gone.user_id and gone.user_id == table.lobby.opener_id:
        heir, user_id = next(iter(table.people.items()))
        table.lobby.opener = Named(user_id, table.players[heir].name)
    change.show()


def start(change: Change) -> None:
    table = change.table
    table.seed = new_seed()
    chance = Chance(table.seed)
    step = change.game.setup(len(table.players), change.options, chance)
    table.status = Status.RUNNING
    flow.begin(change, step, chance)
