"""What the active player may do in their turn, and why not."""

from collections.abc import Iterator
from functools import partial

from rules.facts import Move, Refusal
from rules.forms import Choice, Field, Form, Values
from rules.ssii import cards, moves, refusals, staff, turn
from rules.ssii.components import CARDS, GRADES, PUPILS, WORKERS, Grade, Site
from rules.ssii.state import Board, Phase, View


def key(board: Board) -> str:
    return f"{board.step}.{board.asides}"


def forms(view: View) -> Iterator[Form[Move]]:
    board = view.board
    match board.phase:
        case Phase.RESTART:
            yield Form(moves.Restart, key(board))
        case Phase.ACT:
            yield from _active_period(view)
        case Phase.BOOK:
            why = partial(turn.cannot_book, board)
            if sites := [site for site in board.sites if not why(site)]:
                yield Form(moves.Book, key(board), {"site": Choice(sites, why=why)})
        case Phase.DISCARD if view.hand:
            yield Form(moves.Discard, key(board), {"card": in_hand(view)})


def in_hand(view: View) -> Choice:
    return Choice(list(dict.fromkeys(view.hand)), why=refusals.NotInHand)


def _active_period(view: View) -> Iterator[Form[Move]]:
    board, seat, now = view.board, view.board.active, key(view.board)
    if board.agenda.actions:
        for site in board.appointments(seat):
            if not cannot_place(board, site):
                fields: dict[str, Field] = {
                    "grade": Choice(WORKERS, why=lambda _: refusals.NeedsTraining()),
                    "promote": partial(_promotion, board),
                }
                yield Form(moves.Place, now, fields, {"site": site})
        why = partial(cannot_interview, board)
        if grades := [grade for grade in GRADES if not why(grade)]:
            yield Form(moves.Interview, now, {"grade": Choice(grades, why=why)})
        closed = partial(cannot_visit, board)
        if sites := [site for site in board.sites if not closed(site)]:
            fields = {"site": Choice(sites, why=closed), "promote": partial(_promotion, board)}
            yield Form(moves.Visit, now, fields, shape="folded", quiet=True)
    untrainable = partial(cannot_train, board)
    if pupils := [grade for grade in PUPILS if not untrainable(grade)]:
        yield Form(moves.Train, now, {"grade": Choice(pupils, why=untrainable)}, quiet=True)
    if view.hand:
        fields = {"card": in_hand(view), "site": partial(_site, board), "rival": partial(_rival, board)}
        yield Form(moves.Play, now, fields)
    # Withdrawing is rare, so the table's own buttons leave it to the panel.
    if view.seat is not None and (clients := [s for s, client in board.sites.items() if client.count(seat)]):
        fields = {"site": Choice(clients, why=refusals.NobodyOnSite), "rank": partial(_own_rank, board)}
        yield Form(moves.Withdraw, now, fields, shape="folded", quiet=True)


def _promotion(board: Board, values: Values) -> Choice | None:
    """Passing a colleague is legal, but offered only where it puts the better paid in front."""
    site, seat = values["site"], board.active
    client = board.sites[site]
    legal = [rank for rank in staff.ranks(client, seat) if rank > 1]
    seniors = [r for r in legal if (client.staff[r - 2].grade, client.staff[r - 1].grade) == WORKERS]
    climbers = staff.climbers(client, seat)
    offered = sorted({*climbers, *seniors})
    if not offered or site in board.agenda.withdrawn:
        return None
    usual = (climbers or seniors)[-1]
    return Choice(offered, usual, lambda _: refusals.CannotPromote(site, tuple(legal)), legal)


def _own_rank(board: Board, values: Values) -> Choice:
    ranks = staff.ranks(board.sites[values["site"]], board.active)
    return Choice(ranks, why=lambda _: refusals.NotYourRank(values["site"], tuple(ranks)))


def _site(board: Board, values: Values) -> Choice | None:
    """A card may be wasted, as the rulebook allows, but only useful targets are offered."""
    card, sites = CARDS[values["card"]], list(board.sites)
    if card.aim != "chosen":
        return None
    return Choice(cards.sites_for(board, card) or sites[:1], why=refusals.NoSuchSite, also=sites)


def _rival(board: Board, values: Values) -> Choice | None:
    card, rivals = CARDS[values["card"]], board.rivals(board.active)
    if card.aim != "rival" or not rivals:
        return None
    return Choice(cards.offices_for(board, card) or rivals[:1], also=rivals)


def cannot_visit(board: Board, site: Site) -> Refusal | None:
    client, seat = board.sites.get(site), board.active
    if client is None:
        return refusals.NoSuchSite(site)
    if site in board.agenda.visited:
        return refusals.AlreadyVisited(site)
    return None if seat in client.lobby or client.count(seat) else refusals.NoWayIn(site)


def cannot_place(board: Board, site: Site) -> Refusal | None:
    if site not in board.sites or site in board.agenda.visited:
        return cannot_visit(board, site)
    if board.active not in board.sites[site].lobby:
        return refusals.NoAppointment(site)
    return None if board.free(site) else refusals.NoFreePlace(site, board.sites[site].places)


def cannot_interview(board: Board, grade: Grade) -> Refusal | None:
    waiting = board.firms[board.active].desk.count(grade)
    if not waiting:
        return refusals.NoCandidate(grade)
    return None if waiting > board.agenda.seen.count(grade) else refusals.AlreadyInterviewed()


def cannot_train(board: Board, grade: Grade) -> Refusal | None:
    if grade not in PUPILS:
        return refusals.NobodyToTrain()
    if not board.firms[board.active].idle(grade):
        return refusals.NotOnBench(board.active, grade)
    return staff.cannot_teach(board, board.active)


def no_action(board: Board) -> Refusal | None:
    if board.agenda.actions:
        return None
    return refusals.NoActionLeft(sum(o.reserved and o.host == board.active for o in board.offers))


def why_not(board: Board, kind: type[Move], given: Values) -> Refusal | None:
    """For the active player, when a move of the turn has no form."""
    site, grade = given.get("site"), given.get("grade")
    if kind is moves.Book and board.phase is Phase.ACT:
        return refusals.BookLater()
    if kind in (moves.Book, moves.Discard, moves.Restart, moves.End) or board.phase is Phase.RESTART:
        return None
    if board.phase is not Phase.ACT:
        return refusals.ActivePeriodOver()
    if kind is moves.Play:
        return refusals.NoCards()
    if kind is moves.Withdraw:
        return refusals.NobodyOnSite(site)
    if kind is moves.Train:
        grade = grade or next(filter(board.firms[board.active].idle, PUPILS), None)
        return cannot_train(board, grade) if grade else refusals.NobodyToTrain()
    if refusal := no_action(board):
        return refusal
    if kind is moves.Interview:
        grade = grade or next(iter(board.firms[board.active].desk), None)
        return cannot_interview(board, grade) if grade else refusals.NoCandidate(None)
    if kind is moves.Visit:
        return cannot_visit(board, site) if site else refusals.NoWayIn(None)
    site = site or next(iter(board.appointments(board.active)), None)
    return cannot_place(board, site) if site else refusals.NoAppointment(None)
