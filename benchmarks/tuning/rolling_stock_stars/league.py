"""Games of self-play, many in step so that their positions are valued together."""

import random
from dataclasses import dataclass, field

import numpy as np

from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.casual import casual
from players.rolling_stock_stars.choices import Choice, Weighed, choices, weigh
from players.rolling_stock_stars.values import Weights, leads, value
from rules.chance import Chance
from rules.facts import Move
from rules.rolling_stock_stars import accounts, events, moves
from rules.rolling_stock_stars.components import CARDS, CHARTERS, face
from rules.rolling_stock_stars.game import RollingStockStars, awaited
from rules.rolling_stock_stars.state import Board, Options, Phase

GAME = RollingStockStars()
LONGEST = 30  # turns
HABITS = ("issue", "pay", "float", "float high", "bid", "buy", "sell", "move", "foreign", "milk")
CHARTERS_TRIED = 4  # at each IPO: half the work, and every charter gets played


def habit(board: Board, move: Move) -> tuple[tuple[str, float], ...]:
    """The habits that a move shows, and how strongly."""
    match move:
        case moves.Issue():
            return (("issue", 1.5),)
        case moves.Dividend(amount, str(corp)):
            return (("pay", 4 * amount / board.corps[corp].price),)
        case moves.Ipo(_, price, str(company)):
            return ("float", 1), ("float high", min(price / face(company), 2) - 1)
        case moves.Auction() | moves.Bid():
            return (("bid", 0.7),)
        case moves.Buy():
            return (("buy", 0.7),)
        case moves.Sell():
            return (("sell", 0.5),)
        case moves.Acquire(company, _, int(price)):
            seller, source = board.holder(company)
            if seller is None or source:
                return (("move" if source else "foreign", 1),)
            return (("milk", 2 * price / CARDS[company].high - 1),)
    return ()


@dataclass
class Style:
    """How a seat strays from the best move: always the same way in one game, so that it follows a plan."""

    leanings: dict[str, float]
    noise: float
    casual: bool

    @classmethod
    def drawn(cls, dice: random.Random, spread: float, casual_share: float) -> "Style":
        spread *= dice.choice((0.3, 1, 2))
        return cls({name: dice.gauss(0, spread) for name in HABITS}, spread / 2, dice.random() < casual_share)

    def pick(self, board: Board, seat: int, weighed: list[Weighed], dice: random.Random) -> Weighed:
        if dice.random() < 3 * self.noise:
            return dice.choice(weighed)
        return max(
            weighed[:8],
            key=lambda one: (
                one.leads[seat]
                + sum(self.leanings[name] * amount for name, amount in habit(board, one.move))
                + self.noise * dice.random()
            ),
        )


@dataclass
class Record:
    """The positions of a game, and for each, what straying cost each seat on the way to it."""

    positions: list[at.Position] = field(default_factory=list)
    regrets: list[list[float]] = field(default_factory=list)
    scores: tuple[int, ...] = ()
    turns: int = 0

    @property
    def result(self) -> np.ndarray:
        return leads(np.array(self.scores, float))


class Table:
    def __init__(self, styles: list[Style], dice: random.Random) -> None:
        self.styles, self.dice, self.chance = styles, dice, Chance.named("tuning", dice.random())
        self.state = GAME.setup(len(styles), Options(), self.chance).state
        self.board, self.record = self.state.board, Record()
        self.regret = [0.0] * len(styles)
        self.seat, self.choices = 0, list[Choice]()

    def advance(self) -> bool:
        """Play on to a decision that needs values. False once the game is over."""
        board = self.board
        while not board.over and board.turn <= LONGEST:
            decision = awaited(board)[0]
            self.seat, found = decision.seat, choices(board, decision.seat, decision.ask)
            if board.phase is Phase.IPO:
                free = [corp for corp in CHARTERS if corp not in board.corps]
                tried = self.dice.sample(free, min(len(free), CHARTERS_TRIED))
                found = [found[0], *(one for one in found[1:] if one.move.corp in tried)]
            if len(found) > 1:
                self.choices = found
                return True
            self.play(found[0].move, found[0].positions[0])
        self.record.scores, self.record.turns = accounts.worths(board), board.turn
        return False

    def decide(self, values) -> None:
        board, seat, style = self.board, self.seat, self.styles[self.seat]
        weighed = weigh(board, seat, self.choices, values)
        if style.casual:
            # Its moves are not discounted as strays, so the values start from a sensible game.
            move = casual(GAME, GAME.view(self.state, seat), self.chance)
            chosen = next((one for one in weighed if one.move == move), weighed[0])
        else:
            chosen = style.pick(board, seat, weighed, self.dice)
            if chosen is not weighed[0]:
                lost = zip(self.regret, weighed[0].leads, chosen.leads, strict=True)
                self.regret = [before + best - taken for before, best, taken in lost]
        self.play(chosen.move, chosen.position)

    def play(self, move: Move, after: at.Position) -> None:
        board, record = self.board, self.record
        bidding = at.position(board) if board.lot or isinstance(move, moves.Auction) else None
        happened = list(GAME.apply(self.state, self.seat, move, self.chance))
        if bidding:
            # Of an auction, only the result is a position.
            sale = next((event for event in happened if isinstance(event, events.AuctionWon)), None)
            if not sale:
                return
            after = at.won(bidding, board, sale.seat, sale.company, sale.bid)
        if record.positions and after[at.STAGE] == record.positions[-1][at.STAGE] == at.Stage.DEALING:
            # Deals are valued as if none would follow, so only the last one's position is true.
            record.positions.pop()
            self.regret = [a + b for a, b in zip(self.regret, record.regrets.pop(), strict=True)]
        record.positions.append(after)
        record.regrets.append(self.regret)
        self.regret = [0.0] * len(self.styles)


def play(weights: Weights, tables: list[Table]) -> list[Record]:
    """Play tables of one size until most have ended, and take those from the list.

    The longest games are left for the next call, since a few positions take as long to value as many.
    """
    records, enough = [], len(tables) // 3
    while True:
        going = [table for table in tables if table.advance()]
        records += [table.record for table in tables if table.record.scores]
        tables[:] = going
        if len(tables) <= enough:
            return records
        positions = [row for table in tables for one in table.choices for row in one.positions]
        values = iter(value(positions, len(tables[0].styles), weights))
        for table in tables:
            table.decide(values)
