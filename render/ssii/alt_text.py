"""The board and the hand in words."""

from render.presenter import Scene
from render.ssii import pages, phrases
from render.ssii.close_up.cards import MOST_SHOWN
from render.ssii.phrases import figure, money
from render.words import Words
from rules.facts import Seat
from rules.ssii.components import BOX, CardId, Site
from rules.ssii.state import Person, View

PANEL_CHARACTERS = 1100


def board_text(scene: Scene[View]) -> list[str]:
    words, board = scene.words, scene.view.board
    seats = range(len(board.firms))
    scores = ", ".join(f"{words.name(seat)} {figure(words, board.score(seat))}" for seat in seats)
    return [
        words("text-scores", round=phrases.round_caption(words, board), scores=scores),
        *(_site(scene, site) for site in board.sites),
        *(_firm(scene, seat) for seat in seats),
    ]


def _listed(items: list[str]) -> str:
    return ", ".join(items) or "–"


def _bug(words: Words, name: CardId | None) -> str:
    if not name:
        return ""
    effects = words.join(phrases.card_effects(words, name))
    return " " + words("text-bug", card=words.noun("card", name), effects=effects)


def _who(words: Words, person: Person) -> str:
    grade = words.noun("grade", person.grade)
    if person.owner is None or person.owner == person.cap:
        return grade
    return words("text-site.lent", who=grade, owner=words.name(person.owner))


def _site(scene: Scene[View], site: Site) -> str:
    words, board = scene.words, scene.view.board
    client = board.sites[site]
    staff = [
        f"{rank}. {words('text-site.outsider') if p.cap is None else words.name(p.cap)} ({_who(words, p)})"
        for rank, p in enumerate(client.staff, 1)
    ]
    if grade := board.agenda.reserved.get(site):
        staff.append(f"{len(staff) + 1}. {words('text-site.reserved', **phrases.grade_args(words, grade))}")
    return words(
        "text-site",
        site=words.noun("site", site),
        staff=_listed(staff),
        free=board.free(site),
        lobby=_listed(list(map(words.name, client.lobby))),
    ) + _bug(words, client.bug)


def _firm(scene: Scene[View], seat: Seat) -> str:
    words, firm = scene.words, scene.view.board.firms[seat]
    failures = " " + words("text-firm.failures", count=firm.bankruptcies) if firm.bankruptcies else ""
    if firm.bankrupt:
        return words("text-firm.bankrupt", name=words.name(seat)) + failures
    bench = [
        words("text-firm.waiting", grade=_who(words, p), turns=BOX.patience - p.steps) for p in firm.bench
    ]
    pupils = [
        words("text-firm.learning", grade=_who(words, p), turns=BOX.course - p.steps) for p in firm.classroom
    ]
    summary = words(
        "text-firm",
        name=words.name(seat),
        cash=money(words, firm.cash),
        cards=scene.view.hand_sizes[seat],
        bench=_listed(bench),
        pupils=_listed([words("text-firm.trainer")] * bool(pupils) + pupils),
        desk=_listed([words.noun("grade", grade) for grade in firm.desk]),
    )
    return summary + _bug(words, firm.bug) + failures


def hand_text(scene: Scene[View], drawn: bool) -> list[str]:
    """Cards are listed only where the picture does not show them."""
    words, view, board, seat = scene.words, scene.view, scene.view.board, scene.view.seat
    assert seat is not None
    cards = [
        words("text-card", number=number, title=words.noun("card", card), rule=phrases.card_rule(words, card))
        for number, card in enumerate(view.hand, 1)
        if number > MOST_SHOWN * drawn
    ]
    standing = words(
        "text-own",
        cash=money(words, board.firms[seat].cash),
        next=phrases.change(words, board.forecast(seat)),
        score=figure(words, board.score(seat)),
    )
    mine = sorted((o for o in board.offers if seat in o.terms.sides), key=lambda offer: offer.author == seat)
    deals = [pages.offer_line(scene, offer) for offer in mine]
    for deal in board.contracts_of(seat):
        what = phrases.contract_object(words, deal.terms, view.aside.get(deal.number))
        key = "brief" if deal.delivered else "pending"
        brief = words(f"text-contract.{key}", object=what, value=deal.value, term=deal.term)
        deals.append(words("text-contract", number=deal.number, terms=brief))
    return [*cards, standing, *pages.within(deals, PANEL_CHARACTERS)]


def hand_twin(scene: Scene[View]) -> list[str]:
    """The panel's picture also shows the seat's firm and the sites."""
    assert scene.view.seat is not None
    sites = [_site(scene, site) for site in scene.view.board.sites]
    return [*hand_text(scene, drawn=False), _firm(scene, scene.view.seat), *sites]
