"""Looking things up: a company, a corporation or a player, with its synergy partners and who owns them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from render.canvas import Box, Canvas
from render.house import CORNER
from render.names import LETTERS, shorten
from render.presenter import Page, Scene
from render.rolling_stock_stars import pieces, texts
from render.rolling_stock_stars.art import PAPER, SHADE
from render.rolling_stock_stars.close_ups import dealing, financing, investing, parts, subjects
from render.rolling_stock_stars.close_ups.parts import HEAD, TICKET_ROW, WAGON_ROW, Cell, Ticket
from render.rolling_stock_stars.close_ups.sheet import sheet, spare
from render.rolling_stock_stars.close_ups.subjects import FIGURES
from render.rolling_stock_stars.pieces import LEFT, RIGHT, SPAN, Block
from render.words import signed
from rules.facts import Seat
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import CARDS, CHARTERS, Company, Corp, face
from rules.rolling_stock_stars.state import Board, View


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


def _card(scene: Scene[View], page: str, blocks: Sequence[Block], found: Mapping[Company, int]) -> Canvas:
    """With as many rows of partners as the sheet holds, the best first. The text lists them all."""
    words = scene.words
    shown = [Ticket(one, str(face(one)), synergy, owned=True) for one, synergy in found.items()]
    if shown and (room := spare(blocks)) > HEAD + TICKET_ROW:
        title, note = words("picture-partners"), words("picture-legend.partners")
        blocks = [*blocks, parts.tickets(scene, title, note, shown, room)]
    return sheet(scene, words(f"picture-card.{page}"), blocks)


def _still(scene: Scene[View]) -> Scene[View]:
    """A card marks no move."""
    return replace(scene, history=())


def _figures(scene: Scene[View], figures: Mapping[str, Cell]) -> dict[str, Cell]:
    return {scene.words(f"picture-figure.{name}"): cell for name, cell in figures.items()}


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
    scene, board, card = _still(scene), scene.view.board, CARDS[company]
    more = {"printed": Cell(signed(card.income)), "range": Cell(f"{card.low}–{card.high}")}
    where = texts.whereabouts(scene.words, board, company)
    if board.holder(company) != (None, None):
        where = scene.words("picture-owner", owner=where)
    subject = subjects.company(scene, company, _figures(scene, more), where)
    return _card(scene, "company", [subject], in_play(board, [company]))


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
    scene, board, words = _still(scene), scene.view.board, scene.words
    if corp is None or corp not in board.corps:
        return _card(scene, "corporation", [financing.powers(scene, tuple(CHARTERS))], {})
    companies = board.corps[corp].companies
    earned = accounts.earnings(board.costs, corp, companies)
    sources = earned._replace(cost=-earned.cost)._asdict()

    def income(canvas: Canvas, top: int) -> None:
        box = Box(LEFT, top, RIGHT, top + FIGURES)
        canvas.rect(box, PAPER, CORNER)
        parts.figures(
            canvas, box, _figures(scene, {name: parts.income_cell(n) for name, n in sources.items()})
        )

    owned = [dealing.for_sale(board, company)._replace(owned=False) for company in reversed(companies)]
    title, note = words("picture-figure.companies"), words("picture-legend.owned")
    blocks = [
        subjects.corporation(scene, corp, wagons=False),
        Block(FIGURES, income),
        parts.tickets(scene, title, note, owned, HEAD + 6 + 3 * TICKET_ROW),
    ]
    return _card(scene, "corporation", blocks, in_play(board, companies))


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
    scene, board, seat = _still(scene), scene.view.board, _whose(scene, chosen)
    player = board.players[seat]
    held = [corp for corp in board.price_order if corp in player.shares]
    worth, faces = accounts.worth(board, seat), sum(map(face, player.companies))
    figures = {"cash": player.cash, "shares": worth - player.cash - faces, "companies": faces, "worth": worth}
    tracks = parts.trains(player.companies, SPAN - 32)
    height = 76 + FIGURES + WAGON_ROW * len(tracks)

    def draw(canvas: Canvas, top: int) -> None:
        box = Box(LEFT, top, RIGHT, top + height)
        canvas.rect(box, PAPER, CORNER)
        pieces.band(canvas, box, 72, SHADE)
        parts.named(canvas, scene, LEFT + 12, top + 36, seat, RIGHT - 12)
        shown = _figures(scene, {name: Cell(str(value)) for name, value in figures.items()})
        parts.figures(canvas, box._replace(top=top + 72), shown)
        parts.wagons(canvas, LEFT + 16, top + 72 + FIGURES, tracks)

    shares = [investing.share_market(scene, held, trains=False), parts.key(scene)] if held else []
    return _card(scene, "player", [Block(height, draw), *shares], _wanted(board, seat))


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
