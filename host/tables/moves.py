"""What a player does alone at a running table: moves and standing orders."""

import secrets
from collections.abc import Iterable, Sequence
from itertools import islice

from host import refusals
from host.access import Person, Right
from host.records import Agent, PauseReason, Table
from host.tables.changes import absence, flow, orders
from host.tables.changes.change import Change, LoadedTable
from host.tables.manager import TableManager
from rules.contract import blocking_seats
from rules.facts import Event, Illegal, Move
from rules.forms import Form
from rules.orders import Order
from rules.refusals import NotYourTurn

LESSONS_AT_ONCE = 2


def order_forms(loaded: LoadedTable) -> Sequence[Form[Order]]:
    """List the standing orders that the asker may set now."""
    return [form for form in loaded.game.order_forms(loaded.view(loaded.seat)) if not form.blocked]


def open_form(loaded: LoadedTable, mark: str, undos: int) -> Form[Move]:
    """Find the asker's form that a control was made from, or refuse the control as stale."""
    loaded.asker.require(Right.PLAY)
    seat, game, awaited = loaded.seat, loaded.game, blocking_seats(loaded.awaited)
    if undos == loaded.table.undos:
        for form in [*game.forms(loaded.view(seat), seat), *order_forms(loaded)]:
            if form.mark == mark:
                return form
        public = game.view(loaded.state, None)
        if seat not in awaited and any(
            f.mark == mark for other in awaited for f in game.forms(public, other)
        ):
            raise Illegal(NotYourTurn(awaited))
    raise Illegal(refusals.Stale())


def lessons_due(table: Table, names: Iterable[str]) -> list[str]:
    """Pick, among the lessons that a position calls for, those that its learner is shown now."""
    if not table.learning:
        return []
    return list(islice((name for name in names if name not in table.learning.learnt), LESSONS_AT_ONCE))


def take_seat(change: Change, person: Person) -> None:
    """Note that the asker is here to play: whoever plays is back, under the name that they have now."""
    change.check_not_held()
    absence.come_back(change, change.seat)
    if change.table.pause is PauseReason.IDLE:
        absence.resume(change)
    player = change.table.players[change.seat]
    player.username, player.name = person.username, person.name or player.name


def new_text_id() -> int:
    """Make an id for free text. It is random, so that it counts nothing."""
    return 1 + secrets.randbelow(10**9 - 1)


class Moves:
    def __init__(self, tables: TableManager) -> None:
        self._tables = tables

    async def play(
        self, table_id: int, person: Person, move: Move, key: str, undos: int, lessons: Iterable[str] = ()
    ) -> list[Event]:
        """Play a move or set an order, chosen from the form with this key. A second click finds it gone.

        `lessons` are those that the position calls for: a learner moves past the ones that were due.
        """
        async with self._tables.change_as(table_id, person, Right.PLAY) as change:
            seat, table = change.seat, change.table
            if undos != table.undos:
                raise Illegal(refusals.Stale())
            take_seat(change, person)
            if isinstance(move, Order):
                table.players[seat].clock.misses = 0
                orders.lodge(change, seat, move, key)
                return []
            if table.pause:
                raise Illegal(refusals.Paused())
            forms = change.game.forms(change.view(seat), seat)
            if not any(form.key == key and form.kind is type(move) for form in forms):
                raise Illegal(refusals.Stale())
            if table.learning:
                table.learning.learnt += lessons_due(table, lessons)
            return flow.play(change, seat, move, Agent.PERSON)

    async def cancel_order(self, table_id: int, person: Person, order_id: int) -> None:
        async with self._tables.change_as(table_id, person, Right.OWN_SEAT) as change:
            orders.cancel(change, change.seat, order_id)

    async def keep_text(self, table_id: int, person: Person, text: str) -> int:
        """Store someone's free text, and return its id for the game."""
        text_id = new_text_id() if text else 0
        if text:
            async with self._tables.change_as(table_id, person, Right.PLAY) as change:
                change.table.has_texts = True
                change.batch.add_text(table_id, text_id, person.id, text)
        return text_id

    async def note_briefed(self, table_id: int, user_id: int) -> None:
        """Remember that a player has been shown how to win."""
        async with self._tables.change(table_id) as change:
            if (seat := change.table.seat_of(user_id)) is not None:
                change.table.players[seat].notifications.briefed = True
