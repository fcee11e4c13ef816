"""The buttons for someone who watches a table."""

from cogs.runtime.message import Item, button
from cogs.runtime.table_view import TableView
from host.records import LIVE


async def watching_buttons(view: TableView) -> list[Item]:
    """Make the buttons that follow a table, for a reader with no seat, and that step through its past."""
    table, words, buttons = view.table, view.words, []
    if table.status in LIVE and view.seat is None and view.services.dm_hands:
        switch = "off" if await view.host.following.follows(view.loaded) else "on"
        buttons.append(button(words(f"button-follow.{switch}"), view.control("follow", switch)))
    if table.rows:
        buttons.append(button(words("button-replay"), view.control("replay")))
    return buttons
