"""Phase 1: the offer and the share market, or the open auction."""

from collections.abc import Iterator, Sequence

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import FADED, GOLD, NIGHT, PAPER
from render.rolling_stock_stars.close_ups import parts, subjects
from render.rolling_stock_stars.close_ups.parts import NO_FIGURE, WAGON_ROW, Cell, Column, Row, Ticket
from render.rolling_stock_stars.close_ups.sheet import BADGE, FIGURE, LABEL, first_that_fits
from render.rolling_stock_stars.pieces import LEFT, RIGHT, SPAN, Block
from render.typeface import measure
from rules.facts import Seat
from rules.rolling_stock_stars import accounts, market
from rules.rolling_stock_stars.components import CARDS, TOP, Company, Corp, face
from rules.rolling_stock_stars.state import Lot, View

MARKET = {"sell": 204, "price": 300, "buy": 396, "stars": 506, "cash": 616, "income": 726}
SHARES_LEFT, WEALTH = 782, 196
MOST_TRAINS = 4  # with more corporations than this, their wagons would crowd out the figures


def blocks(scene: Scene[View]) -> Sequence[Block]:
    board = scene.view.board
    supply, corps = offer(scene, board.offer), board.price_order

    def layouts() -> Iterator[list[Block]]:
        for trains, companies in ((len(corps) <= MOST_TRAINS, True), (False, True), (False, False)):
            shares = [share_market(scene, corps, trains), parts.key(scene)] if corps else []
            yield [*supply, *shares, *_players(scene, companies)]

    return first_that_fits(layouts())


def offer(scene: Scene[View], companies: Sequence[Company]) -> list[Block]:
    board, words = scene.view.board, scene.words
    if not companies:
        return []
    shown = [
        Ticket(one, str(face(one)), accounts.net_income(board.costs, [one]), locked=one in board.unavailable)
        for one in companies
    ]
    block = parts.tickets(scene, words("picture-offer"), words("picture-legend.offer"), shown, 0)

    def draw(canvas: Canvas, top: int) -> None:
        block.draw(canvas, top)
        y, deck = top + 28, words("picture-deck", count=board.deck_left)
        x = canvas.text((RIGHT - 16, y), deck, LABEL + 4, PAPER, align="right").left
        x = canvas.text((x - 36, y), str(board.foreign.cash), FIGURE, PAPER, align="right").left
        x = canvas.put(art.globe(40), (x - 28, y), "globe").left
        canvas.text((x - 10, y), words("picture-foreign"), LABEL, art.MIST, "Semibold", "right")

    return [Block(block.height, draw)]


def share_market(scene: Scene[View], corps: Sequence[Corp], trains: bool) -> Block:
    """With `trains`, each corporation's companies are under its figures."""
    board, words = scene.view.board, scene.words

    def row(corp: Corp) -> Row:
        held = board.corps[corp]
        tracks = parts.trains(held.companies, SPAN - 60) if trains else []
        on_sale = board.in_bank(corp) and held.price != TOP

        def draw(canvas: Canvas, box: Box) -> None:
            parts.engine(canvas, LEFT + 6, box.centre[1], corp, held.president is not None)
            parts.shares(canvas, SHARES_LEFT, box.centre[1] + 9, board, corp)
            parts.wagons(canvas, LEFT + 44, box.bottom, tracks)

        cells = [
            NO_FIGURE if held.president is None else Cell(str(market.next_down(board, corp)), FADED),
            Cell(str(held.price), INK, 56),
            Cell(str(market.next_up(board, corp)), FADED) if on_sale else NO_FIGURE,
            parts.stars_cell(corp, held),
            Cell(str(held.cash)),
            parts.income_cell(accounts.income(board, corp)),
        ]
        changed = corp == parts.changed(scene, "corp")
        return Row(cells, draw, changed, (WAGON_ROW * len(tracks) + 6) * bool(tracks))

    columns = [Column(x, words(f"picture-column.{name}")) for name, x in MARKET.items()]
    owned_by = Column(SHARES_LEFT + 20, words("picture-column.holders"), left=True)
    return parts.table([*columns, owned_by], [row(corp) for corp in corps], 84)


def _players(scene: Scene[View], companies: bool) -> Iterator[Block]:
    order = scene.view.board.order
    across = 2 if len(order) in (2, 4) else 3
    for start in range(0, len(order), across):
        yield _player_row(scene, order[start : start + across], across, companies)


def _player_row(scene: Scene[View], seats: Sequence[Seat], across: int, companies: bool) -> Block:
    board, words = scene.view.board, scene.words
    width = pieces.columns(across, 0, 0)[0].width
    tracks = {s: parts.trains(board.players[s].companies if companies else [], width - 12) for s in seats}
    # A short train stands between the two figures, where a wide card has room for it.
    between = (
        companies
        and across == 2
        and all(len(parts.trains(board.players[s].companies, width - 2 * WEALTH)) <= 1 for s in seats)
    )
    height = 136 if between else 120 + WAGON_ROW * max(map(len, tracks.values()))

    def draw(canvas: Canvas, top: int) -> None:
        for seat, box in zip(seats, pieces.columns(across, top, height), strict=False):
            canvas.rect(box, PAPER, CORNER)
            pieces.band(canvas, box, 60, house.SEAT_COLOURS[seat])
            x = parts.badge(canvas, box.left + 6, top + 30, seat) + 8
            room = box.right - x - (60 if seat == board.active else 10)
            canvas.text((x, top + 30), words.name(seat), 38, house.SEAT_INKS[seat], width=room)
            _wealth(canvas, scene, seat, box, top + (98 if between else 90))
            at = (box.left + WEALTH - 8, top + 62) if between else (box.left + 4, top + 116)
            parts.wagons(canvas, *at, tracks[seat])
            if seat == board.active:
                house.spotlight(canvas, box)
                canvas.put(house.play_mark(44), (box.right - 30, top + 30), "awaited")

    return Block(height, draw)


def _wealth(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box, y: int) -> None:
    board, words = scene.view.board, scene.words
    x = canvas.text(
        (box.right - 10, y - 1), str(accounts.worth(board, seat)), FIGURE, INK, "Semibold", "right"
    ).left
    end = canvas.text((x - 6, y + 3), words("picture-worth"), LABEL, FADED, "Semibold", "right").left
    x = canvas.text((box.left + 10, y - 2), str(board.players[seat].cash), 48, INK, "Black").right + 6
    # Late in a game, two long figures leave no room for both words.
    if x + measure(words("picture-cash"), LABEL, "Semibold") + 4 <= end:
        canvas.text((x, y + 3), words("picture-cash"), LABEL, FADED, "Semibold")


def auction(scene: Scene[View], lot: Lot) -> Sequence[Block]:
    board, words, card = scene.view.board, scene.words, CARDS[lot.company]
    resale = {words("picture-figure.resale"): Cell(f"{card.low}–{card.high}")}

    def top_bid(canvas: Canvas, top: int) -> None:
        box, y = Box(LEFT, top, RIGHT, top + 104), top + 52
        canvas.rect(box, GOLD, CORNER)
        x = canvas.text((LEFT + 24, y), words("picture-top-bid"), FIGURE, NIGHT).right
        x = canvas.text((x + 24, y), str(lot.bid), 96, NIGHT, "Black").right
        parts.named(canvas, scene, x + 36, y, lot.bidders[-1], RIGHT - 24)
        if pieces.touched(scene, "bid"):
            house.stitch(canvas, box.grown(5))

    def row(seat: Seat) -> Row:
        def draw(canvas: Canvas, box: Box) -> None:
            parts.named(canvas, scene, LEFT + 70, box.centre[1], seat, 520)
            if seat == lot.bidders[0]:
                canvas.put(house.play_mark(BADGE - 8), (LEFT + 36, box.centre[1]), "awaited")

        if seat not in lot.bidders:
            left = seat == pieces.touched(scene, "seat")
            return Row([None, None, Cell(words("picture-out"), FADED, 40)], draw, left)
        gains = {
            c: accounts.synergy_with(lot.company, board.corps[c].companies) for c in board.presided(seat)
        }
        best = sorted((corp for corp in gains if gains[corp]), key=lambda corp: -gains[corp])[:2]
        synergy = Cell("   ".join(f"{corp} +{gains[corp]}" for corp in best), art.GAIN) if best else NO_FIGURE
        return Row([None, Cell(str(board.players[seat].cash), INK, 52), synergy], draw)

    columns = [
        Column(LEFT + 70, words("picture-column.bidders"), left=True),
        Column(610, words("picture-figure.cash")),
        Column(940, words("picture-column.synergy")),
    ]
    return [
        subjects.company(scene, lot.company, resale, words("picture-card.company").lower()),
        Block(104, top_bid),
        parts.table(columns, [row(seat) for seat in board.after(board.active)], 72),
        *offer(scene, [company for company in board.offer if company != lot.company]),
    ]
