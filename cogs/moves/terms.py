"""Several fields of a sheet in one modal, and the reading of its answer."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ui

import notation
from cogs.messages.forms import edited_together, field_about, field_name, text_box
from cogs.runtime.context import walk
from cogs.runtime.control_ids import BadControl, Control, number, pack_value, unpack_value, unpacking
from cogs.runtime.message import Item, labelled, modal_of, option
from cogs.runtime.table_view import TableView
from render.menus import LIST
from render.words import Words, capital
from rules.facts import Illegal, Move, Slot, slots
from rules.forms import Choice, Form, Several, Text, Values

Answers = Mapping[str, str | Sequence[str]]  # by field: what was typed in its box, or picked in its menu


def terms_modal(view: TableView, form: Form[Move], values: Values, part: str, answer: Control) -> ui.Modal:
    """Build the modal for one of `edited_together`, filled in."""
    words, parts = view.words.plain, edited_together(form, values)
    if number(part) >= len(parts):
        raise Illegal(BadControl())
    inputs = [
        labelled(field_name(words, name), field_about(words, name), _input(words, form, values, name))
        for name in parts[number(part)]
    ]
    return modal_of(view.presenter.label(view.scene.plain, form, form.fixed, ()), answer, inputs)


def _input(words: Words, form: Form[Move], values: Values, name: str) -> Item:
    domain, slot, now = form.domain(name, values), slots(form.kind)[name], values[name]
    if isinstance(domain, Several):
        options = [
            option(capital(words.value(slot, (item,))), pack_value(item), chosen=item in now)
            for item in domain.options
        ]
        least, most = domain.least, min(domain.most, len(options))
        return ui.Select(
            custom_id=name, options=options, min_values=least, max_values=most, required=least > 0
        )
    if isinstance(domain, Choice) and len(domain.options) <= LIST and not domain.also:
        options = [
            option(capital(words.value(slot, value)), pack_value(value), chosen=value == now)
            for value in domain.options
        ]
        return ui.Select(custom_id=name, options=options)
    box = text_box(words, domain, _written(words, slot, now), name)
    box.required = False
    return box


def _written(words: Words, slot: Slot, value: Any) -> str:
    return words.texts.get(value, "") if notation.is_text(slot) else notation.spell(words, slot, value)


def answers_in(submitted: dict[str, Any]) -> Answers:
    parts = [part for part in walk(submitted) if "custom_id" in part]
    return {part["custom_id"]: part.get("values", part.get("value") or "") for part in parts}


def new_value(
    view: TableView, form: Form[Move], shown: Values, name: str, answer: str | Sequence[str]
) -> Any:
    """Read one input of a modal that opened with `shown`. None if it was left as it was, or a figure erased.

    A free text comes back as its words.
    """
    slot = slots(form.kind)[name]
    if not isinstance(answer, str):
        with unpacking():
            value = unpack_value(slot, "+".join(answer))
        return None if value == shown[name] else value
    if shown[name] is not None and answer == _written(view.words.plain, slot, shown[name]):
        return None
    if not answer.strip() and not isinstance(form.domain(name, shown), Text):
        return None
    return notation.read_value(view.presenter, view.scene, form.kind, name, answer)
