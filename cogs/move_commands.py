"""`/move`, and a group of slash commands for each game, generated from its moves and pages."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from typing import Any

from discord import app_commands

import notation
from cogs import pages
from cogs.ids import Action, Control
from cogs.slash import MOST_SUGGESTIONS, Parameter, at_table, command, matches, tables_meant
from cogs.stage import Services, Stage
from cogs.translator import keyword, phrase
from cogs.typed import play_typed, read_move
from cogs.visit import Interacting
from notation.moves import Draft
from render.presenter import Page, Presenter
from render.words import Words, capital, dashed, noun_key
from rules.facts import Move, Refused, Slot, slots, tag
from rules.forms import Choice, Domain, Form, Number, Several, Values, values_of

MOST_SEARCHED = 200


def build(services: Services, presenter: Presenter[Any]) -> app_commands.Group:
    game = presenter.game
    group = app_commands.Group(name=game.command, description=phrase("game-title", game.id))
    for kind in game.moves:
        key = f"move-{tag(kind)}"
        parameters = [_parameter(game.id, kind, slot) for slot in slots(kind).values()]
        name, about = keyword(tag(kind), key, game.id), phrase(f"{key}.about", game.id)
        group.add_command(command(services, name, about, partial(_play, game.id, kind), parameters))
    for page in presenter.pages:
        key, parameters = f"page-{page.name}", []
        if page.choices:
            label, suggest = phrase(f"{key}.choice", game.id), partial(_suggest_choice, game.id, page)
            parameters = [Parameter("name", str, keyword("name", "parameter-name"), label, suggest=suggest)]
        name, about = keyword(page.name, key, game.id), phrase(f"{key}.about", game.id)
        group.add_command(command(services, name, about, partial(_show_page, game.id, page), parameters))
    return group


def _native(slot: Slot) -> type:
    """Discord reads plain numbers and switches. Everything else is read as notation."""
    plain = not slot.many and (slot.noun is None or slot.noun.name == "signed")
    return slot.base if plain else str


def _parameter(game_id: str, kind: type[Move], slot: Slot) -> Parameter:
    key, listable = noun_key("field", slot.name), _native(slot) is not bool and not notation.is_text(slot)
    suggest = partial(_suggest_value, game_id, kind, slot) if listable else None
    name, about = keyword(dashed(slot.name), key, game_id), phrase(f"{key}.about", game_id)
    return Parameter(slot.name, _native(slot), name, about, slot.required, suggest=suggest)


def _draft(stage: Stage, kind: type[Move], given: dict[str, Any]) -> Draft:
    read = partial(notation.read_value, stage.presenter, stage.scene, kind)
    return Draft(
        kind, {name: read(name, value) if isinstance(value, str) else value for name, value in given.items()}
    )


async def _play(game_id: str, kind: type[Move], visit: Interacting, /, **given: Any) -> None:
    await play_typed(visit, await tables_meant(visit, game_id), lambda stage: _draft(stage, kind, given))


async def play_notation(visit: Interacting, move: str) -> None:
    tables = await tables_meant(visit)
    await play_typed(visit, tables, lambda stage: read_move(stage, move))


async def _show_page(game_id: str, page: Page[Any], visit: Interacting, name: str | None = None) -> None:
    tables = await tables_meant(visit, game_id)
    # A typed name does not fit in a control, so among several tables it goes to the newest.
    control = Control(0, Action.PAGE, arg=page.name)
    await at_table(visit, tables[:1] if name else tables, control, partial(pages.show_page, typed=name))


async def _open_forms(visit: Interacting, game_id: str | None) -> list[tuple[Stage, Form[Move]]]:
    found = []
    for table_id in await tables_meant(visit, game_id):
        stage = await visit.stage(table_id)
        forms = stage.sitting.game.forms(stage.scene.view, stage.sitting.seat(visit.person))
        found += [(stage, form) for form in forms if not form.blocked]
    return found


async def suggest_moves(visit: Interacting, typed: str) -> Iterable[tuple[str, str]]:
    streams = [
        _whole_moves(stage, _remembering(form), typed) for stage, form in await _open_forms(visit, None)
    ]
    found: dict[tuple[str, str], None] = {}
    # A few of each form first, so that one large form does not hide the others.
    for count in (max(1, MOST_SUGGESTIONS // max(1, len(streams))), MOST_SUGGESTIONS):
        for stream in streams:
            found |= dict.fromkeys(islice(stream, min(count, MOST_SUGGESTIONS - len(found))))
    return found


def _remembering(form: Form[Move]) -> Form[Move]:
    """Listing moves asks for the first fields again at every step, and some are slow to work out."""

    @cache
    def known(name: str, earlier: tuple[tuple[str, Any], ...]) -> Domain | None:
        return form.domain(name, dict(earlier))

    def domain(name: str, values: Values) -> Domain | None:
        return known(name, tuple(values.items()))

    return replace(form, fields={name: partial(domain, name) for name in form.fields})


def _whole_moves(stage: Stage, form: Form[Move], typed: str) -> Iterator[tuple[str, str]]:
    scene, presenter = stage.scene.plain, stage.presenter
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
            assert stage.seat is not None
            effect = presenter.effect(scene, move, presenter.game.preview(scene.view, stage.seat, move))
            yield (f"{text} ({effect})" if effect else text), text


def _may_match(words: Words, form: Form[Move], typed: str) -> Iterator[Move]:
    """Finding a move's shortest spelling is slow, so try the longest first: it holds every word of it."""

    @cache
    def spelt(name: str, value: Any) -> str:
        return f"{words(noun_key('field', name))}={notation.spell(words, slots(form.kind)[name], value)}"

    verb = words(f"move-{tag(form.kind)}")
    for move in islice(form.moves(), MOST_SEARCHED):
        parts = [spelt(name, value) for name, value in values_of(move).items() if value is not None]
        if matches(" ".join([verb, *parts]), typed):
            yield move


async def _suggest_value(
    game_id: str, kind: type[Move], slot: Slot, visit: Interacting, typed: str
) -> Iterable[tuple[str, Any]]:
    filled = {
        name: visit.interaction.namespace[dashed(name)]
        for name in slots(kind)
        if dashed(name) in visit.interaction.namespace
    }
    filled.pop(slot.name, None)
    found = {}
    for stage, form in await _open_forms(visit, game_id):
        given = _draft(stage, kind, filled).values if form.kind is kind else {}
        if form.kind is not kind or not form.fits(given):
            continue
        domain = form.domain(
            slot.name, form.filled({k: v for k, v in given.items() if not notation.is_text(slots(kind)[k])})
        )
        options = domain.options if isinstance(domain, Choice | Number | Several) else ()
        if isinstance(domain, Choice):
            options = [*options, *domain.also]
        words = stage.words.plain
        for value in [form.fixed[slot.name]] if slot.name in form.fixed else options:
            label = capital(words.value(slot, value))
            if matches(label, typed):
                found[label] = value if _native(slot) is int else notation.spell(words, slot, value)
    return found.items()


async def _suggest_choice(
    game_id: str, page: Page[Any], visit: Interacting, typed: str
) -> Iterable[tuple[str, str]]:
    stages = [await visit.stage(table_id) for table_id in (await tables_meant(visit, game_id))[:1]]
    labels = [label for stage in stages if stage.table.rows for label in pages.page_choices(stage, page)]
    return [(label, label) for label in labels if matches(label, typed)]
