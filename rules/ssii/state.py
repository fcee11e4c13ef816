"""The position: sites, head offices, contracts and the turn in progress."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from rules import contract, facts
from rules.facts import Seat, TextId
from rules.ssii.components import BOX, DOLLAR, PAY, CardId, Do, Grade, Money, Site, bug_effect


class Finish(StrEnum):
    ROUNDS = "rounds"
    FORTUNE = "fortune"


class Options(facts.Options, frozen=True):
    finish: Finish = Finish.ROUNDS
    length: int = 12
    fortune: int = 60


class Phase(StrEnum):
    RESTART = "restart"
    ACT = "act"
    BOOK = "book"
    DISCARD = "discard"
    OVER = "over"


class Person(Struct, array_like=True):
    grade: Grade
    owner: Seat | None = None  # None is a black pawn
    cap: Seat | None = None  # whose colour they wear: the borrower's, during a loan
    steps: int = 0  # towards resigning, or through a course
    contract: int = 0


class Client(Struct, array_like=True):
    """A site's card. Its staff are in order of rank, best first."""

    places: int
    staff: list[Person]
    lobby: list[Seat] = []
    bug: CardId | None = None

    def count(self, seat: Seat) -> int:
        return sum(person.cap == seat for person in self.staff)


class Line(Struct, array_like=True):
    """One turn of an accounts sheet. What moves between two turns goes on the later line."""

    opening: Money
    round: int = 0
    missions: Money = 0
    bench: Money = 0
    training: Money = 0
    credit: Money = 0  # from cards and contracts
    debit: Money = 0

    @property
    def balance(self) -> Money:
        return self.opening + self.missions - self.bench - self.training + self.credit - self.debit


class Firm(Struct, array_like=True):
    cash: Money
    sheet: list[Line]  # the last line is open
    bench: list[Person] = []
    classroom: list[Person] = []
    trainer: Person | None = None
    desk: list[Grade] = []
    bug: CardId | None = None
    bankrupt: bool = False
    bankruptcies: int = 0
    signed: int = 0

    def idle(self, grade: Grade) -> Person | None:
        """The firm's own person of that grade who is nearest to resigning."""
        own = (p for p in self.bench if p.grade is grade and p.owner == p.cap)
        return max(own, key=lambda person: person.steps, default=None)

    def book(self, amount: Money) -> None:
        """Money from a card or a contract."""
        self.cash += amount
        self.sheet[-1].credit += max(0, amount)
        self.sheet[-1].debit += max(0, -amount)


class Subject(StrEnum):
    LOAN = "loan"
    SALE = "sale"
    CARD = "card"
    TRAINING = "training"
    PROMISE = "promise"


class Terms(Struct, frozen=True):
    """The seller lends, sells, trains or promises. The buyer makes every payment."""

    subject: Subject
    seller: Seat
    buyer: Seat
    grade: Grade | None = None
    text: TextId = 0
    delay: int = 0  # rounds added to the earliest value date
    rounds: int = 0  # from value to term
    at_signing: Money = 0
    at_value: Money = 0
    each_round: Money = 0
    at_term: Money = 0
    seller_penalty: Money = 0
    buyer_penalty: Money = 0

    @property
    def sides(self) -> tuple[Seat, Seat]:
        return self.seller, self.buyer

    @property
    def employer(self) -> Seat:
        """Whose bench the person comes from."""
        return self.buyer if self.subject is Subject.TRAINING else self.seller

    def other(self, seat: Seat) -> Seat:
        return self.seller + self.buyer - seat

    def penalty(self, seat: Seat) -> Money:
        return self.seller_penalty if seat == self.seller else self.buyer_penalty


class Proposal(Struct):
    number: int
    terms: Terms
    author: Seat
    host: Seat  # whose turn it was, and so whose action it takes
    reserved: bool  # that action is already set aside
    counters: int = 0

    @property
    def reader(self) -> Seat:
        return self.terms.other(self.author)

    @property
    def asks_for_card(self) -> bool:
        """Only a holder can counter such a request, which makes it a sale like any other."""
        return self.terms.subject is Subject.CARD and self.author == self.terms.buyer and not self.counters


class Contract(Struct):
    number: int
    terms: Terms
    host: Seat  # instalments and the term fall at the start of this seat's turn
    signed: int
    value: int
    delivered: bool = False

    @property
    def term(self) -> int:
        return self.value + self.terms.rounds


class Agenda(Struct):
    """What the active player has done this turn."""

    actions: int = 0
    boost: int = 0
    visited: list[Site] = []
    promoted: list[Site] = []
    withdrawn: list[Site] = []  # a site for each withdrawal that no visit has covered yet
    reserved: dict[Site, Grade] = {}
    seen: list[Grade] = []  # candidates who were interviewed and are still at the desk
    offers: list[Seat] = []  # an author for each


class Board(Struct):
    """Everything face up."""

    options: Options
    first: Seat
    firms: list[Firm]
    sites: dict[Site, Client]
    agenda: Agenda
    offers: list[Proposal] = []
    contracts: list[Contract] = []
    phase: Phase = Phase.ACT
    turn: int = 0
    step: int = 0  # moves by active players
    asides: int = 0  # contracts signed or broken out of turn
    numbered: int = 0  # offers so far
    reached: Seat | None = None  # the first to hold the agreed fortune

    @property
    def active(self) -> Seat:
        return (self.first + self.turn) % len(self.firms)

    @property
    def round(self) -> int:
        return self.turn // len(self.firms) + 1

    @property
    def last_round(self) -> int:
        if self.options.finish is Finish.ROUNDS:
            return self.options.length
        return BOX.round_limit if self.reached is None else self.round

    def has_played(self, seat: Seat) -> bool:
        return (seat - self.first) % len(self.firms) < self.turn % len(self.firms)

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other firms in business, clockwise: the last is the one on the right."""
        others = ((seat + offset) % len(self.firms) for offset in range(1, len(self.firms)))
        return [other for other in others if not self.firms[other].bankrupt]

    def free(self, site: Site) -> int:
        return self.sites[site].places - len(self.sites[site].staff) - (site in self.agenda.reserved)

    def missions(self, seat: Seat) -> list[Person]:
        return [person for client in self.sites.values() for person in client.staff if person.cap == seat]

    def clients(self, seat: Seat) -> int:
        return len({site for site, client in self.sites.items() for p in client.staff if p.cap == seat})

    def appointments(self, seat: Seat) -> list[Site]:
        return [site for site, client in self.sites.items() if seat in client.lobby]

    def diary(self, seat: Seat) -> int:
        """How many appointments a firm may hold."""
        return BOX.appointments + bug_effect(self.firms[seat].bug, Do.APPOINTMENTS)

    def everyone(self) -> Iterator[Person]:
        for client in self.sites.values():
            yield from client.staff
        for firm in self.firms:
            yield from firm.bench
            yield from firm.classroom
            if firm.trainer:
                yield firm.trainer

    def payroll(self, seat: Seat) -> list[Grade]:
        return [person.grade for person in self.everyone() if person.owner == seat]

    def accounts(self, seat: Seat) -> tuple[Money, Money, Money]:
        """What missions bring in, and what the bench and training cost, by today's head count."""
        firm = self.firms[seat]
        pupils = [p for school in self.firms for p in school.classroom if p.owner == seat]
        return (
            sum(PAY[person.grade] for person in self.missions(seat)),
            sum(PAY[person.grade] for person in firm.bench),
            sum(PAY[person.grade] for person in [*pupils, firm.trainer] if person),
        )

    def bug_money(self, seat: Seat) -> list[Money]:
        """What each Bug adds to a firm's accounts in a turn."""
        rates = [bug_effect(c.bug, Do.RATE) * c.count(seat) for c in self.sites.values() if c.bug]
        return [amount for amount in (*rates, bug_effect(self.firms[seat].bug, Do.CASH)) if amount]

    def forecast(self, seat: Seat) -> Money:
        """What the next accounts would come to, before contracts."""
        missions, bench, training = self.accounts(seat)
        return missions - bench - training + sum(self.bug_money(seat))

    def score(self, seat: Seat) -> Money:
        heads = sum(BOX.points[grade] for grade in self.payroll(seat))
        return self.firms[seat].cash + DOLLAR * (heads + BOX.client_points * self.clients(seat))

    def contracts_of(self, seat: Seat) -> list[Contract]:
        return [deal for deal in self.contracts if seat in deal.terms.sides]

    def offer(self, number: int | None) -> Proposal:
        return next(offer for offer in self.offers if offer.number == number)

    def contract(self, number: int | None) -> Contract:
        return next(deal for deal in self.contracts if deal.number == number)

    def cards_for_sale(self) -> dict[int, Terms]:
        """The offers and contracts that hold a card aside, by number."""
        pending: list[Proposal | Contract] = [offer for offer in self.offers if not offer.asks_for_card]
        pending += [deal for deal in self.contracts if not deal.delivered]
        return {deal.number: deal.terms for deal in pending if deal.terms.subject is Subject.CARD}


class State(Struct):
    board: Board
    hands: list[list[CardId]]
    pile: list[CardId]  # the top is first
    aside: dict[int, CardId] = {}  # cards on offer or sold, until they are delivered
    wanted: dict[int, CardId] = {}  # cards asked for, by offer: they stay wherever they are

    def held(self, seat: Seat) -> int:
        """A card that is set aside still counts in its seller's hand."""
        sales = self.board.cards_for_sale().values() if self.aside else ()
        return len(self.hands[seat]) + sum(terms.seller == seat for terms in sales)


class View(contract.View):
    board: Board
    hand: list[CardId]
    hand_sizes: list[int]  # with the cards set aside
    aside: dict[int, CardId]  # set aside or asked for, only where the viewer is one of the two sides
