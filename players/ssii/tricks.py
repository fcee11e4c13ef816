"""Cards that are played for their own sake, and not as part of a plan."""

from collections.abc import Iterator
from statistics import fmean

from players.advice import Why
from players.ssii import reasons
from players.ssii.outlook import CLOSERS, EFFECTS, Option, Outlook
from rules.facts import Seat
from rules.ssii import cards, moves, staff
from rules.ssii.components import BOX, CARDS, DOLLAR, PAY, WORKERS, CardId, Do, Grade, Site, bug_effect


def tricks(me: Outlook, closing: bool) -> Iterator[Option]:
    """Cards that act on a site wait until the turn is `closing`, when our own places are won.

    An eviction does not wait, since whoever we place there next would be the one to go.
    """
    board = me.board
    for name in me.cards:
        card = CARDS[name]
        if card.aim == "own":
            if cards.offices_for(board, card):
                yield _option(me, moves.Play(name), _at_home(me, name, closing))
        elif card.aim == "rival":
            for rival in cards.offices_for(board, card):
                yield _option(me, moves.Play(name, rival=rival), _on_rival(me, name, rival))
        elif card.aim == "none":
            if cards.can_open_site(board) and (closing or me.holding(Do.APPOINTMENT)):
                yield _option(me, moves.Play(name), _new_site(me))
        elif card.aim == "random":
            if (closing or name in CLOSERS) and (sites := cards.sites_for(board, card)):
                yield _option(me, moves.Play(name), fmean(_on_site(me, name, site) for site in sites))
        elif closing or name in CLOSERS:
            for site in cards.sites_for(board, card):
                if closing or not board.free(site):
                    yield _option(me, moves.Play(name, site), _on_site(me, name, site))


def _option(me: Outlook, move: moves.Play, worth: float) -> Option:
    cost = me.cost(move.card)
    return Option(worth - cost, move, (_reason(me, move, worth, cost),) if worth > cost else ())


def _reason(me: Outlook, move: moves.Play, worth: float, cost: float) -> Why:
    board, effects = me.board, EFFECTS[move.card]
    if Do.CANDIDATES in effects:
        return reasons.BringsCandidates(sum(effect.amount for effect in CARDS[move.card].effects))
    if Do.CASH in effects and not CARDS[move.card].bug:
        return reasons.MovesCash(abs(effects[Do.CASH]))
    if (
        Do.POACH in effects
        and move.rival is not None
        and (person := cards.best_idle(board.firms[move.rival]))
    ):
        return reasons.Poaches(move.rival, person.grade, BOX.points[person.grade])
    if Do.CLOSE in effects and move.site and not board.free(move.site):
        last = board.sites[move.site].staff[-1:]
        if last and last[0].cap is not None:
            return reasons.Evicts(move.site, last[0].cap, last[0].grade, PAY[last[0].grade], me.left)
    return reasons.BetterPlayed(max(reasons.money(worth), reasons.money(cost) + 1), reasons.money(cost))


def _new_site(me: Outlook) -> float:
    board = me.board
    theirs = sum(
        grade in WORKERS
        for rival in board.rivals(me.seat)
        for grade in (*board.firms[rival].desk, *(person.grade for person in board.firms[rival].bench))
    )
    edge = min(3, me.ready + me.candidates) - min(3, theirs * me.spite) * me.weights.their_site
    if not me.left:  # only an appointment for this very turn can still make it a client
        return BOX.client_points * bool(me.board.agenda.actions and me.holding(Do.APPOINTMENT))
    return me.weights.new_site * edge * me.left / 6


def _office_bug(me: Outlook, bug: CardId | None) -> float:
    """To the firm that has it."""
    w = me.weights
    each_round = bug_effect(bug, Do.CASH) / DOLLAR + bug_effect(bug, Do.APPOINTMENTS) * w.diary * (
        len(me.board.sites) > BOX.appointments
    )
    rolls = bug_effect(bug, Do.PLACING) * w.placing + bug_effect(bug, Do.HIRING) * w.hiring
    at_once = rolls / 10 + bug_effect(bug, Do.ACTIONS) * w.effort / 2
    return each_round * me.left + at_once * (me.left + 1)


def _at_home(me: Outlook, name: CardId, closing: bool) -> float:
    firm, effects = me.firm, EFFECTS[name]
    if CARDS[name].bug:
        return _office_bug(me, name) - _office_bug(me, firm.bug)
    if Do.CANDIDATES in effects or Do.CASH in effects:
        return me.cost(name) + 10  # nothing is gained by waiting
    worth = 0.0
    if Do.DEBUG in effects:
        worth -= _office_bug(me, firm.bug)
    if Do.REST in effects and closing and me.left:
        leaving = [p for p in firm.bench if p.steps == BOX.patience - 1 and me.spare[p.grade] > 0]
        worth += sum(BOX.points[person.grade] - BOX.pay[person.grade] for person in leaving)
    if Do.CRAM in effects:
        done = sum(pupil.steps == BOX.course - 1 for pupil in firm.classroom)
        back = done + (done == len(firm.classroom))
        worth += (2 + done) * (len(firm.bench) + back <= BOX.bench)
    if Do.UPSKILL in effects and closing:
        if firm.idle(Grade.NOVICE):
            worth += BOX.points[Grade.BEGINNER] * (not me.left)
        elif me.spare[Grade.BEGINNER] > 0:
            worth += (BOX.points[Grade.EXPERIENCED] - BOX.points[Grade.BEGINNER]) * (not me.left)
    return worth


def _on_rival(me: Outlook, name: CardId, rival: Seat) -> float:
    board, effects, firm = me.board, EFFECTS[name], me.board.firms[rival]
    spite = me.spite * _threat(me, rival)
    if CARDS[name].bug:
        return spite * (_office_bug(me, firm.bug) + me.weights.diary * me.left)
    if Do.POACH in effects:
        person = cards.best_idle(firm)
        assert person
        useful = me.left or board.agenda.actions
        return me.weights.poaching * BOX.points[person.grade] * (spite + 0.7 * bool(useful))
    return me.cost(name) - spite * effects[Do.CASH] / DOLLAR


def _threat(me: Outlook, rival: Seat) -> float:
    """Above 1 for a rival who is heading for a better score than the others."""
    board = me.board
    ends = {seat: board.score(seat) + board.forecast(seat) * me.left for seat in board.rivals(me.seat)}
    lead = (ends[rival] - sum(ends.values()) / len(ends)) / DOLLAR
    return 1 + min(max(lead / 20, -0.7), 1.5)


def _on_site(me: Outlook, name: CardId, site: Site) -> float:
    client, effects, w = me.board.sites[site], EFFECTS[name], me.weights
    free = me.board.free(site)
    hopes = sum(other != me.seat for other in client.lobby) * me.spite * me.demand * me.left * w.blocking
    if CARDS[name].bug:
        rate = (bug_effect(name, Do.RATE) - bug_effect(client.bug, Do.RATE)) / DOLLAR
        mine = client.count(me.seat) + (site in me.board.agenda.reserved)
        theirs = sum(person.cap not in (None, me.seat) for person in client.staff)
        placing = bug_effect(name, Do.PLACING) - bug_effect(client.bug, Do.PLACING)
        return w.rate * rate * me.left * (mine - me.spite * theirs) - placing / 40 * hopes * (free > 0)
    if Do.CLOSE in effects:
        return _closing(me, site, effects[Do.CLOSE]) + hopes * (0 < free <= effects[Do.CLOSE])
    if Do.CANCEL in effects:
        return hopes * (free > 0)
    if Do.PROMOTION in effects:
        rank = staff.climbers(client, me.seat)[-1]
        twice = rank > 2 and client.staff[rank - 3].cap != me.seat
        return me.swapping(site, *(rank, rank - 1)[: 1 + twice])
    if Do.SMEAR in effects:
        exposed = (staff.exposed(client, rival) for rival in me.board.rivals(me.seat))
        return me.swapping(site, *(rank + 1 for rank in exposed if rank))
    return 0


def _closing(me: Outlook, site: Site, places: int) -> float:
    board, w = me.board, me.weights
    client, lost = board.sites[site], places - board.free(site)
    worth = 0.0
    if lost > 0 and site in board.agenda.reserved:
        worth, lost = -me.posting(board.agenda.reserved[site]) - me.client(), lost - 1
    from_last = client.staff[::-1]
    for evicted in from_last[: max(0, lost)]:
        if evicted.cap is not None:
            loss = me.posting(evicted.grade) + BOX.client_points * (client.count(evicted.cap) == 1)
            if len(board.firms[evicted.cap].bench) >= BOX.bench:
                loss += BOX.points[evicted.grade]  # with no seat on the bench, they resign
            if evicted.cap == me.seat:
                worth -= loss
            else:
                loss += (
                    2 * BOX.pay[evicted.grade] * (not board.has_played(evicted.cap))
                )  # this round's accounts
                worth += loss * w.eviction * me.spite * _threat(me, evicted.cap)
    if lost >= 0 and (person := next(iter(from_last[lost:]), None)) and person.cap is not None:
        whose = -1 if person.cap == me.seat else me.spite
        worth += w.next_out * w.exposure * me.left * BOX.pay[person.grade] * whose
    return worth
