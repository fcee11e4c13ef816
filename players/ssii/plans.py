"""Ways to spend an action. A plan may need cards or a withdrawal first, and is known by its first move."""

from collections.abc import Iterator
from typing import NamedTuple

from players.ssii.outlook import EFFECTS, Option, Outlook
from rules.facts import Move
from rules.ssii import forms, moves, odds, staff
from rules.ssii.components import BOX, CARDS, GRADES, WORKERS, Do, Grade, Site

NOVICE, BEGINNER, EXPERIENCED = GRADES
COURTESY = 0.01  # an action to spare keeps an appointment, even with no rank at stake


class Door(NamedTuple):
    """A way to an appointment and a free place."""

    first: Move | None = None
    cost: float = 0
    opens: int = 0
    brings: Grade | None = None  # a candidate
    frees: bool = False  # one of our beginners, withdrawn


def plans(me: Outlook, actions: int) -> Iterator[Option]:
    for site in me.board.sites:
        if site in me.board.agenda.visited:
            continue
        promotion, rank = me.promotion(site)
        for door in _doors(me, site):
            yield from _placings(me, site, door, actions, promotion, rank)
        if not forms.cannot_visit(me.board, site):
            yield promotion + COURTESY * (me.seat in me.board.sites[site].lobby), moves.Visit(site, rank)
    yield from _interviews(me)


def _doors(me: Outlook, site: Site) -> Iterator[Door]:
    client, free = me.board.sites[site], me.board.free(site)
    room = BOX.most_places - client.places
    entries = [Door()]
    if me.seat not in client.lobby:
        entries = [
            Door(moves.Play(name, site), me.cost(name), min(room, EFFECTS[name].get(Do.OPEN, 0)))
            for name in me.holding(Do.APPOINTMENT)
            if len(client.lobby) < BOX.lobby
        ]
    for entry in entries:
        if free + entry.opens:
            yield entry
        for name in me.cards:
            effects, first = EFFECTS[name], entry.first or moves.Play(name, site)
            if Do.OPEN in effects and Do.APPOINTMENT not in effects and room:
                yield Door(first, entry.cost + me.cost(name), min(room, entry.opens + effects[Do.OPEN]))
            elif Do.HEADHUNT in effects and (
                outsider := next((p for p in client.staff if p.cap is None), None)
            ):
                cost = entry.cost + me.cost(name) - me.weights.candidate * BOX.points[outsider.grade]
                yield Door(first, cost, entry.opens + 1, outsider.grade)
        juniors = [rank for rank in staff.ranks(client, me.seat) if client.staff[rank - 1].grade is BEGINNER]
        if juniors and not free + entry.opens and len(me.firm.bench) < BOX.bench and me.left:
            loss = me.weights.swap * me.posting(BEGINNER)
            yield Door(entry.first or moves.Withdraw(site, juniors[-1]), entry.cost + loss, 1, frees=True)


def _held(chance: int) -> float:
    return min(max(chance, BOX.table.least), BOX.table.most) / 100


def _placings(
    me: Outlook, site: Site, door: Door, actions: int, promotion: float, rank: int | None
) -> Iterator[Option]:
    board, w, client = me.board, me.weights, me.board.sites[site]
    new_client = me.client() * (not client.count(me.seat))
    contested = any(other != me.seat for other in client.lobby)
    for grade in WORKERS[door.frees :]:
        first, cost, stake = door.first, door.cost, me.posting(grade)
        manuals = me.holding(Do.UPSKILL) if grade is EXPERIENCED and not me.firm.idle(NOVICE) else []
        if me.spare[grade] > 0:
            stake += new_client
        elif manuals and (door.frees or (me.spare[BEGINNER] > 0 and me.firm.idle(BEGINNER))):
            stake += new_client
            cost += me.cost(manuals[0]) - BOX.points[EXPERIENCED] + BOX.points[BEGINNER]
            first = first or moves.Play(manuals[0])
        else:
            # The place is won first, and the interview held only if it is.
            seen = me.firm.desk.count(grade) + (door.brings is grade) - board.agenda.seen.count(grade)
            owed = sum(max(0, -me.spare[other]) for other in WORKERS)
            seats = BOX.bench - len(me.firm.bench) - door.frees
            if seen + me.spare[grade] <= 0 or min(actions - 1, seats) <= owed:
                continue
            stake = me.mission(grade, me.left) + me.points(grade) * (me.left > 0) + new_client
            stake = stake * odds.hiring(board, me.seat, grade).chance / 100 - w.effort * (me.left > 0)
        total = odds.placing(board, me.seat, site, grade).total + BOX.table.x * door.opens
        chance = _held(total - BOX.table.y * door.frees)
        if door.opens:
            leak = w.leak * me.spite * me.left * (1 if contested else 0.5)
            cost += leak * (door.opens - chance)
        worth = chance * stake - cost + promotion * (not door.frees)
        yield worth, first or moves.Place(site, grade, rank)
        if not first:
            yield from _boosts(me, worth, total, stake, site)


def _boosts(
    me: Outlook, worth: float, total: int, stake: float, site: Site | None = None
) -> Iterator[Option]:
    """Cards that better the roll about to be made."""
    for name in me.cards:
        effects = EFFECTS[name]
        if Do.BOOST in effects:
            by, move = effects[Do.BOOST], moves.Play(name)
        elif site and CARDS[name].client and effects.get(Do.PLACING, 0) > 0 and not me.board.sites[site].bug:
            by, move = effects[Do.PLACING], moves.Play(name, site)
        else:
            continue
        if (gain := (_held(total + by) - _held(total)) * stake - me.cost(name)) > 0:
            yield worth + gain, move


def _interviews(me: Outlook) -> Iterator[Option]:
    for grade in GRADES:
        if forms.cannot_interview(me.board, grade):
            continue
        stake, needed = recruit(me, grade), odds.hiring(me.board, me.seat, grade)
        worth = stake * needed.chance / 100
        if len(me.firm.bench) < BOX.bench:
            yield worth, moves.Interview(grade)
            yield from _boosts(me, worth, needed.total, stake)
        elif not me.left:
            # A class that will never end still frees seats on the bench.
            yield from ((worth, moves.Train(g)) for g in GRADES if not forms.cannot_train(me.board, g))


def recruit(me: Outlook, grade: Grade) -> float:
    """One more person on the bench."""
    w, left, pay = me.weights, me.left, BOX.pay[grade]
    if grade is NOVICE:
        if not left:
            return BOX.points[BEGINNER] * (len(me.holding(Do.UPSKILL)) > me.spare[NOVICE]) / 2
        teacher = me.firm.trainer or me.spare[EXPERIENCED] > 0
        pupils = len(me.firm.classroom) + me.spare[NOVICE]
        return w.novice / 2 if teacher and left >= BOX.course and pupils < BOX.classroom else 0
    if me.spare[grade] < 0:
        return BOX.points[grade] + me.mission(grade, left) + me.client()
    if not left:
        return BOX.points[grade]
    wait = me.wait(max(0, me.ready))
    worth = w.prospect * (me.points(grade) + me.mission(grade, max(0, left - wait))) - pay * wait
    if left < BOX.patience and me.candidates > w.late_hires * left and me.ready < BOX.bench - 2:
        worth = max(worth, BOX.points[grade] - pay * left)
    return worth


def classes(me: Outlook) -> Iterator[Option]:
    """Once the actions are spent, with whoever has no place to go to."""
    w, firm = me.weights, me.firm
    rounds = BOX.course - len(me.holding(Do.CRAM))
    if me.left < rounds or not (firm.trainer or me.spare[EXPERIENCED] > 0):
        return
    diploma = w.diploma * (me.left - rounds)
    gains = [(w.novice + diploma, NOVICE)] * me.spare[NOVICE]
    gains += [(BOX.points[EXPERIENCED] - BOX.points[BEGINNER] + diploma, BEGINNER)] * me.spare[BEGINNER]
    gains = [gain for gain in gains if not forms.cannot_train(me.board, gain[1])]
    if gains:
        # A trainer is missed less when no place is in sight, or the end is.
        missed = rounds / BOX.course / max(1, me.wait(0)) * min(1, me.left / 4)
        trainer = 0 if firm.trainer else w.trainer * missed
        yield sum(gain for gain, _ in gains[: BOX.classroom]) - trainer, moves.Train(gains[0][1])


def bookings(me: Outlook, sites: list[Site]) -> Iterator[Option]:
    board, w = me.board, me.weights
    for site in sites:
        client = board.sites[site]
        opener = bool(me.holding(Do.OPEN)) and client.places < BOX.most_places
        opener |= bool(me.holding(Do.HEADHUNT)) and any(person.cap is None for person in client.staff)
        free = board.free(site)
        # Even a full site is worth booking: a card may open a place before our turn.
        room = max(0.2 * free, free - w.contest * len(client.lobby)) + w.opener * opener + 0.1
        total = odds.placing(board, me.seat, site, BEGINNER).total + BOX.table.x * (room - free)
        foothold = w.foothold * (not client.count(me.seat)) * 6 / max(1, me.left)
        yield min(1, room) * _held(round(total)) * (1 + foothold), moves.Book(site)
