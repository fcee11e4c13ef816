"""The private picture: a player's cash and score, the decision at hand, and what each card would do."""

from render.canvas import Box, Canvas
from render.house import CORNER, HEIGHT, INK
from render.industrial_waste import art, decisions
from render.industrial_waste.advice import advise
from render.industrial_waste.art import ASH, CARD_COLOURS, FADED, HAZARD, PAPER, SLATE, SOOT
from render.industrial_waste.close_up import draw_close_up, interruption, stakes
from render.industrial_waste.factories import SHORT, factories
from render.industrial_waste.lettering import card_chip, write
from render.industrial_waste.sections import GAP, Section, columns, height_of, rows, stacked
from render.presenter import Scene
from render.sketch import mix
from render.typeface import clip
from render.words import figure
from rules.facts import Seat
from rules.industrial_waste.components import BOX, Card
from rules.industrial_waste.state import Board, Phase, View

LINE, BLOCKED = 58, "#A92A21"


def lots_on_offer(board: Board, seat: Seat) -> list[int]:
    dealt = board.lots and all(len(lot.cards) == BOX.lot_size for lot in board.lots)
    return board.free_lots if dealt and seat in board.unserved else []


def draw_hand(scene: Scene[View]) -> Canvas:
    words, board, seat = scene.words, scene.view.board, scene.view.seat
    assert seat is not None
    if board.phase is Phase.OVER:
        return draw_close_up(scene)
    cards, lots, decision = board.factories[seat].cards, lots_on_offer(board, seat), interruption(scene)
    if not decision and lots:
        decision = decisions.lots(scene, lots)
    elif board.auction and board.auction.lot:
        lots = [board.auction.lot]
    offered = [card for number in lots for card in board.lots[number - 1].cards]
    upper = [_ledger(scene, seat), *filter(None, [decision])]
    if cards + offered and not board.suspects:
        upper.append(_glossary(scene, seat, cards + offered) if decision else _cards(scene, seat))
    # Rivals are left out where there is no room for them: the table's picture has them.
    lower = stakes(scene)
    everyone, alone = factories(scene, range(len(board.factories))), factories(scene, [seat])
    wishes = [*upper, everyone, *lower], [*upper, alone, *lower], [*upper, alone, *lower[:1]]
    sections = next((wish for wish in wishes if height_of(wish) <= HEIGHT), [*upper, alone])
    return stacked(words("picture-office", name=clip(words.name(seat), 240, 34)), sections)


def _ledger(scene: Scene[View], seat: Seat) -> Section:
    words, factory = scene.words, scene.view.board.factories[seat]
    entries = {
        "cash": words("money", amount=factory.cash),
        "wages": words("money", amount=factory.staff),
        "score": figure(factory.score.total),
    }

    def draw(canvas: Canvas, area: Box) -> None:
        for (name, value), box in zip(entries.items(), columns(area, len(entries)), strict=True):
            dark, x = name == "score", box.centre[0]
            canvas.rect(box, SOOT if dark else PAPER, CORNER)
            label = words(f"picture-ledger.{name}")
            canvas.text((x, box.top + 24), label, 32, ASH if dark else FADED, align="centre")
            left = canvas.text(
                (x, box.bottom - 36), value, 68, HAZARD if dark else INK, "Black", "centre"
            ).left
            if name == "cash":
                canvas.put(art.coin(52), (left - 36, box.bottom - 36), "coin")

    return Section(112, draw)


def _glossary(scene: Scene[View], seat: Seat, cards: list[Card]) -> Section:
    """A line for each kind of card."""
    kinds = list(dict.fromkeys(cards))

    def draw(canvas: Canvas, area: Box) -> None:
        for card, box in zip(kinds, rows(area, len(kinds)), strict=True):
            advice = advise(scene.words, scene.view.board, seat, card)
            canvas.rect(box, SOOT, 10)
            card_chip(canvas, scene.words, box._replace(right=box.left + 232), card)
            write(
                canvas,
                box._replace(left=box.left + 242),
                advice.text,
                SHORT if advice.blocked else PAPER,
                "left",
            )

    return Section(len(kinds) * LINE - GAP, draw)


def _cards(scene: Scene[View], seat: Seat) -> Section:
    words, board = scene.words, scene.view.board
    cards = board.factories[seat].cards
    count = max(BOX.lot_size, len(cards))

    def draw(canvas: Canvas, area: Box) -> None:
        for index, box in enumerate(columns(area, count)):
            if index >= len(cards):
                canvas.outline(box, SLATE, 3, 20, dash=12)
                continue
            card, x, advice = cards[index], box.centre[0], advise(words, board, seat, cards[index])
            colour = mix(CARD_COLOURS[card], ASH, 0.45 * advice.blocked)
            picture = Box(box.left + 10, box.top + 10, box.right - 10, box.top + 160)
            canvas.rect(box, PAPER, 20)
            canvas.rect(picture, colour, 12)
            town = art.skyline(picture.width, 72, mix(colour, SOOT, 0.35), mix(colour, art.LAMP, 0.5))
            canvas.put(town, (x, picture.bottom - 48))
            canvas.put(art.tape(picture.width, 12), (x, picture.bottom - 6))
            canvas.put(art.icon(card, 104), (x, picture.top + 62), card)
            canvas.text((x, picture.bottom + 30), words.noun("card", card), 44, INK, "Black", "centre")
            body = Box(picture.left, picture.bottom + 58, picture.right, box.bottom - 6)
            write(canvas, body, advice.text, BLOCKED if advice.blocked else INK)

    return Section(412 if count == BOX.lot_size else 456, draw)
