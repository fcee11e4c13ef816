from rules.energy.components import BOX, CARDS, TRACK
from tests.rules.kits import Kit


def check(state):
    board = state.board
    held = [card for hand in state.hands for card in hand]
    assert sorted(held + state.deck + board.discards) == sorted(CARDS)
    assert all(BOX.floor <= price <= BOX.ceiling for price in board.prices.values())
    for nation in board.nations:
        assert nation.cash >= 0
        assert min(nation.units.values()) >= 0
        assert nation.space in range(len(TRACK))


def hidden(state, seat):
    piles = [state.deck, *(hand for other, hand in enumerate(state.hands) if other != seat)]
    # The discards are face up, so one last unseen card can be deduced.
    return piles if sum(map(len, piles)) > 1 else None


KIT = Kit(check, hidden)
