"""A move given by a game's slash command, or read from a line: its table, and what it still lacks."""

from collections.abc import Callable, Sequence

from cogs.messages import panel
from cogs.messages.forms import FormControls
from cogs.moves.controls import finish, keep_texts, refuse
from cogs.runtime.context import Context
from cogs.runtime.message import Message, button
from cogs.runtime.slash.commands import MOST_TABLES, no_table, table_line
from cogs.runtime.table_view import TableView
from host.access import Right
from notation import Draft, without_texts
from render import menus
from rules.facts import Ambiguous, Move, Refused
from rules.forms import Form
from rules.orders import Order
from rules.refusals import Missing

Legal = tuple[TableView, Form[Move], Draft]


def judge(view: TableView, draft: Draft) -> Form[Move]:
    """Find the form of a typed move that is legal as far as it goes."""
    values, loaded = without_texts(draft.kind, draft.values), view.loaded
    if issubclass(draft.kind, Order):  # it was read from one of these forms
        orders = loaded.game.order_forms(view.scene.view)
        form: Form[Move] = next(each for each in orders if each.kind is draft.kind and each.fits(values))
    else:
        form = loaded.game.form_for(loaded.state, loaded.seat, draft.kind, values)
    form.advance(values, defaults=True)
    return form


async def running_view(ctx: Context, table_id: int) -> TableView:
    view = await ctx.view(table_id, Right.PLAY)
    view.loaded.check_running()
    return view


async def play_typed(ctx: Context, table_ids: Sequence[int], read: Callable[[TableView], Draft]) -> None:
    """Play at the only one of these tables where the move is legal, or else ask which."""
    legal, refusals_met = [], []
    for table_id in table_ids:
        try:
            draft = read(view := await running_view(ctx, table_id))
            legal.append((view, judge(view, draft), draft))
        except Refused as refused:
            refusals_met.append((table_id, refused))
    if len(legal) > 1:
        await ctx.show(await which_table(ctx, legal))
    elif legal:
        await carry_on(ctx, *legal[0])
    elif refusals_met:
        await refuse(ctx, *min(refusals_met, key=lambda met: met[1].refusal.public))
    else:
        raise no_table(ctx)


async def carry_on(ctx: Context, view: TableView, form: Form[Move], draft: Draft) -> None:
    """Play a draft that is whole, or ask for what it lacks."""
    ctx.words = view.words
    try:
        given = await keep_texts(ctx, view, form, draft.values)
        values, name = form.advance(given, defaults=True)
        if name is None:
            await finish(ctx, view, form, values, draft.sure)
        elif form.opens(values):
            await ctx.show(panel.sheet_message(view, form, form.filled(given)))
        else:
            note = ctx.explain(Ambiguous(Missing(form.verb, name)))
            await ctx.show(await panel.step_message(view, menus.Pick(form, values, (), name), note))
    except Refused as refused:
        await refuse(ctx, view.table.id, refused)


async def which_table(ctx: Context, legal: Sequence[Legal]) -> Message:
    message, choices = Message().text(ctx.words("which-table-move")), []
    for number, (view, form, draft) in enumerate(legal[:MOST_TABLES], 1):
        values = await keep_texts(ctx, view, form, draft.values)
        control = FormControls(view, message).control(form, form.advance(values, defaults=True)[0], "pick")
        message.text(table_line(view, number))
        choices.append(button(f"{number}. {view.words('game-title')}", control))
    return message.row(*choices)
