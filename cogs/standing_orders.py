"""The private page where standing orders are set, listed and cancelled."""

from collections.abc import Sequence

from cogs.card import Card, Style, button, menu, option
from cogs.controls import Controls
from cogs.ids import Action
from cogs.stage import Stage
from host import orders
from render import menus
from render.words import Words
from rules.facts import tag
from rules.forms import Form, values_of
from rules.orders import Order, Reason
from rules.saving import codec


def order_forms(stage: Stage) -> Sequence[Form[Order]]:
    return [form for form in stage.sitting.game.order_forms(stage.scene.view) if not form.blocked]


def describe(words: Words, order: Order) -> str:
    """What it does, and for how long."""
    return words(f"order-{tag(order)}.standing", **words.args(type(order), values_of(order)))


def stopped_lines(stage: Stage) -> list[str]:
    assert stage.seat is not None
    words, saved = stage.words, codec(stage.sitting.game)
    lines = []
    for stopped in stage.table.players[stage.seat].stopped:
        order, reason = saved.order.decode(stopped.order), saved.reason(stopped.family, stopped.reason)
        key = "orders-stopped.done" if isinstance(reason, Reason) and reason.expected else "orders-stopped"
        lines.append(words(key, order=describe(words, order), reason=words.fact(reason)))
    return lines


def orders_card(stage: Stage, note: str = "", page: int = 0) -> Card:
    assert stage.seat is not None
    words, card, standing = stage.words, stage.card(), orders.standing(stage.sitting, stage.seat)
    card.text(words("orders-title"), *(f"- {describe(words, order)}" for _, order in standing))
    card.text("" if standing else words("orders-none"), *stopped_lines(stage), note)
    if standing:
        options = [option(describe(words.plain, order), str(lodged.id)) for lodged, order in standing]
        card.row(menu(words("orders-cancel"), stage.control(Action.CANCEL_ORDER), options))
    # An order with nothing to choose is not offered while it stands.
    set_already = {type(order) for _, order in standing}
    forms = [f for f in order_forms(stage) if f.fields or f.fixed or f.kind not in set_already]
    forms.sort(key=lambda form: form.quiet)
    card.text(words("orders-offer") if forms else words("orders-nothing-now"), words("orders-secret"))
    buttons = [button(words("button-back"), stage.control(Action.PANEL))]
    if (following := Controls(stage, card).groups(menus.groups(forms), page)) is not None:
        buttons.insert(
            0, button(words("button-more"), stage.control(Action.ORDERS, following), Style.primary)
        )
    return card.row(*buttons)
