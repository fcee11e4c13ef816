"""What people can do at a running table."""

from host import records, refusals
from host.records import COMPUTER, Person, Status
from host.sitting import Change
from rules.facts import Event, Illegal, Move
from rules.refusals import GameOver

STAND_IN = "casual"


def play(change: Change, person: Person, move: Move, key: str, undos: int) -> list[Event]:
    """Play a move that was chosen from the form with this key. A second click finds that form gone."""
    seat, game = change.seat(person), change.game
    forms = game.forms(game.view(change.state, seat), seat)
    if undos != change.table.undos or not any(form.key == key and form.kind is type(move) for form in forms):
        raise Illegal(refusals.Stale())
    player = change.table.players[seat]
    player.username = person.username
    player.name = person.name or player.name
    return change.play(seat, move)


def resign(change: Change, person: Person) -> None:
    seat, table = change.seat(person), change.table
    table.players[seat].computer = STAND_IN
    change.announce(records.Resigned(table.players[seat].name))
    change.batch.drop_timers(table.id, seat)
    for decision in change.awaited:
        if decision.seat == seat:
            change.set_timer(decision, COMPUTER, change.now)
    if not table.people:
        _stop(change, records.Deserted())
    elif all(table.players[other].wants_end for other in table.people):
        _stop(change, records.EndAgreed())
    else:
        change.show()


def end(change: Change, person: Person) -> None:
    """A moderator ends the game. A player asks to, until their next move."""
    table = change.table
    if table.status is not Status.RUNNING:
        raise Illegal(GameOver())
    if person.moderator:
        _stop(change, records.EndedBy(person.name))
        return
    seat = change.seat(person)
    if table.players[seat].wants_end:
        return
    table.players[seat].wants_end = True
    if others := tuple(other for other in table.people if not table.players[other].wants_end):
        change.announce(records.EndAsked(seat, others))
        change.show(fresh=True)
    else:
        _stop(change, records.EndAgreed())


def _stop(change: Change, notice: records.Notice) -> None:
    change.announce(notice)
    change.close(Status.ENDED)
