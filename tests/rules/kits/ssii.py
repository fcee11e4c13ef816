from itertools import pairwise

from rules.ssii.components import BATCH, BOX, DECK, Grade, halves
from rules.ssii.state import Subject
from tests.rules.kits import Kit

ALL_CARDS = sorted(DECK)


def check(state):
    board = state.board
    held = [card for hand in state.hands for card in hand] + list(state.aside.values())
    bugs = [holder.bug for holder in (*board.firms, *board.sites.values()) if holder.bug]
    assert sorted(held + bugs + state.pile) == ALL_CARDS
    assert set(held) <= BATCH and state.aside.keys() == board.cards_for_sale().keys()
    assert set(state.wanted.values()) <= BATCH
    assert state.wanted.keys() == {offer.number for offer in board.offers if offer.asks_for_card}
    assert board.agenda.actions >= 0
    for site, client in board.sites.items():
        assert board.free(site) >= 0 and client.places <= BOX.most_places
        assert len(set(client.lobby)) == len(client.lobby) <= BOX.lobby
        assert all(person.grade is not Grade.NOVICE for person in client.staff)
    for seat, firm in enumerate(board.firms):
        sheet_adds_up(firm)
        assert len(firm.bench) <= BOX.bench and len(firm.classroom) <= BOX.classroom
        assert all(person.cap == seat and person.steps < BOX.patience for person in firm.bench)
        assert bool(firm.trainer) == bool(firm.classroom)
        if firm.bankrupt:
            assert not (board.payroll(seat) or board.missions(seat) or board.contracts_of(seat))
    loans = [deal for deal in board.contracts if deal.delivered and deal.terms.subject is Subject.LOAN]
    lent = [(p.contract, p.owner, p.cap) for p in board.everyone() if p.owner != p.cap]
    assert sorted(lent) == sorted((deal.number, *deal.terms.sides) for deal in loans)


def sheet_adds_up(firm):
    def balance(line):
        assert min(line.missions, line.bench, line.training, line.credit, line.debit) >= 0
        return line.opening + line.missions + line.credit - line.bench - line.training - line.debit

    opening = halves(BOX.starting_cash)
    assert firm.sheet[0].opening == opening and balance(firm.sheet[-1]) == firm.cash
    restarts = [(balance(a), b.opening) for a, b in pairwise(firm.sheet) if balance(a) != b.opening]
    assert len(restarts) == firm.bankruptcies - firm.bankrupt
    assert all(before < 0 and after == opening for before, after in restarts)


def hidden(state, seat):
    sales = state.board.cards_for_sale()
    aside = [card for number, card in sorted(state.aside.items()) if seat not in sales[number].sides]
    aside += [
        card for number, card in state.wanted.items() if seat not in state.board.offer(number).terms.sides
    ]
    return state.pile, [hand for other, hand in enumerate(state.hands) if other != seat], aside


KIT = Kit(check, hidden)
