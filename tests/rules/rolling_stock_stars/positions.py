"""Positions of Rolling Stock Stars, set up by hand."""

import pytest

from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import Illegal
from rules.rolling_stock_stars import turn
from rules.rolling_stock_stars.components import face
from rules.rolling_stock_stars.state import Board, Corporation, Owner, Phase, Player, State

PRESENTER = PRESENTERS["rolling-stock-stars"]
GAME = PRESENTER.game
NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo", "Dan", "Eve", "Flo")]
# The cards left in a deck for three, by the cost that a company of one star then has.
DECK_LEFT = {0: 12, 2: 6, 4: 2, 7: 0, 10: 0}
DECK = ["DSB", "KK", "NS", "DR", "SZD", "SJ", "RENFE", "E", "HH", "HA", "HR", "CDG"]


def cards(codes):
    return sorted(codes.split(), key=face)


def player(cash=0, companies="", **shares):
    return Player(cash, cards(companies), shares)


def corp(price, cash, companies, president=None, issued=2):
    return Corporation(cash, cards(companies), price, issued, president)


class Table:
    """Three players at the start of a phase of turn 2."""

    def __init__(
        self, phase, *players, foreign=(0, ""), offer="LHR", cost=0, order=(0, 1, 2), deck=None, **corps
    ):
        seated = [*players, *(player() for _ in range(3 - len(players)))]
        deck = DECK[len(DECK) - DECK_LEFT[cost] :] if deck is None else deck
        board = Board(
            seated, [0, 1, 2], list(order), Owner(foreign[0], cards(foreign[1])), len(deck), cards(offer)
        )
        board.corps, board.flipped, board.turn = corps, cost == 10, 1 if phase == Phase.INVESTMENT else 2
        self.state = State(board, deck)
        self.events = [*turn.enter(self.state, Phase(phase)), *turn.carry_on(self.state)]

    @property
    def board(self):
        return self.state.board

    @property
    def asks(self):
        return [(decision.seat, decision.ask) for decision in GAME.awaited(self.state)]

    def play(self, seat, *moves):
        for move in moves:
            step = GAME.play(self.state, seat, move, Chance.named(0))
            self.state, self.events = step.state, step.events
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def refusal(self, seat, move):
        with pytest.raises(Illegal) as refused:
            self.play(seat, move)
        assert PRESENTER.words("fr", NAMES).fact(refused.value.refusal)
        return PRESENTER.words("en", NAMES).plain.fact(refused.value.refusal)

    def scene(self, seat, language="en"):
        return PRESENTER.scene(self.state, seat, PRESENTER.words(language, NAMES[:3]), [self.events]).plain
