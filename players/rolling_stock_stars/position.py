"""A board as one row of small integers, which is quick to copy, to change and to value in bulk.

A change stops short of whatever would follow by itself, so that all the moves of one decision are compared
at the same point of the turn.
"""

from array import array
from enum import IntEnum
from itertools import accumulate
from typing import TypeAlias

from rules.facts import Seat
from rules.rolling_stock_stars import market
from rules.rolling_stock_stars.components import (
    BOTTOM,
    BOX,
    CARDS,
    CHARTERS,
    POWERS,
    TOP,
    Company,
    Corp,
    face,
)
from rules.rolling_stock_stars.phases import dividends, ipo, issue
from rules.rolling_stock_stars.state import Board, Phase

Position: TypeAlias = "array[int]"

COMPANY = {company: number for number, company in enumerate(CARDS)}
CORP = {corp: number for number, corp in enumerate(CHARTERS)}
MOST_SEATS, CORPS = max(BOX.setups), len(CORP)


class Stage(IntEnum):
    INVESTING = 0
    DEALING = 1  # phases 3 and 4, valued as if nobody would deal or close again
    PAYING = 2
    ISSUING = 3
    FLOATING = 4
    OVER = 5


STAGES = {
    Phase.INVESTMENT: Stage.INVESTING,
    Phase.ACQUISITION: Stage.DEALING,
    Phase.CLOSING: Stage.DEALING,
    Phase.DIVIDENDS: Stage.PAYING,
    Phase.ISSUE: Stage.ISSUING,
    Phase.IPO: Stage.FLOATING,
}

# Where each figure stands in the row. FLOATING is the face value of the company that phase 9 has reached.
STAGE, DECK, FLIPPED, PASSES, ACTIVE, FLOATING, FOREIGN_CASH, CASH = range(8)
ORDER, OWNER, PRICE, TREASURY, ISSUED, PRESIDENT, WAITING, SHARES, LENGTH = list(
    accumulate([CASH, MOST_SEATS, MOST_SEATS, len(COMPANY), *[CORPS] * 5, MOST_SEATS * CORPS])
)[1:]
# A company's owner is the number of a corporation, PLAYER plus a seat, or one of the others.
PLAYER = CORPS
FOREIGN, AVAILABLE, GONE, UNSEEN = range(PLAYER + MOST_SEATS, PLAYER + MOST_SEATS + 4)
NOBODY = -1

_EMPTY = array("h", [0] * LENGTH)
_EMPTY[OWNER:PRICE] = array("h", [UNSEEN] * len(COMPANY))


def position(board: Board) -> Position:
    row = _EMPTY[:]
    row[STAGE] = stage = Stage.OVER if board.over else STAGES[board.phase]
    row[DECK], row[FLIPPED], row[FOREIGN_CASH] = board.deck_left, board.flipped, board.foreign.cash
    if stage is Stage.INVESTING:
        row[PASSES], row[ACTIVE] = board.passes, board.order.index(board.active)
    elif stage is Stage.FLOATING:
        row[FLOATING] = face(board.queue[0])
    for place, seat in enumerate(board.order):
        player = board.players[seat]
        row[CASH + seat], row[ORDER + seat] = player.cash, place
        for company in player.companies:
            row[OWNER + COMPANY[company]] = PLAYER + seat
        for corp, count in player.shares.items():
            row[SHARES + seat * CORPS + CORP[corp]] = count
    for corp, corporation in board.corps.items():
        number, president = CORP[corp], corporation.president
        row[PRICE + number], row[TREASURY + number] = corporation.price, corporation.cash
        row[ISSUED + number] = corporation.issued
        row[PRESIDENT + number] = NOBODY if president is None else president
        row[WAITING + number] = stage is Stage.DEALING or (
            stage is not Stage.FLOATING and corp in board.queue
        )
        for company in corporation.companies:
            row[OWNER + COMPANY[company]] = number
    # A card just drawn stays unseen in phase 1, as it is when an auction's result is foreseen.
    offer = board.available if stage is Stage.INVESTING else board.offer
    for owner, companies in ((FOREIGN, board.foreign.companies), (AVAILABLE, offer), (GONE, board.gone)):
        for company in companies:
            row[OWNER + COMPANY[company]] = owner
    return row


def acted(row: Position, board: Board) -> Position:
    """After an action in phase 1 that changes nothing else."""
    row = row[:]
    row[PASSES], row[ACTIVE] = 0, (row[ACTIVE] + 1) % len(board.players)
    return row


def _set_price(row: Position, number: int, price: int) -> Position:
    row[PRICE + number] = price
    if price == BOTTOM:
        for start in (TREASURY, ISSUED, PRESIDENT, WAITING, *range(SHARES, LENGTH, CORPS)):
            row[start + number] = 0
        for index in range(OWNER, PRICE):
            if row[index] == number:
                row[index] = GONE
    return row


def passed(row: Position, board: Board) -> Position:
    """After a pass in phase 1, 8 or 9."""
    if board.phase is Phase.INVESTMENT:
        row = acted(row, board)
        row[PASSES] = board.passes + 1
        return row
    row = row[:]
    if board.phase is Phase.ISSUE:
        row[WAITING + CORP[board.queue[0]]] = 0
    return row


def won(row: Position, board: Board, seat: Seat, company: Company, bid: int) -> Position:
    row = acted(row, board)
    row[CASH + seat] -= bid
    row[OWNER + COMPANY[company]] = PLAYER + seat
    row[DECK] = max(row[DECK] - 1, 0)
    return row


def traded(row: Position, board: Board, seat: Seat, corp: Corp, count: int) -> Position:
    """After buying one share, or selling one if `count` is -1."""
    row, number, price = acted(row, board), CORP[corp], market.moved(board, corp, count)
    row[CASH + seat] -= count * price
    row[SHARES + seat * CORPS + number] += count
    held, president = row[SHARES + number :: CORPS], row[PRESIDENT + number]
    if not any(held):
        row[PRESIDENT + number] = NOBODY
    elif president == NOBODY:
        row[PRESIDENT + number] = seat
    elif max(held) > held[president]:
        row[PRESIDENT + number] = next(s for s in board.after(president) if held[s] > held[president])
    if price == TOP:
        row[STAGE] = Stage.OVER
    return _set_price(row, number, price)


def acquired(row: Position, corp: Corp, company: Company, price: int) -> Position:
    row, seller = row[:], row[OWNER + COMPANY[company]]
    row[
        FOREIGN_CASH
        if seller == FOREIGN
        else TREASURY + seller
        if seller < PLAYER
        else CASH + seller - PLAYER
    ] += price
    row[TREASURY + CORP[corp]] -= price
    row[OWNER + COMPANY[company]] = CORP[corp]
    return row


def closed(row: Position, company: Company) -> Position:
    row = row[:]
    if row[OWNER + COMPANY[company]] == CORP["JS"]:
        row[TREASURY + CORP["JS"]] += POWERS.js_times_income * CARDS[company].income
    row[OWNER + COMPANY[company]] = GONE
    return row


def paid(row: Position, board: Board, corp: Corp, amount: int) -> Position:
    row, number = row[:], CORP[corp]
    row[WAITING + number] = 0
    row[TREASURY + number] -= amount * row[ISSUED + number]
    for seat in board.order:
        row[CASH + seat] += amount * row[SHARES + seat * CORPS + number]
    return _set_price(row, number, dividends.adjusted(board, corp, row[TREASURY + number]))


def issued(row: Position, board: Board, corp: Corp) -> Position:
    row, number, price = passed(row, board), CORP[corp], issue.issue_price(board, corp)
    row[ISSUED + number] += 1
    row[TREASURY + number] += price
    return _set_price(row, number, price)


def floated(row: Position, seat: Seat, corp: Corp, company: Company, price: int) -> Position:
    row, number, (shares, cost) = row[:], CORP[corp], ipo.terms(company, price)
    row[CASH + seat] -= cost
    row[SHARES + seat * CORPS + number] = shares
    row[OWNER + COMPANY[company]] = number
    row[PRICE + number], row[TREASURY + number] = price, cost + shares * price
    row[ISSUED + number], row[PRESIDENT + number] = 2 * shares, seat
    return row
