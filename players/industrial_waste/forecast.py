"""How the round will end if every factory plays its hand as well as it can."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from players.industrial_waste.outlook import GROWTH, Floats, Network, Outlook, Tables, rows
from players.industrial_waste.plans import Planner, Plant, plant_of
from rules.facts import Move, Seat
from rules.industrial_waste.components import BOX, Card
from rules.industrial_waste.state import Board

# The lead, in points, that multiplies the odds of winning by e. A lead is safer once the game ends.
DOUBT, LAST_DOUBT = 4.5, 1.5
PATIENCE = 10  # rounds, after which ending the game counts for its own sake
HASTE = 0.05  # times the square of the rounds overdue
MOST_THRIFT = 1.0  # any more, and it would sooner borrow than produce

Start = tuple[Plant, Sequence[Card]]  # a factory and the cards that it has yet to play


class Forecast:
    def __init__(self, board: Board, network: Network) -> None:
        self.board, self.outlook = board, Outlook(board, network)
        self.seats = range(len(board.factories))
        self.planners = [Planner(board, seat) for seat in self.seats]
        self.plants = [plant_of(board, seat) for seat in self.seats]
        self.hands = [[] if factory.kept else factory.cards for factory in board.factories]

    def table(self, seats: Sequence[Seat]) -> Tables:
        """The round's end, once these seats have chosen in turn. The others only pay their wages."""
        table = rows([plant.paying(plant.staff) for plant in self.plants])
        for seat in seats:
            if self.hands[seat]:
                table[seat] = self.best(table, seat, [(self.plants[seat], self.hands[seat])])[0]
        return table

    def best(self, table: Tables, seat: Seat, starts: Sequence[Start]) -> Tables:
        """For each start, the end that puts the seat furthest ahead of the rest of the table."""
        plans = [self.planners[seat].plans(*start) for start in starts]
        ends = rows([plant for plan in plans for plant in plan])
        leads = self.leads(seated(table, seat, ends))[:, seat]
        spans = pairwise(accumulate(map(len, plans), initial=0))
        return ends[[low + int(leads[low:high].argmax()) for low, high in spans]]

    def choose(self, table: Tables, seat: Seat, start: Start) -> tuple[Move, float]:
        """The first move of the plan most likely to win, and its odds."""
        plans = self.planners[seat].plans(*start)
        odds = self.odds(seated(table, seat, rows(list(plans))), seat)
        return list(plans.values())[odds.argmax()], float(odds.max())

    def leads(self, tables: Tables) -> Floats:
        """Each seat's points over the average of its rivals."""
        scores = self.outlook.scores(tables)
        leads: Floats = scores - (scores.sum(axis=1, keepdims=True) - scores) / (len(self.seats) - 1)
        return leads.round(6)

    def odds(self, tables: Tables, seat: Seat) -> Floats:
        """The logarithm of the seat's odds of winning."""
        doubt = np.where(self.outlook.ends(tables), LAST_DOUBT, DOUBT)
        scores = self.outlook.scores(tables) / doubt[:, None]
        rivals = np.logaddexp.reduce(scores[:, [other for other in self.seats if other != seat]], axis=1)
        odds: Floats = scores[:, seat] - rivals
        if self.board.round > PATIENCE and not self.board.last_round:
            odds += self.headway(tables)
        return odds.round(6)

    def headway(self, tables: Tables) -> Floats:
        """Towards the game's end, which a losing seat could put off by hoarding Growth or courting alerts."""
        green, yellow, _ = self.board.store
        excess = np.maximum(0, self.outlook.waste(tables) - green + BOX.variant.recycling).mean(axis=1)
        growth = tables[..., GROWTH]
        haste = HASTE * (self.board.round - PATIENCE) ** 2
        thrift = min(haste, MOST_THRIFT) / (yellow - green)
        return np.asarray(haste * (growth.mean(axis=1) + growth.max(axis=1)) - thrift * excess)


def seated(table: Tables, seat: Seat, ends: Tables) -> Tables:
    """The table once for each of the seat's ends."""
    tables = np.repeat(table[None], len(ends), axis=0)
    tables[:, seat] = ends
    return tables
