"""What can be looked up: accounts sheets, contracts, the sum behind each roll, and the deck."""

from collections.abc import Mapping
from itertools import groupby, pairwise
from typing import Any

from render.names import LETTERS
from render.presenter import Page, Scene
from render.ssii import phrases
from render.words import Words, signed
from rules.facts import Seat
from rules.ssii import contracts, events, odds
from rules.ssii.components import BOX, CARDS, GRADES, WORKERS, CardId, Grade, Site
from rules.ssii.odds import Odds
from rules.ssii.state import Contract, Proposal, View

MOST_CHARACTERS = 3300
LATEST_ROLLS = 4
COLUMNS = ("sites", "bench", "training", "credit", "debit")


def _players(scene: Scene[View]) -> Mapping[str, Seat]:
    return {f"{LETTERS[seat]} {scene.words.name(seat)}": seat for seat in range(len(scene.view.hand_sizes))}


def _whose(scene: Scene[View], seat: Seat | None) -> Seat:
    return next(s for s in (seat, scene.view.seat, scene.view.board.active) if s is not None)


def accounts(scene: Scene[View], seat: Seat | None) -> list[str]:
    words, seat = scene.words, _whose(scene, seat)
    firm = scene.view.board.firms[seat]

    rows, balance = [], None
    for line in firm.sheet:
        if line.opening != balance:
            rows.append(words("page-accounts.opening", cash=phrases.money(words, line.opening)))
        balance, sums = line.balance, (line.missions, -line.bench, -line.training, line.credit, -line.debit)
        parts = [
            f"{words(f'page-accounts.{column}')}\u00a0{phrases.change(words, amount)}"
            for column, amount in zip(COLUMNS, sums, strict=True)
            if amount
        ]
        if line.round or parts:
            cash = phrases.money(words, balance)
            # The open line gets its round only when the firm's next turn begins.
            key = "line" if line.round else "first" if len(firm.sheet) == 1 else "since"
            rows.append(
                words(f"page-accounts.{key}", round=line.round, sums=", ".join(parts) or "0", cash=cash)
            )
    latest = within(rows[::-1], MOST_CHARACTERS)[::-1]
    title = words("page-accounts.title", name=words.name(seat))
    return [title, *["…"] * (len(latest) < len(rows)), *latest, words("page-accounts.key")]


def offer_line(scene: Scene[View], offer: Proposal) -> str:
    board, card = scene.view.board, scene.view.aside.get(offer.number)
    value = contracts.value_date(board, offer.terms, offer.host)
    terms = phrases.contract_terms(scene.words, offer.terms, value, value == board.round, card)
    rule = f" 🔒 {phrases.card_rule(scene.words, card)}" if card else ""
    return scene.words("text-offer", number=offer.number, terms=terms) + rule


def _contract_line(scene: Scene[View], deal: Contract) -> str:
    words = scene.words
    terms = phrases.contract_terms(words, deal.terms, deal.value, False, scene.view.aside.get(deal.number))
    signing = words("text-contract.signed", round=deal.signed)
    return words("text-contract", number=deal.number, terms=f"{terms} {signing}")


def open_contracts(scene: Scene[View], seat: Seat | None) -> list[str]:
    board = scene.view.board
    lines = [_contract_line(scene, deal) for deal in board.contracts if seat in (None, *deal.terms.sides)]
    lines += [offer_line(scene, offer) for offer in board.offers if seat in (None, *offer.terms.sides)]
    shown = within(lines, MOST_CHARACTERS)
    if len(shown) < len(lines):
        shown.append(scene.words("page-contracts.more", count=len(lines) - len(shown)))
    return shown or [scene.words("page-contracts.none")]


def within(lines: list[str], characters: int) -> list[str]:
    """The first lines, as many as fit."""
    return [line for count, line in enumerate(lines, 1) if sum(map(len, lines[:count])) <= characters]


def _sum(words: Words, needed: Odds, grade: Grade | None = None, site: Site | None = None) -> str:
    roll, table = "placing" if site else "hiring" if grade else "solvency", BOX.table
    start = words(
        f"odds-{roll}",
        base=table.base,
        x=f"{table.x}×{needed.x}",
        y=f"{table.y}×{needed.y}",
        site=words.noun("site", site) if site else "",
        **phrases.grade_args(words, grade),
    )
    modifier = signed(needed.modifier)
    return words(
        "odds-sum",
        start=start,
        roll=roll,
        modifier=f"{modifier[0]} {modifier[1:]}" if needed.modifier else "none",
        total=needed.total,
        chance=needed.chance,
        held="no" if needed.total == needed.chance else "yes",
    )


def chances(scene: Scene[View], seat: Seat | None) -> list[str]:
    words, board, seat = scene.words, scene.view.board, _whose(scene, seat)
    # Where there is no appointment, a beginner's chance is enough to choose where to book.
    pitches = [(site, g) for site in board.sites for g in WORKERS[: 1 + (seat in board.sites[site].lobby)]]
    sums = [_sum(words, odds.placing(board, seat, s, g), g, s) for s, g in pitches if board.free(s)]
    sums += [_sum(words, odds.hiring(board, seat, g), g) for g in GRADES if g in board.firms[seat].desk]
    if board.firms[seat].cash < 0:
        sums.append(_sum(words, odds.solvency(board, seat)))
    latest = [
        words(
            "page-odds.rolled",
            name=words.name(attempt.seat),
            sum=_sum(words, attempt.odds, getattr(attempt, "grade", None), getattr(attempt, "site", None)),
            roll=result.roll,
        )
        for attempt, result in [p for p in pairwise(scene.events) if isinstance(p[1], events.Rolled)][
            -LATEST_ROLLS:
        ]
        if isinstance(attempt, events.Pitched | events.Interviewed | events.Audited)
        and isinstance(result, events.Rolled)
    ]
    return [
        words("page-odds.title", name=words.name(seat)),
        *(f"- {line}" for line in sums),
        *([words("page-odds.latest")] if latest else []),
        *(f"- {line}" for line in latest),
        words("page-odds.table", least=BOX.table.least, most=BOX.table.most),
    ]


def deck(scene: Scene[View], name: CardId | None) -> list[str]:
    words = scene.words
    if name:
        copies = words("page-cards.copies", kind=phrases.card_kind(name), count=CARDS[name].copies)
        line = words(f"card-{name}.line")
        return [f"### {words.noun('card', name)}", f"_{line}_", phrases.card_rule(words, name), copies]
    return [
        f"**{kind}**\n" + ", ".join(f"{words.noun('card', card)} ×{CARDS[card].copies}" for card in cards)
        for kind, cards in groupby(CARDS, phrases.card_kind)
    ]


PAGES: list[Page[Any]] = [
    Page("accounts", accounts, choices=_players),
    Page("contracts", open_contracts, choices=_players),
    Page("odds", chances, choices=_players),
    Page("cards", deck, choices=lambda scene: {scene.words.noun("card", card): card for card in CARDS}),
]
