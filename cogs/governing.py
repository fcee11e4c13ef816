"""Controls that decide whether a running table goes on, and who plays its seats."""

from collections.abc import Callable

from cogs.card import Card, Style, button
from cogs.ids import Action, Control
from cogs.stage import Stage
from cogs.standing_orders import orders_card
from cogs.visit import Interacting
from host import absence, motions, orders, playing
from host.records import Proposal, Status
from host.refusals import Stale
from rules.facts import Illegal, Seat


def _ask_first(visit: Interacting, control: Control, key: str) -> Card:
    sure = button(visit.words(f"{key}.button"), control.then(control.action, "sure"), Style.danger)
    return Card().text(visit.words(key)).row(sure)


async def _report(visit: Interacting, control: Control, note: str = "") -> None:
    """On the table's own message, the table is answer enough."""
    if visit.answers_on_table:
        return
    await visit.host.settled(control.table)
    stage = await visit.stage(control.table)
    if stage.seat is not None and stage.table.status is Status.RUNNING:
        await visit.panel(stage, note)
    else:
        await visit.show(Card().text(note or visit.words("motion-done")))


async def resign(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    stage.sitting.seat(visit.person)
    if not control.arg:
        await visit.show(_ask_first(visit, control, "resign-ask"))
        return
    async with visit.host.change(control.table) as change:
        playing.resign(change, visit.person)
    await visit.show(Card().text(visit.words("resign-done")))


async def end(visit: Interacting, control: Control) -> None:
    if not control.arg:
        await visit.show(
            _ask_first(visit, control, "end-ask-moderator" if visit.person.moderator else "end-ask")
        )
        return
    over = await visit.host.end(control.table, visit.person)
    await visit.show(Card().text(visit.words("end-done" if over else "motion-waiting")))


async def propose(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    proposal, target = Proposal(control.action.name.lower()), 0
    if proposal is Proposal.CARETAKER:
        if not control.arg:
            await _ask_which(visit, stage, control, lambda seat: seat in stage.table.people)
            return
        target = _seat(stage, control)
    async with visit.host.change(control.table) as change:
        # An Undo button takes back the move that it was shown with, and a second tap takes back nothing.
        if proposal is Proposal.UNDO and control.arg:
            seat = change.seat(visit.person)
            if (control.undos, control.arg) != (change.table.undos, str(change.table.players[seat].last_row)):
                raise Illegal(Stale())
        done = await motions.propose(visit.host.store, change, visit.person, proposal, target)
    await _report(visit, control, "" if done else visit.words("motion-waiting"))


async def vote(visit: Interacting, control: Control) -> None:
    await visit.stage(control.table)
    async with visit.host.change(control.table) as change:
        await motions.vote(
            visit.host.store, change, visit.person, int(control.arg), control.action is Action.AGREE
        )
    await _report(visit, control)


async def come_back(visit: Interacting, control: Control) -> None:
    async with visit.host.change(control.table) as change:
        absence.come_back(change, visit.person)
    await visit.host.settled(control.table)
    await visit.panel(await visit.stage(control.table))


async def offer_seat(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    players, words = stage.table.players, visit.words
    if not control.arg:
        if not visit.person.moderator:
            stage.sitting.seat(visit.person)

        def may_offer(seat: Seat) -> bool:
            return bool(
                players[seat].user_id
                and (visit.person.moderator or seat == stage.seat or players[seat].computer)
            )

        await _ask_which(visit, stage, control, may_offer)
        return
    async with visit.host.change(control.table) as change:
        act = absence.offer if control.action is Action.SUBSTITUTE else absence.withdraw
        act(change, visit.person, _seat(stage, control))
    if control.action is Action.WITHDRAW:
        await visit.show(Card().text(words("substitute-withdrawn")))
        return
    withdraw = button(words("button-withdraw"), control.then(Action.WITHDRAW, control.arg))
    await visit.show(Card().text(words("substitute-offered")).row(withdraw))


async def take_seat(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    async with visit.host.change(control.table) as change:
        absence.take_seat(change, visit.person, _seat(stage, control))
    await visit.panel(await visit.stage(control.table))


def _seat(stage: Stage, control: Control) -> Seat:
    if not control.arg.isdigit() or int(control.arg) >= len(stage.table.players):
        raise Illegal(Stale())
    return int(control.arg)


async def _ask_which(
    visit: Interacting, stage: Stage, control: Control, fits: Callable[[Seat], bool]
) -> None:
    stage.sitting.check_running()
    seats = filter(fits, range(len(stage.table.players)))
    buttons = [button(stage.words.plain.name(seat), control.then(control.action, seat)) for seat in seats]
    await visit.show(Card().text(stage.words(f"which-seat.{control.action.name.lower()}")).row(*buttons))


async def show_orders(visit: Interacting, control: Control) -> None:
    if control.action is Action.CANCEL_ORDER:
        async with visit.host.change(control.table) as change:
            orders.cancel(change, change.seat(visit.person), int((visit.chosen or ["0"])[0]))
    stage = await visit.stage(control.table)
    stage.sitting.seat(visit.person)
    await visit.show(orders_card(stage, page=int(control.arg or 0)))
