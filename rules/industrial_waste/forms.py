"""What a seat may do, and why not. Nothing here reads anyone's cash."""

from collections.abc import Iterator

from rules.facts import Move, Refusal, Seat
from rules.forms import Choice, Field, Form, Number, Values
from rules.industrial_waste import figures, moves, refusals
from rules.industrial_waste.components import BOX, TRACKS, Card, Rule, Track
from rules.industrial_waste.moves import CARD_OF, NOTHING, Side
from rules.industrial_waste.state import Auction, Board, Factory, Phase, View


def forms(view: View, seat: Seat) -> Iterator[Form[Move]]:
    board, factory, own = view.board, view.board.factories[seat], view.seat == seat
    if seat in board.waiting_for:
        yield from decision_forms(board, seat, own)
    if own and board.phase is not Phase.OVER:
        most = BOX.most_loans_by_choice
        blocked = refusals.LoanLimit(most) if factory.chosen_loans >= most else None
        yield Form(moves.Borrow, f"loan-{factory.chosen_loans}", blocked=blocked, quiet=True)


def decision_forms(board: Board, seat: Seat, own: bool) -> Iterator[Form[Move]]:
    key = str(board.step)
    if board.auction:
        yield from bid_forms(board.auction, key)
    elif board.phase is Phase.DRAFT:
        free = board.free_lots
        yield Form(moves.Take, key, {"lot": Choice(free, why=lambda _: refusals.NoSuchLot(tuple(free)))})
    elif board.phase is Phase.PLAY:
        yield from card_forms(board, seat, key)
    elif board.phase is Phase.ALERT:
        yield Form(moves.Bribe, key)
        yield Form(moves.Pay, key, quiet=True)
    else:
        # The table's two buttons serve every voter. One who can bribe is then asked in private.
        bribe = {"bribe": with_card(board.factories[seat], Card.BRIBERY)} if own else {}
        yield Form(moves.Vote, key, {"side": Choice(tuple(Side)), **bribe})


def with_card(factory: Factory, card: Card) -> Choice:
    options = [False, True] if card in factory.cards else [False]
    return Choice(options, default=False, why=lambda _: refusals.NotInHand(card))


def bid_forms(auction: Auction, key: str) -> Iterator[Form[Move]]:
    least = auction.bid + 1

    def why(amount: int) -> Refusal:
        return refusals.BidTooLow(least) if amount < least else refusals.BidTooHigh(BOX.most_bid)

    yield Form(moves.Raise, key)
    amount = Number(least, BOX.most_bid, why=why, likely=range(least + 1, least + 6))
    yield Form(moves.Bid, key, {"amount": amount}, shape="folded")
    yield Form(moves.Pass, key, quiet=True)


def card_forms(board: Board, seat: Seat, key: str) -> Iterator[Form[Move]]:
    factory = board.factories[seat]
    for kind, card in CARD_OF.items():
        if card not in factory.cards:
            continue
        if blocked := figures.obstacle(board, seat, kind):
            yield Form(kind, key, blocked=blocked)
        elif kind is moves.Negotiate:
            yield Form(kind, key, negotiation_fields(board), shape="folded")
        else:
            yield Form(kind, key, card_fields(board, factory, kind))
    if len(factory.cards) == 1:
        yield Form(moves.Keep, key)

    def why(card: Card) -> Refusal:
        return refusals.SaleIsCompulsory() if card in factory.cards else refusals.NotInHand(card)

    if spare := [card for card in dict.fromkeys(factory.cards) if card is not Card.MATERIALS]:
        yield Form(moves.Discard, key, {"card": Choice(spare, why=why)}, quiet=True)


def card_fields(board: Board, factory: Factory, kind: type[Move]) -> dict[str, Field]:
    if kind is moves.Innovate:
        return innovation_fields(factory)
    if kind is moves.Grow and board.options.variant:
        return {"advisor": Choice([False], why=lambda _: refusals.GrowthUnadvised())}
    return {} if kind in (moves.Transfer, moves.Repay) else {"advisor": with_card(factory, Card.ADVISOR)}


def innovation_fields(factory: Factory) -> dict[str, Field]:
    def second(values: Values) -> Choice:
        if Card.ADVISOR not in factory.cards:
            return Choice([NOTHING], why=lambda _: refusals.NotInHand(Card.ADVISOR))
        left = [track for track in TRACKS if factory.tracks[track] - (track == values["track"]) > 1]
        return Choice([NOTHING, *left], NOTHING, why=lambda track: refusals.TrackAtEnd(Track(track)))

    first = [track for track in TRACKS if factory.tracks[track] > 1]
    return {"track": Choice(first, why=refusals.TrackAtEnd), "second": second}


def negotiation_fields(board: Board) -> dict[str, Field]:
    def why(rule: str) -> Refusal:
        if rule == NOTHING:
            return refusals.NoWaste()
        if rule not in board.options.proposals:
            return refusals.NotOnTheMenu(Rule(rule))
        return refusals.NothingToRepeal() if rule == Rule.REPEAL else refusals.AlreadyInForce(Rule(rule))

    def repealed(values: Values) -> Choice | None:
        return Choice(board.rules, why=refusals.NotInForce) if values["rule"] == Rule.REPEAL else None

    def clean(values: Values) -> Choice:
        if not board.common_waste:
            return Choice([False], why=lambda _: refusals.NoWaste())
        if Rule.CLEAN_UP in board.rules:
            return Choice([True], why=lambda _: refusals.MustCleanUp())
        if values["rule"] == NOTHING:
            return Choice([True], why=lambda _: refusals.IdleNegotiation())
        return Choice([False, True], default=False)

    menu = [*figures.proposable(board), *[NOTHING] * bool(board.common_waste)]
    return {"rule": Choice(menu, why=why), "repealed": repealed, "clean": clean}


def why_not(board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
    cards = board.factories[seat].cards
    if kind is moves.Vote and board.motion:
        return refusals.AlreadyVoted()
    if kind is moves.Bribe and board.phase is not Phase.ALERT and Card.BRIBERY in cards:
        return refusals.BriberyWaits()
    if board.phase is not Phase.PLAY or seat != board.active:
        return None
    if kind is moves.Keep:
        return refusals.KeepOnlyLast(len(cards))
    if kind is moves.Discard:
        card = given.get("card")
        return refusals.NotInHand(card) if card and card not in cards else refusals.SaleIsCompulsory()
    return refusals.NotInHand(CARD_OF[kind]) if kind in CARD_OF else None
