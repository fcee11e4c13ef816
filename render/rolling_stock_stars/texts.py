"""The position in words: the board's text version, and the lines that the panel and the cards share."""

from collections.abc import Iterable, Iterator

from render.presenter import Scene
from render.words import Words, signed
from rules.facts import Seat
from rules.rolling_stock_stars import accounts, deals, deck
from rules.rolling_stock_stars.components import BOX, CARDS, TIERS, TOP, Company, Corp
from rules.rolling_stock_stars.state import Board, Phase, View


def codes(words: Words, companies: Iterable[Company]) -> str:
    return ", ".join(companies) or words("text-nothing")


def out_of_play(board: Board, company: Company) -> bool:
    """Closed, lost in a bankruptcy, or of a tier that the deck has finished without it."""
    return company in board.gone or (CARDS[company].tier <= board.era and company not in deck.seen(board))


def whereabouts(words: Words, board: Board, company: Company) -> str:
    seat, corp = board.holder(company)
    if corp or seat is not None:
        return corp or words.name(seat or 0)
    if company in board.foreign.companies:
        return words("text-where.foreign")
    if company in board.offer:
        return words("text-where.offer")
    return words("text-where.out" if out_of_play(board, company) else "text-where.unseen")


def player_line(words: Words, board: Board, seat: Seat) -> str:
    player = board.players[seat]
    held = [f"{player.shares[corp]} {corp}" for corp in board.price_order if corp in player.shares]
    parts = [words("text-player", name=words.name(seat), cash=player.cash, worth=accounts.worth(board, seat))]
    if held:
        parts.append(words("text-player.shares", shares=", ".join(held)))
    if player.companies:
        income = signed(accounts.player_income(board, seat))
        parts.append(words("text-player.companies", companies=codes(words, player.companies), income=income))
    return " · ".join(parts)


def corporation_line(words: Words, board: Board, corp: Corp) -> str:
    corporation = board.corps[corp]
    parts = [
        words(
            "text-corporation",
            corp=corp,
            price=corporation.price,
            cash=corporation.cash,
            income=signed(accounts.income(board, corp)),
        )
    ]
    if board.phase is Phase.ACQUISITION and (cash := deals.spendable(board, corp)) != corporation.cash:
        parts.append(words("text-corporation.spendable", cash=cash))
    if corporation.price != TOP:
        held = accounts.stars(corp, corporation.companies, corporation.cash)
        parts.append(
            words("text-corporation.stars", stars=held, required=accounts.required_stars(corporation))
        )
    return " · ".join([*parts, codes(words, corporation.companies)])


def ruin_lines(words: Words, board: Board, seat: Seat) -> Iterator[str]:
    """Told from phase 1, while a shareholder can still sell or mend matters."""
    if board.over or board.phase >= Phase.INCOME:
        return
    for corp in board.players[seat].shares:
        cash, income = board.corps[corp].cash, accounts.income(board, corp)
        if cash + income < 0:
            yield "⚠️ " + words("warning-ruin", corp=corp, cash=cash, income=signed(income))


def ownership(words: Words, board: Board, corp: Corp) -> str:
    president = board.corps[corp].president
    who = (
        words("picture-receiver")
        if president is None
        else words("text-president", name=words.name(president))
    )
    return words(
        "text-ownership",
        who=who,
        issued=board.corps[corp].issued,
        bank=board.in_bank(corp),
        unissued=board.unissued(corp),
    )


def offer_line(words: Words, board: Board) -> str:
    cards = [
        words(
            "text-offer.later" if company in board.unavailable else "text-offer.now",
            company=company,
            face=CARDS[company].face,
            income=signed(accounts.net_income(board.costs, [company])),
        )
        for company in board.offer
    ]
    return words("text-offer", cards=codes(words, cards), deck=board.deck_left)


def board_lines(scene: Scene[View]) -> list[str]:
    words, board = scene.words, scene.view.board
    phase = words("picture-over" if board.over else f"phase-{board.phase.value}")
    lines = [words("text-turn", turn=board.turn, phase=phase, last="yes" if board.flipped else "no")]
    lines += [player_line(words, board, seat) for seat in board.order]
    lines += [
        f"{corporation_line(words, board, corp)} · {ownership(words, board, corp)}"
        for corp in board.price_order
    ]
    foreign = board.foreign
    lines += [
        offer_line(words, board),
        words("text-foreign", cash=foreign.cash, companies=codes(words, foreign.companies)),
    ]
    if any(board.costs):
        tier = max(tier for tier in TIERS if BOX.costs[board.era][tier - 1])
        lines.append(words("text-costs", cost=board.costs[0], tier=tier))
    return lines
