"""What people, places and cards are worth to one firm, in dollars of final score."""

from collections.abc import Sequence
from typing import NamedTuple

from players.advice import Why
from players.ssii import promised
from players.ssii.weights import Weights
from rules.facts import Move, Seat
from rules.ssii import staff
from rules.ssii.components import BOX, CARDS, DOLLAR, WORKERS, CardId, Do, Grade, Site, halves
from rules.ssii.state import Board, Finish, Firm, Person

HORIZON = 12  # rounds beyond which nothing is counted on
EFFECTS = {name: {effect.do: effect.amount for effect in card.effects} for name, card in CARDS.items()}
OPENERS = frozenset(name for name, effects in EFFECTS.items() if Do.OPEN in effects or Do.HEADHUNT in effects)
CLOSERS = frozenset(name for name, effects in EFFECTS.items() if Do.CLOSE in effects)
HIRED = 0.5  # the share of a candidate that can be counted on


class Option(NamedTuple):
    worth: float
    move: Move
    reasons: tuple[Why, ...]


def rounds_left(board: Board) -> int:
    """How many more times the accounts will be done. In a race to a fortune, a guess from today's income."""
    left = min(HORIZON, board.last_round - board.round)
    if board.options.finish is Finish.FORTUNE:
        for seat, firm in enumerate(board.firms):
            missing = halves(board.options.fortune) - firm.cash
            income = max(0, board.forecast(seat)) + DOLLAR
            left = min(left, max(0, -(-missing // income)))
    return left


def hopefuls(firm: Firm) -> float:
    """The pay of those whom a firm could soon place."""
    waiting = sum(BOX.pay[person.grade] for person in firm.bench)
    return waiting + HIRED * sum(BOX.pay[grade] for grade in firm.desk)


class Outlook:
    def __init__(self, board: Board, seat: Seat, hand: Sequence[CardId], weights: Weights) -> None:
        self.board, self.seat, self.weights = board, seat, weights
        self.firm, self.hand, self.cards = board.firms[seat], hand, list(dict.fromkeys(hand))
        self.left = rounds_left(board)
        rivals = len(board.firms) - 1
        self.spite = 1.0 if rivals == 1 else weights.spite / rivals
        self.spare = promised.spare(board, seat)
        self.ready = sum(self.spare[grade] for grade in WORKERS)
        self.candidates = sum(grade in WORKERS for grade in self.firm.desk)
        self.openers = sum(name in OPENERS for name in hand)
        self.closers = sum(name in CLOSERS for name in hand)
        # How ready the rivals are to take a place that is left free.
        others = board.rivals(seat)
        supply = sum(min(2.0, hopefuls(board.firms[other])) for other in others) / max(1, len(others))
        self.demand = weights.demand + weights.demand_each * supply
        self.gift = weights.gift * self.spite * (1 + weights.starved * (supply < 1) * self.left / 6)
        self.surplus = min(map(self.keeping, hand)) if len(hand) > BOX.hand else 0.0

    def holding(self, do: Do) -> list[CardId]:
        return [name for name in self.cards if do in EFFECTS[name]]

    def keeping(self, name: CardId) -> float:
        """A card's worth in hand. Most fade with the rounds; those that bring points hold to the last."""
        w, fading, lasting = self.weights, self.left / 6, min(self.left, 1)
        worth = 0.0
        for do, amount in EFFECTS[name].items():
            match do:
                case Do.OPEN:
                    worth += w.keep_open * amount * fading / (1 + w.glut * max(0, self.openers - 1))
                case Do.APPOINTMENT:
                    worth += w.keep_appointment * fading
                case Do.CLOSE:
                    worth += w.keep_close * fading
                case Do.HEADHUNT:
                    worth += w.keep_headhunt * fading
                case Do.RATE:
                    worth += w.keep_rate * fading
                case Do.BOOST:
                    worth += w.keep_boost * fading
                case Do.UPSKILL:
                    worth += w.keep_upskill * lasting + w.keep_upskill_early * fading
                case Do.ACTIONS:
                    worth += w.keep_actions * lasting
                case Do.POACH:
                    worth += w.keep_poach * lasting + w.keep_poach_early * fading
                case _:
                    worth += w.keep_other * fading
        return worth

    def cost(self, name: CardId) -> float:
        """Of playing a card now. With too many in hand, it also saves a discard."""
        return self.keeping(name) - self.surplus

    def mission(self, grade: Grade, rounds: float) -> float:
        w = self.weights
        earned = w.tenure if grade is Grade.BEGINNER else BOX.pay[grade] * w.senior_tenure
        return (earned + w.denial * self.spite * self.demand) * rounds

    def client(self) -> float:
        return BOX.client_points * (self.weights.client if self.left else 1)

    def posting(self, grade: Grade) -> float:
        """Someone on a site and not on the bench."""
        saved = self.weights.relief * BOX.pay[grade] * min(self.left, BOX.patience)
        return self.mission(grade, self.left) + saved

    def points(self, grade: Grade) -> float:
        """What hiring now adds to the head count, given that a candidate can wait."""
        return BOX.points[grade] * (1 - self.weights.candidate * (self.left > 0))

    def wait(self, queue: int) -> float:
        """Rounds on the bench, behind `queue` others."""
        w, board = self.weights, self.board
        free = sum(map(board.free, board.sites)) * 2 / len(board.firms)
        return w.wait + w.queue * queue + w.crowding * (1 + queue) / (0.5 + free + w.opener * self.openers)

    def standing(self, site: Site, people: Sequence[Person]) -> float:
        """With these ranks, what closing places should cost the rivals, less what it should cost us."""
        w = self.weights
        risk, total = w.exposure * (self.left + 1), 0.0
        for _ in range(self.board.sites[site].places - len(people)):
            risk *= w.shelter**0.5
        if self.closers and len(people) == self.board.sites[site].places and people:
            last = people[-1]  # whom a card in hand could send home
            total += (
                w.aim * self.left * BOX.pay[last.grade] * self.spite * (last.cap not in (None, self.seat))
            )
        for person in reversed(people):
            if person.cap is not None:
                total += risk * BOX.pay[person.grade] * (-1 if person.cap == self.seat else self.spite)
            risk *= w.shelter
        return total

    def swapping(self, site: Site, *ranks: int) -> float:
        """What is gained if each of these ranks in turn changes places with the one above."""
        before = self.board.sites[site].staff
        after = list(before)
        for rank in ranks:
            after[rank - 2], after[rank - 1] = after[rank - 1], after[rank - 2]
        return self.standing(site, after) - self.standing(site, before)

    def promotion(self, site: Site) -> tuple[float, int | None]:
        """What a visit does for our ranks, with the penalty that it avoids, and whom it promotes."""
        client = self.board.sites[site]
        exposed = staff.exposed(client, self.seat) if self.seat in client.lobby else None
        avoided = -self.swapping(site, exposed + 1) if exposed else 0.0
        if site in self.board.agenda.withdrawn:
            return avoided, None
        ranks = [rank for rank in staff.ranks(client, self.seat) if rank > 1]
        gain, rank = max(((round(self.swapping(site, r), 6), r) for r in ranks), default=(0.0, None))
        return (avoided + gain, rank) if gain > 0 else (avoided, None)
