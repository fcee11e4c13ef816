"""The private panel: a player's hand, what they missed and what they can do."""

from collections.abc import Sequence
from functools import partial

from discord import ui

from cogs.messages.ending import result_lines
from cogs.messages.forms import FormControls, field_about
from cogs.messages.lessons import lesson_lines
from cogs.messages.lobby import sends_hands
from cogs.messages.orders import stopped_lines
from cogs.messages.placing import show_below_table
from cogs.messages.plans import plan_lines
from cogs.messages.recap import last_row, recap_lines
from cogs.messages.table import awaited_lines, board_button
from cogs.messages.table_status import status_parts
from cogs.runtime.context import Context
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Style, button, tail
from cogs.runtime.table_view import TableView
from host.records import Status
from host.tables.moves import order_forms
from render import menus
from render.menus import Pick
from render.words import capital
from rules.facts import Move, slots
from rules.forms import Form, Values

BLOCKED_LINES, BLOCKED_LINES_AFAR = 8, 2


async def panel_message(
    view: TableView, note: str = "", afar: bool = False, page: int = 0, in_words: bool = False
) -> Message:
    """Build a player's panel. `afar` is away from the table's channel."""
    seat, words, message = view.seat, view.words, view.message()
    assert seat is not None
    player, running = view.table.players[seat], view.table.status is Status.RUNNING
    if afar:
        message.text(words("panel-title", game=words("game-title"), channel=view.place))
    if not player.notifications.briefed and running and not view.table.learning:
        message.text(words("panel-goal"), *(f"- {line}" for line in words("game-title.goal").splitlines()))
    message.text(*await recap_lines(view, short=afar))
    picture = Message()
    drawn = not in_words and await draw_hand(view, picture)
    hand = (view.presenter.hand_text if drawn else view.presenter.hand_twin)(view.scene)
    if not running:
        message.show(picture.pictures).text(*hand, note, *result_lines(view))
        return message.row(board_button(view), *_ways_out(view, afar))
    forms = view.loaded.game.forms(view.scene.view, seat) if view.may_play else []
    lines, buttons = status_parts(view)
    details = [*hand, *stopped_lines(view), *plan_lines(view), *lines, *blocked_lines(view, forms, afar)]
    _around_picture(view, message, picture, details)
    more = _moves(view, message.text(note), forms, page)
    # Buttons that a crowded panel has no room for are dropped from the end.
    return message.fill([*more, *buttons, board_button(view), *await _aids(view), *_ways_out(view, afar)])


def _around_picture(view: TableView, message: Message, picture: Message, details: Sequence[str] = ()) -> None:
    """Add the picture and its details. For a learner, only one lesson parts it from the buttons."""
    if lessons := lesson_lines(view):
        message.text(*details, *lessons[:-1]).show(picture.pictures).text(lessons[-1])
    else:
        message.show(picture.pictures).text(*details)


async def _aids(view: TableView) -> list[Item]:
    assert view.seat is not None
    words, player, host, buttons = (
        view.words,
        view.table.players[view.seat],
        view.host,
        list[Item](),
    )
    assert player.user_id
    if view.table.hints and view.may_play and view.loaded.waits_for(player.user_id):
        buttons.append(button(words("button-hint"), view.control("hint")))
    buttons.append(button(words("button-what-if"), view.control("whatif")))
    if player.orders.plan:
        buttons.append(button(words("button-plan.cancel"), view.control("unplan")))
    # A first game is played move by move, unless an order is already standing.
    if view.loaded.game.orders and view.may_play and (player.orders.standing or not view.table.learning):
        # On a player's own turn, only moves are blue.
        quiet = view.loaded.waits_for(player.user_id) or all(form.quiet for form in order_forms(view.loaded))
        style = Style.secondary if quiet else Style.primary
        buttons.append(
            button(words("button-orders", count=len(player.orders.standing)), view.control("orders"), style)
        )
    if not view.loaded.waits_for(player.user_id):
        others = await host.tables.of_person(view.loaded.asker.person, Status.RUNNING)
        waiting = [other.table.id for other in reversed(others) if other.waits_for(player.user_id)]
        buttons += [
            button(words("button-next-table"), Control(id, "panel"), Style.success) for id in waiting[:1]
        ]
    if page := next((page for page in view.presenter.pages if not page.file), None):
        buttons.append(button(words("button-look-up"), view.control("page", page.name)))
    if player.last_row > view.table.undo_floor(view.seat) and view.may_play and not view.table.pause:
        buttons.append(button(words("button-undo"), view.control("undo", player.last_row)))
    if not view.table.learning and any(entry.number > last_row(view) for entry in view.recent):
        buttons.append(button(words("button-changes"), view.control("changes")))
    return buttons


async def show_panel(
    ctx: Context, view: TableView, note: str = "", page: int = 0, in_words: bool = False
) -> None:
    closed = view.words("dm-closed") if await ctx.host.accounts.take_dm_refusal(ctx.person.id) else ""
    note = "\n".join(filter(None, [closed, note]))
    await show_below_table(ctx, view, await panel_message(view, note, ctx.is_afar(view), page, in_words))
    await note_shown(view)


async def show_panel_or(ctx: Context, table_id: int, note: str, otherwise: str = "") -> None:
    """Answer with the panel once the computers have moved, or in words to someone who has none."""
    await ctx.host.wait_for_computers(table_id)
    view = await ctx.view_if_visible(table_id)
    if view and view.is_playing:
        await show_panel(ctx, view, note)
    else:
        await ctx.show(Message().text(note or otherwise))


async def note_shown(view: TableView) -> None:
    """Note that a panel has arrived: the goal is told only in the first."""
    if view.seat is not None and not view.table.players[view.seat].notifications.briefed:
        await view.host.moves.note_briefed(view.table.id, view.loaded.asker.person.id)


async def draw_hand(view: TableView, message: Message) -> bool:
    """Add the panel's one picture: the hand, or else the seat's close-up. False if it failed."""
    scene, presenter, before = view.scene, view.presenter, len(message.pictures)
    hand, close_up = partial(presenter.hand, scene.drawn), partial(presenter.close_up, scene.drawn)
    if not await view.draw(message, "hand", hand, presenter.hand_twin(scene.plain)):
        return False
    return len(message.pictures) > before or await view.draw(
        message, "board", close_up, presenter.board_text(scene.plain)
    )


def blocked_lines(view: TableView, forms: Sequence[Form[Move]], afar: bool) -> list[str]:
    scene, words = view.scene, view.words
    blocked = [
        words(
            "labelled.sentence",
            label=view.presenter.label(scene, form, form.fixed, ()),
            value=words.fact(form.blocked),
        )
        for form in forms
        if form.blocked
    ]
    return [f"-# 🚫 {line}" for line in dict.fromkeys(blocked)][
        : BLOCKED_LINES_AFAR if afar else BLOCKED_LINES
    ]


def _moves(view: TableView, message: Message, forms: Sequence[Form[Move]], page: int) -> list[Item]:
    assert view.seat is not None
    words = view.words
    mine = [words.fact(decision.ask, "you") for decision in view.loaded.awaited if decision.seat == view.seat]
    message.text(*([words("panel-you", what=what) for what in mine] or awaited_lines(view)))
    if mine and (deadline := view.loaded.deadline(view.seat)):
        message.text("-# ⏳ " + capital(words("table-deadline", at=f"<t:{int(deadline)}:R>")))
    following = FormControls(view, message).groups(menus.groups([] if view.table.pause else forms), page)
    if following is None:
        return []
    return [button(words("button-more"), view.control("panel", following), Style.primary)]


def _ways_out(view: TableView, afar: bool) -> list[Item]:
    words = view.words
    buttons = [
        button(words("button-refresh"), view.control("panel")),
        button(words("button-rules"), view.control("rules")),
    ]
    if afar:
        buttons.append(ui.Button(label=words("button-table"), url=view.url))
    if afar and sends_hands(view):
        buttons.append(button(words("button-dm"), view.control("dm")))
    return buttons


def back(view: TableView) -> Item:
    return button(view.words("button-back"), view.control("panel"))


def way_back(view: TableView) -> list[Item]:
    """Make the button that leads to the panel, for a reader who has one."""
    return [back(view)] if view.seat is not None and view.table.rows else []


def _heading(view: TableView, form: Form[Move]) -> str:
    return "**" + view.words.quote(view.presenter.label(view.scene.plain, form, form.fixed, ())) + "**"


def _chosen(view: TableView, form: Form[Move], values: Values) -> str:
    shown = [name for name in form.fields if values.get(name) is not None]
    return " ".join(view.words.value(slots(form.kind)[name], values[name]) for name in shown)


async def step_message(view: TableView, pick: Pick, note: str = "", page: int = 0) -> Message:
    """Build the panel for part of the way through a move."""
    assert pick.open
    message, chosen = view.message(), _chosen(view, pick.form, pick.values)
    await draw_hand(view, picture := Message())
    _around_picture(view, message, picture)
    message.text(_heading(view, pick.form) + (f" · {capital(chosen)}" if chosen else ""), note)
    message.text(view.words("panel-you", what=field_about(view.words, pick.open)))
    FormControls(view, message).step(pick, page)
    return message.row(back(view))


def sheet_message(view: TableView, form: Form[Move], values: Values, note: str = "") -> Message:
    assert view.seat is not None
    message, words = view.message(), view.words
    events = view.loaded.game.preview(view.scene.view, view.seat, form.build(values))
    effect = view.presenter.effect(view.scene, form.build(values), events)
    message.text(_heading(view, form), *(f"> {line}" for line in view.presenter.lines(words, events)), effect)
    message.text(note, words("sheet-hint"))
    controls = FormControls(view, message)
    controls.sheet(form, values)
    send = button(words("button-send"), controls.control(form, values, "send"), Style.success)
    return message.row(send, back(view))


def edit_message(view: TableView, form: Form[Move], values: Values, name: str, page: int) -> Message:
    message = view.message().text(
        _heading(view, form), view.words("panel-you", what=field_about(view.words, name))
    )
    controls = FormControls(view, message)
    controls.edit(form, values, name, page)
    return message.row(
        button(view.words("button-back"), controls.control(form, values, "pick").then("pick", "-"))
    )


def confirm_message(view: TableView, form: Form[Move], values: Values, warnings: Sequence[str]) -> Message:
    assert view.seat is not None
    message, words = view.message(), view.words
    events = view.loaded.game.preview(view.scene.view, view.seat, form.build(values))
    result = tail(view.presenter.lines(words, events), 12, 2000)
    message.text(*(f"⚠️ {warning}" for warning in warnings), words("confirm-result") if result else "")
    message.text(*(f"> {line}" for line in result))
    sure = FormControls(view, message).control(form, values, "sure")
    return message.row(button(words("button-confirm"), sure, Style.danger), back(view))
