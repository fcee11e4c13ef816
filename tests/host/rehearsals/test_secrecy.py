"""Hold a seat's view fixed and change all else: its rehearsal is the same, byte for byte."""

from itertools import islice

import pytest
from msgspec import json

from host.rehearsals.for_real import first_obstacle
from host.rehearsals.rehearsals import Opened
from host.rehearsals.script import Script
from players.match import play_out
from rules.chance import Chance
from rules.registry import GAMES
from tests.example.conftest import GAME as EXAMPLE
from tests.example.conftest import registration
from tests.rules.kits import kit
from tests.rules.test_orders import table_of_people


def change_the_secrets(change, seat):
    """Keep what a seat may be shown. Change cards, secret choices, concealed cash, the seed and the rows."""
    game, view, hidden = change.game, change.view(seat), kit(change.game).hidden
    guesses = (game.copy(game.imagine(view, Chance.named("other", number))) for number in range(20))
    change.state = next((g for g in guesses if hidden(g, seat) != hidden(change.state, seat)), change.state)
    assert change.view(seat) == view
    if game.id == "industrial-waste":
        for rival, factory in enumerate(change.state.board.factories):
            factory.cash = factory.cash if rival == seat else 77 * (rival % 2)
    change.table.seed, change.chance = Chance.named("another seed").seed, change.chance + 5
    change.log(None, None, None, [], noticed=False)


def rehearse(change, seat):
    script = Script.begin(change, 1, seat)
    while script.record.length < 8 and (awaited := script.game.awaited(script.state())):
        if any(decision.seat == seat for decision in awaited):
            script.play(seat, script.game.fallback(script.game.view(script.state(), seat)))
        script.pass_for_others()
    return script


@pytest.mark.parametrize("game", [*GAMES.values(), EXAMPLE], ids=lambda game: game.id)
def test_a_rehearsal_depends_on_no_secret(game):
    change = table_of_people(game, 3, options := game.options_form.kind(), bytes(16))
    with registration():
        turns = list(islice(play_out(game, ["random"] * 3, options, bytes(16)), 1, 30, 7))
    for number, turn in enumerate(turns):
        change.state, seat = game.copy(turn.step.state), number % 3
        change.table.seed, script = bytes(16), rehearse(change, seat)
        obstacle = first_obstacle(change, seat, script.first_moves())
        change_the_secrets(change, seat)
        assert json.encode(rehearse(change, seat).record) == json.encode(script.record)
        assert first_obstacle(change, seat, script.first_moves()) == obstacle
        assert not change.awaited or not Opened(change, script).has_moved_on


def test_only_concealed_cash_is_replaced():
    game = GAMES["industrial-waste"]
    for open_cash, expected in ((False, [9, 9, 9]), (True, [9, 5, 0])):
        change = table_of_people(game, 3, game.options_form.kind(open_cash=open_cash), bytes(16))
        for factory, cash in zip(change.state.board.factories, (9, 5, 0), strict=True):
            factory.cash = cash  # 5 and 0 are also other figures of the board
        board = Script.begin(change, 1, 0).state().board
        assert [factory.cash for factory in board.factories] == expected
        for factory, cash in zip(board.factories, (9, 5, 0), strict=True):
            factory.cash = cash
        assert board == change.state.board
