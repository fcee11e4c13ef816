from rules.industrial_waste.components import BOX, Card, Rule, full_deck
from tests.rules.kits import Kit


def check(state):
    board = state.board
    cards = state.deck + board.discards + [Card.ALERT] * board.alert_drawn
    cards += [card for factory in board.factories for card in factory.cards]
    cards += [card for lot in board.lots if lot.taker is None for card in lot.cards]
    assert sorted(cards) == sorted(full_deck(board.options.variant))
    assert all(len(set(lot.cards)) == len(lot.cards) <= BOX.lot_size for lot in board.lots)
    assert len(set(board.rules)) == len(board.rules)
    assert set(board.rules) <= set(board.options.proposals) - {Rule.REPEAL}
    for seat, factory in enumerate(board.factories):
        assert min(factory.cash, factory.materials, factory.loans) >= 0
        assert 14 <= factory.growth <= 20 and 1 <= factory.staff <= 5
        assert all(1 <= value <= 5 for value in factory.tracks.values())
        assert 0 <= board.waste(seat) <= board.store[-1]
        assert len(factory.cards) <= 4
        assert (seat in state.ballots) == bool(board.motion and seat not in board.motion.voters)


def hidden(state, seat):
    # A last card in the deck can be deduced from the discards.
    deck = state.deck if len(set(state.deck)) > 1 else []
    return deck, {other: ballot for other, ballot in state.ballots.items() if other != seat}


KIT = Kit(check, hidden)
