"""The way of a move from a control, up to the host and back."""

from typing import Any

import notation
from cogs import panel
from cogs.controls import field_at, page_of, typing_dialogue
from cogs.ids import Action, Control, mark, unpack, unpack_value
from cogs.lessons import lessons_due
from cogs.stage import Stage
from cogs.standing_orders import order_forms, orders_card
from cogs.visit import Interacting, Visit
from host import playing, refusals
from host.records import Status
from render import menus
from rules.contract import blocking_seats
from rules.facts import Event, Illegal, Move, Refused, slots
from rules.forms import Form, Text, Values
from rules.orders import Order
from rules.refusals import NotYourTurn


def _preview(stage: Stage, move: Move) -> list[Event]:
    assert stage.seat is not None
    return stage.sitting.game.preview(stage.scene.view, stage.seat, move)


def warnings(stage: Stage, move: Move) -> list[str]:
    return (
        [] if isinstance(move, Order) else stage.presenter.warnings(stage.scene, move, _preview(stage, move))
    )


def asks_in_public(stage: Stage, move: Move) -> bool:
    return stage.presenter.asks_in_public(stage.scene, move, _preview(stage, move))


async def commit(visit: Visit, stage: Stage, form: Form[Move], move: Move) -> bool:
    """True if the move showed its player something that the table does not."""
    visit.services.door.count_move(visit.person.id)
    async with visit.host.change(stage.table.id) as change:
        events = playing.play(change, visit.person, move, form.key, stage.table.undos)
        if change.table.learnt is not None and not isinstance(move, Order):
            change.table.learnt += lessons_due(stage)
    return any(event.audience is not None and event.seen_by(stage.seat) for event in events)


async def finish(visit: Visit, stage: Stage, form: Form[Move], values: Values, sure: bool) -> None:
    assert stage.seat is not None
    move = form.build(values)
    if not sure and (doubts := warnings(stage, move)):
        await visit.show(panel.confirm_card(stage, form, values, doubts))
        return
    private, put_forward = await commit(visit, stage, form, move), _put_forward(stage)
    quietly = visit.answers_on_table and not private and stage.table.players[stage.seat].briefed
    if quietly and not stage.sitting.game.orders:
        return
    await visit.host.settled(stage.table.id)
    seat, before, stage = stage.seat, stage.table, await visit.stage(stage.table.id)
    waited_for = stage.sitting.waits_for(visit.person.id)
    # An order that played at once, and led to another decision, is as good as a move.
    lodged = isinstance(move, Order) and not (
        waited_for and stage.table.players[seat].moves > before.players[seat].moves
    )
    # Someone who is about to leave is shown the orders that would spare them a visit.
    leaving = not waited_for and _put_forward(stage) - put_forward
    if stage.table.status is Status.RUNNING and (leaving or lodged):
        await visit.show(orders_card(stage))
    elif not quietly:
        await visit.panel(stage)


def _put_forward(stage: Stage) -> set[str]:
    return {mark(form) for form in order_forms(stage) if not form.quiet and not stage.table.learning}


async def refuse(visit: Visit, table_id: int, refused: Refused) -> None:
    """With the current controls, if the visitor has any."""
    stage = await visit.stage(table_id)
    if stage.seat is None or stage.table.status is not Status.RUNNING:
        raise refused
    await visit.panel(stage, visit.explain(refused))


def _form_of(visit: Visit, stage: Stage, control: Control) -> tuple[Form[Move], dict[str, Any]]:
    seat, game = stage.sitting.seat(visit.person), stage.sitting.game
    if control.undos == stage.table.undos:
        for form in [*game.forms(stage.scene.view, seat), *order_forms(stage)]:
            if mark(form) == control.form:
                try:
                    return form, unpack(form.kind, control.values)
                except ValueError:
                    break
        awaited = blocking_seats(stage.sitting.awaited)
        public = menus.public_forms(stage.presenter, stage.scene_for(None, ()))
        if seat not in awaited and control.form in map(mark, public):
            raise Illegal(NotYourTurn(awaited))
    raise Illegal(refusals.Stale())


async def press(visit: Interacting, control: Control) -> None:
    """Any control of a form: it adds a value, and plays the move once that is whole."""
    stage = await visit.stage(control.table)
    try:
        form, values = _form_of(visit, stage, control)
        if control.action is Action.TYPE:
            await _open_dialogue(visit, stage, control, form, values)
        elif control.action in (Action.PICK, Action.EDIT) and form.opens(values):
            await _revise(visit, stage, control, form, values)
        else:
            note = ""
            try:
                answer = await _answer(visit, stage, control, form, values)
                pick = menus.begin(form, values | answer)
            except Refused as refused:
                if visit.typed is None:
                    raise
                # A slip in a dialogue does not throw away the choices before it.
                pick, note = menus.begin(form, values), visit.explain(refused)
            if control.action is Action.PICK and form.opens(pick.values):
                await visit.show(panel.sheet_card(stage, form, form.filled(pick.values)))
            elif pick.open:
                await visit.show(
                    await panel.step_card(stage, pick, note, 0 if visit.chosen else page_of(control.arg))
                )
            else:
                await finish(visit, stage, form, pick.values, control.action is Action.SURE)
    except Refused as refused:
        await refuse(visit, control.table, refused)


async def _open_dialogue(
    visit: Interacting, stage: Stage, control: Control, form: Form[Move], values: Values
) -> None:
    name = field_at(form.kind, control.arg)
    domain = form.domain(name, form.filled(values))
    now = stage.words.texts.get(values.get(name, 0), "") if isinstance(domain, Text) else ""
    title = stage.presenter.label(stage.scene.plain, form, form.fixed, ())
    dialogue = typing_dialogue(stage.words, title, control.then(Action.PICK, control.arg), name, domain, now)
    await visit.interaction.response.send_modal(dialogue)


async def _revise(
    visit: Interacting, stage: Stage, control: Control, form: Form[Move], values: Values
) -> None:
    form.advance({})  # refuses a form that has become blocked
    values, note = form.filled(values), ""
    if control.action is Action.EDIT:
        await visit.show(
            panel.edit_card(stage, form, values, field_at(form.kind, control.arg), page_of(control.arg))
        )
        return
    try:
        for name, value in (await _answer(visit, stage, control, form, values)).items():
            values = form.revised(values, name, value)
    except Refused as refused:
        note = visit.explain(refused)
    await visit.show(panel.sheet_card(stage, form, values, note))


async def _answer(
    visit: Interacting, stage: Stage, control: Control, form: Form[Move], values: Values
) -> dict[str, Any]:
    """The value that came with the control, from a menu or a dialogue."""
    if visit.chosen is None and visit.typed is None:
        return {}
    name = field_at(form.kind, control.arg)
    if visit.typed is None:
        return {name: unpack_value(slots(form.kind)[name], "+".join(visit.chosen or ()))}
    typed = notation.read_value(stage.presenter, stage.scene, form.kind, name, visit.typed)
    return {name: (await keep_texts(visit, stage, form, {**values, name: typed}))[name]}


async def keep_texts(visit: Visit, stage: Stage, form: Form[Move], values: Values) -> dict[str, Any]:
    """Swap each free text for its id."""
    kept, blank = dict(values), without_texts(form.kind, values)
    for name, text in values.items():
        if text is not blank[name]:
            domain = form.domain(name, form.filled(blank))
            if isinstance(domain, Text):
                domain.check(text)
            kept[name] = await visit.host.keep_text(stage.table.id, visit.person, text)
    return kept


def without_texts(kind: type[Move], values: Values) -> dict[str, Any]:
    texts = [
        name
        for name, value in values.items()
        if notation.is_text(slots(kind)[name]) and isinstance(value, str)
    ]
    return {**values, **dict.fromkeys(texts, 1)}
