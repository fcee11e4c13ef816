"""Autocomplete for `/move` and for the fields of each game's commands."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from typing import Any

import notation
from cogs.runtime.context import InteractionContext
from cogs.runtime.slash.commands import MOST_SUGGESTIONS, matches
from cogs.runtime.table_view import TableView
from host.access import Right
from notation import Draft, labels
from render.words import Words, dashed, noun_key
from rules.facts import Move, Refused, Slot, slots, tag
from rules.forms import Choice, Domain, Form, Number, Several, Values, values_of

MOST_SEARCHED = 200


def option_type(slot: Slot) -> type:
    """Choose a field's option type. Discord reads plain numbers and switches; the rest is notation."""
    plain = not slot.many and (slot.noun is None or slot.noun.name == "signed")
    return slot.base if plain else str


def draft_of(view: TableView, kind: type[Move], given: dict[str, Any]) -> Draft:
    read = partial(labels.read_field, view.presenter, view.scene, kind)
    return Draft(
        kind, {name: read(name, value) if isinstance(value, str) else value for name, value in given.items()}
    )


async def _open_forms(ctx: InteractionContext, game_id: str | None) -> list[tuple[TableView, Form[Move]]]:
    found = []
    for table_id in await ctx.host.tables.meant_by(ctx.person, game_id):
        view = await ctx.view(table_id, Right.PLAY)
        forms = view.loaded.game.forms(view.scene.view, view.loaded.seat)
        found += [(view, form) for form in forms if not form.blocked]
    return found


async def suggest_moves(ctx: InteractionContext, typed: str) -> Iterable[tuple[str, str]]:
    streams = [_whole_moves(view, _remembering(form), typed) for view, form in await _open_forms(ctx, None)]
    found: dict[tuple[str, str], None] = {}
    # A few of each form first, so that one large form does not hide the others.
    for count in (max(1, MOST_SUGGESTIONS // max(1, len(streams))), MOST_SUGGESTIONS):
        for stream in streams:
            found |= dict.fromkeys(islice(stream, min(count, MOST_SUGGESTIONS - len(found))))
    return found


def _remembering(form: Form[Move]) -> Form[Move]:
    """Cache a form's domains: listing moves asks for them again at every step, and some are slow."""

    @cache
    def known(name: str, earlier: tuple[tuple[str, Any], ...]) -> Domain | None:
        return form.domain(name, dict(earlier))

    def domain(name: str, values: Values) -> Domain | None:
        return known(name, tuple(values.items()))

    return replace(form, fields={name: partial(domain, name) for name in form.fields})


def _whole_moves(view: TableView, form: Form[Move], typed: str) -> Iterator[tuple[str, str]]:
    scene, presenter = view.scene.plain, view.presenter
    candidates: Iterable[Move]
    try:
        # What already reads as a move narrows the search, however large the form.
        draft = notation.read(presenter, scene, typed)
        begun = draft.values if draft.kind is form.kind and form.fits(draft.values) else None
        candidates = list(islice(form.moves(begun), MOST_SUGGESTIONS)) if begun is not None else []
    except (Refused, TypeError):
        begun, candidates = None, _may_match(scene.words, form, typed)
    for move in candidates:
        text = notation.write(presenter, scene, move)
        if begun is not None or matches(text, typed):
            yield labels.of_move(presenter, scene, move, text), text


def _may_match(words: Words, form: Form[Move], typed: str) -> Iterator[Move]:
    """Yield the moves whose longest spelling fits what is typed, since finding the shortest is slow."""

    @cache
    def spelt(name: str, value: Any) -> str:
        return f"{words(noun_key('field', name))}={notation.spell(words, slots(form.kind)[name], value)}"

    verb = words(f"move-{tag(form.kind)}")
    for move in islice(form.moves(), MOST_SEARCHED):
        parts = [spelt(name, value) for name, value in values_of(move).items() if value is not None]
        if matches(" ".join([verb, *parts]), typed):
            yield move


async def suggest_value(
    game_id: str, kind: type[Move], slot: Slot, ctx: InteractionContext, typed: str
) -> Iterable[tuple[str, Any]]:
    filled = {
        name: ctx.interaction.namespace[dashed(name)]
        for name in slots(kind)
        if dashed(name) in ctx.interaction.namespace
    }
    filled.pop(slot.name, None)
    found: dict[str, Any] = {}
    for view, form in await _open_forms(ctx, game_id):
        given = draft_of(view, kind, filled).values if form.kind is kind else {}
        if form.kind is not kind or not form.fits(given):
            continue
        domain = form.domain(
            slot.name, form.filled({k: v for k, v in given.items() if not notation.is_text(slots(kind)[k])})
        )
        options = domain.options if isinstance(domain, Choice | Number | Several) else ()
        if isinstance(domain, Choice):
            options = [*options, *domain.also]
        words = view.words.plain
        for value in [form.fixed[slot.name]] if slot.name in form.fixed else options:
            if len(found) == MOST_SUGGESTIONS:
                break
            if not matches(words.value(slot, value), typed):
                continue
            if option_type(slot) is int:
                found[str(value)] = value
            else:
                label = labels.of_value(view.presenter, view.scene, kind, slot, value)
                found[label] = notation.spell(words, slot, value)
    return found.items()
