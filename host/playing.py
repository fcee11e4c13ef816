"""What one person can do alone at a running table."""

from host import absence, flow, notices, orders, refusals
from host.records import Agent, Person, Status, Why
from host.sitting import Change
from rules.facts import Event, Illegal, Move
from rules.orders import Order


def play(change: Change, person: Person, move: Move, key: str, undos: int) -> list[Event]:
    """Play a move or lodge an order, chosen from the form with this key. A second click finds it gone."""
    seat, table = change.seat(person), change.table
    if undos != table.undos:
        raise Illegal(refusals.Stale())
    # Whoever plays is back.
    absence.come_back(change, person)
    if table.pause and table.pause.why is Why.IDLE:
        absence.resume(change)
    player = table.players[seat]
    player.username, player.name = person.username, person.name or player.name
    if isinstance(move, Order):
        player.misses = 0
        orders.lodge(change, seat, move, key)
        return []
    if table.pause:
        raise Illegal(refusals.Paused())
    if not any(
        form.key == key and form.kind is type(move) for form in change.game.forms(change.view(seat), seat)
    ):
        raise Illegal(refusals.Stale())
    return flow.play(change, seat, move, Agent.PERSON)


def resign(change: Change, person: Person) -> None:
    seat, table = change.seat(person), change.table
    player = table.players[seat]
    table.end_tenure(seat)
    player.computer, player.away, player.orders, player.clock = absence.CARETAKER, False, [], None
    table.note_leaver(player)
    flow.withdraw_votes(change, seat)
    change.announce(notices.Resigned(change.table.cite(player)))
    if not table.owners:
        change.announce(notices.Deserted())
        change.close(Status.ENDED)
    elif not table.people:
        absence.pause(change, Why.IDLE)
    else:
        change.show()
