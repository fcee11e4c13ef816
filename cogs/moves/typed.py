"""A move in words: which table it is for, and what it still lacks."""

from collections.abc import Callable, Sequence
from itertools import takewhile

import notation
from cogs.messages import panel
from cogs.messages.forms import FormControls
from cogs.moves.controls import finish, keep_texts, refuse, without_texts
from cogs.runtime.context import Context
from cogs.runtime.message import Message, button
from cogs.runtime.slash.commands import MOST_TABLES, no_table, table_line
from cogs.runtime.table_view import TableView
from host.access import Right
from notation import buttons, labels
from notation.moves import Draft
from notation.refusals import MoveTooLong, Typed
from notation.vocabulary import is_symbol, tokens
from render import menus
from render.locale import LANGUAGES
from render.names import fold
from render.words import Words
from rules.facts import Ambiguous, Move, Refusal, Refused, Unreadable
from rules.forms import Form
from rules.orders import Order
from rules.refusals import Missing

COMMANDS = ("hand", "board", "log", "rules", "game status", "game undo", "game pause", "game resign")


class IsACommand(Refusal):
    public = True
    command: Typed


class SecretInPublic(Refusal):
    public = True


class IsAQuestion(Refusal):
    public = True


def read_move(view: TableView, text: str) -> Draft:
    """Read notation, or else what a button says. Someone who wants a command is told its name."""
    # The table's Play button opens the panel. As notation, its word would play the only card that can be.
    if any(tokens(text) == tokens(Words(language)("button-play")) for language in LANGUAGES):
        raise Unreadable(IsACommand(view.words("command-hand")))
    if is_question(text):
        raise Unreadable(_command_in(view, text) or IsAQuestion())
    try:
        return notation.read(view.presenter, view.scene, text)
    except (Unreadable, Ambiguous) as refused:
        if isinstance(refused.refusal, MoveTooLong):
            raise
        if draft := buttons.pressed(view.presenter, view.scene, text):
            return draft
        if refused.refusal.public and (command := _command_in(view, text)):
            raise Unreadable(command) from refused
        raise


def read_suggested(view: TableView, text: str) -> Draft:
    """Read what `/move` is given, which may be the label of one of its suggestions."""
    return read_move(view, labels.without_effect(view.presenter, view.scene, text))


def is_question(text: str) -> bool:
    """Whether a question mark ends the words, whatever emoji or marks follow it."""
    return "?" in takewhile(is_symbol, reversed(tokens(text))) or text.rstrip().endswith(("?", "?!"))


def _command_in(view: TableView, text: str) -> IsACommand | None:
    typed = set(tokens(text))
    for path in map(str.split, COMMANDS):
        if {fold(Words(language)(f"command-{path[-1]}")) for language in LANGUAGES} & typed:
            return IsACommand(" ".join(view.words(f"command-{part}") for part in path))
    return None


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


async def play_typed(ctx: Context, table_ids: Sequence[int], read: Callable[[TableView], Draft]) -> None:
    """Play at the only one of these tables where the words are a legal move, or else ask which."""
    legal, refusals_met = [], []
    for table_id in table_ids:
        try:
            view = await ctx.view(table_id, Right.PLAY)
            view.loaded.check_running()
            draft = read(view)
            legal.append((view, judge(view, draft), draft))
        except Refused as refused:
            refusals_met.append((table_id, refused))
    if len(legal) > 1:
        await ctx.show(await _which_table(ctx, legal[:MOST_TABLES]))
    elif legal:
        view, form, draft = legal[0]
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
    elif refusals_met:
        # The table that understood the most gives the most useful answer.
        await refuse(
            ctx, *min(refusals_met, key=lambda met: (isinstance(met[1], Unreadable), met[1].refusal.public))
        )
    else:
        raise no_table(ctx)


async def _which_table(ctx: Context, legal: list[tuple[TableView, Form[Move], Draft]]) -> Message:
    message, choices = Message().text(ctx.words("which-table-move")), []
    for number, (view, form, draft) in enumerate(legal, 1):
        values = await keep_texts(ctx, view, form, draft.values)
        control = FormControls(view, message).control(form, form.advance(values, defaults=True)[0], "pick")
        message.text(table_line(view, number))
        choices.append(button(f"{number}. {view.words('game-title')}", control))
    return message.row(*choices)
