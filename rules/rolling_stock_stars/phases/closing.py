"""Phase 4: companies are closed, by the foreign investor and receivers first, then by all at once."""

from collections.abc import Iterator
from functools import partial

from rules.contract import Decision
from rules.facts import Event, Move, Refusal, Seat
from rules.forms import Choice, Form, Values
from rules.rolling_stock_stars import accounts, asks, events, refusals, together
from rules.rolling_stock_stars.components import BOX, CARDS, POWERS, Company
from rules.rolling_stock_stars.moves import Close, Done, Resume
from rules.rolling_stock_stars.state import Board, Stance, State


def begin(state: State) -> Iterator[Event]:
    board, costs = state.board, state.board.costs
    doomed = [company for company in board.foreign.companies if accounts.net_income(costs, [company]) < 0]
    obsolete = [tier for tier, limit in enumerate(BOX.receiver_closes_at, 1) if costs[tier - 1] >= limit]
    for corp in board.price_order:
        if board.corps[corp].president is None:
            doomed += [
                company for company in board.corps[corp].companies[:-1] if CARDS[company].tier in obsolete
            ]
    for seat in board.order:
        doomed += _unaffordable(board, seat)
    for company in doomed:
        yield _close(board, company, forced=True)
    together.reset(board, Stance.BUSY)


def _unaffordable(board: Board, seat: Seat) -> list[Company]:
    """The companies that a player could not pay for, whichever others they closed."""
    player = board.players[seat]
    nets = {company: accounts.net_income(board.costs, [company]) for company in player.companies}
    means = player.cash + sum(net for net in nets.values() if net > 0)
    return [company for company, net in nets.items() if means + net < 0]


def run(state: State) -> Iterator[Event]:
    board = state.board
    if excused := together.review(board, [seat for seat in board.order if closable(board, seat)]):
        yield events.NothingToClose(excused, len(excused) == len(board.order))


def awaited(board: Board) -> list[Decision]:
    return together.awaited(board, asks.ToClose())


def closable(board: Board, seat: Seat) -> list[Company]:
    found = list(board.players[seat].companies)
    for corporation in board.corps.values():
        if corporation.president == seat and len(corporation.companies) > 1:
            found += corporation.companies
    return found


def change_in_income(board: Board, company: Company) -> int:
    """For its owner, if it were closed."""
    if corp := board.holder(company)[1]:
        return accounts.income_without(board, corp, company) - accounts.income(board, corp)
    return -accounts.net_income(board.costs, [company])


def shortfall(board: Board, seat: Seat) -> Refusal | None:
    cash, income = board.players[seat].cash, accounts.player_income(board, seat)
    return refusals.MustClose(cash, income) if cash + income < 0 else None


def _fault(board: Board, seat: Seat, company: Company) -> Refusal:
    holder, corp = board.holder(company)
    return refusals.OnlyCompany(corp, company) if corp and holder == seat else refusals.NotYours(company)


def forms(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    if board.players[seat].stance is Stance.BUSY:
        companies = closable(board, seat)
        choice = Choice(companies, why=partial(_fault, board, seat))
        # With nothing that loses money, closing is a side matter.
        losing = any(board.costs) and any(change_in_income(board, company) > 0 for company in companies)
        yield Form(
            Close,
            together.move_key(board, seat),
            {"company": choice},
            shape="open" if losing else "folded",
            quiet=not losing,
        )
    yield from together.forms(board, seat, shortfall(board, seat))


def why_not(board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
    if kind is not Close or not given.get("company"):
        return None
    done = board.players[seat].stance is Stance.DONE
    return refusals.SaidDone() if done else _fault(board, seat, given["company"])


def apply(board: Board, seat: Seat, move: Move) -> Iterator[Event]:
    match move:
        case Done() | Resume():
            yield together.apply(board, seat, move)
        case Close(company):
            board.players[seat].moves += 1
            yield _close(board, company)


def _close(board: Board, company: Company, forced: bool = False) -> Event:
    seat, corp = board.holder(company)
    change = change_in_income(board, company)
    owner = board.corps[corp] if corp else board.foreign if seat is None else board.players[seat]
    bonus = POWERS.js_times_income * CARDS[company].income if corp == "JS" else 0
    owner.companies.remove(company)
    owner.cash += bonus
    board.gone.append(company)
    return events.Closed(company, seat, corp, bonus, change, forced)
