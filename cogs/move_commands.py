"""`/move`, and a group of slash commands for each game, generated from its moves and pages."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from discord import app_commands

from cogs import moves, pages
from cogs.ids import Action, Control
from cogs.slash import Parameter, at_table, command, matches, tables_meant
from cogs.stage import Services, Stage
from cogs.translator import keyword, phrase
from cogs.visit import Interacting
from render import notation
from render.notation import Draft
from render.presenter import Page, Presenter
from render.words import capital, dashed, noun_key
from rules.facts import Move, Refused, Slot, slots, tag
from rules.forms import Choice, Form, Number, Several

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
    await moves.play_typed(
        visit, await tables_meant(visit, game_id), lambda stage: _draft(stage, kind, given)
    )


async def play_notation(visit: Interacting, move: str) -> None:
    tables = await tables_meant(visit)
    await moves.play_typed(visit, tables, lambda stage: notation.read(stage.presenter, stage.scene, move))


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
    forms = await _open_forms(visit, None)

    def whole_moves(stage: Stage, form: Form[Move]) -> Iterator[tuple[str, str]]:
        scene, presenter = stage.scene.plain, stage.presenter
        try:
            # What already reads as a move narrows the search, however large the form.
            draft = notation.read(presenter, scene, typed)
            begun = draft.values if draft.kind is form.kind and form.fits(draft.values) else None
            candidates = list(islice(form.moves(begun), 25)) if begun is not None else []
        except (Refused, TypeError):
            begun, candidates = None, list(islice(form.moves(), MOST_SEARCHED))
        for move in candidates:
            text = notation.write(presenter, scene, move)
            if begun is not None or matches(text, typed):
                assert stage.seat is not None
                effect = presenter.effect(scene, move, presenter.game.preview(scene.view, stage.seat, move))
                yield (f"{text} ({effect})" if effect else text), text

    # A few of each form first, so that one large form does not hide the others.
    streams = [whole_moves(stage, form) for stage, form in forms]
    share = max(1, 25 // max(1, len(streams)))
    return dict.fromkeys(
        [pair for count in (share, 25) for stream in streams for pair in islice(stream, count)]
    )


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
