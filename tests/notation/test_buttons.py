import pytest

from notation import buttons
from players.match import play_out
from render import menus
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.rolling_stock_stars import moves
from tests.rules.rolling_stock_stars.positions import Table, corp, player

OPEN = {name: p for name, p in PRESENTERS.items() if not all(kind.secret for kind in p.game.moves)}
NAMES = [Name("Ann"), Name("Bob"), Name("Cléo")]


@pytest.mark.parametrize("presenter", OPEN.values(), ids=OPEN)
def test_what_a_button_says_can_be_typed_in_either_language(presenter):
    game, tried = presenter.game, set()
    *turns, _ = play_out(game, ["casual"] * 3, game.options_form.kind(), Chance.named("buttons").seed)
    for number, turn in enumerate(turns):
        seat, language = game.awaited(turn.step.state)[0].seat, LANGUAGES[number % 2]
        scene = presenter.scene(turn.step.state, seat, presenter.words(language, NAMES))
        reader = presenter.scene(turn.step.state, seat, presenter.words("en", NAMES))
        for group in menus.groups(game.forms(scene.view, seat)):
            pick = group.picks[-1]
            if pick.plays and not pick.form.kind.secret and (pick.form.kind, language) not in tried:
                tried.add((pick.form.kind, language))
                label, effect = menus.caption(presenter, scene, seat, pick)
                draft = buttons.pressed(presenter, reader, f"{label.upper()} ({effect})")
                assert draft and draft.kind(**draft.values) == pick.form.build(pick.values), label
    assert len(tried) >= 2


@pytest.mark.parametrize(
    ("text", "move"),
    [("DA buys your WT for 12", moves.Acquire("WT", "DA", 12)), ("12", None), ("", None), ("DA buys", None)],
)
def test_a_later_button_can_be_typed_and_half_of_one_cannot(text, move):
    presenter = PRESENTERS["rolling-stock-stars"]
    state = Table(3, player(20, "WT", DA=1), player(0), DA=corp(14, 20, "MHE", 0)).state
    draft = buttons.pressed(presenter, presenter.scene(state, 0, presenter.words("en", NAMES)), text)
    assert (draft and draft.kind(**draft.values)) == move
