"""Looking things up: a company, a corporation or a player, with its synergy partners and who owns them."""

from collections.abc import Mapping, Sequence

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.names import LETTERS, shorten
from render.presenter import Page, Scene
from render.rolling_stock_stars import art, holdings, market, pieces, texts
from render.rolling_stock_stars.art import FADED, MIST, NIGHT, PAPER, TICKET_HEIGHT
from render.rolling_stock_stars.pieces import LEFT, RIGHT, TICKET_STEP, Block
from render.words import signed
from rules.facts import Seat
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import CARDS, CHARTERS, Company, Corp, face
from rules.rolling_stock_stars.state import Board, View

ACROSS, PARTNER_ROW = 6, TICKET_HEIGHT + 44


def partners(board: Board, companies: Sequence[Company]) -> dict[Company, int]:
    """What each other company would add to these in synergy, the best first."""
    found = {other: accounts.synergy_with(other, companies) for other in CARDS if other not in companies}
    ranked = sorted(found, key=lambda other: (texts.out_of_play(board, other), -found[other]))
    return {other: found[other] for other in ranked if found[other]}


def in_play(board: Board, companies: Sequence[Company]) -> dict[Company, int]:
    return {
        other: value
        for other, value in partners(board, companies).items()
        if not texts.out_of_play(board, other)
    }


def _partner_lines(scene: Scene[View], found: Mapping[Company, int]) -> list[str]:
    words, by_owner = scene.words, dict[str, list[str]]()
    for company, value in found.items():
        by_owner.setdefault(texts.whereabouts(words, scene.view.board, company), []).append(
            f"{company} +{value}"
        )
    lines = ["- " + words("labelled", label=owner, value=", ".join(held)) for owner, held in by_owner.items()]
    return [words("text-partners"), *lines] if lines else []


def _partner_block(scene: Scene[View], found: Mapping[Company, int]) -> Block:
    board, words = scene.view.board, scene.words
    height = 46 + PARTNER_ROW * -(-len(found) // ACROSS)

    def draw(canvas: Canvas, top: int) -> None:
        canvas.rect(Box(LEFT, top, RIGHT, top + height), NIGHT, CORNER)
        x = pieces.heading(canvas, (LEFT + 22, top + 22), words("picture-partners")).right
        canvas.text((x + 14, top + 22), words("picture-legend.partners"), 22, MIST, "Semibold")
        for index, (company, value) in enumerate(found.items()):
            at = LEFT + 22 + index % ACROSS * TICKET_STEP, top + 44 + index // ACROSS * PARTNER_ROW
            box = pieces.ticket(canvas, at, board, company, value, texts.out_of_play(board, company))
            seat, corp = board.holder(company)
            x, y = box.left + 2, box.bottom + 20
            if seat is not None:
                x = canvas.put(house.seat_badge(seat, 32), (x + 16, y), "owner").right + 6
            size, colour = (24, MIST) if seat is None and not corp else (30, PAPER)
            canvas.text(
                (x, y),
                texts.whereabouts(words, board, company),
                size,
                colour,
                "Semibold",
                width=box.right - x,
            )

    return Block(height, draw)


def _card(scene: Scene[View], page: str, blocks: Sequence[Block], found: Mapping[Company, int]) -> Canvas:
    """With as many rows of partners as the sheet holds, the best first. The text lists them all."""
    ranked = list(found.items())
    while ranked and not pieces.fit([*blocks, _partner_block(scene, dict(ranked))], foot=0):
        ranked.pop()
    below = [_partner_block(scene, dict(ranked))] if ranked else []
    return pieces.sheet(scene.view.board, scene.words(f"picture-card.{page}"), [*blocks, *below])


def _figures(canvas: Canvas, scene: Scene[View], top: int, figures: Mapping[str, str]) -> None:
    for (name, value), cell in zip(figures.items(), pieces.columns(len(figures), top, 0), strict=True):
        x = cell.centre[0]
        canvas.text((x, top + 34), scene.words(f"picture-figure.{name}"), 28, FADED, "Semibold", "centre")
        canvas.text((x, top + 94), value, 64, INK, "Black", "centre")


def company_text(scene: Scene[View], company: Company | None) -> list[str]:
    words, board = scene.words, scene.view.board
    if company is None:
        return [texts.offer_line(words, board), words("text-pick.company")]
    card = CARDS[company]
    line = words(
        "text-company",
        company=company,
        name=card.name,
        tier=card.tier,
        face=card.face,
        low=card.low,
        high=card.high,
        income=card.income,
        cost=board.costs[card.tier - 1],
        where=texts.whereabouts(words, board, company),
    )
    return [line, *_partner_lines(scene, partners(board, [company]))]


def company_picture(scene: Scene[View], company: Company | None) -> Canvas | None:
    if company is None:
        return None
    board, words, card = scene.view.board, scene.words, CARDS[company]
    net = accounts.net_income(board.costs, [company])
    figures = {
        "face": str(card.face),
        "range": f"{card.low}–{card.high}",
        "printed": signed(card.income),
        "net": signed(net),
    }

    def draw(canvas: Canvas, top: int) -> None:
        box = Box(LEFT, top, RIGHT, top + 340)
        canvas.rect(box, PAPER, CORNER)
        pieces.band(canvas, box, 190, art.TIER_COLOURS[card.tier - 1])
        canvas.text((LEFT + 28, top + 72), company, 104, NIGHT, "Black")
        canvas.put(art.stars(card.tier, 56), (RIGHT - 28 - 28 * card.tier, top + 52))
        where = texts.whereabouts(words, board, company)
        if board.holder(company) != (None, None):
            where = words("picture-owner", owner=where)
        canvas.text((RIGHT - 28, top + 108), where, 34, NIGHT, align="right", width=600)
        canvas.text((LEFT + 28, top + 156), card.name, 34, NIGHT, "It")
        _figures(canvas, scene, top + 190, figures)

    return _card(scene, "company", [Block(340, draw)], partners(board, [company]))


def corporation_text(scene: Scene[View], corp: Corp | None) -> list[str]:
    words, board = scene.words, scene.view.board
    if corp is None:
        powers = [words("labelled", label=f"- {code}", value=words(f"power-{code}")) for code in CHARTERS]
        return [*powers, words("text-pick.corporation")]
    charter = CHARTERS[corp]
    lines = [
        words(
            "text-charter",
            corp=corp,
            name=charter.name,
            shares=charter.shares,
            power=words(f"power-{corp}.text"),
        )
    ]
    if corp not in board.corps:
        return [*lines, words("text-unformed")]
    companies = board.corps[corp].companies
    earned = accounts.earnings(board.costs, corp, companies)
    held = [
        f"{words.name(seat)} {board.players[seat].shares[corp]}"
        for seat in board.order
        if corp in board.players[seat].shares
    ]
    return [
        *lines,
        texts.corporation_line(words, board, corp),
        " · ".join([texts.ownership(words, board, corp), *held]),
        words("text-earnings", **earned._asdict(), total=signed(earned.total)),
        *_partner_lines(scene, in_play(board, companies)),
    ]


def corporation_picture(scene: Scene[View], corp: Corp | None) -> Canvas:
    board, words = scene.view.board, scene.words
    if corp is None or corp not in board.corps:
        blocks = [
            market.price_row(scene),
            market.charters(scene, words("picture-column.corporations"), tuple(CHARTERS)),
        ]
        return _card(scene, "corporation", blocks, {})
    corporation = board.corps[corp]
    earned = accounts.earnings(board.costs, corp, corporation.companies)

    def accounts_line(canvas: Canvas, top: int) -> None:
        canvas.rect(Box(LEFT, top, RIGHT, top + 72), PAPER, CORNER)
        x, y = LEFT + 14, top + 38
        x = pieces.figure(canvas, (x, y), words("picture-column.price"), str(corporation.price))
        for name, amount in (("cost", -earned.cost), ("synergy", earned.synergy), ("power", earned.power)):
            x = pieces.figure(
                canvas, (x, y), words(f"picture-figure.{name}"), signed(amount), art.tone(amount)
            )
        pieces.shares(canvas, RIGHT - 14 - pieces.TOKEN * CHARTERS[corp].shares, y + 4, board, corp)

    blocks = [holdings.shelf(scene, [holdings.of_corporation(scene, corp)]), Block(72, accounts_line)]
    return _card(scene, "corporation", blocks, in_play(board, corporation.companies))


def _whose(scene: Scene[View], seat: Seat | None) -> Seat:
    return next(s for s in (seat, scene.view.seat, scene.view.board.order[0]) if s is not None)


def _wanted(board: Board, seat: Seat) -> dict[Company, int]:
    """The partners of all that a player decides for, each at its best."""
    groups = [board.players[seat].companies, *(board.corps[corp].companies for corp in board.presided(seat))]
    found = sorted((pair for group in groups for pair in in_play(board, group).items()), key=lambda p: -p[1])
    best: dict[Company, int] = {}
    for company, value in found:
        best.setdefault(company, value)
    return best


def player_text(scene: Scene[View], chosen: Seat | None) -> list[str]:
    words, board, seat = scene.words, scene.view.board, _whose(scene, chosen)
    return [
        texts.player_line(words, board, seat),
        *(texts.corporation_line(words, board, corp) for corp in board.presided(seat)),
        *_partner_lines(scene, _wanted(board, seat)),
    ]


def player_picture(scene: Scene[View], chosen: Seat | None) -> Canvas:
    board, words, seat = scene.view.board, scene.words, _whose(scene, chosen)
    player = board.players[seat]
    held = [corp for corp in board.price_order if corp in player.shares]
    worth, faces = accounts.worth(board, seat), sum(map(face, player.companies))
    figures = {"cash": player.cash, "shares": worth - player.cash - faces, "companies": faces, "worth": worth}
    tracks = pieces.trains(player.companies, pieces.SPAN - 32)
    height = 204 + pieces.WAGON_ROW * len(tracks)

    def draw(canvas: Canvas, top: int) -> None:
        pieces.name_plate(canvas, Box(LEFT, top, RIGHT, top + height), words, seat, 60, 0)
        _figures(canvas, scene, top + 60, {name: str(value) for name, value in figures.items()})
        for index, companies in enumerate(tracks):
            pieces.wagons(canvas, LEFT + 16, top + 226 + index * pieces.WAGON_ROW, companies)

    blocks = [
        Block(height, draw),
        market.corporations(scene, held, live=False) if held else market.price_row(scene),
    ]
    return _card(scene, "player", blocks, _wanted(board, seat))


def _companies(scene: Scene[View]) -> dict[str, Company]:
    """Those on the table first, since a list of suggestions holds only 25."""
    board = scene.view.board
    ranked = sorted(CARDS, key=lambda company: texts.out_of_play(board, company))
    return {f"{company} · {CARDS[company].name}": company for company in ranked}


PAGES: Sequence[Page[View]] = (
    Page("company", company_text, company_picture, choices=_companies),
    Page(
        "corporation",
        corporation_text,
        corporation_picture,
        choices=lambda _: {f"{corp} · {charter.name}": corp for corp, charter in CHARTERS.items()},
    ),
    Page(
        "player",
        player_text,
        player_picture,
        choices=lambda scene: {
            f"{LETTERS[seat]} · {shorten(scene.words.name(seat), 80)}": seat
            for seat in scene.view.board.order
        },
    ),
)
