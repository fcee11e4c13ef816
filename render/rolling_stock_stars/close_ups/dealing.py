"""Phases 3 and 4: the deals that can be made, and the companies that can be closed.

Everyone plays these at once, so a seat's picture keeps to its own affairs. Neither shows who is done,
which changes without a new picture.
"""

from collections.abc import Sequence
from typing import NamedTuple

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import NIGHT, PAPER
from render.rolling_stock_stars.close_ups import parts
from render.rolling_stock_stars.close_ups.parts import (
    HEAD,
    TICKET,
    TICKET_ROW,
    WAGON_ROW,
    Cell,
    Column,
    Row,
    Ticket,
)
from render.rolling_stock_stars.close_ups.sheet import LABEL, spare
from render.rolling_stock_stars.pieces import LEFT, RIGHT, Block
from render.words import figure, signed
from rules.facts import Seat
from rules.rolling_stock_stars import accounts, deals
from rules.rolling_stock_stars.components import CARDS, TIERS, Company, Corp, face
from rules.rolling_stock_stars.phases import closing as rules
from rules.rolling_stock_stars.state import Board, View

MOST_DEALS, MOST_TRAINS, TRAIN_LEFT = 3, 4, 640


class Deal(NamedTuple):
    """A proposal, or a purchase from the foreign investor that a rival may take over."""

    company: Company
    corp: Corp
    price: int
    asked: Seat | None
    against: Corp | None = None


def _open_deals(board: Board, seat: Seat | None) -> list[Deal]:
    """Those that wait for the seat's answer first, and then the newest."""
    talks, found = deals.bargaining(board), list[Deal]()
    if announced := talks.announcement:
        rival, company = announced.rivals[0], announced.company
        price = deals.foreign_price(rival, company)
        found.append(Deal(company, rival, price, board.corps[rival].president, against=announced.corp))
    for one in reversed(talks.proposals):
        if seat in (None, one.author, one.addressee):
            found.append(Deal(one.company, one.corp, one.price, one.addressee))
    return sorted(found, key=lambda deal: deal.asked != seat)


def for_sale(board: Board, company: Company, buyers: Sequence[Corp] = ()) -> Ticket:
    """The foreign investor has no range: it has one price for OS, and one for the other `buyers`."""
    price = f"{CARDS[company].low}–{CARDS[company].high}"
    if company in board.foreign.companies:
        price = "/".join(map(str, sorted({deals.foreign_price(corp, company) for corp in buyers})))
    return Ticket(company, price, accounts.net_income(board.costs, [company]), owned=True)


def _deal(scene: Scene[View], deal: Deal) -> Block:
    board, words, height = scene.view.board, scene.words, TICKET + 24
    before, after = accounts.income(board, deal.corp), accounts.income_with(board, deal.corp, deal.company)
    shown = {
        words("picture-column.offered"): Cell(str(deal.price)),
        words("picture-spendable"): Cell(str(deals.spendable(board, deal.corp))),
    }
    change = {
        words("picture-its-income"): Cell(f"{figure(before)} → {figure(after)}", art.tone(after - before))
    }

    def draw(canvas: Canvas, top: int) -> None:
        box = Box(LEFT, top, RIGHT, top + height)
        canvas.rect(box, PAPER, CORNER)
        parts.ticket(
            canvas,
            scene,
            Box.at(LEFT + 12, top + 12, 200, TICKET),
            for_sale(board, deal.company, [deal.corp]),
            PAPER,
        )
        canvas.text((270, top + 70), "→", 56, INK, align="centre")
        parts.engine(canvas, 304, top + 66, deal.corp)
        parts.figures(canvas, Box(450, top, 830, top + 120), shown)
        parts.figures(canvas, Box(830, top, RIGHT, top + 120), change)
        y = box.bottom - 36
        x = parts.badge(canvas, 252, y, deal.asked) + 10
        name = house.short_names(words, 260).name(deal.asked or 0)
        said = words(
            "picture-may-take" if deal.against else "picture-to-answer", name=name, corp=deal.against
        )
        canvas.text((x, y), said, 38, INK, "Semibold")
        if (deal.company, deal.corp) == (pieces.touched(scene, "company"), pieces.touched(scene, "corp")):
            house.stitch(canvas, box.grown(5))

    return Block(height, draw)


def _buyers(scene: Scene[View], corps: Sequence[Corp]) -> Block:
    board, words = scene.view.board, scene.words
    tracks = {corp: parts.trains(board.corps[corp].companies, RIGHT - TRAIN_LEFT - 8) for corp in corps}
    if sum(map(len, tracks.values())) > MOST_TRAINS:
        cash: dict[Corp | Seat, Sequence[Cell]] = {c: [Cell(str(deals.spendable(board, c)))] for c in corps}
        return parts.owners(scene, words("picture-buyers"), words("picture-legend.buyers"), cash)

    def row(corp: Corp) -> Row:
        def draw(canvas: Canvas, box: Box) -> None:
            x = parts.engine(canvas, LEFT + 6, box.centre[1], corp)
            parts.badge(canvas, x + 8, box.centre[1], board.corps[corp].president)
            parts.wagons(canvas, TRAIN_LEFT, box.top + 4, tracks[corp])

        spendable = Cell(str(deals.spendable(board, corp)), INK, 56)
        cells = [None, spendable, parts.income_cell(accounts.income(board, corp))]
        return Row(cells, draw, corp == parts.changed(scene, "corp"), WAGON_ROW * (len(tracks[corp]) - 1))

    columns = [
        Column(LEFT + 16, words("picture-buyers"), left=True),
        Column(350, words("picture-spendable")),
        Column(540, words("picture-income")),
        Column(TRAIN_LEFT + 8, words("picture-column.owns"), left=True),
    ]
    return parts.table(columns, [row(corp) for corp in corps], 84)


def acquisition(scene: Scene[View]) -> Sequence[Block]:
    board, words, seat = scene.view.board, scene.words, scene.view.seat
    everyone = list(deals.possible(board))
    mine = [one for one in everyone if seat is not None and seat in (board.corps[one[0]].president, one[2])]
    possible, pending = mine or everyone, _open_deals(board, seat)
    blocks = [_deal(scene, deal) for deal in pending[:MOST_DEALS]]
    if len(pending) > MOST_DEALS:
        blocks.append(_note(words("picture-more-deals", count=len(pending) - MOST_DEALS)))
    if not possible:
        return blocks
    blocks.append(_buyers(scene, list(dict.fromkeys(corp for corp, _, _ in possible))))

    def rank(company: Company) -> tuple[bool, bool, int, str, int]:
        """By owner: the seat's own, and the foreign investor's, need nobody's consent."""
        seller, source = board.holder(company)
        return seller != seat, seller is not None, seller or 0, source or "", -face(company)

    buyers: dict[Company, list[Corp]] = {}
    for corp, company, _ in possible:
        buyers.setdefault(company, []).append(corp)
    shown = [for_sale(board, company, buyers[company]) for company in sorted(buyers, key=rank)]
    title, note = words("picture-for-sale"), words("picture-legend.for-sale")
    return [*blocks, parts.tickets(scene, title, note, shown, spare(blocks))]


def _note(text: str) -> Block:
    def draw(canvas: Canvas, top: int) -> None:
        canvas.text((LEFT, top + 16), text, LABEL, art.MIST, "Semibold")

    return Block(32, draw)


def _costs(scene: Scene[View]) -> Block:
    def draw(canvas: Canvas, top: int) -> None:
        parts.panel(canvas, top, HEAD + 86, scene.words("picture-costs"), scene.words("picture-legend.costs"))
        boxes = parts.cells(len(TIERS), len(TIERS), top + HEAD + 4, 72, 0)
        for tier, cost, box in zip(TIERS, scene.view.board.costs, boxes, strict=True):
            canvas.rect(box, art.TIER_COLOURS[tier - 1], 10)
            canvas.put(art.stars(tier, 26), (box.left + 10 + 13 * tier, box.centre[1]), "stars")
            canvas.text((box.right - 12, box.centre[1]), signed(-cost), 48, NIGHT, "Black", "right")

    return Block(HEAD + 86, draw)


def closing(scene: Scene[View]) -> Sequence[Block]:
    board, words, seat = scene.view.board, scene.words, scene.view.seat
    mine = [] if seat is None else rules.closable(board, seat)
    companies = mine or [company for other in board.order for company in rules.closable(board, other)]
    earns = {company: -rules.change_in_income(board, company) for company in companies}
    accounts_of: dict[Corp | Seat, Sequence[Cell]] = {}
    for other in [seat] if seat is not None and mine else board.order:
        if board.players[other].companies:
            income = accounts.player_income(board, other)
            accounts_of[other] = [Cell(str(board.players[other].cash)), parts.income_cell(income)]
        for corp in board.presided(other):
            accounts_of[corp] = [
                Cell(str(board.corps[corp].cash)),
                parts.income_cell(accounts.income(board, corp)),
            ]
    below = [parts.owners(scene, words("picture-owners"), words("picture-legend.owners"), accounts_of)]
    below += [_costs(scene)] if any(board.costs) else []
    shown = [
        Ticket(one, str(face(one)), earns[one], owned=True) for one in sorted(earns, key=earns.__getitem__)
    ]
    # The table needs only the weakest. Each panel has all that its seat can close.
    room = spare(below) if mine else HEAD + 6 + 2 * TICKET_ROW
    return [
        parts.tickets(scene, words("picture-weakest"), words("picture-legend.weakest"), shown, room),
        *below,
    ]
