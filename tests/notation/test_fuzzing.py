import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import notation
from cogs.runtime.control_ids import Control, pack, unpack
from notation import without_texts
from notation.chat import Position
from notation.lines import read_line
from notation.vocabulary import vocabulary
from render.locale import LANGUAGES
from render.names import fold
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.energy.facts import Buy, Play
from rules.export import Export
from rules.facts import Unreadable, slots
from rules.forms import values_of
from rules.sail_race.sheet import read_sheet, write_sheet
from rules.sail_race.wind import roll_winds
from tests.cogs.actions import Action
from tests.notation.fuzzing import NAMES, ODD, SEATS, SEED, fuzz, mutated, position, refusals_in_words, turns

HABITS = [str.upper, fold, lambda s: unicodedata.normalize("NFD", s), lambda s: s.replace(" ", " \u00a0")]
SHEETS = st.builds(lambda n, seed: roll_winds(n, Chance.named(seed)), st.integers(0, 6), st.integers(0, 99))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from([10**30, 1.5]) | ODD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ODD, inner, max_size=2),
    max_leaves=4,
)
SAIL, ENERGY = PRESENTERS["sail-race"], PRESENTERS["energy"]


def judge(game, state, seat, kind, values):
    values = without_texts(kind, values)
    game.form_for(state, seat, kind, values).advance(values, defaults=True)


def scene_of(presenter, state, seat, language="en"):
    return presenter.scene(state, seat, presenter.words(language, NAMES[:SEATS]))


@fuzz
def test_typed_text_is_a_move_or_a_refusal(presenter, draw):
    state, seat, move = position(presenter.game, draw)
    scene = scene_of(presenter, state, seat, draw(st.sampled_from(LANGUAGES)))
    clean = notation.write(presenter, scene, move)
    habit = draw(st.sampled_from(HABITS))
    draft = notation.read(presenter, scene, f"\ufeff {habit(clean)}\r\n")
    assert draft == notation.read(presenter, scene, clean) and draft.kind is type(move)

    kind = draw(st.sampled_from(presenter.game.moves))
    known = [" ".join(name) for slot in slots(kind).values() for name in vocabulary(presenter, slot)]
    words = st.sampled_from([*known, "a", "b", "1", *(f"{name}=" for name in slots(kind))]) | ODD
    soup = " ".join([kind.__struct_config__.tag, *draw(st.lists(words, max_size=5))])
    for text in (soup, draw(mutated(clean, words)), draw(st.text(max_size=20))):
        with refusals_in_words(presenter):
            draft = notation.read(presenter, scene, text)
            judge(presenter.game, state, seat, draft.kind, draft.values)
        line = read_line(Position(presenter, scene, seat, [scene.words.language]), text)
        if line.move and line.move.kind in presenter.game.moves:
            judge(presenter.game, state, seat, line.move.kind, line.move.values)
        assert line.move or line.command or scene.words.fact(line.unread)


@fuzz
def test_unpack_takes_only_what_pack_writes(presenter, draw):
    state, seat, move = position(presenter.game, draw)
    kind, packed = type(move), pack(type(move), values_of(move))
    assert kind(**unpack(kind, packed)) == move
    text = draw(mutated(packed))
    try:
        values = unpack(kind, text)
    except ValueError:
        return
    assert pack(kind, values) == text
    with refusals_in_words(presenter):
        judge(presenter.game, state, seat, kind, values)


@given(st.data(), st.integers(0, 10**15 - 1), st.sampled_from(Action))
def test_an_id_is_a_control_or_none(data, table, action):
    control = Control(table, action, 2, "aB-_09xy", "3,,+a+b", "1.2")
    assert Control.parse(control.id) == control
    if found := Control.parse(data.draw(mutated(control.id))):
        assert Control.parse(found.id) == found


@given(st.data(), SHEETS, st.sampled_from(HABITS), st.sampled_from(["\n", "\r\n", "\r", "\n\n"]))
def test_a_sheet_is_winds_or_a_refusal(data, winds, habit, end):
    clean = write_sheet(winds)
    saved = "\ufeff" + habit("Régate\n" + clean).replace("\n", end)
    assert SAIL.game.options_form.fields["wind_sheet"].read(saved.encode()) == tuple(winds)
    with refusals_in_words(SAIL):
        found = read_sheet(data.draw(mutated(clean) | st.text()))
        assert read_sheet(write_sheet(found)) == found


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@fuzz
def test_an_export_replays_or_is_refused(presenter, draw):
    game, played = presenter.game, turns(presenter.game)[:7]
    moves = [(turn.seat, turn.move) for turn in played[1:]]
    clean = Export.of(game, game.options_form.make({}), SEED, ["A", "B", "C"], moves, None).write().decode()
    saved = ("\ufeff" + clean.replace("\n", "\r\n")).encode()
    assert list(Export.read(saved).replay())[-1].state == played[-1].step.state
    tree = json.loads(clean)
    found = list(places(tree))
    node, key = found[draw(st.integers(0, len(found) - 1))]
    node[key] = draw(JSON)
    for content in (json.dumps(tree).encode(), draw(mutated(clean)).encode(), draw(st.binary())):
        with refusals_in_words(presenter):
            list(Export.read(content).replay())


@pytest.mark.parametrize("packed", ["1_0", " 3", "٣", "03", "3,coal,more"])
def test_other_spellings_are_not_unpacked(packed):
    with pytest.raises(ValueError):
        unpack(Buy, packed)


def test_a_value_past_the_limit_is_refused_and_not_cut_short():
    scene, text = scene_of(ENERGY, turns(ENERGY.game)[0].step.state, 0), "12".rjust(601)
    assert notation.read_value(ENERGY, scene, Buy, "units", text[1:]) == 12
    with pytest.raises(Unreadable, match="MoveTooLong"):
        notation.read_value(ENERGY, scene, Buy, "units", text)


def test_a_number_too_long_to_quote_is_not_unpacked():
    assert unpack(Buy, "9" * 18) == {"units": 10**18 - 1}
    with pytest.raises(ValueError):
        unpack(Buy, "9" * 19)


@pytest.mark.parametrize(
    "damage", [{"format": 10**30}, {"rules_version": -(10**30)}, {"options": {"round_limit": 10**30}}]
)
def test_an_export_with_a_number_too_long_to_quote_is_damaged(damage):
    game = ENERGY.game
    clean = json.loads(Export.of(game, game.options_form.make({}), SEED, ["A", "B"], [], None).write())
    with pytest.raises(Unreadable, match="NotAnExport"):
        list(Export.read(json.dumps(clean | damage).encode()).replay())


def test_a_card_that_does_not_exist_is_not_unpacked():
    assert unpack(Play, "panic") == {"card": "panic"}
    with pytest.raises(ValueError, match="no such card"):
        unpack(Play, "picnic")
