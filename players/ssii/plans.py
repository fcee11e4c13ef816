"""Ways to spend an action. A plan may need cards or a withdrawal first, and is known by its first move."""

from collections.abc import Iterator
from typing import NamedTuple

from players.advice import Why
from players.ssii import reasons
from players.ssii.outlook import EFFECTS, Option, Outlook
from rules.facts import Move
from rules.ssii import forms, moves, odds, staff
from rules.ssii.components import BOX, CARDS, GRADES, PAY, WORKERS, Do, Grade, Site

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
            why = reasons.Climbs(site, rank) if rank else reasons.KeepsAppointment(site)
            courtesy = COURTESY * (me.seat in me.board.sites[site].lobby)
            yield Option(promotion + courtesy, moves.Visit(site, rank), (why,))
    yield from _interviews(me)
    yield from _headhunts(me)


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


def _percent(chance: int) -> int:
    return round(100 * _held(chance))


def _first_step(me: Outlook, site: Site, door: Door) -> Why | None:
    if not door.first:
        return None
    if me.seat not in me.board.sites[site].lobby:
        return reasons.GetsAppointment(site)
    return reasons.SwapsBeginner(site) if door.frees else reasons.OpensPlace(site, door.opens)


def _placings(
    me: Outlook, site: Site, door: Door, actions: int, promotion: float, rank: int | None
) -> Iterator[Option]:
    board, w, client = me.board, me.weights, me.board.sites[site]
    new_client = me.client() * (not client.count(me.seat))
    contested = any(other != me.seat for other in client.lobby)
    for grade in WORKERS[door.frees :]:
        first, cost, stake = door.first, door.cost, me.posting(grade)
        step = _first_step(me, site, door)
        manuals = me.holding(Do.UPSKILL) if grade is EXPERIENCED and not me.firm.idle(NOVICE) else []
        if me.spare[grade] > 0:
            stake += new_client
        elif manuals and (door.frees or (me.spare[BEGINNER] > 0 and me.firm.idle(BEGINNER))):
            stake += new_client
            cost += me.cost(manuals[0]) - BOX.points[EXPERIENCED] + BOX.points[BEGINNER]
            first, step = first or moves.Play(manuals[0]), step or reasons.MakesExperienced(BOX.grade_bonus)
        else:
            # The place is won first, and the interview held only if it is.
            seen = me.firm.desk.count(grade) + (door.brings is grade) - board.agenda.seen.count(grade)
            owed = sum(max(0, -me.spare[other]) for other in WORKERS)
            seats = BOX.bench - len(me.firm.bench) - door.frees
            tries = min(seen + me.spare[grade], actions - 1 + len(me.holding(Do.ACTIONS)) - owed)
            if tries <= 0 or seats <= owed:
                continue
            hiring = odds.hiring(board, me.seat, grade).chance
            hired = hiring / 100 * (1 + min(1, w.retry) * (1 - hiring / 100) * (tries > 1))
            stake = me.mission(grade, me.left) + me.points(grade) * (me.left > 0) + new_client
            stake = stake * hired - w.effort * (me.left > 0)
            step = step or reasons.HiresAfterwards(grade, hiring)
        total = odds.placing(board, me.seat, site, grade).total + BOX.table.x * door.opens
        total -= BOX.table.y * door.frees
        chance = _held(total)
        if door.opens:
            leak = w.leak * me.spite * me.demand * me.left * (1 if contested else 0.5)
            cost += leak * (door.opens - chance) - _sheltered(me, site, door)
        worth = chance * stake - cost + promotion * (not door.frees)
        goal: Why = reasons.Earns(site, grade, _percent(total), PAY[grade], me.left)
        if not me.left:
            goal = reasons.WinsClient(site, BOX.client_points)
        yield Option(worth, first or moves.Place(site, grade, rank), (goal, step) if step else (goal,))
        if not first:
            yield from _boosts(me, worth, total, stake, goal, site)


def _sheltered(me: Outlook, site: Site, door: Door) -> float:
    """A place opened at a full site will close before the one that is now last."""
    staff = me.board.sites[site].staff
    if door.frees or door.brings or me.board.free(site) or not staff or staff[-1].cap is None:
        return 0
    whose = 1 if staff[-1].cap == me.seat else -me.spite
    return me.weights.cover * me.left * BOX.pay[staff[-1].grade] * whose


def _boosts(
    me: Outlook, worth: float, total: int, stake: float, goal: Why, site: Site | None = None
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
            yield Option(
                worth + gain, move, (goal, reasons.RaisesChance(_percent(total), _percent(total + by)))
            )


def _interviews(me: Outlook) -> Iterator[Option]:
    for grade in GRADES:
        if forms.cannot_interview(me.board, grade):
            continue
        needed = odds.hiring(me.board, me.seat, grade)
        stake, why = _recruit(me, grade, needed.chance)
        leaves = max(0, 100 - needed.chance - BOX.near_miss) / 100
        gift = me.gift * leaves * BOX.points[grade] * (me.left > 0)
        worth = stake * needed.chance / 100 - gift
        if len(me.firm.bench) < BOX.bench:
            yield Option(worth, moves.Interview(grade), (why,))
            yield from _boosts(me, worth, needed.total, stake, why)
        elif not me.left:
            # A class that will never end still frees seats on the bench.
            pupils = (pupil for pupil in GRADES if not forms.cannot_train(me.board, pupil))
            frees = reasons.FreesSeats(1 if me.firm.trainer else 2)
            yield from (Option(worth, moves.Train(pupil), (frees, why)) for pupil in pupils)


def _headhunts(me: Outlook) -> Iterator[Option]:
    """Near the end, an outsider is worth hiring for the points alone."""
    if me.left > 1 or len(me.firm.bench) >= BOX.bench:
        return
    for name in me.holding(Do.HEADHUNT):
        for site, client in me.board.sites.items():
            grade = next((person.grade for person in client.staff if person.cap is None), None)
            if grade and forms.cannot_interview(me.board, grade):
                chance = odds.hiring(me.board, me.seat, grade).chance
                stake, why = _recruit(me, grade, chance)
                worth = stake * chance / 100 - me.cost(name) - me.weights.leak * me.demand * me.left
                yield Option(worth, moves.Play(name, site), (reasons.FreesCandidate(site, grade), why))


def _recruit(me: Outlook, grade: Grade, chance: int) -> tuple[float, Why]:
    """One more person on the bench."""
    w, left, pay = me.weights, me.left, BOX.pay[grade]
    if grade is NOVICE:
        why = reasons.HiresPupil(chance, BOX.points[BEGINNER])
        if not left:
            return BOX.points[BEGINNER] * (len(me.holding(Do.UPSKILL)) > me.spare[NOVICE]) / 2, why
        teacher = me.firm.trainer or me.spare[EXPERIENCED] > 0
        pupils = len(me.firm.classroom) + me.spare[NOVICE]
        return w.novice / 2 if teacher and left >= BOX.course and pupils < BOX.classroom else 0, why
    if me.spare[grade] < 0:
        return BOX.points[grade] + me.mission(grade, left) + me.client(), reasons.FillsPlace(grade, chance)
    scores = reasons.ScoresHead(grade, chance, BOX.points[grade], PAY[grade] * left)
    if not left:
        return BOX.points[grade], scores
    wait = me.wait(max(0, me.ready))
    worth = w.prospect * (me.points(grade) + me.mission(grade, max(0, left - wait))) - pay * wait
    late, too_many = BOX.points[grade] - pay * left, me.candidates > w.late_hires * left
    if left < BOX.patience and too_many and late > worth and _has_seat_at_the_end(me, grade):
        return late, scores
    return worth, reasons.HiresAhead(grade, chance, max(1, round(wait)), PAY[grade])


def _has_seat_at_the_end(me: Outlook, grade: Grade) -> bool:
    """Whether one more hire now leaves room for the last round's. A class makes more room."""
    teacher = grade is EXPERIENCED or me.spare[EXPERIENCED] > 0 or EXPERIENCED in me.firm.desk
    seats = BOX.bench + BOX.classroom * teacher
    return me.ready + me.spare[NOVICE] + 1 + min(me.candidates - 1, BOX.actions - 1) <= seats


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
        worth, grade = sum(gain for gain, _ in gains[: BOX.classroom]) - trainer, gains[0][1]
        points = BOX.points[GRADES[GRADES.index(grade) + 1]] - BOX.points[grade]
        why = reasons.Teaches(len(gains[: BOX.classroom]), BOX.course, points)
        yield Option(worth, moves.Train(grade), (why,))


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
        why = reasons.Books(site, free, odds.placing(board, me.seat, site, BEGINNER).chance)
        yield Option(min(1, room) * _held(round(total)) * (1 + foothold), moves.Book(site), (why,))
