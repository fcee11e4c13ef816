import pytest
from hypothesis import given
from hypothesis import strategies as st

import notation
from render.names import Name
from render.registry import PRESENTERS
from render.words import noun_key
from rules.chance import Chance
from rules.energy.facts import Buy, Fluctuate, Pass, Play, Roll, Sell
from rules.facts import Ambiguous, Refused, Unreadable, slots, tag
from tests.rules.energy.test_game import COAL, GAS, OIL, URANIUM, position

PRESENTER = PRESENTERS["energy"]
SCENE = PRESENTER.scene(
    position(hand=["tankers", "panic", "summit", "speculation"]),
    0,
    PRESENTER.words("en", [Name("A"), Name("B")]),
)


def read(text):
    draft = notation.read(PRESENTER, SCENE, text)
    return draft.kind(**draft.values)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("buy 3", Buy(3)),
        ("\ufeff  BUY\u00a0 3 \r\n", Buy(3)),
        ("buy3", Buy(3)),
        ("`buy 3`", Buy(3)),
        ("buy units:3", Buy(3)),
        ("buy coal 3", Buy(3, COAL)),
        ("Buy 3 units of coal, please.", Buy(3, COAL)),
        ("ACHÈTE 3 unités d’uranium", Buy(3, URANIUM)),
        ("j'achete 2 petrole", Buy(2, OIL)),
        ("vendre 2 u", Sell(2, URANIUM)),
        ("Lancer les dés", Roll()),
        ("r", Roll()),
        ("passe", Pass()),
        ("fluctuate oil -6 coal +3", Fluctuate(OIL, -6, COAL, 3)),
        ("fluctuer pétrole−6 et charbon + 3", Fluctuate(OIL, -6, COAL, 3)),
        ("fluct -6 oil, 3 coal", Fluctuate(OIL, -6, COAL, 3)),
        ("fluctuate oil down 6 and coal up 3", Fluctuate(OIL, -6, COAL, 3)),
        ("play 1 gas", Play("tankers", GAS)),
        ("play tanker gas", Play("tankers", GAS)),
        ("jouer Méthaniers gaz", Play("tankers", GAS)),
        ("play market pan oil +5 coal -4", Play("panic", OIL, 5, COAL, -4)),
        ("play 2 oil 5 coal -4", Play("panic", OIL, 5, COAL, -4)),
        ("play sp", Play("speculation")),
        ("buy three coal", Buy(3, COAL)),
        ("play card one gas", Play("tankers", GAS)),
        ("I'll buy two", Buy(2)),
        ("I would like to pass", Pass()),
        ("je vais vendre Deux unités", Sell(2)),
        ("je lance", Roll()),
        ("je passe mon tour", Pass()),
        ("pass this turn", Pass()),
        ("end my turn", Pass()),
        ("buy coal x3", Buy(3, COAL)),
        ("use tankers on gas", Play("tankers", GAS)),
        ("je fluctue pétrole -6", Fluctuate(OIL, -6)),
        ("jouer une carte Méthaniers gaz", Play("tankers", GAS)),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    assert read(text) == move


@pytest.mark.parametrize(
    ("text", "error", "said"),
    [
        ("bye 3", Unreadable, "Did you mean “buy”?"),
        ("je réfléchis", Unreadable, "one of these: roll, buy"),
        ("j'1", Unreadable, "one of these: roll, buy"),
        ("hello", Unreadable, "one of these: roll, buy"),
        ("good morning", Unreadable, "one of these: roll, buy"),
        ("buy 3 caol", Unreadable, "Did you mean “coal”?"),
        ("buy 1.5", Unreadable, "“1.5”"),
        ("buy 3 4", Unreadable, "“4”"),
        ("buy " + "9" * 5000, Unreadable, "at most 600 characters"),
        ("p", Ambiguous, "pass and play"),
        ("play s", Ambiguous, "Emergency summit and Speculation"),
    ],
)
def test_unreadable_and_ambiguous_moves_name_their_cause(text, error, said):
    with pytest.raises(error) as refused:
        read(text)
    assert said in SCENE.words.fact(refused.value.refusal)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("sell all", Sell(4)),
        ("je vends tout mon charbon", Sell(4, COAL)),
        ("buy max", Buy(2)),
        ("acheter une unité", Buy(1)),
        ("sell all 3", Sell(3)),
    ],
)
def test_all_is_the_most_that_the_position_allows(text, move):
    scene = PRESENTER.scene(position(on=COAL, units={COAL: 4}, cash=14), 0, SCENE.words)
    draft = notation.read(PRESENTER, scene, text)
    assert draft.kind(**draft.values) == move


def test_a_reply_about_what_one_will_do_is_no_move():
    assert notation.read(PRESENTER, SCENE, "I pass", exact=True).kind is Pass
    with pytest.raises(Unreadable):
        notation.read(PRESENTER, SCENE, "I will pass", exact=True)


@pytest.mark.parametrize(
    ("word", "verb"),
    [
        ("skip", "pass"),
        ("reject", "decline"),
        ("haggle", "counter"),
        ("jeter", "discard"),
        ("signer", "accept"),
    ],
)
def test_a_verb_that_games_share_has_the_same_other_names_in_each(word, verb):
    having = [p for p in PRESENTERS.values() if verb in map(tag, p.game.moves)]
    assert len(having) > 1 and {tag(notation.read_verb(p, word, exact=True)[0]) for p in having} == {verb}


def test_a_move_is_written_as_one_would_type_it():
    assert notation.write(PRESENTER, SCENE, Buy(3, COAL)) == "buy 3 coal"
    assert notation.write(PRESENTER, SCENE, Fluctuate(OIL, -6, COAL, 3)) == "fluctuate oil −6 coal +3"


WORDS = st.sampled_from(
    ["buy", "play", "fluctuate", "units:", "oil", "-3", "2", '"', "card=", "up", "s", "²", "٣"]
)


@given(st.lists(WORDS | st.text(max_size=6), max_size=7).map(" ".join))
def test_any_text_is_a_draft_or_a_refusal_with_words(text):
    try:
        assert notation.read(PRESENTER, SCENE, text).kind in PRESENTER.game.moves
    except Refused as refused:
        assert SCENE.words.fact(refused.refusal)


@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
def test_every_figure_that_a_dialogue_can_ask_for_is_read_or_refused_in_words(presenter):
    game = presenter.game
    state = game.setup(2, game.options_form.kind(), Chance.named("modal")).state
    scene = presenter.scene(state, 0, presenter.words("en", [Name("A"), Name("B")]))
    for kind in (*game.moves, *game.orders):
        for name, slot in slots(kind).items():
            if slot.base is int and not slot.noun and scene.words.has(noun_key("field", name)):
                assert notation.read_value(presenter, scene, kind, name, " 12 ") == 12
                for text in ("", "max", "lots", "1 2"):
                    with pytest.raises(Unreadable) as refused:
                        notation.read_value(presenter, scene, kind, name, text)
                    assert scene.words.fact(refused.value.refusal)
