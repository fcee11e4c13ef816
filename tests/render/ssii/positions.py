"""Positions that are hard to draw."""

from render.registry import PRESENTERS
from rules.ssii import cards, events
from rules.ssii.components import CARDS, GRADES, SITES
from rules.ssii.state import Person, Proposal, Subject, Terms
from tests.render.layout import LONG_NAMES
from tests.rules.ssii.table import BANK, EXPERIENCED, NOVICE, A, B, Table

PRESENTER = PRESENTERS["ssii"]


def crowded(seats, sites, **options):
    """Every tower at its tallest, every seat taken, Bugs everywhere and long figures."""
    table = Table(seats, **options)
    site_bugs, firm_bugs = (
        [name for name, card in CARDS.items() if card.bug and card.client == client]
        for client in (True, False)
    )
    for index, site in enumerate(SITES[:sites]):
        table.board.sites[site] = client = cards.new_client()
        table.set_site(
            site, "".join(c if c == "X" or "abcdef".index(c.lower()) < seats else "b" for c in "AXbcEf"), 8
        )
        client.lobby, client.bug = list(range(seats))[:3], site_bugs[index % len(site_bugs)]
    table.board.agenda.reserved[BANK], table.board.agenda.boost = EXPERIENCED, 60
    for seat, firm in enumerate(table.board.firms):
        firm.bench = [Person(EXPERIENCED, B, seat, steps) for steps in range(4)]
        firm.classroom, firm.trainer = [Person(NOVICE, seat, seat, 1)] * 3, Person(EXPERIENCED, seat, seat)
        firm.desk, firm.cash, firm.bankruptcies = list(GRADES) * 12, 1777 if seat % 2 else -177, 11
        firm.bug = ["banker", "la-defense", *firm_bugs][seat]
    table.state.hands[A] = table.state.hands[B] = ["pizza", "small-ad", "banker", "love-letter"] * 3
    table.events = [events.Played(A, "prod-friday")]
    return table


def offer(table, author=A):
    """With every term, each at its longest."""
    terms = Terms(Subject.LOAN, A, B, EXPERIENCED, 0, 11, 12, *[99] * 6)
    table.board.offers = [Proposal(188, terms, author, A, True, 1)]
    table.events = [events.Offered(author, terms.other(author), 188, terms, 12, False, True)]


def drawn(table, seat=None, language="fr", names=LONG_NAMES):
    words = PRESENTER.words(language, names[: len(table.board.firms)])
    return PRESENTER.scene(table.state, seat, words, [table.events]).drawn
