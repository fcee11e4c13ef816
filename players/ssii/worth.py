"""What the object of a contract is worth to one firm, in dollars of final score.

The other side chooses when to deal, and knows its own cards. So each worth has a low and a high estimate,
and a player takes whichever goes against it.
"""

from collections.abc import Sequence

from players.ssii import promised
from players.ssii.outlook import EFFECTS, HIRED, OPENERS, rounds_left
from rules.facts import Seat
from rules.ssii import cards
from rules.ssii.components import BOX, CARDS, DOLLAR, GRADES, WORKERS, CardId, Do, Effect, Grade
from rules.ssii.state import Board, Finish

NOVICE, BEGINNER, EXPERIENCED = GRADES
BILLED = 0.85  # the share of a mission's pay that closing places leave
DENIED = 0.45  # each round, for keeping a place from the rivals
LONGEST = 18  # rounds for which a place can be counted on
LOW, HIGH = 0.7, 1.3  # of a card's usual worth
# A card's usual worth for each effect: at the very end, and more for each round left.
EFFECT_WORTH = {
    Do.OPEN: (0.3, 0.45),
    Do.APPOINTMENT: (0.0, 0.3),
    Do.CLOSE: (1.5, 0.8),
    Do.HEADHUNT: (3.0, 0.4),
    Do.POACH: (2.0, 0.7),
    Do.UPSKILL: (1.5, 0.75),
    Do.BOOST: (0.5, 0.25),
    Do.RATE: (0.0, 0.25),
    Do.PLACING: (0.0, 0.15),
    Do.HIRING: (0.0, 0.15),
    Do.ACTIONS: (0.7, 0.05),
}
MINOR_EFFECT = (0.0, 0.07)
CANDIDATE_WORTH = {NOVICE: (0.0, 0.03), BEGINNER: (1.3, 0.13), EXPERIENCED: (3.5, 0.25)}


def horizon(board: Board) -> int:
    """How many rounds follow this one."""
    exact = board.options.finish is Finish.ROUNDS
    return board.last_round - board.round if exact else rounds_left(board)


class Side:
    """One firm's position. `hand` is None for a rival's."""

    def __init__(self, board: Board, seat: Seat, hand: Sequence[CardId] | None, high: bool) -> None:
        self.board, self.seat, self.hand, self.high = board, seat, hand, high
        self.firm, self.spare = board.firms[seat], promised.spare(board, seat)
        self.arrivals = promised.arrivals(board, seat)
        self.seats = BOX.bench - len(self.firm.bench) - len(self.arrivals)
        self.left = min(LONGEST, horizon(board) + (seat != board.active and not board.has_played(seat)))

    def queue(self, grade: Grade, owned: bool) -> float:
        """How many others would do as well for the next place."""
        share = {BEGINNER: 1.0 if grade is BEGINNER else 0.3, EXPERIENCED: 1.0}
        return sum(
            share[other]
            * (
                max(0, self.spare[other] - (owned and other is grade))
                + self.arrivals.count(other) * (not self.high)
                + HIRED * self.firm.desk.count(other)
            )
            for other in WORKERS
        )

    def placing(self, grade: Grade, owned: bool) -> float:
        """The chance that someone on the bench gets a place that would otherwise have been missed."""
        board = self.board
        if self.spare[grade] < owned and self.high:
            return 1
        queue, free = self.queue(grade, owned), sum(map(board.free, board.sites))
        opener = self.high if self.hand is None else bool(OPENERS.intersection(self.hand))
        if self.high:
            chance = min(0.85, 0.45 + 0.25 * opener + 0.4 * free / len(board.firms)) * 0.55**queue
        else:
            booked = sum(board.free(site) > 0 for site in board.appointments(self.seat))
            chance = 0.2 + 0.15 * (booked + opener) + 0.25 * free / len(board.firms)
            chance = min(0.75, chance) * 0.55**queue
        if owned and (person := self.firm.idle(grade)):
            acting = self.seat == board.active and board.agenda.actions > 0 and self.high
            chance *= min(1, (BOX.patience - 1 - person.steps + 0.5 * acting) / 2.5)
        return float(chance)

    def mission(self, grade: Grade, rounds: float) -> float:
        return (BILLED * BOX.pay[grade] + DENIED) * max(0, rounds)

    def person(self, grade: Grade, owned: bool) -> float:
        """Someone on the bench, for good."""
        points, pay, left = BOX.points[grade], BOX.pay[grade], self.left
        if grade is NOVICE:
            return min(left, BOX.points[BEGINNER]) / 2 if self.high else 0
        idle = self.firm.idle(grade) if owned else None
        patience = BOX.patience - (idle.steps if idle else 0)
        # Near the end, a seat on the bench may be wanted for a candidate.
        candidates = sum(other in WORKERS for other in self.firm.desk)
        crowded = not self.high and candidates >= self.seats + owned
        unplaced = points * (left < patience and not crowded) - pay * min(left, patience) / (1 + self.high)
        placed = points + self.mission(grade, left - (0.5 if self.high else 1.5)) + self.high
        chance = self.placing(grade, owned) * (left > 0 or self.high)
        # Someone with no place can still teach, or be trained.
        least = points / 2 if self.high and patience > 1 else -pay * patience
        return max(least, chance * placed + (1 - chance) * unplaced)

    def absence(self, grade: Grade, rounds: int) -> float:
        """What is lost while one of the firm's own is away from the bench."""
        rounds, points = min(rounds, self.left + 1), BOX.points[grade]
        saved = BOX.pay[grade] * min(rounds, self.left, BOX.patience)
        if not self.high:
            # The count towards resigning starts again, and a seat is free for a last hire.
            return -saved - points
        missed = self.mission(grade, self.left) * self.placing(grade, True) if grade in WORKERS else 0
        # They may be sent home when the bench is full, and resign.
        at_risk = self.seats < 2 or rounds >= self.left
        return missed * min(1, 0.35 + 0.2 * rounds) + points * at_risk

    def borrowed(self, grade: Grade, rounds: int) -> float:
        """A borrowed person, who must leave their place at the term."""
        rounds, pay = min(rounds, self.left), BOX.pay[grade]
        chance, to_the_end = self.placing(grade, False), rounds == self.left
        if self.high:
            return chance * (self.mission(grade, rounds + 1) + BOX.client_points * to_the_end)
        wanted = BOX.points[BEGINNER] * (to_the_end and self.seats <= len(self.firm.desk))
        earned = chance * pay * (BILLED * (rounds - 1) - 1) - (1 - chance) * pay * min(rounds, BOX.patience)
        return earned - wanted - self.vacated(grade, rounds)

    def vacated(self, grade: Grade, rounds: int) -> float:
        """The place that a borrowed person leaves, which one of the firm's own might have kept."""
        replaced = min(1, 0.4 + 0.4 * self.queue(BEGINNER, False))
        return replaced * self.mission(grade, self.left - rounds)

    def diploma(self, grade: Grade) -> float:
        """A course at a rival's school, less the pupil's time."""
        better, after = GRADES[GRADES.index(grade) + 1], self.left - BOX.course
        points = BOX.points[better] - BOX.points[grade]
        if self.high:
            # The class also keeps a pupil from resigning, and frees a seat on the bench.
            return BOX.points[grade] + (points + 0.6 * after) * (after >= 0)
        return (points + 0.3 * after) * (after > 0) - BOX.pay[grade] * BOX.course / 2

    def card(self, name: CardId) -> float:
        usual = usual_worth(name, self.left)
        if Do.CASH in EFFECTS[name] and not CARDS[name].bug:
            return usual * (self.high or self.left > 0 or self.seat == self.board.active)
        if self.high:
            return max(HIGH * usual, self._at_once(name))
        if not self.left:
            return 0
        copies = self.hand.count(name) if self.hand else 0
        return LOW * usual * (1 if self._has_use_for(name) else 0.3) / (1 + copies / 2)

    def _has_use_for(self, name: CardId) -> bool:
        effects, board = EFFECTS[name], self.board
        people = self.queue(BEGINNER, False)
        if Do.CANDIDATES in effects:
            return people < 2
        if Do.HEADHUNT in effects:
            return bool(cards.sites_for(board, CARDS[name]))
        if Do.CLOSE in effects:
            return self.left > 6 or any(board.missions(rival) for rival in board.rivals(self.seat))
        if effects.keys() & {Do.OPEN, Do.APPOINTMENT, Do.UPSKILL, Do.BOOST}:
            return people > 0 or self.left > 6
        return Do.POACH in effects

    def _at_once(self, name: CardId) -> float:
        """The most that a card could do in this very position."""
        effects, board, found = EFFECTS[name], self.board, [0.0]
        for site, client in board.sites.items():
            if Do.RATE in effects:
                found.append(effects[Do.RATE] / DOLLAR * client.count(self.seat) * self.left)
            if Do.CLOSE in effects and not board.free(site):
                exposed = (p.grade for p in client.staff[-2:] if p.cap not in (None, self.seat))
                found += [0.8 * (BOX.points[grade] + self.mission(grade, self.left)) for grade in exposed]
        if Do.POACH in effects:
            idle = (cards.best_idle(board.firms[rival]) for rival in board.rivals(self.seat))
            found += [1.7 * BOX.points[p.grade] + self.mission(p.grade, self.left) / 2 for p in idle if p]
        if effects.keys() & {Do.OPEN, Do.HEADHUNT}:
            found += [0.5 * self.mission(grade, self.left) for grade in WORKERS if self.spare[grade] > 0]
        return max(found)


def usual_worth(name: CardId, left: int) -> float:
    return sum(_effect_worth(effect, CARDS[name].bug, left) for effect in CARDS[name].effects)


def _effect_worth(effect: Effect, lasting: bool, left: int) -> float:
    if effect.do is Do.CASH:
        return abs(effect.by) * (left if lasting else 1)
    last, each = CANDIDATE_WORTH[effect.grade] if effect.grade else EFFECT_WORTH.get(effect.do, MINOR_EFFECT)
    return (last + each * left) * (effect.amount if effect.grade else 1)
