"""What a release has stored keeps its tags and fields, however the code is moved or renamed."""

import json
from pathlib import Path

import pytest
from msgspec import inspect

from rules.facts import Ending, Event
from rules.registry import GAMES
from rules.saving import codec

# Add to it when a game stores something new. Taking anything out needs a migration.
RELEASED = json.loads(Path(__file__).with_name("stored_names.json").read_text("utf-8"))


def names_in(kind, seen):
    """Every field name, tag and enum value that a type's JSON can hold."""
    if isinstance(kind, inspect.StructType):
        if kind.cls not in seen:
            seen.add(kind.cls)
            yield from [kind.tag] if kind.tag else []
            for field in kind.fields:
                yield field.encode_name
                yield from names_in(field.type, seen)
    elif isinstance(kind, inspect.EnumType):
        yield from (str(member.value) for member in kind.cls)
    else:
        inner = [getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type")]
        for part in [*filter(None, inner), *getattr(kind, "types", ()), *getattr(kind, "item_types", ())]:
            yield from names_in(part, seen)


def stored_names(game):
    kinds = {"state": game.state_type, "options": game.options_form.kind}
    for kind in [*game.moves, *game.orders, *game.facts(Event), *game.facts(Ending)]:
        kinds[f"{kind.family} {kind.__struct_config__.tag}"] = kind
    kinds |= {" ".join(name): kind for name, kind in codec(game).reasons.items()}
    return {name: set(names_in(inspect.type_info(kind), set())) for name, kind in kinds.items()}


@pytest.mark.parametrize("game_id", RELEASED)
def test_every_released_tag_and_field_can_still_be_read(game_id):
    today = stored_names(GAMES[game_id])
    lost = {name: set(names.split()) - today.get(name, set()) for name, names in RELEASED[game_id].items()}
    assert {name: names for name, names in lost.items() if names} == {}
