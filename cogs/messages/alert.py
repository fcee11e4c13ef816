"""The DM that takes the place of a ping. Its first click turns it into the panel."""

from discord import ui

from cogs.messages.ending import result_lines
from cogs.messages.forms import move_rows
from cogs.messages.orders import stopped_lines
from cogs.messages.plans import plan_lines
from cogs.messages.recap import recap_lines
from cogs.messages.table import awaited_lines, board_button, turn_line
from cogs.messages.table_status import status_parts
from cogs.runtime.message import CLASSIC_ROWS, Message, Style, button
from cogs.runtime.table_view import TableView
from host.records import Status


async def alert_message(view: TableView, with_hand: bool) -> Message:
    """Say what is wanted. Show the close-up and the reader's moves, and their hand in words if it may."""
    assert view.seat is not None
    words, table, message = view.words, view.table, view.message(classic=True)
    running, (lines, buttons) = table.status is Status.RUNNING, status_parts(view)
    mine = [decision for decision in view.loaded.awaited if decision.seat == view.seat and not table.pause]
    if not running:
        message.text(words("table-over", who="none", game=words("game-title")), *result_lines(view))
    elif mine:
        message.text(*(turn_line(view, "none", decision, [view.seat]) for decision in mine), *lines)
        if deadline := view.loaded.deadline(view.seat):
            message.text("-# ⏳ " + words("alert-deadline", at=f"<t:{int(deadline)}:R>"))
    else:
        message.text(words("table-news", who="none", game=words("game-title")), *lines)
        message.text(*([] if table.pause else awaited_lines(view)))
    recap = await recap_lines(view, short=True)
    message.text(words("alert-place", channel=view.place), *stopped_lines(view), *plan_lines(view), *recap)
    await view.close_up(message)
    if with_hand and running:
        message.text(*view.presenter.hand_twin(view.scene))
    status = Message().row(*buttons).rows
    forms = view.loaded.game.forms(view.scene.view, view.seat) if mine and view.may_play else []
    message.parts += [*move_rows(view, forms, CLASSIC_ROWS - 1 - len(status)), *status]
    play = button(words("button-play"), view.control("panel"), Style.success)
    return message.row(ui.Button(label=words("button-table"), url=view.url), board_button(view), play)
