"""A casual player for SSII. It follows a salesman's rules of thumb, and looks no move ahead."""

from collections.abc import Callable, Iterator

from rules.chance import Chance
from rules.facts import Move, Seat
from rules.ssii import cards, contracts, forms, moves, odds, offer_forms, staff, turn
from rules.ssii.components import BOX, CARDS, DOLLAR, GRADES, PUPILS, WORKERS, Card, Do, Effect, Grade, Site
from rules.ssii.game import SsiiGame
from rules.ssii.state import Board, Phase, Proposal, Subject, View

# Every worth here is in dollars of final score.
Option = tuple[float, Move]
LUKEWARM = 0.3  # less than this is not worth a card or an action
HORIZON = 8  # rounds of income worth counting on
KEEPING = {Do.OPEN: 2.0, Do.CANDIDATES: 1.5, Do.HEADHUNT: 3.0, Do.UPSKILL: 2.5, Do.APPOINTMENT: 1.5}


def casual(game: SsiiGame, view: View, chance: Chance) -> Move:
    board = view.board
    for offer in board.offers:
        if offer.reader == view.seat:
            takes = not offer_forms.cannot_accept(view, offer) and offer_worth(view, offer, _goods) > 0
            return moves.Accept(offer.number) if takes else moves.Decline(offer.number)
    if board.phase is Phase.RESTART:
        return moves.Restart()
    if board.phase is Phase.DISCARD:
        return moves.Discard(min(view.hand, key=card_worth))
    if board.phase is Phase.BOOK:
        return _best(_bookings(board)) or moves.End()
    return _best(_cards(view)) or _best(_actions(board)) or _best(_training(board)) or moves.End()


def _best(options: Iterator[Option]) -> Move | None:
    worth, move = max(options, key=lambda option: option[0], default=(0, None))
    return move if worth >= LUKEWARM else None


def _left(board: Board) -> int:
    """How many more times the accounts will be done."""
    return min(HORIZON, board.last_round - board.round)


def _ready(board: Board, seat: Seat) -> int:
    waiting = sum(person.grade in WORKERS for person in board.firms[seat].bench)
    return waiting - len(board.agenda.reserved) * (seat == board.active)


def _head_worth(board: Board, seat: Seat, grade: Grade, queue: int) -> float:
    """One more person, who waits for a place behind `queue` others."""
    left, firm = _left(board), board.firms[seat]
    if grade is Grade.NOVICE:
        return 1.5 if left > BOX.course and (firm.trainer or firm.idle(Grade.EXPERIENCED)) else 0
    room = sum(map(board.free, board.sites)) / len(board.firms)
    wait = min(left, 0.5 + queue * (1.0 if room >= 1 else 2.0) + (room < 0.5))
    if wait >= BOX.patience:
        return -BOX.pay[grade]
    return BOX.points[grade] + BOX.pay[grade] * (0.7 * (left - wait) - wait)


def _actions(board: Board) -> Iterator[Option]:
    seat, left = board.active, _left(board)
    if not board.agenda.actions:
        return
    firm, ready = board.firms[seat], _ready(board, seat)
    open_sites = [site for site in board.appointments(seat) if not forms.cannot_place(board, site)]
    for site, client in board.sites.items():
        if site in open_sites:
            for grade in WORKERS:
                if staff.spare(board, grade) > 0:
                    gain = 1 + 2 * BOX.pay[grade] * left + BOX.client_points * (not client.count(seat))
                    yield gain * odds.placing(board, seat, site, grade).chance / 100, moves.Place(site, grade)
        if not forms.cannot_visit(board, site):
            at_stake = seat in client.lobby and staff.exposed(client, seat)
            useful = left and (staff.climbers(client, seat) or at_stake)
            yield (0.5 + bool(at_stake) if useful else LUKEWARM * (seat in client.lobby)), moves.Visit(site)
    if len(firm.bench) < BOX.bench:
        for grade in GRADES:
            if not forms.cannot_interview(board, grade):
                worth = _head_worth(board, seat, grade, max(0, ready - len(open_sites)))
                if firm.cash > 3 * DOLLAR or ready < len(open_sites):
                    yield worth * odds.hiring(board, seat, grade).chance / 100, moves.Interview(grade)


def _training(board: Board) -> Iterator[Option]:
    """Once the actions are spent, with whoever has no place to go to."""
    firm = board.firms[board.active]
    pupils = [g for g in PUPILS if staff.spare(board, g) > 0 and not forms.cannot_train(board, g)]
    if not pupils or _left(board) < BOX.course or firm.cash < 6 * DOLLAR:
        return
    waiting = sum(staff.spare(board, grade) for grade in pupils)
    if firm.trainer or (
        staff.spare(board, Grade.EXPERIENCED) > 0 and waiting + (_ready(board, board.active) > 2) > 1
    ):
        yield 1, moves.Train(pupils[0])


def _bookings(board: Board) -> Iterator[Option]:
    seat = board.active
    hopefuls = _ready(board, seat) + sum(grade in WORKERS for grade in board.firms[seat].desk)
    if board.appointments(seat) and not hopefuls and not board.firms[seat].classroom:
        return
    for site, client in board.sites.items():
        if not turn.cannot_book(board, site):
            chance = odds.placing(board, seat, site, Grade.BEGINNER).chance / 100
            room = min(1, board.free(site) / (1 + len(client.lobby)))
            yield 0.4 + 3 * chance * room + 0.4 * (not client.count(seat)), moves.Book(site)


def card_worth(name: str) -> float:
    """Of having it in hand, whatever the position."""
    return sum(abs(e.by) if e.do is Do.CASH else KEEPING.get(e.do, 1.0) for e in CARDS[name].effects)


def _cards(view: View) -> Iterator[Option]:
    board = view.board
    # A card that would be discarded anyway may as well be played.
    urge = 0.25 * (view.hand_sizes[board.active] > BOX.hand or not _left(board))
    for name in dict.fromkeys(view.hand):
        card = CARDS[name]
        if card.aim == "chosen":
            for site in cards.sites_for(board, card):
                yield urge + _site_worth(board, card, site), moves.Play(name, site)
        elif card.aim == "none":
            yield (_left(board) > 1 and cards.can_open_site(board)), moves.Play(name)
        elif not card.client:
            for seat in cards.offices_for(board, card):
                worth = sum(_office_worth(board, card, effect, seat) for effect in card.effects)
                yield urge + worth, moves.Play(name, rival=seat if card.aim == "rival" else None)


def _site_worth(board: Board, card: Card, site: Site) -> float:
    seat, client, agenda = board.active, board.sites[site], board.agenda
    mine, free = client.count(seat), board.free(site)
    can_place = agenda.actions > 0 and _ready(board, seat) > 0 and site not in agenda.visited
    due = can_place and seat in client.lobby
    worth = 0.0
    for effect in card.effects:
        match effect.do:
            case Do.OPEN:
                worth += due * (2 - 0.8 * free) if free < 3 else 0
            case Do.HEADHUNT:
                worth += due * 2 + (agenda.actions > 0 and _ready(board, seat) < 2)
            case Do.APPOINTMENT if seat not in client.lobby:
                booked = sum(board.free(other) > 0 for other in board.appointments(seat))
                short = can_place and min(_ready(board, seat), agenda.actions) > booked
                worth += (1 + 0.2 * free) * (short and (free > 0 or len(card.effects) > 1))
            case Do.CLOSE if not free and client.staff and site not in agenda.reserved:
                last = client.staff[-1]
                worth += 0 if last.cap in (None, seat) else 0.4 * BOX.pay[last.grade]
            case Do.PROMOTION | Do.SMEAR:
                worth += 0.1 + 0.3 * (not free and bool(client.staff) and client.staff[-1].cap == seat)
            case Do.CANCEL:
                worth += 0.1 + 0.2 * (free > 0)
            case Do.RATE if not client.bug:
                theirs = sum(person.cap not in (None, seat) for person in client.staff)
                worth += effect.by * (mine - theirs / (len(board.firms) - 1)) * (mine > 1)
            case Do.PLACING if not client.bug:
                worth += (
                    (due and free > 0) if effect.by > 0 else 0.1 * (not mine and seat not in client.lobby)
                )
    return worth


def _office_worth(board: Board, card: Card, effect: Effect, seat: Seat) -> float:
    firm, agenda = board.firms[seat], board.agenda
    if card.aim == "rival":
        return 0.5 + board.score(seat) / 1000
    if card.bug:
        return 0.5 * (not firm.bug or not CARDS[firm.bug].batch or CARDS[firm.bug].aim == "rival")
    match effect.do:
        case Do.CANDIDATES:
            waiting = sum(grade in WORKERS for grade in firm.desk) - len(agenda.seen)
            wanted = agenda.actions > waiting and _ready(board, seat) + waiting < (
                3 if _left(board) > 1 else 4
            )
            return 0.5 * wanted
        case Do.BOOST:
            rolls = _best(_actions(board)) if agenda.actions and not agenda.boost else None
            return 0.4 * isinstance(rolls, moves.Place | moves.Interview)
        case Do.ACTIONS:
            return 0.4 * (
                not agenda.actions and len(firm.desk) > len(agenda.seen) and len(firm.bench) < BOX.bench
            )
        case Do.UPSKILL:
            return 2 * (bool(firm.idle(Grade.NOVICE)) or staff.spare(board, Grade.BEGINNER) > 0)
        case Do.REST:
            return 1 * any(person.steps >= BOX.patience - 1 for person in firm.bench)
        case Do.DEBUG:
            return 1 * bool(firm.bug and (not CARDS[firm.bug].batch or CARDS[firm.bug].aim == "rival"))
    return 1


def offer_worth(view: View, offer: Proposal, appraise: Callable[[View, Proposal, int], float]) -> float:
    """What signing would add to the reader's score. `appraise` prices the object, for so many rounds."""
    board, terms, seat = view.board, offer.terms, offer.reader
    value = contracts.value_date(board, terms, offer.host)
    if value > board.last_round or contracts.obstacle(board, terms):
        return -1
    buying, grade = seat == terms.buyer, terms.grade
    rounds = min(terms.rounds, board.last_round - value)
    later = terms.each_round * rounds + terms.at_term * (rounds == terms.rounds)
    total = terms.at_signing + terms.at_value + later
    if buying and (total > board.firms[seat].cash or (grade and _no_room(board, offer))):
        return -1
    if not buying and (terms.subject is not Subject.LOAN or terms.at_term):
        # The buyer can keep the goods and walk away, so a debt is worth no more than its penalty.
        left = board.firms[terms.buyer].cash - terms.at_signing - terms.at_value
        total -= later - min(later, terms.buyer_penalty, max(0, left))
    goods = appraise(view, offer, rounds)
    if buying and terms.at_signing > terms.seller_penalty and value > board.round:
        goods = min(goods, terms.seller_penalty / DOLLAR)  # the seller could keep the advance
    if buying and terms.subject in (Subject.LOAN, Subject.TRAINING):
        # A lender or a school could pocket what is paid in advance, and break the contract.
        early = terms.each_round * (BOX.course - 1) * (terms.subject is Subject.TRAINING)
        if terms.at_signing + terms.at_value + early > terms.seller_penalty:
            return -1
    action = 0 if offer.reserved else LUKEWARM
    # It does not plan around what it owes, so an unusual penalty on a later duty counts as lost.
    usual = offer_forms.usual_terms(terms.subject, *terms.sides, grade).penalty(seat)
    owes = value > board.round or (buying and terms.rounds > 0)
    risk = owes * max(0, terms.penalty(seat) - usual) / DOLLAR
    return (goods - total / DOLLAR) * (1 if buying else -1) - action - risk


def _goods(view: View, offer: Proposal, rounds: int) -> float:
    """A promise counts for nothing."""
    terms, seat = offer.terms, offer.reader
    if terms.grade:
        return _person_worth(view.board, seat, terms.subject, terms.grade, rounds, seat == terms.buyer)
    return card_worth(view.aside[offer.number]) if terms.subject is Subject.CARD else 0


def _no_room(board: Board, offer: Proposal) -> bool:
    return offer.terms.subject is not Subject.TRAINING and len(board.firms[offer.reader].bench) >= BOX.bench


def _person_worth(
    board: Board, seat: Seat, subject: Subject, grade: Grade, rounds: int, buying: bool
) -> float:
    """What a loan, a sale or a course brings its buyer, or costs its seller."""
    queue, pay = max(0, _ready(board, seat) - (not buying)), BOX.pay[grade]
    if subject is Subject.SALE:
        return max(_head_worth(board, seat, grade, queue), 0 if buying else BOX.points[grade] / 2)
    if subject is Subject.LOAN:
        wait = min(rounds, 0.5 + queue)
        return pay * (0.8 * (rounds - wait) - wait)
    if not buying:
        return 0 if board.firms[seat].trainer else BOX.pay[Grade.EXPERIENCED] * BOX.course * 0.7
    if rounds < BOX.course:
        return 0
    better = GRADES[GRADES.index(grade) + 1]
    return BOX.points[better] - BOX.points[grade] + 0.5 * max(0, _left(board) - BOX.course)
