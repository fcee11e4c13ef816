"""A first game's lessons: the decision at hand, then the dangers, then the cards that the learner holds."""

from collections.abc import Iterator

from render.presenter import Scene
from render.words import Words
from rules.facts import Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.auctions import lots_are_auctioned
from rules.industrial_waste.components import BOX, FINES, TRACKS, Card, Track, Zone
from rules.industrial_waste.state import Auction, Board, Phase, View

Lesson = tuple[str, str]  # its name, and its message


def lessons(scene: Scene[View]) -> dict[str, str]:
    board, seat = scene.view.board, scene.view.seat
    if seat is None or seat not in board.waiting_for:
        return {}
    quoted = _figures(scene.words, board, seat)
    raised = [("goal", "goal"), _decision(board, seat), *_dangers(board, seat), *_cards(board, seat)]
    return {name: scene.words(f"lesson-{message}", **quoted) for name, message in raised}


def _decision(board: Board, seat: Seat) -> Lesson:
    if board.auction and board.auction.materials and seat == board.active:
        return "last-word", "bid.own"
    if board.auction:
        return "bid", "bid.lot" if board.auction.lot else "bid"
    if board.motion:
        return "vote", "vote"
    if board.phase is Phase.ALERT:
        return "bribe", "bribe"
    if board.phase is Phase.DRAFT:
        return "lot", "lot.auction" if lots_are_auctioned(board) else "lot"
    if len(board.factories[seat].cards) == 1:
        return "keep", "keep.last" if board.last_round else "keep"
    return "cards", "cards"


def _dangers(board: Board, seat: Seat) -> Iterator[Lesson]:
    factory = board.factories[seat]
    if board.phase is Phase.ALERT:
        return
    if board.last_round:
        yield "last-round", "last-round"
    if factory.loans or factory.cash < factory.staff + BOX.innovation:
        yield "loans", "loans.owed" if factory.loans else "loans"
    if board.zone(board.waste(seat) + factory.tracks[Track.WASTE]) is not Zone.GREEN:
        yield "waste", "waste"


def _cards(board: Board, seat: Seat) -> Iterator[Lesson]:
    if board.phase is not Phase.PLAY:
        return
    factory = board.factories[seat]
    hand = factory.cards
    if Card.PRODUCTION in hand:
        blocked = figures.obstacle(board, seat, moves.Produce)
        yield "production", "production.blocked" if blocked else "production"
    if Card.STAFF in hand:
        yield "staff", "staff.short" if factory.staff < factory.tracks[Track.STAFF] else "staff"
    for kind in (moves.Innovate, moves.Sell, moves.Grow):
        if (card := moves.CARD_OF[kind]) in hand and not figures.obstacle(board, seat, kind):
            yield card.value, card.value
    if Card.ADVISOR in hand:
        yield "advisor", "advisor"


def _figures(words: Words, board: Board, seat: Seat) -> dict[str, object]:
    """Of the learner's own factory and the open table: never a rival's cash."""
    factory, waste, sale = board.factories[seat], board.waste(seat), board.auction or Auction([])
    needs, uses, makes = (factory.tracks[track] for track in TRACKS)
    zone = board.zone(waste)
    return {
        "cash": factory.cash,
        "debt": BOX.loan * factory.loans,
        "growth": factory.growth,
        "grown": factory.growth + 1,
        "staff": factory.staff,
        "spare": factory.staff - needs,
        "silo": factory.materials,
        "needs": needs,
        "uses": uses,
        "makes": makes,
        "income": figures.income(board, factory),
        "advised": figures.income(board, factory, advisor=True),
        "points": figures.best_innovation(factory),
        "score": factory.score.total,
        "votes": factory.votes,
        "waste": waste,
        "green": board.store[0],
        "yellow": board.store[1],
        "store": board.store[-1],
        "recycling": figures.recycling(board),
        "zone": words.noun("zone", zone),
        "fine": FINES[zone],
        "steps": figures.steps_back(factory, zone),
        "variant": "yes" if board.options.variant else "no",
        "lots": len(board.free_lots),
        "card": words.noun("card", factory.cards[0]) if factory.cards else "",
        "lot": sale.lot or 0,
        "materials": sale.materials,
        "bid": sale.bid,
        "least": sale.bid + 1,
    }
