from docs.example.game import DECK, TRICKS
from tests.rules.kits import Kit


def check(state):
    dealt = [hand + row for hand, row in zip(state.hands, state.board.played, strict=True)]
    assert all(len(cards) == TRICKS for cards in dealt)
    assert len(set(DECK) & {card for cards in dealt for card in cards}) == TRICKS * len(dealt)


def hidden(state, seat):
    return [hand for other, hand in enumerate(state.hands) if other != seat]


KIT = Kit(check, hidden)
