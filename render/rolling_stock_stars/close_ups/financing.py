"""Phases 6, 8 and 9: what each dividend, an issue, and each power and price of an IPO would give."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import FADED, GOLD, LOSS, MIST, NIGHT, PAPER, SHADE
from render.rolling_stock_stars.close_ups import investing, parts, subjects
from render.rolling_stock_stars.close_ups.parts import Cell, Column, Row
from render.rolling_stock_stars.close_ups.sheet import FIGURE, LABEL, first_that_fits
from render.rolling_stock_stars.market import rails
from render.rolling_stock_stars.pieces import LEFT, RIGHT, SPAN, Block
from rules.rolling_stock_stars import accounts, market
from rules.rolling_stock_stars.components import BOTTOM, CARDS, CHARTERS, PRICES, TOP, Company, Corp, face
from rules.rolling_stock_stars.phases import dividends, ipo, issue
from rules.rolling_stock_stars.state import Corporation, View

STOPS = 9


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _new_price(scene: Scene[View], before: int, after: int) -> Cell:
    if after == BOTTOM:
        return Cell(scene.words("effect-bankrupt"), LOSS)
    return Cell(str(after) if after == before else f"{before} → {after}", art.tone(after - before), 56)


def _prices(scene: Scene[View], corp: Corp) -> Block:
    """The stretch of the price row around a corporation, and its neighbours, which it would jump."""
    board = scene.view.board
    start = min(max(PRICES.index(board.corps[corp].price) - STOPS // 2, 0), len(PRICES) - STOPS)

    def draw(canvas: Canvas, top: int) -> None:
        canvas.put(rails(SPAN), (LEFT + SPAN / 2, top + 78))
        for price, box in zip(PRICES[start:], pieces.columns(STOPS, top, 104), strict=False):
            x, here = box.centre[0], market.standing_on(board, price)
            if here:
                canvas.rect(box, GOLD if here == corp else MIST, CORNER)
                pieces.band(canvas, box, 54, PAPER)
                canvas.text((x, top + 79), here, 40, NIGHT, "Black", "centre")
                if here == parts.changed(scene, "corp"):
                    house.stitch(canvas, box.grown(6))
            else:
                canvas.disc((x, top + 78), 12, NIGHT)
                canvas.disc((x, top + 78), 9, PAPER)
            free = art.TIER_COLOURS[0] if price == BOTTOM else GOLD if price == TOP else MIST
            canvas.text((x, top + 28), str(price), FIGURE, INK if here else free, align="centre")

    return Block(104, draw)


def dividend(scene: Scene[View]) -> Sequence[Block]:
    board, words = scene.view.board, scene.words
    corp = board.queue[0]
    held = board.corps[corp]
    needed, rows = accounts.required_stars(held), []
    lefts = {amount: held.cash - amount * held.issued for amount in range(dividends.most(held) + 1)}
    for price, group in groupby(lefts, lambda amount: dividends.adjusted(board, corp, lefts[amount])):
        amounts = list(group)
        most, least = lefts[amounts[0]], lefts[amounts[-1]]
        stars = [accounts.stars(corp, held.companies, cash) for cash in (most, least)]
        cells = [
            Cell(_span(amounts[0], amounts[-1]), INK, 56),
            Cell(_span(most, least)),
            Cell(f"{_span(*stars)}/{needed}", art.tone(price - held.price)),
            _new_price(scene, held.price, price),
        ]
        rows.append(Row(cells))
    headings = {"pay": 170, "left": 450, "stars": 730, "new-price": 1010}
    choices = parts.table([Column(x, words(f"picture-column.{name}")) for name, x in headings.items()], rows)
    return first_that_fits(
        [subjects.corporation(scene, corp, wagons), choices, _prices(scene, corp)] for wagons in (True, False)
    )


def share_issue(scene: Scene[View]) -> Sequence[Block]:
    board, words = scene.view.board, scene.words
    corp = board.queue[0]
    held, price = board.corps[corp], issue.issue_price(board, corp)
    issued = replace(held, price=price, cash=held.cash + price, issued=held.issued + 1)
    rows = [
        Row(
            [
                Cell(words(label)),
                Cell(str(after.cash), INK, 56),
                Cell(str(after.issued)),
                parts.stars_cell(corp, after),
                _new_price(scene, held.price, after.price),
            ]
        )
        for label, after in (("picture-issue", issued), ("label-pass.phase-8", held))
    ]
    columns = [
        Column(LEFT + 20, "", left=True),
        Column(480, words("picture-treasury")),
        Column(650, words("picture-column.shares")),
        Column(820, words("picture-column.stars")),
        Column(1040, words("picture-column.price")),
    ]
    # What the money is for: every company on offer can be auctioned next turn.
    rest = [parts.table(columns, rows), _prices(scene, corp), *investing.offer(scene, board.offer)]
    return first_that_fits([subjects.corporation(scene, corp, wagons), *rest] for wagons in (True, False))


def flotation(scene: Scene[View]) -> Sequence[Block]:
    board = scene.view.board
    company = board.queue[0]
    seat = board.holder(company)[0]
    assert seat is not None
    cash = board.players[seat].cash

    return [
        _founder(scene, company, seat),
        powers(scene, ipo.unformed(board), company),
        _opening_prices(scene, company, ipo.prices(board, company, cash)),
    ]


def powers(scene: Scene[View], corps: Sequence[Corp], company: Company | None = None) -> Block:
    """With a `company`, also what each corporation would earn from it."""
    words = scene.words

    def row(corp: Corp) -> Row:
        def draw(canvas: Canvas, box: Box) -> None:
            parts.engine(canvas, LEFT + 6, box.centre[1], corp)

        cells = [Cell(words(f"power-{corp}")), Cell(str(CHARTERS[corp].shares), FADED)]
        if company:
            cells.append(parts.income_cell(accounts.earnings(scene.view.board.costs, corp, [company]).total))
        return Row(cells, draw)

    columns = [
        Column(184, words("picture-column.power" if company else "picture-figure.power"), left=True),
        Column(1110, words("picture-column.shares")),
        *([Column(980, words("picture-income"))] if company else []),
    ]
    return parts.table(columns, [row(corp) for corp in corps], 78)


def _founder(scene: Scene[View], company: Company, seat: int) -> Block:
    board, words = scene.view.board, scene.words
    income, height = accounts.net_income(board.costs, [company]), 200
    shown = {
        words("picture-figure.face"): Cell(str(face(company))),
        words("picture-if-kept"): parts.income_cell(income),
        words("picture-figure.cash"): Cell(str(board.players[seat].cash)),
    }

    def draw(canvas: Canvas, top: int) -> None:
        box, tier = Box(LEFT, top, RIGHT, top + height), CARDS[company].tier
        canvas.rect(box, PAPER, CORNER)
        pieces.band(canvas, box, 78, art.TIER_COLOURS[tier - 1])
        x = canvas.text((LEFT + 24, top + 40), company, 68, NIGHT, "Black").right
        x = canvas.put(art.stars(tier, 44), (x + 20 + 22 * tier, top + 38), "stars").right
        parts.named(canvas, scene, max(x + 30, 640), top + 39, seat, RIGHT - 16)
        parts.figures(canvas, box._replace(top=top + 76), shown)

    return Block(height, draw)


def _opening_prices(scene: Scene[View], company: Company, prices: Sequence[int]) -> Block:
    """A column for each price that the founder can afford."""
    words, pitch, left = scene.words, 66, 330
    step = min(170, (RIGHT - 8 - left) // len(prices))
    labels = ("opening", "paid", "received", "treasury", "needed")

    def draw(canvas: Canvas, top: int) -> None:
        whole = Box(LEFT, top, RIGHT, top + pitch * len(labels))
        canvas.rect(whole, PAPER, CORNER)
        pieces.band(canvas, whole, pitch, GOLD)
        for index, label in enumerate(labels):
            y = top + index * pitch
            if index == 2:
                canvas.rect(Box(LEFT, y, RIGHT, y + pitch), SHADE)
            if index == 4:
                canvas.rect(Box(LEFT, y, RIGHT, y + pitch), SHADE, CORNER)
                canvas.rect(Box(LEFT, y, RIGHT, y + CORNER), SHADE)
            said = Cell(words(f"picture-ipo.{label}"), FADED if index else NIGHT, LABEL + 4)
            parts.write(canvas, LEFT + 16, y + pitch / 2, said, left=True)
        for column, price in enumerate(prices):
            shares, paid = ipo.terms(company, price)
            formed = Corporation(paid + shares * price, [company], price, 2 * shares, None)
            # Before the power is chosen, so without the stars that one of them adds.
            stars = parts.stars_cell("", formed)
            cells = [
                Cell(str(price), NIGHT, 56),
                Cell(str(paid)),
                Cell(str(shares)),
                Cell(str(formed.cash)),
                stars,
            ]
            for index, cell in enumerate(cells):
                parts.write(canvas, left + (column + 0.5) * step, top + (index + 0.5) * pitch, cell)

    return Block(pitch * len(labels), draw)
