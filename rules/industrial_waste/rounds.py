"""The course of a round: the deal and its alert, the draft, the cards and the wages."""

from collections.abc import Iterator

from rules.chance import Chance
from rules.facts import Event, Move, Seat
from rules.industrial_waste import auctions, bank, cards, events, figures, moves, votes
from rules.industrial_waste.components import BOX, FINES, Card, Zone
from rules.industrial_waste.state import Board, Lot, Phase, State


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> Iterator[Event]:
    board = state.board
    if isinstance(move, moves.Borrow):
        yield from bank.borrow(board, seat)
        return
    yield from act(state, seat, move)
    if isinstance(move, moves.Vote) and board.motion:
        return  # the others' ballots keep their key
    board.step += 1
    if board.auction or board.motion or board.suspects:
        return
    if board.phase is Phase.ALERT:
        yield from finish(board) if board.closing else deal(state, chance)
    elif board.lots:
        next_pick(board)
    else:
        yield from next_card(state, chance)


def act(state: State, seat: Seat, move: Move) -> Iterator[Event]:
    board = state.board
    match move:
        case moves.Take(lot):
            yield from auctions.choose_lot(board, seat, lot)
        case moves.Bid() | moves.Raise() | moves.Pass():
            assert board.auction
            bid = move.amount if isinstance(move, moves.Bid) else board.auction.bid + 1
            yield from auctions.speak(board, board.auction, None if isinstance(move, moves.Pass) else bid)
        case moves.Discard(card):
            assert card
            board.discard(seat, card)
            yield events.Discarded(seat, card)
        case moves.Keep():
            board.factories[seat].kept = True
            yield events.Kept(seat, board.factories[seat].cards[0], board.last_round)
        case moves.Bribe():
            yield from bribe(board, seat)
        case moves.Pay():
            board.suspects.remove(seat)
            yield from fine(board, seat)
        case moves.Vote():
            yield from votes.cast(state, seat, move)
        case _:
            yield from cards.play(board, seat, move)


def begin_round(state: State, chance: Chance) -> Iterator[Event]:
    board = state.board
    board.lots = [Lot([]) for _ in range(len(board.factories) + 1)]
    yield events.RoundBegan(board.round, board.first)
    yield from deal(state, chance)


def deal(state: State, chance: Chance) -> Iterator[Event]:
    """Row by row. It stops at an alert while someone may bribe, and is then called again."""
    board = state.board
    while len((lot := min(board.lots, key=lambda lot: len(lot.cards))).cards) < BOX.lot_size:
        if not state.deck:
            state.deck, board.discards = chance.shuffled(board.discards), []
        card = state.deck.pop(0)
        if card is Card.ALERT:
            board.alert_drawn = True
            yield from alert(board)
            if board.suspects:
                return
        else:
            (board.discards if card in lot.cards else lot.cards).append(card)
    board.phase, board.active = Phase.DRAFT, board.first
    yield events.LotsDealt()


def alert(board: Board) -> Iterator[Event]:
    board.phase = Phase.ALERT
    caught = [s for s in board.clockwise(board.first) if board.zone(board.waste(s)) is not Zone.GREEN]
    yield events.AlertStruck(board.closing, harmless=not caught)
    for seat in caught:
        if figures.spared(board, board.factories[seat]):
            yield events.Spared(seat)
        elif Card.BRIBERY in board.factories[seat].cards:
            board.suspects.append(seat)
        else:
            yield from fine(board, seat)


def bribe(board: Board, seat: Seat) -> Iterator[Event]:
    board.suspects.remove(seat)
    board.discard(seat, Card.BRIBERY)
    yield events.Bribed(seat, BOX.bribe)
    yield from bank.pay(board, seat, BOX.bribe)


def fine(board: Board, seat: Seat) -> Iterator[Event]:
    factory, zone = board.factories[seat], board.zone(board.waste(seat))
    steps = figures.steps_back(factory, zone)
    factory.growth -= steps
    yield events.Fined(seat, zone, FINES[zone], steps, factory.growth)
    yield from bank.pay(board, seat, FINES[zone])


def next_pick(board: Board) -> None:
    if unserved := board.unserved:
        board.phase, board.active = Phase.DRAFT, unserved[0]
        return
    board.discards += board.lots[board.free_lots[0] - 1].cards
    board.lots, board.phase, board.active = [], Phase.PLAY, board.first


def next_card(state: State, chance: Chance) -> Iterator[Event]:
    board = state.board
    for seat in board.clockwise(board.active + 1):
        if board.factories[seat].cards and not board.factories[seat].kept:
            board.phase, board.active = Phase.PLAY, seat
            return
    yield from end_round(state, chance)


def end_round(state: State, chance: Chance) -> Iterator[Event]:
    board = state.board
    yield events.WagesPaid(tuple(factory.staff for factory in board.factories))
    for seat, factory in enumerate(board.factories):
        factory.kept = False
        yield from bank.pay(board, seat, factory.staff)
    if board.last_round:
        board.closing = True
        yield from alert(board)
        if not board.suspects:
            yield from finish(board)
        return
    if board.alert_drawn:
        state.deck = chance.shuffled([*state.deck, *board.discards, Card.ALERT])
        board.discards, board.alert_drawn = [], False
    board.round += 1
    yield from begin_round(state, chance)


def finish(board: Board) -> Iterator[Event]:
    board.phase = Phase.OVER
    yield events.BooksOpened()
