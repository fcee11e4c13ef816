"""A name is the same in text, pictures and typing: normalised, visible, unique at its table, and isolated."""

import random
from dataclasses import replace

import pytest

import notation
from render.house import short_names
from render.names import END_ISOLATE, ISOLATE, LETTERS, Name, fold, normalise, one_line, shorten
from render.naming import table_names
from render.registry import PRESENTERS
from render.words import Words
from rules.chance import Chance
from rules.facts import Ambiguous, slots
from tests.render.layout import assert_tidy

SARAH = "שרה"
AWKWARD = [
    *("Alex", "alex", "Álex", "𝓐𝓵𝓮𝔁", "Аlex", "Alex 🌸", "Alex (A)", "Alex B", "Alex (robot)", "Robot B"),
    *("A", "C", "b", "さくら", "🦊", "???", "\u200b", "\u3164", SARAH, "user1", "Ann", "Ann2"),
    *("Jean-Baptiste Martin", "Jean-Baptiste Morel", 'Al "Ace"', 'Al"ex', "O’Neil"),
]


def people(*displays):
    return [Name(display, f"user{seat}") for seat, display in enumerate(displays)]


def scene_of(game_id, names):
    presenter = PRESENTERS[game_id]
    state = presenter.game.setup(len(names), presenter.game.options_form.kind(), Chance.named(0)).state
    return presenter.scene(state, None, presenter.words("en", names))


def seat_typed(scene, text):
    presenter = PRESENTERS["ssii"]
    kind, field = next(
        (kind, name)
        for kind in presenter.game.moves
        for name, slot in slots(kind).items()
        if slot.noun and slot.noun.name == "seat" and not slot.many
    )
    return notation.read_value(presenter, scene, kind, field, text)


@pytest.mark.parametrize(
    ("given", "display", "drawn"),
    [
        ("Marie 🌸", "Marie 🌸", "Marie"),
        ("꧁Marie꧂ [🌸]", "꧁Marie꧂ [🌸]", "Marie"),
        ("さくら | Max", "さくら | Max", "Max"),
        ("𝓛𝓾𝓷𝓪", "Luna", "Luna"),
        ("Ｍａｘ", "Max", "Max"),
        ("ʟᴜɴᴀ", "luna", "luna"),
        ("🅼🅰\ufe0f🆇", "MAX", "MAX"),
        ("Cle\u0301o", "Cléo", "Cléo"),
        ("𝓒𝓵𝓮\u0301𝓸", "Cléo", "Cléo"),
        ("Max" + "\u0336" * 20, "Max\u0336\u0336", "Max"),
        (" A\u200dn\u200bn \u200b Lee\u202e", "Ann Lee", "Ann Lee"),
        ("Zoë 👩\u200d🚀", "Zoë 👩\u200d🚀", "Zoë"),
        ("42", "42", "42"),
        ("Al “Ace”", "Al 'Ace'", "Al 'Ace'"),
        ("さくら", "さくら (user0)", "user0"),
        ("さくら12", "さくら12 (user0)", "user0"),
        ("🦊", "🦊 (user0)", "user0"),
        ("???", "??? (user0)", "user0"),
        *((blank, "user0", "user0") for blank in ("", "\u200b\u200d", "\u3164", "\u2800 \ufe0f", "\u0301")),
    ],
)
def test_a_name_is_normalised_and_visible(given, display, drawn):
    [name] = table_names(people(given))
    assert (name.display, name.drawn) == (display, drawn)
    assert normalise(display) == display


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Alex", "Bob", "Alex"], ["Alex (A)", "Bob", "Alex (C)"]),
        (["alex", "ÁLEX", "𝓐𝓵𝓮𝔁", "Аlex"], ["alex (A)", "ÁLEX (B)", "Alex (C)", "Аlex (D)"]),
        (["Alex 🌸", "Alex"], ["Alex 🌸 (A)", "Alex (B)"]),
        (["Robot B", "Robot B"], ["Robot B (A)", "Robot B"]),
        (["B", "Bob"], ["B (A)", "Bob"]),
        (["Alex", "Alex", "Alex (A)"], ["Alex (A)", "Alex (B)", "Alex (A) (C)"]),
        (["さくら", "さくら"], ["さくら (user0)", "さくら (user1)"]),
        (["Alex", "Alexandre", "Alexandre Dumas"], ["Alex", "Alexandre", "Alexandre Dumas"]),
    ],
)
def test_only_namesakes_get_their_letters(given, shown):
    assert [name.display for name in table_names(people(*given))] == shown


def test_at_any_table_each_name_is_its_own_in_text_pictures_and_typing():
    chance, opening = random.Random(1), scene_of("ssii", people(*"PQRS"))
    for _ in range(200):
        names = table_names(people(*chance.choices(AWKWARD, k=4)), chance.choices(["", "", "robot"], k=4))
        words = PRESENTERS["ssii"].words("en", names).plain
        scene = replace(opening, words=words)
        assert [seat_typed(scene, words.name(seat)) for seat in range(4)] == [0, 1, 2, 3], names
        for seat, drawn in enumerate(map(scene.drawn.words.name, range(4))):
            meant = [other for other, name in enumerate(names) if fold(drawn) in map(fold, name.spellings)]
            assert meant == [seat], names
        assert len({shorten(name.display, 14) for name in names}) == 4, names


def test_a_name_is_typed_in_plain_letters_and_a_shared_one_is_a_question():
    scene = scene_of(
        "ssii", [Name("Alex", "alex"), Name("𝓛𝓾𝓷𝓪", "moon"), Name("ALEX", "luna"), Name("Søren")]
    )
    typed = ["luna", "𝓛𝓾𝓷𝓪", "moon", "alex c", "Alex (A)", "soren"]
    assert [seat_typed(scene, text) for text in typed] == [1, 1, 1, 2, 0, 3]
    with pytest.raises(Ambiguous):
        seat_typed(scene, "Alex")


def test_every_part_of_a_name_is_a_spelling():
    [name] = table_names([Name("さくら", "skr0412")], ["robot"])
    assert {"さくら", "skr0412", "さくら (skr0412) (robot)", "skr0412 (robot)"} <= set(name.spellings)


@pytest.mark.parametrize("game_id", PRESENTERS)
def test_every_board_draws_the_names_that_the_text_gives(game_id):
    scene = scene_of(game_id, people("Bo 🌸", "𝓑𝓸", "さくら", "Cle\u0301o"))
    sheets = PRESENTERS[game_id].board(scene.drawn)
    assert {"Bo (A)", "Bo (B)", "user2", "Cléo"} <= {mark.what for sheet in sheets for mark in sheet.marks}
    for sheet in sheets:
        assert_tidy(sheet)


def test_an_export_s_names_are_drawn_as_they_were_at_the_table():
    names = table_names(people("Alex", "Alex", "さくら", "Marie 🌸"))
    again = table_names([Name(name.display) for name in names])
    assert [(name.display, name.drawn) for name in again] == [(name.display, name.drawn) for name in names]


def test_a_name_cut_short_keeps_its_letter():
    words = short_names(PRESENTERS["energy"].words("en", people(*["Guillemette-Marguerite"] * 2)).plain)
    assert [words.name(seat)[-5:] for seat in (0, 1)] == [f"… ({letter})" for letter in LETTERS[:2]]


@pytest.mark.parametrize("name", [SARAH, "سارة", f"Dan {SARAH}!", f"{END_ISOLATE}{SARAH}{ISOLATE}", "٣"])
def test_right_to_left_writing_is_isolated(name):
    words, inside = Words("en"), ISOLATE + name.strip(ISOLATE + END_ISOLATE) + END_ISOLATE
    assert words.person(name) == f"**{inside}**"
    assert words.plain.person(name) == words.quote(name) == inside
    label = f"Offer to {inside} for 3"
    assert words.quote(label) == label
    for most in range(9, len(label)):
        cut = shorten(label, most)
        assert len(cut) <= most and cut.count(ISOLATE) == cut.count(END_ISOLATE)


def test_other_names_get_no_unseen_marks():
    assert Words("en").person("Zoë さくら") == "**Zoë さくら**"


def test_someone_unseen_is_not_taken_for_someone_erased():
    assert [Words("en").plain.person(name) for name in ("\u200d", "")] == ["Nameless", "Former player"]
    assert one_line("\u200d \u3164") == ""
