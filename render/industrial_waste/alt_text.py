"""The board and the hand in words. Cash is public only at the end, or with open cash."""

from collections.abc import Sequence

from render.industrial_waste.advice import advise
from render.industrial_waste.board import caption
from render.industrial_waste.hand import lots_on_offer
from render.presenter import Scene
from render.words import Words, figure
from rules.facts import Seat
from rules.industrial_waste import figures
from rules.industrial_waste.components import FINES, Card, Zone
from rules.industrial_waste.state import Board, Phase, View


def board_text(scene: Scene[View]) -> list[str]:
    words, board = scene.words, scene.view.board
    lines = [caption(words, board) + "."]
    lines += [lot(words, board, number) + "." for number in board.free_lots]
    if board.options.variant:
        green, yellow, red = board.store
        lines.append(words("text-common", waste=board.common_waste, green=green, yellow=yellow, red=red))
        rules = [words.noun("rule", rule) for rule in board.rules]
        lines.append(words("text-rules", rules=words.join(rules), count=len(rules)))
    return lines + [_factory(words, board, seat) for seat in range(len(board.factories))]


def hand_text(scene: Scene[View]) -> list[str]:
    words, view, board = scene.words, scene.view, scene.view.board
    assert view.seat is not None
    factory, zone = board.factories[view.seat], board.zone(board.waste(view.seat))
    if board.phase is Phase.OVER:
        return [words("text-final", score=standing(scene, view.seat))]
    lines = [words("text-accounts", cash=factory.cash, score=figure(factory.score.total))]
    if factory.cash < factory.staff and not board.closing and not figures.will_produce(board, view.seat):
        lines.append(words("text-short", wages=factory.staff))
    if zone is not Zone.GREEN and board.phase is not Phase.ALERT and not figures.spared(board, factory):
        steps = figures.steps_back(factory, zone)
        lines.append(words("text-exposed", zone=words.noun("zone", zone), fine=FINES[zone], steps=steps))
    if view.ballot:
        side, bribe = words.noun("side", view.ballot.side), int(view.ballot.bribe)
        lines.append(words("text-ballot", side=side, votes=factory.votes + bribe, bribe=bribe))
    elif board.motion:
        lines.append(words("text-votes", votes=factory.votes))
    return lines


def hand_twin(scene: Scene[View]) -> list[str]:
    words, board, seat = scene.words, scene.view.board, scene.view.seat
    assert seat is not None
    lots, cards = lots_on_offer(board, seat), board.factories[seat].cards
    offered = [card for number in lots for card in board.lots[number - 1].cards]
    return [
        *hand_text(scene),
        _factory(words, board, seat),
        *(lot(words, board, number) + "." for number in lots),
        *(_advice(words, board, seat, card) for card in dict.fromkeys(cards + offered)),
    ]


def _advice(words: Words, board: Board, seat: Seat, card: Card) -> str:
    text = advise(words, board, seat, card).text
    return words("labelled", label=words.noun("card", card), value=text[0].lower() + text[1:])


def standing(scene: Scene[View], seat: Seat) -> str:
    factory = scene.view.board.factories[seat]
    score = factory.score
    return scene.words(
        "text-standing",
        total=figure(score.total),
        growth=score.growth,
        innovation=score.innovation,
        half=score.cash,
        cash=factory.cash,
        debt=-score.loans,
    )


def _cards(words: Words, cards: Sequence[Card]) -> str:
    return ", ".join(words.noun("card", card) for card in cards)


def lot(words: Words, board: Board, number: int) -> str:
    return words("text-lot", lot=number, cards=_cards(words, board.lots[number - 1].cards) or "…")


def _factory(words: Words, board: Board, seat: Seat) -> str:
    factory = board.factories[seat]
    needs, uses, makes = factory.tracks.values()
    parts = [words("text-factory.stock", growth=factory.growth, staff=factory.staff, silo=factory.materials)]
    if not board.options.variant:
        zone = words.noun("zone", board.zone(factory.waste))
        parts.append(words("text-factory.waste", waste=factory.waste, zone=zone))
    if board.options.open_cash or board.phase is Phase.OVER:
        parts.append(words("text-factory.cash", cash=factory.cash))
    if factory.loans:
        parts.append(words("text-factory.loans", count=factory.loans))
    return words(
        "text-factory",
        name=words.name(seat),
        parts=", ".join(parts),
        needs=needs,
        uses=uses,
        makes=makes,
        cards=_cards(words, factory.cards),
        count=len(factory.cards),
    )
