"""The answer to a line that was not played: the moves that it may have meant, each with its effect."""

from collections.abc import Sequence

import notation
from cogs.messages.forms import FormControls
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, Style, button, tail
from cogs.runtime.table_view import TableView
from notation.chat import Offer
from render.words import capital
from rules.facts import Seat, slots


def offer_control(view: TableView, offer: Offer) -> Control:
    action = "pick" if not offer.whole else "send" if view.seat is not None else "tap"
    return FormControls(view, Message()).control(offer.form, offer.values, action)


def move_label(view: TableView, offer: Offer) -> str:
    """Name a move whole, where a panel's button may lean on the taps before it."""
    form, values, scene = offer.form, offer.values, view.scene.plain
    label = view.presenter.label(scene, form, values, ())
    chosen = [name for name in form.fields if values.get(name) not in (None, False) or values.get(name) == 0]
    if not offer.whole:
        begun = (scene.words.value(slots(form.kind)[name], values[name]) for name in chosen)
        return " ".join([label, *begun]) + "…"
    bare = (
        chosen and label == view.presenter.label(scene, form, form.fixed, ()) and form.kind.family == "move"
    )
    return capital(notation.write(view.presenter, scene, offer.move)) if bare else label


def add_offers(message: Message, view: TableView, seat: Seat, offers: Sequence[Offer]) -> Message:
    """With the table's own view, they show only what anyone may know."""
    presenter, scene = view.presenter, view.scene
    for offer in offers:
        label = move_label(view, offer)
        if offer.whole:
            events = view.loaded.game.preview(scene.view, seat, offer.move)
            if len(offers) == 1 and view.seat is not None:
                message.text(*(f"> {line}" for line in tail(presenter.lines(view.words, events), 6, 900)))
                warnings = (
                    presenter.warnings(scene, offer.move, events) if offer.form.kind.family == "move" else []
                )
                message.text(*(f"⚠️ {warning}" for warning in warnings))
            if effect := presenter.effect(scene.plain, offer.move, events):
                label = f"{label} ({effect})"
        message.row(button(label, offer_control(view, offer), Style.primary))
    return message
