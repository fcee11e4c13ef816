"""How the round will end if every factory plays its hand as well as it can."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from players.industrial_waste.outlook import Floats, Network, Outlook, Tables, rows
from players.industrial_waste.plans import Planner, Plant, plant_of
from rules.facts import Move, Seat
from rules.industrial_waste.components import BOX, Card
from rules.industrial_waste.state import Board

# The lead, in points, that multiplies the odds of winning by e. A lead is safer once the game ends.
DOUBT, LAST_DOUBT = 4.5, 1.5
# From this round on, growth is worth more and more for its own sake, so that a stalled game ends.
PATIENCE, HASTE = 14, 0.25
GROWTH = Plant.__struct_fields__.index("growth")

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
        haste = HASTE * max(0, self.board.round - PATIENCE)
        odds: Floats = scores[:, seat] - rivals + haste * (tables[:, seat, GROWTH] - BOX.most_growth)
        return odds.round(6)


def seated(table: Tables, seat: Seat, ends: Tables) -> Tables:
    """The table once for each of the seat's ends."""
    tables = np.repeat(table[None], len(ends), axis=0)
    tables[:, seat] = ends
    return tables
