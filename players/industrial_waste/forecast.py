"""How the round will end if every factory plays its hand as well as it can.

A factory has two best ends: one if the game goes on, and one if this round is its last. So a *course* of
the round is an array by fate (`ON`, `LAST`), seat and field of `Plant`.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from players.industrial_waste.outlook import (
    GROWTH,
    KEPT,
    MAKES,
    STEPS_BACK,
    WASTE,
    Floats,
    Network,
    Outlook,
    Tables,
    rows,
)
from players.industrial_waste.plans import CARDS, Plan, Planner, Plant, plant_of
from rules.facts import Seat
from rules.industrial_waste.components import BOX, Card
from rules.industrial_waste.state import Board

ON, LAST = 0, 1
MOST_STEPS = 3  # of growth in a round: a card that was kept, and another with an Advisor
# The final lead, in points, that multiplies the odds of winning by e. A sale to come makes it less sure.
LAST_DOUBT, SALE_DOUBT = 0.4, 1.2
# Rounds after which ending the game counts for its own sake, in the plain game and in the variant.
PATIENCE = {False: 10, True: 0}
HASTE = {False: 0.05, True: 0.015}  # times the square of the rounds overdue
MOST_THRIFT = 1.0  # any more, and it would sooner borrow than produce

Start = tuple[Plant, Sequence[Card]]  # a factory and the cards that it has yet to play


class Verdict(NamedTuple):
    odds: Floats  # by course and seat: the logarithm of the odds of winning, drawn in at the extremes
    ends: NDArray[np.bool_]  # by course: whether the game ends with this round


class Option(NamedTuple):
    """One of a seat's plans, and what comes of it."""

    plan: Plan
    end: Plant
    odds: float
    ends: bool  # the game, by this seat or by another
    ahead: bool  # the seat would win, if this round were the last


class Forecast:
    def __init__(self, board: Board, network: Network) -> None:
        self.board, self.outlook = board, Outlook(board, network)
        self.seats = range(len(board.factories))
        self.planners = [Planner(board, seat) for seat in self.seats]
        self.plants = [plant_of(board, seat) for seat in self.seats]
        self.hands = [[] if factory.kept else factory.cards for factory in board.factories]
        top = max(plant.growth for plant in self.plants)
        self.may_end = board.last_round or top + MOST_STEPS >= BOX.most_growth
        self.overdue = board.round > PATIENCE[board.options.variant] and not board.last_round
        piles = [*self.hands, *(board.lots[number - 1].cards for number in board.free_lots)]
        self.last_doubt = SALE_DOUBT if any(Card.MATERIALS in pile for pile in piles) else LAST_DOUBT
        self._themselves = np.where(np.eye(len(self.seats)), -np.inf, 0)

    def course(self, seats: Sequence[Seat]) -> Tables:
        """Once these seats have chosen in turn. The others only pay their wages."""
        course = np.stack([rows([plant.paying(plant.staff) for plant in self.plants])] * 2)
        for seat in seats:
            if self.hands[seat]:
                course[:, seat] = self.best(course, seat, [(self.plants[seat], self.hands[seat])])[0]
        return course

    def best(self, course: Tables, seat: Seat, starts: Sequence[Start]) -> Tables:
        """By start and fate, the end that gives the seat its best odds against the rest of the course."""
        plans = [self.planners[seat].plans(*start) for start in starts]
        ends = rows([plant for plan in plans for plant in plan])
        courses = seated(course, seat, ends[:, None])
        if self.board.last_round:
            on = last = self.odds_if_last(courses[:, LAST])[:, seat]
        else:
            on = self.odds_if_on(courses[:, ON])[:, seat]
            on = np.where(ends[:, GROWTH] == BOX.most_growth, -np.inf, on)
            last = self.odds_if_last(courses[:, LAST])[:, seat] if self.may_end else on
        spans = pairwise(accumulate(map(len, plans), initial=0))
        return ends[[[low + odds[low:high].argmax() for odds in (on, last)] for low, high in spans]]

    def options(self, course: Tables, seat: Seat, start: Start) -> list[Option]:
        """The seat's plans, best first. Each is held to, as a rival may end the game with its last card."""
        plans = self.planners[seat].plans(*start)
        odds, ends = self.verdict(courses := seated(course, seat, rows(list(plans))[:, None]))
        ahead = np.zeros_like(ends)
        if ends.any():
            ahead = self.outlook.final_scores(self.outlook.settled(courses[:, LAST])).argmax(axis=1) == seat
        found = map(Option, plans.values(), plans, odds[:, seat].tolist(), ends.tolist(), ahead.tolist())
        return sorted(found, key=lambda option: -option.odds)

    def verdict(self, courses: Tables) -> Verdict:
        """The game ends if a seat can reach the top of the growth chart, and is the better for it."""
        if self.board.last_round:
            return Verdict(self.odds_if_last(courses[:, LAST]), np.ones(len(courses), bool))
        on, able = self.odds_if_on(courses[:, ON]), courses[:, LAST, :, GROWTH] == BOX.most_growth
        if not able.any():
            return Verdict(on, np.zeros(len(courses), bool))
        last = self.odds_if_last(courses[:, LAST])
        bound = courses[:, ON, :, GROWTH] == BOX.most_growth
        ends = (bound | (able & (last > on))).any(axis=1)
        return Verdict(np.where(ends[:, None], last, on), ends)

    def leads(self, course: Tables) -> Floats:
        """Each seat's points over the average of its rivals."""
        outlook, last = self.outlook, bool(self.verdict(course[None]).ends[0])
        table = outlook.settled(course[None, int(last)])
        scores = (outlook.final_scores if last else outlook.scores)(table)[0]
        leads: Floats = scores - (scores.sum() - scores) / (len(self.seats) - 1)
        return leads.round(6)

    def odds_if_on(self, tables: Tables) -> Floats:
        tables = self.outlook.settled(tables)
        steps = np.minimum(tables[..., GROWTH].max(axis=1), BOX.most_growth - 1) - BOX.least_growth
        return self._odds(self.outlook.scores(tables) / self.outlook.network.doubt[steps, None], tables, ON)

    def odds_if_last(self, tables: Tables) -> Floats:
        tables = self.outlook.settled(tables)
        scores = self.outlook.final_scores(tables)
        # Whoever is ahead, even by the tie-break alone, wins.
        scores += 0.5 * (scores == scores.max(axis=1, keepdims=True))
        return self._odds(scores / self.last_doubt, tables, LAST)

    def _odds(self, scores: Floats, tables: Tables, fate: int) -> Floats:
        if len(self.seats) == 2:
            rivals = scores[:, ::-1]
        else:
            rivals = np.logaddexp.reduce(scores[:, None] + self._themselves, axis=2)
        odds: Floats = 2 * np.arcsinh((scores - rivals) / 2)
        if self.overdue:
            odds += self._headway(tables, fate)[:, None]
        # Rounded, so that the last bits of a float do not choose between equals.
        return odds.round(6)

    def _headway(self, tables: Tables, fate: int) -> Floats:
        """Towards the game's end, which a losing seat could put off by hoarding Growth or courting alerts."""
        board, outlook, growth = self.board, self.outlook, tables[..., GROWTH].astype(float)
        haste = HASTE[board.options.variant] * (board.round - PATIENCE[board.options.variant]) ** 2
        if fate == LAST:
            return np.asarray(haste * (growth.mean(axis=1) + growth.max(axis=1)))
        (green, yellow, _), waste, makes = board.store, tables[..., WASTE], tables[..., MAKES]
        exposed = tables[..., KEPT] != CARDS.index(Card.BRIBERY)
        growth -= outlook.alert_odds * exposed * STEPS_BACK[outlook.alert_zone(waste, makes)]
        # The waste beyond the green once each factory has produced again.
        coming = makes.sum(axis=1, keepdims=True) if board.options.variant else makes
        excess = np.maximum(0, waste + coming - green).mean(axis=1) / (yellow - green)
        return np.asarray(
            haste * (growth.mean(axis=1) + growth.max(axis=1)) - min(haste, MOST_THRIFT) * excess
        )


def seated(course: Tables, seat: Seat, ends: Tables) -> Tables:
    """The course once for each of the seat's ends, which are by choice, fate and field."""
    courses = np.repeat(course[None], len(ends), axis=0)
    courses[:, :, seat] = ends
    return courses
