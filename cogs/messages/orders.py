"""The private page where standing orders are set, listed and cancelled."""

from cogs.messages.forms import FormControls
from cogs.runtime.message import Message, Style, button, menu, option
from cogs.runtime.table_view import TableView
from host.tables.changes import orders
from host.tables.moves import order_forms
from render import menus
from render.words import Words
from rules.facts import tag
from rules.forms import values_of
from rules.orders import Order, Reason
from rules.saving import codec


def describe(words: Words, order: Order) -> str:
    """Say what an order does, and for how long."""
    return words(f"order-{tag(order)}.standing", **words.args(type(order), values_of(order)))


def stopped_lines(view: TableView) -> list[str]:
    assert view.seat is not None
    words, saved = view.words, codec(view.loaded.game)
    lines = []
    for stopped in view.table.players[view.seat].orders.stopped:
        order, reason = saved.order.decode(stopped.order), saved.reason(stopped.family, stopped.reason)
        key = "orders-stopped.done" if isinstance(reason, Reason) and reason.expected else "orders-stopped"
        lines.append(words(key, order=describe(words, order), reason=words.fact(reason)))
    return lines


def orders_message(view: TableView, note: str = "", page: int = 0) -> Message:
    assert view.seat is not None
    words, message, standing = view.words, view.message(), orders.standing(view.loaded, view.seat)
    message.text(words("orders-title"), *(f"- {describe(words, order)}" for _, order in standing))
    message.text("" if standing else words("orders-none"), *stopped_lines(view), note)
    if standing:
        options = [option(describe(words.plain, order), str(kept.id)) for kept, order in standing]
        message.row(menu(words("orders-cancel"), view.control("unorder"), options))
    # An order with nothing to choose is not offered while it stands.
    set_already = {type(order) for _, order in standing}
    forms = [f for f in order_forms(view.loaded) if f.fields or f.fixed or f.kind not in set_already]
    forms.sort(key=lambda form: form.quiet)
    message.text(words("orders-offer") if forms else words("orders-nothing-now"), words("orders-secret"))
    buttons = [button(words("button-back"), view.control("panel"))]
    if (following := FormControls(view, message).groups(menus.groups(forms), page)) is not None:
        buttons.insert(0, button(words("button-more"), view.control("orders", following), Style.primary))
    return message.row(*buttons)
