"""The way of a move from a control, up to the host and back."""

from dataclasses import replace
from typing import Any

import notation
from cogs.messages import panel
from cogs.messages.forms import TOGETHER, field_at, field_name, page_of, typing_modal
from cogs.messages.lessons import lessons_here
from cogs.messages.orders import orders_message
from cogs.messages.placing import show_below_table
from cogs.moves import terms
from cogs.runtime.context import Context, InteractionContext
from cogs.runtime.control_ids import Control, unpack, unpack_value, unpacking
from cogs.runtime.table_view import TableView
from host.access import Right
from host.records import Status
from host.tables.moves import open_form, order_forms
from render import menus
from rules.facts import Event, Move, Refused, slots
from rules.forms import Form, Text, Values
from rules.orders import Order


def _preview(view: TableView, move: Move) -> list[Event]:
    assert view.seat is not None
    return view.loaded.game.preview(view.scene.view, view.seat, move)


def warnings(view: TableView, move: Move) -> list[str]:
    return [] if isinstance(move, Order) else view.presenter.warnings(view.scene, move, _preview(view, move))


def asks_in_public(view: TableView, move: Move) -> bool:
    return view.presenter.asks_in_public(view.scene, move, _preview(view, move))


async def commit(ctx: Context, view: TableView, form: Form[Move], move: Move) -> bool:
    """Play a move. True if it showed its player something that the table does not."""
    ctx.services.limiter.count_move(ctx.person.id)
    table, lessons = view.table, lessons_here(view)
    events = await ctx.host.moves.play(table.id, ctx.person, move, form.key, table.undos, lessons)
    return any(event.audience is not None and event.seen_by(view.seat) for event in events)


async def finish(ctx: Context, view: TableView, form: Form[Move], values: Values, sure: bool) -> None:
    assert view.seat is not None
    move = form.build(values)
    if not sure and (doubts := warnings(view, move)):
        await show_below_table(ctx, view, panel.confirm_message(view, form, values, doubts))
        return
    private, put_forward = await commit(ctx, view, form, move), _put_forward(view)
    quietly = ctx.answers_on_table and not private and view.table.players[view.seat].notifications.briefed
    if quietly and not view.loaded.game.orders:
        return
    await ctx.host.wait_for_computers(view.table.id)
    seat, before, view = view.seat, view.table, await ctx.view(view.table.id)
    waited_for = view.loaded.waits_for(ctx.person.id)
    # An order that played at once, and led to another decision, is as good as a move.
    lodged = isinstance(move, Order) and not (
        waited_for and view.table.players[seat].moves > before.players[seat].moves
    )
    # Someone who is about to leave is shown the orders that would spare them a visit.
    leaving = not waited_for and _put_forward(view) - put_forward
    if view.table.status is Status.RUNNING and (leaving or lodged):
        await show_below_table(ctx, view, orders_message(view))
    elif not quietly:
        await panel.show_panel(ctx, view)


def _put_forward(view: TableView) -> set[str]:
    forms = order_forms(view.loaded) if view.is_playing and not view.table.learning else ()
    return {form.mark for form in forms if not form.quiet}


async def refuse(ctx: Context, table_id: int, refused: Refused) -> None:
    """Show a refusal with the current controls, or raise it again if the asker has none."""
    view = await ctx.view(table_id)
    if not view.is_playing:
        raise refused
    await panel.show_panel(ctx, view, ctx.explain(refused))


async def press(ctx: InteractionContext, control: Control) -> None:
    """Handle any control of a form: add its value, and play the move once that is whole."""
    view = await ctx.view(control.table, Right.PLAY)
    try:
        form = open_form(view.loaded, control.form, control.undos)
        if (values := await fill(ctx, view, control, form)) is not None:
            await finish(ctx, view, form, values, control.action == "sure")
    except Refused as refused:
        await refuse(ctx, control.table, refused)


async def fill(ctx: InteractionContext, view: TableView, control: Control, form: Form[Move]) -> Values | None:
    """Add a control's value to its form. Returns the values of a whole move, or else shows the next step."""
    with unpacking():
        values = unpack(form.kind, control.values)
    if control.action == "type":
        await _open_modal(ctx, view, control, form, values)
        return None
    if control.action in ("pick", "edit") and form.opens(values):
        await _revise(ctx, view, control, form, values)
        return None
    note = ""
    try:
        pick = menus.begin(form, values | await _answer(ctx, view, control, form, values))
    except Refused as refused:
        if ctx.typed is None:
            raise
        # A slip in a modal does not throw away the choices before it.
        pick, note = menus.begin(form, values), ctx.explain(refused)
    if control.action == "pick" and form.opens(pick.values):
        message = panel.sheet_message(view, form, form.filled(pick.values))
    elif pick.open:
        message = await panel.step_message(view, pick, note, 0 if ctx.chosen else page_of(control.arg))
    else:
        return pick.values
    await show_below_table(ctx, view, message)
    return None


async def _open_modal(
    ctx: InteractionContext, view: TableView, control: Control, form: Form[Move], values: Values
) -> None:
    if control.arg.startswith(TOGETHER):
        part, answer = control.arg.removeprefix(TOGETHER), control.then("pick", TOGETHER)
        await ctx.interaction.response.send_modal(
            terms.terms_modal(view, form, form.filled(values), part, answer)
        )
        return
    name = field_at(form.kind, control.arg)
    domain = form.domain(name, form.filled(values))
    now = view.words.texts.get(values.get(name, 0), "") if isinstance(domain, Text) else ""
    title = view.presenter.label(view.scene.plain, form, form.fixed, ())
    modal = typing_modal(view.words, title, control.then("pick", control.arg), name, domain, now)
    await ctx.interaction.response.send_modal(modal)


async def _revise(
    ctx: InteractionContext, view: TableView, control: Control, form: Form[Move], values: Values
) -> None:
    form.advance({})  # refuses a form that has become blocked
    values, note = form.filled(values), ""
    if control.action == "edit":
        await show_below_table(
            ctx,
            view,
            panel.edit_message(view, form, values, field_at(form.kind, control.arg), page_of(control.arg)),
        )
        return
    try:
        if control.arg == TOGETHER:
            values, note = await revised_together(ctx, view, form, values)
        else:
            for name, value in (await _answer(ctx, view, control, form, values)).items():
                values = form.revised(values, name, value)
    except Refused as refused:
        note = ctx.explain(refused)
    await show_below_table(ctx, view, panel.sheet_message(view, form, values, note))


async def revised_together(
    ctx: InteractionContext, view: TableView, form: Form[Move], shown: Values
) -> tuple[Values, str]:
    """Take every good answer of a modal of several fields. Also gives a line for each bad one."""
    answers, values, faults = terms.answers_in(ctx.data), shown, []
    for name in (name for name in form.fields if name in answers):
        try:
            if (value := terms.new_value(view, form, shown, name, answers[name])) is not None:
                kept = await keep_texts(ctx, view, form, {**values, name: value})
                values = form.revised(values, name, kept[name])
        except Refused as refused:
            words = view.words
            faults.append(
                words("sheet-fault", field=field_name(words, name), why=words.fact(refused.refusal))
            )
    return values, "\n".join(faults)


async def _answer(
    ctx: InteractionContext, view: TableView, control: Control, form: Form[Move], values: Values
) -> dict[str, Any]:
    """Read the value that came with the control, from a menu or a modal."""
    if ctx.chosen is None and ctx.typed is None:
        return {}
    name = field_at(form.kind, control.arg)
    if ctx.typed is None:
        with unpacking():
            return {name: unpack_value(slots(form.kind)[name], "+".join(ctx.chosen or ()))}
    typed = notation.read_value(view.presenter, view.scene, form.kind, name, ctx.typed)
    return {name: (await keep_texts(ctx, view, form, {**values, name: typed}))[name]}


async def keep_texts(ctx: Context, view: TableView, form: Form[Move], values: Values) -> dict[str, Any]:
    """Swap each free text for its id, which the view can then put back into words."""
    kept, blank = dict(values), notation.without_texts(form.kind, values)
    for name, text in values.items():
        if text is not blank[name]:
            domain = form.domain(name, form.filled(blank))
            if isinstance(domain, Text):
                domain.check(text)
            kept[name] = await view.keep_text(ctx.person, text)
            if kept[name]:
                view.words = replace(view.words, texts={**view.words.texts, kept[name]: text})
                view.scene = replace(view.scene, words=view.words)
    return kept
