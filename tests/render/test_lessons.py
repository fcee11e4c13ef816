import pytest

from players.match import play_out
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance


@pytest.mark.parametrize("level", ["casual", "random"])
@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
def test_each_kind_of_decision_is_explained_briefly_when_it_first_comes(presenter, level):
    game, form, seats = presenter.game, presenter.game.options_form, presenter.first_rivals + 1
    options, learnt, asked = form.build(form.filled(presenter.first_game)), [], set()
    words = [presenter.words(code, [Name(name) for name in "PQRS"[:seats]]) for code in LANGUAGES]
    for turn in play_out(game, [level] + ["casual"] * (seats - 1), options, Chance.named("lessons").seed):
        asks = {type(decision.ask) for decision in game.awaited(turn.step.state) if decision.seat == 0}
        if not asks:
            continue
        english, french = (presenter.lessons(presenter.scene(turn.step.state, 0, each)) for each in words)
        assert english.keys() == french.keys()
        for text in [*english.values(), *french.values()]:
            assert text.startswith("**") and len(text) <= 350, text
        new = [name for name in english if name not in learnt][:2]
        assert new or asks <= asked, asks
        learnt, asked = learnt + new, asked | asks
    assert learnt[0] == "goal"
