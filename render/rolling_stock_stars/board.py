"""The board: the blocks that the current phase needs."""

from collections.abc import Iterator, Sequence

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.presenter import Scene
from render.rolling_stock_stars import art, holdings, market, pieces
from render.rolling_stock_stars.art import FADED, GOLD, MIST, NIGHT, PAPER, RAIL, TICKET_HEIGHT, TICKET_WIDTH
from render.rolling_stock_stars.pieces import GAP, LEFT, RIGHT, TICKET_STEP, WAGON_ROW, Block
from render.typeface import measure
from render.words import signed
from rules.contract import blocking_seats
from rules.facts import Seat
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import TIERS
from rules.rolling_stock_stars.phases import ipo
from rules.rolling_stock_stars.state import Lot, Phase, View

PANEL, COSTS_WIDTH = 152, 364


def draw_board(scene: Scene[View]) -> list[Canvas]:
    board = scene.view.board
    if board.phase in (Phase.ACQUISITION, Phase.CLOSING):
        tickets = [_phases(scene), *holdings.shelves(scene), holdings.legend(scene), _purses(scene)]
        # With nearly all 36 companies owned, only the trains are compact enough.
        if pieces.fit_two_sheets(tickets):
            return pieces.sheets(scene, tickets)
    prices, supply = market.price_row(scene), list(_supply(scene))
    blocks = [_phases(scene), prices]
    blocks += [market.corporations(scene, board.price_order)] if board.corps else []
    if board.phase is Phase.IPO or not board.corps:
        blocks.append(market.charters(scene, scene.words("picture-unformed"), ipo.unformed(board)))
    blocks += [*_players(scene), *([_auction(scene, board.lot)] if board.lot else []), *supply]
    # What the phase needs least gives way, if that saves a second sheet.
    spare = [prices] if board.phase is Phase.INVESTMENT else supply
    shorter = [block for block in blocks if block not in spare]
    return pieces.sheets(scene, shorter if not pieces.fit(blocks) and pieces.fit(shorter) else blocks)


def _phases(scene: Scene[View]) -> Block:
    board, words = scene.view.board, scene.words
    labels = {phase: words(f"phase-{phase.value}.short") for phase in Phase}
    labels[board.phase] = (
        words("picture-over") if board.over else f"{board.phase.value}  {words(f'phase-{board.phase.value}')}"
    )
    widths = {phase: measure(label, 22, "Semibold") for phase, label in labels.items()}
    widths[board.phase] = measure(labels[board.phase], 30, "Black") + 32
    gap = (pieces.SPAN - sum(widths.values())) / (len(Phase) - 1)

    def draw(canvas: Canvas, top: int) -> None:
        x, y = float(LEFT), top + 22
        for phase, label in labels.items():
            if phase is board.phase:
                canvas.rect(Box.at(x, top, widths[phase], 44), GOLD, 22)
                canvas.text((x + 16, y), label, 30, NIGHT, "Black")
            else:
                canvas.text((x, y), label, 22, MIST, "Semibold")
            x += widths[phase] + gap
            if phase is not Phase.IPO:
                canvas.put(art.chevron(), (x - gap / 2, y), "chevron")

    return Block(44, draw)


def _players(scene: Scene[View]) -> Iterator[Block]:
    order = scene.view.board.order
    across = len(order) if len(order) <= 4 else 3
    for start in range(0, len(order), across):
        yield _player_row(scene, order[start : start + across], across)


def _player_row(scene: Scene[View], seats: Sequence[Seat], across: int) -> Block:
    board, words = scene.view.board, scene.words
    width = pieces.columns(across, 0, 0)[0].width
    tracks = {seat: pieces.trains(board.players[seat].companies, width - 18) for seat in seats}
    height = 100 + WAGON_ROW * max(map(len, tracks.values()))
    called = scene.outcome.winners if scene.outcome else blocking_seats(scene.awaited)

    def draw(canvas: Canvas, top: int) -> None:
        for seat, box in zip(seats, pieces.columns(across, top, height), strict=False):
            pieces.name_plate(canvas, box, words, seat, 48, 40 * (seat in called))
            _wealth(canvas, scene, seat, box)
            x = box.left
            for index, companies in enumerate(tracks[seat]):
                x = pieces.wagons(canvas, box.left + 6, top + 127 + index * WAGON_ROW, companies)
            # The table has every share already, so they are repeated only where there is room.
            held = "  ".join(f"{count} {corp}" for corp, count in sorted(board.players[seat].shares.items()))
            if height > 100 and x + measure(held, 30, "Semibold") + 24 <= box.right:
                canvas.text((x + 12, box.bottom - 30), held, 30, FADED, "Semibold")
            if seat in called:
                house.spotlight(canvas, box)
                mark = art.stars(1, 36, house.SEAT_INKS[seat]) if board.over else house.play_mark(34)
                canvas.put(mark, (box.right - 26, top + 24), "awaited")

    return Block(height, draw)


def _wealth(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box) -> None:
    board, words, y = scene.view.board, scene.words, box.top + 80
    x = canvas.text((box.right - 12, y - 3), str(accounts.worth(board, seat)), 30, INK, align="right").left
    end = canvas.text((x - 6, y), words("picture-worth"), 22, FADED, "Semibold", "right").left
    x = canvas.text((box.left + 12, y - 6), str(board.players[seat].cash), 42, INK, "Black").right + 6
    # Late in a game for four, two long figures leave no room for both words.
    if x + measure(words("picture-cash"), 22, "Semibold") + 6 <= end:
        canvas.text((x, y), words("picture-cash"), 22, FADED, "Semibold")


def _auction(scene: Scene[View], lot: Lot) -> Block:
    words = house.short_names(scene.words, 260)

    def draw(canvas: Canvas, top: int) -> None:
        canvas.rect(Box(LEFT, top, RIGHT, top + 60), GOLD, CORNER)
        text = words("picture-auction", company=lot.company, bid=lot.bid, name=words.name(lot.bidders[-1]))
        canvas.text((LEFT + 16, top + 30), text, 32, NIGHT, "Black")
        x = RIGHT - 8
        for seat in reversed(lot.bidders):
            x = canvas.put(house.seat_badge(seat, 42), (x - 23, top + 30), "bidder").left
        canvas.text((x - 10, top + 30), words("picture-bidders"), 22, NIGHT, align="right")

    return Block(60, draw)


def _supply(scene: Scene[View]) -> Iterator[Block]:
    """The offer and the foreign investor. The cost of ownership goes beside whichever leaves it room."""
    board = scene.view.board
    narrow, beside_offer = RIGHT - COSTS_WIDTH - GAP, len(board.offer) <= 4
    edge = RIGHT if beside_offer else narrow
    tracks = pieces.trains(board.foreign.companies, edge - LEFT - 344)
    height = max(76 if beside_offer else 116, 16 + WAGON_ROW * len(tracks))

    def offer(canvas: Canvas, top: int) -> None:
        _offer(canvas, scene, Box(LEFT, top, narrow if beside_offer else RIGHT, top + PANEL))
        if beside_offer:
            _costs(canvas, scene, Box(RIGHT - COSTS_WIDTH, top, RIGHT, top + PANEL))

    def foreigner(canvas: Canvas, top: int) -> None:
        canvas.rect(Box(LEFT, top, edge, top + height), NIGHT, CORNER)
        y = top + height / 2
        canvas.put(art.globe(50), (LEFT + 38, y), "globe")
        pieces.heading(canvas, (LEFT + 74, y - 17), scene.words("picture-foreign"))
        x = canvas.text((LEFT + 74, y + 16), str(board.foreign.cash), 34, PAPER, "Black").right
        income = scene.words("picture-each-turn", income=signed(accounts.foreign_income(board)))
        canvas.text((x + 10, y + 18), income, 24, MIST, "Semibold")
        for index, companies in enumerate(tracks):
            middle = y + 3 + (index - (len(tracks) - 1) / 2) * WAGON_ROW
            pieces.wagons(canvas, LEFT + 336, middle, companies)
        if not beside_offer:
            _costs(canvas, scene, Box(RIGHT - COSTS_WIDTH, top, RIGHT, top + height))

    yield Block(PANEL, offer)
    yield Block(height, foreigner)


def _offer(canvas: Canvas, scene: Scene[View], box: Box) -> None:
    board, words = scene.view.board, scene.words
    canvas.rect(box, NIGHT, CORNER)
    x = pieces.heading(canvas, (box.left + 16, box.top + 21), words("picture-offer")).right
    note = words("picture-legend.drawn" if board.unavailable else "picture-legend.offer")
    canvas.text((x + 14, box.top + 21), note if board.offer else "", 22, MIST, "Semibold")
    deck = words("picture-last-turn") if board.flipped else words("picture-deck", count=board.deck_left)
    canvas.text((box.right - 16, box.top + 21), deck, 24, PAPER, align="right")
    for index in range(min(len(board.order), box.width // TICKET_STEP)):
        at = box.left + 16 + index * TICKET_STEP, box.top + 41
        if index >= len(board.offer):
            canvas.outline(Box.at(*at, TICKET_WIDTH, TICKET_HEIGHT), RAIL, 2, 9, dash=6)
            continue
        company = board.offer[index]
        ticket = pieces.ticket(canvas, at, board, company, pale=company in board.unavailable, auction=True)
        if company in board.unavailable:
            canvas.put(art.padlock(), (ticket.left + 92, ticket.top + 77), "padlock")
        if board.lot and company == board.lot.company:
            house.stitch(canvas, ticket.grown(5), 12)


def _costs(canvas: Canvas, scene: Scene[View], box: Box) -> None:
    canvas.rect(box, NIGHT, CORNER)
    pieces.heading(canvas, (box.left + 16, box.top + 21), scene.words("picture-costs"))
    for tier, cost in zip(TIERS, scene.view.board.costs, strict=True):
        cell = Box(box.left + 68 * tier - 54, box.top + 41, box.left + 68 * tier + 10, box.bottom - 11)
        canvas.rect(cell, art.TIER_COLOURS[tier - 1], 8)
        canvas.put(art.stars(tier, 12), (cell.centre[0], cell.top + 13))
        canvas.text((cell.centre[0], cell.centre[1] + 9), signed(-cost), 32, NIGHT, "Black", "centre")


def _purses(scene: Scene[View]) -> Block:
    """Every player's cash, beside the cost of ownership."""
    board = scene.view.board

    def draw(canvas: Canvas, top: int) -> None:
        box = Box(LEFT, top, RIGHT - COSTS_WIDTH - GAP, top + 116)
        canvas.rect(box, NIGHT, CORNER)
        across = 2 if len(board.order) <= 4 else 3
        width, rows = (box.width - 8) // across, -(-len(board.order) // across)
        for index, seat in enumerate(board.order):
            x, y = (
                box.left + 12 + index % across * width,
                box.centre[1] + 52 * (index // across - (rows - 1) / 2),
            )
            canvas.put(house.seat_badge(seat, 42), (x + 21, y), "seat")
            end = canvas.text((x + 50, y), str(board.players[seat].cash), 34, PAPER, "Black").right + 10
            canvas.text(
                (end, y + 1), scene.words.name(seat), 28, MIST, "Semibold", width=x + width - end - 10
            )
        _costs(canvas, scene, Box(RIGHT - COSTS_WIDTH, top, RIGHT, top + 116))

    return Block(116, draw)
