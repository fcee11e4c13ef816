"""A casual player for SSII. It follows a salesman's rules of thumb, and looks no move ahead."""

from collections.abc import Iterator

from players.ssii import haggling, promised, proposals
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.ssii import cards, forms, moves, odds, staff, turn
from rules.ssii.components import BOX, CARDS, DOLLAR, GRADES, PUPILS, WORKERS, Card, Do, Effect, Grade, Site
from rules.ssii.game import SsiiGame
from rules.ssii.state import Board, Phase, View

# Every worth here is in dollars of final score.
Option = tuple[float, Move]
LUKEWARM = 0.3  # less than this is not worth a card or an action
HORIZON = 8  # rounds of income worth counting on
KEEPING = {Do.OPEN: 2.0, Do.CANDIDATES: 1.5, Do.HEADHUNT: 3.0, Do.UPSKILL: 2.5, Do.APPOINTMENT: 1.5}


def casual(game: SsiiGame, view: View, chance: Chance) -> Move:
    board = view.board
    for offer in board.offers:
        if offer.reader == view.seat:
            action = 0 if offer.reserved else max([LUKEWARM, *(worth for worth, _ in _actions(board))])
            return next(haggling.answers(view, offer, action)).move
    if retraction := proposals.retraction(view):
        return retraction.move
    move = turn_move(view)
    idle = board.phase is Phase.ACT and isinstance(move, moves.Visit | moves.End)
    proposal = proposals.proposal(view, cards=False) if idle else None
    return proposal.move if proposal else move


def turn_move(view: View) -> Move:
    """For the active player, contracts aside."""
    board = view.board
    if board.phase is Phase.RESTART:
        return moves.Restart()
    if board.phase is Phase.DISCARD:
        return moves.Discard(min(view.hand, key=_card_worth))
    if board.phase is Phase.BOOK:
        return _best(_bookings(board)) or moves.End()
    return _best(_cards(view)) or _best(_actions(board)) or _best(_training(board)) or moves.End()


def _best(options: Iterator[Option]) -> Move | None:
    worth, move = max(options, key=lambda option: option[0], default=(0, None))
    return move if worth >= LUKEWARM else None


def _left(board: Board) -> int:
    """How many more times the accounts will be done."""
    return min(HORIZON, board.last_round - board.round)


def _spare(board: Board, grade: Grade) -> int:
    return promised.spare(board, board.active)[grade]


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
    spare = promised.spare(board, seat)
    open_sites = [site for site in board.appointments(seat) if not forms.cannot_place(board, site)]
    for site, client in board.sites.items():
        if site in open_sites:
            for grade in WORKERS:
                if spare[grade] > 0:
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
    pupils = [g for g in PUPILS if not forms.cannot_train(board, g) and _spare(board, g) > 0]
    if not pupils or _left(board) < BOX.course or firm.cash < 6 * DOLLAR:
        return
    waiting = sum(_spare(board, grade) for grade in pupils)
    if firm.trainer or (
        _spare(board, Grade.EXPERIENCED) > 0 and waiting + (_ready(board, board.active) > 2) > 1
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


def _card_worth(name: str) -> float:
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
            return 2 * (bool(firm.idle(Grade.NOVICE)) or _spare(board, Grade.BEGINNER) > 0)
        case Do.REST:
            return 1 * any(person.steps >= BOX.patience - 1 for person in firm.bench)
        case Do.DEBUG:
            return 1 * bool(firm.bug and (not CARDS[firm.bug].batch or CARDS[firm.bug].aim == "rival"))
    return 1
