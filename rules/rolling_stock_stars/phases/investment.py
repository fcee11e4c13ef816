"""Phase 1: players auction companies and trade shares, until all pass in a row."""

from collections.abc import Iterator
from functools import partial

from rules.contract import Decision
from rules.facts import Event, Move, Refusal, Seat
from rules.forms import Choice, Field, Form, Number, Values
from rules.rolling_stock_stars import accounts, asks, deck, events, market, refusals
from rules.rolling_stock_stars.components import BOTTOM, TOP, Company, Corp, face
from rules.rolling_stock_stars.moves import Auction, Bid, Buy, Pass, Sell
from rules.rolling_stock_stars.state import Board, Lot, State


def begin(state: State) -> Iterator[Event]:
    board = state.board
    board.turn += 1
    board.active, board.actions, board.passes = board.order[0], 0, 0
    yield events.TurnBegan(board.turn, accounts.worths(board))


def run(state: State) -> Iterator[Event]:
    board = state.board
    if board.lot:
        yield from _run_auction(state, board.lot)
    skipped = []
    while not board.lot and board.passes < len(board.order) and not _can_act(board, board.active):
        skipped.append(board.active)
        _pass(board)
    if skipped:
        yield events.CouldOnlyPass(tuple(skipped))


def _run_auction(state: State, lot: Lot) -> Iterator[Event]:
    board = state.board
    if out := [seat for seat in lot.bidders[:-1] if board.players[seat].cash <= lot.bid]:
        lot.bidders = [seat for seat in lot.bidders if seat not in out]
        yield events.PricedOut(tuple(out))
    if len(lot.bidders) == 1:
        winner = board.players[lot.bidders[0]]
        winner.cash -= lot.bid
        winner.take(lot.company)
        board.lot = None
        _acted(board)
        yield events.AuctionWon(lot.bidders[0], lot.company, lot.bid)
        yield from deck.replace(state, lot.company)


def awaited(board: Board) -> list[Decision]:
    if lot := board.lot:
        return [Decision(lot.bidders[0], asks.ToBid(lot.company, lot.bid, lot.bidders[-1]), _key(board))]
    return [Decision(board.active, asks.ToInvest(), _key(board))] if board.passes < len(board.order) else []


def _key(board: Board) -> str:
    return (
        board.key(board.lot.company, board.lot.bid) if board.lot else board.key(board.actions, board.passes)
    )


def auction_fault(board: Board, seat: Seat, company: Company) -> Refusal | None:
    if company not in board.offer:
        return refusals.NotOnOffer(company)
    if company in board.unavailable:
        return refusals.NotYetAvailable(company)
    cash = board.players[seat].cash
    return refusals.BidBeyondCash(face(company), cash) if face(company) > cash else None


def bid_fault(lot: Lot, cash: int, bid: int) -> Refusal:
    return refusals.BidBeyondCash(bid, cash) if bid > cash else refusals.BidTooLow(bid, lot.bid)


def buy_fault(board: Board, seat: Seat, corp: Corp) -> Refusal | None:
    if corp not in board.corps:
        return refusals.NotFormed(corp)
    if not board.in_bank(corp):
        return refusals.NoShareInBank(corp)
    price, cash = market.next_up(board, corp), board.players[seat].cash
    return refusals.ShareTooDear(corp, price, cash) if price > cash else None


def _can_act(board: Board, seat: Seat) -> bool:
    return (
        bool(board.players[seat].shares)
        or any(not auction_fault(board, seat, company) for company in board.offer)
        or any(not buy_fault(board, seat, corp) for corp in board.corps)
    )


def forms(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    lot, player, key = board.lot, board.players[seat], _key(board)
    if seat != (lot.bidders[0] if lot else board.active):
        return

    def bids(least: int, company: Company) -> Number:
        def why(bid: int) -> Refusal:
            if lot:
                return bid_fault(lot, player.cash, bid)
            if bid > player.cash:
                return refusals.BidBeyondCash(bid, player.cash)
            return refusals.BelowFace(company, least, bid)

        return Number(least, player.cash, default=least, why=why, likely=range(least, least + 3))

    if lot:
        yield Form(Bid, key, {"bid": bids(lot.bid + 1, lot.company)})
    else:
        if companies := [company for company in board.offer if not auction_fault(board, seat, company)]:
            fields: dict[str, Field] = {
                "company": Choice(companies, why=partial(auction_fault, board, seat)),
                "bid": lambda values: bids(face(values["company"]), values["company"]),
            }
            yield Form(Auction, key, fields)
        order = board.price_order
        if corps := [corp for corp in order if not buy_fault(board, seat, corp)]:
            yield Form(Buy, key, {"corp": Choice(corps, why=partial(buy_fault, board, seat))})
        if corps := [corp for corp in order if corp in player.shares]:
            yield Form(Sell, key, {"corp": Choice(corps, why=refusals.NoShareHeld)})
    yield Form(Pass, key, quiet=True)


def why_not(board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
    if board.lot or seat != board.active:
        return None
    if kind is Auction and given.get("company"):
        return auction_fault(board, seat, given["company"])
    if kind in (Buy, Sell) and given.get("corp"):
        return buy_fault(board, seat, given["corp"]) if kind is Buy else refusals.NoShareHeld(given["corp"])
    return None


def apply(board: Board, seat: Seat, move: Move) -> Iterator[Event]:
    match move, board.lot:
        case Auction(company, int(bid)), _:
            board.lot = Lot(company, bid, board.after(seat))
            board.actions += 1
            yield events.AuctionOpened(seat, company, bid)
        case Bid(bid), Lot() as lot:
            lot.bid = bid
            lot.bidders.append(lot.bidders.pop(0))
            yield events.Raised(seat, lot.company, bid)
        case Pass(), Lot() as lot:
            lot.bidders.remove(seat)
            yield events.Left(seat, lot.company)
        case Pass(), None:
            _pass(board)
            yield events.Passed(seat)
        case ((Buy(corp) | Sell(corp)), _):
            board.actions += 1
            _acted(board)
            yield from (_buy if isinstance(move, Buy) else _sell)(board, seat, corp)


def _pass(board: Board) -> None:
    board.passes += 1
    board.active = board.after(board.active)[0]


def _acted(board: Board) -> None:
    board.passes = 0
    board.active = board.after(board.active)[0]


def _buy(board: Board, seat: Seat, corp: Corp) -> Iterator[Event]:
    player, corporation = board.players[seat], board.corps[corp]
    corporation.price = market.next_up(board, corp)
    player.cash -= corporation.price
    player.shares[corp] = player.shares.get(corp, 0) + 1
    yield events.ShareBought(seat, corp, corporation.price)
    president = corporation.president
    if president is None or player.shares[corp] > board.players[president].shares[corp]:
        corporation.president = seat
        yield events.PresidentChanged(corp, seat)
    board.over = corporation.price == TOP


def _sell(board: Board, seat: Seat, corp: Corp) -> Iterator[Event]:
    player, corporation = board.players[seat], board.corps[corp]
    corporation.price = market.next_down(board, corp)
    player.cash += corporation.price
    player.shares[corp] -= 1
    if not player.shares[corp]:
        del player.shares[corp]
    yield events.ShareSold(seat, corp, corporation.price)
    assert corporation.president is not None
    held = {other: board.players[other].shares.get(corp, 0) for other in board.after(corporation.president)}
    if corporation.price == BOTTOM:
        yield from market.go_bankrupt(board, corp, events.Cause.SALE, seat)
    elif not any(held.values()):
        corporation.president = None
        yield events.ReceivershipBegan(corp)
    elif larger := [other for other, count in held.items() if count > held[corporation.president]]:
        corporation.president = larger[0]
        yield events.PresidentChanged(corp, larger[0])
