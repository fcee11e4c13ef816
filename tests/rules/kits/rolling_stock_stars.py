from collections import Counter

from rules.rolling_stock_stars import deals
from rules.rolling_stock_stars.components import BOX, CARDS, CHARTERS, PRICES, TIERS, TOP
from tests.rules.kits import Kit


def check(state):
    board = state.board
    owners = [*board.players, *board.corps.values(), board.foreign]
    companies = [company for owner in owners for company in owner.companies]
    companies += board.offer + board.gone + state.deck
    assert len(set(companies)) == len(companies) and set(BOX.always_in_deck) <= set(companies)
    by_tier = Counter(CARDS[company].tier for company in companies)
    assert tuple(by_tier[tier] for tier in TIERS) == BOX.setups[len(board.players)].deck_by_tier
    assert len(state.deck) == board.deck_left
    assert not state.deck or board.era == CARDS[state.deck[0]].tier - 1
    assert min(owner.cash for owner in owners) >= 0
    assert all(corp in board.corps and count > 0 for p in board.players for corp, count in p.shares.items())
    prices = [corporation.price for corporation in board.corps.values() if corporation.price != TOP]
    assert len(set(prices)) == len(prices) and set(prices) <= set(PRICES[1:])
    for corp, corporation in board.corps.items():
        held = [player.shares.get(corp, 0) for player in board.players]
        assert corporation.companies and deals.spendable(board, corp) >= 0
        assert max(2, sum(held)) <= corporation.issued <= CHARTERS[corp].shares
        assert max(held) == (0 if corporation.president is None else held[corporation.president] or None)


def hidden(state, seat):
    # The last card is known when every deck holds it, as with six players they all do.
    known = len(state.deck) == 1 and (state.deck[0] in BOX.always_in_deck or len(state.board.players) == 6)
    return [] if known else state.deck


KIT = Kit(check, hidden)
