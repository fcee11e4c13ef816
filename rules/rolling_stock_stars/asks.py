"""What the table waits for, and how a game ends."""

from rules.facts import Ask, Ending, Seat
from rules.rolling_stock_stars.components import Company, Corp


class ToInvest(Ask):
    pass


class ToBid(Ask):
    company: Company
    bid: int
    leader: Seat


class ToDeal(Ask):
    together = True


class ToAnswer(Ask):
    author: Seat
    corp: Corp
    company: Company
    price: int
    buying: bool  # whether the author is the buyer


class ToIntervene(Ask):
    corp: Corp
    company: Company
    price: int
    against: Corp


class ToClose(Ask):
    together = True


class ToPay(Ask):
    corp: Corp
    most: int


class ToIssue(Ask):
    corp: Corp
    price: int


class ToFloat(Ask):
    company: Company


class BoughtAtTop(Ending, tag="bought-at-top"):
    corp: Corp


class StoodAtTop(Ending, tag="stood-at-top"):
    corps: tuple[Corp, ...]
    last_turn: bool  # the end card had been flipped too


class LastTurnPlayed(Ending, tag="last-turn-played"):
    pass
