"""A game of SSII that a test arranges by hand. Every move is checked for lost cards and wrong sums."""

import pytest

from rules.facts import Illegal
from rules.registry import GAMES
from rules.ssii import moves
from rules.ssii.components import DECK, GRADES, SITES, halves
from rules.ssii.state import Options, Person, Phase
from tests.rules.kits.ssii import check
from tests.rules.scripted import Scripted

GAME = GAMES["ssii"]
NOVICE, BEGINNER, EXPERIENCED = GRADES
BANK, TELECOM, INSURER, DOTCOM = SITES[:4]
A, B, C = range(3)


class Table:
    """A starts, with 19 and 3 actions. Hands are empty, and only Batch cards are drawn."""

    def __init__(self, seats=3, **options):
        chance = Scripted([20] + [1] * (seats - 1), [[card for card in DECK if card != "golf"], ["golf"]])
        self.state = state = GAME.setup(seats, Options(**options), chance).state
        state.pile = sorted(DECK, reverse=True, key=DECK.index)
        state.hands = [[] for _ in range(seats)]
        self.events = []

    @property
    def board(self):
        return self.state.board

    def firm(self, seat):
        return self.board.firms[seat]

    def cash(self):
        return [firm.cash / 2 for firm in self.board.firms]

    def set_cash(self, seat, dollars):
        self.firm(seat).book(halves(dollars) - self.firm(seat).cash)

    def give(self, seat, *cards):
        for card in cards:
            self.state.pile.remove(card)
            self.state.hands[seat].append(card)

    def stack(self, card):
        self.state.pile.remove(card)
        self.state.pile.insert(0, card)

    def set_bench(self, seat, *grades):
        self.firm(seat).bench = [Person(grade, seat, seat) for grade in grades]

    def bench(self, seat):
        return [person.grade for person in self.firm(seat).bench]

    def set_site(self, site, caps, places=None):
        """A letter for each rank: a capital is experienced, and x is an outsider."""
        seats = [None if letter in "xX" else "abcdef".index(letter.lower()) for letter in caps]
        grades = [EXPERIENCED if letter.isupper() else BEGINNER for letter in caps]
        client = self.board.sites[site]
        client.staff = [Person(grade, seat, seat) for grade, seat in zip(grades, seats, strict=True)]
        client.places = max(client.places, len(caps)) if places is None else places

    def site(self, site):
        staff = self.board.sites[site].staff
        letters = ["x" if person.cap is None else "abcdef"[person.cap] for person in staff]
        return "".join(
            x.upper() if p.grade is EXPERIENCED else x for x, p in zip(letters, staff, strict=True)
        )

    def play(self, move, *dice, seat=None):
        step = GAME.play(self.state, self.board.active if seat is None else seat, move, Scripted(dice))
        self.state, self.events = step.state, step.events
        check(self.state)

    def refusal(self, move, seat=None):
        with pytest.raises(Illegal) as refused:
            self.play(move, seat=seat)
        return refused.value.refusal

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def warnings(self, move, seat=None):
        seat = self.board.active if seat is None else seat
        return [type(e) for e in GAME.preview(GAME.view(self.state, seat), seat, move) if e.warns(seat)]

    def end_turn(self, *dice):
        turn, seen = self.board.turn, []
        while self.board.turn == turn and self.board.phase is not Phase.OVER:
            hand = self.state.hands[self.board.active]
            self.play(moves.Discard(hand[-1]) if self.board.phase is Phase.DISCARD else moves.End(), *dice)
            seen += self.events
        self.events = seen

    def until(self, seat, round):
        """Everyone passes until that turn has begun."""
        seen = []
        while (self.board.active, self.board.round) != (seat, round):
            self.end_turn()
            seen += self.events
        self.events = seen

    def go_bankrupt(self, seat):
        while self.board.active != seat:
            self.end_turn()
        self.set_cash(seat, -5)
        self.end_turn(100)
        assert self.firm(seat).bankrupt
