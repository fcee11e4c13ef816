"""What a first game explains, from the learner's position."""

from collections.abc import Iterator
from typing import Any

from render.presenter import Lesson, Scene
from render.ssii import phrases
from render.words import Words
from rules.facts import Seat
from rules.ssii import forms, odds, staff, turn
from rules.ssii.components import BOX, CARDS, PAY, PUPILS, WORKERS, Do, Grade, Site, halves
from rules.ssii.state import Board, Phase, View

HELPFUL = (Do.CANDIDATES, Do.BOOST, Do.OPEN)  # effects that make the plainest examples, best first


def lessons(scene: Scene[View]) -> dict[str, str]:
    return {name: scene.words(f"lesson-{name}", **args) for name, args in _raised(scene.words, scene.view)}


def _raised(words: Words, view: View) -> Iterator[Lesson]:
    board, seat = view.board, view.seat
    assert seat is not None
    yield _goal(words, board, seat)
    if offer := next((offer for offer in board.offers if offer.reader == seat), None):
        yield "answer", {"offer": offer.number, "costs": "no" if offer.reserved else "yes"}
    if seat != board.active:
        return
    match board.phase:
        case Phase.ACT:
            yield from _active_period(words, view, seat)
        case Phase.BOOK:
            yield _book(words, board)
        case Phase.DISCARD:
            yield "discard", {"held": view.hand_sizes[seat], "most": BOX.hand}
        case Phase.RESTART:
            yield "restart", {"cash": phrases.money(words, halves(BOX.starting_cash)), "cards": BOX.hand}
    if board.firms[seat].cash < 0 and board.phase is not Phase.RESTART:
        cash = phrases.money(words, board.firms[seat].cash)
        yield "debt", {"cash": cash, "chance": odds.solvency(board, seat).chance}


def _goal(words: Words, board: Board, seat: Seat) -> Lesson:
    return "goal", {
        "score": phrases.figure(words, board.score(seat)),
        "cash": phrases.money(words, board.firms[seat].cash),
        "finish": str(board.options.finish),
        "last": board.last_round,
        "fortune": board.options.fortune,
    }


def _active_period(words: Words, view: View, seat: Seat) -> Iterator[Lesson]:
    board = view.board
    firm, agenda = board.firms[seat], board.agenda
    yield _actions(words, board, seat) if agenda.actions else ("end", {})
    for site, grade in list(agenda.reserved.items())[-1:]:
        sent = "yes" if staff.spare(board, grade) >= 0 else "no"
        pay = phrases.money(words, PAY[grade])
        yield (
            "reserved",
            {"site": _site(words, site), "pay": pay, "sent": sent, **phrases.grade_args(words, grade)},
        )
    if board.round == board.last_round:
        yield "last-round", {"seats": BOX.bench - len(firm.bench)}
    candidates = [grade for grade in WORKERS if not forms.cannot_interview(board, grade)]
    if agenda.actions and candidates:
        grade = candidates[0]
        chance, pay = odds.hiring(board, seat, grade).chance, phrases.money(words, PAY[grade])
        yield (
            "interview",
            {"chance": chance, "points": BOX.points[grade], "pay": pay, **phrases.grade_args(words, grade)},
        )
    if view.hand:
        card = next((name for do in HELPFUL for name in view.hand if CARDS[name].effects[0].do is do), None)
        card = card or view.hand[0]
        effect = phrases.card_effects(words, card)[0]
        yield "cards", {"count": len(view.hand), "card": words.noun("card", card), "effect": effect}
    if agenda.actions:
        yield from _ideas(words, board, seat)


def _actions(words: Words, board: Board, seat: Seat) -> Lesson:
    args: dict[str, Any] = {"actions": board.agenda.actions, "site": "none"}
    if sites := [site for site in board.appointments(seat) if not forms.cannot_place(board, site)]:
        grade = next((grade for grade in WORKERS if staff.spare(board, grade) > 0), Grade.BEGINNER)
        chance = odds.placing(board, seat, sites[0], grade).chance
        sent = "yes" if staff.spare(board, grade) > 0 else "no"
        args |= {
            "site": _site(words, sites[0]),
            "chance": chance,
            "sent": sent,
            **phrases.grade_args(words, grade),
        }
    return "actions", args


def _ideas(words: Words, board: Board, seat: Seat) -> Iterator[Lesson]:
    firm = board.firms[seat]
    if waiting := [p for p in firm.bench if p.grade in WORKERS and p.steps > 1]:
        person = max(waiting, key=lambda person: person.steps)
        cost = phrases.money(words, board.accounts(seat)[1])
        yield (
            "bench",
            {"cost": cost, "turns": BOX.patience - person.steps, **phrases.grade_args(words, person.grade)},
        )
    climbs = [
        (site, rank)
        for site, client in board.sites.items()
        if not forms.cannot_visit(board, site)
        for rank in staff.climbers(client, seat)[-1:]
    ]
    for site, rank in climbs[:1]:
        yield "ranks", {"site": _site(words, site), "rank": rank, "places": board.sites[site].places}
    in_time = board.round + BOX.course <= board.last_round
    if in_time and (pupils := [grade for grade in PUPILS if not forms.cannot_train(board, grade)]):
        yield "training", {"rounds": BOX.course, **phrases.grade_args(words, pupils[0])}
    if 2 < board.round < board.last_round and board.rivals(seat):
        yield "contracts", {"price": phrases.price(words, str(BOX.sale_price[Grade.BEGINNER]))}


def _book(words: Words, board: Board) -> Lesson:
    site = max(
        (site for site in board.sites if not turn.cannot_book(board, site)), key=board.free, default=None
    )
    return "book", {
        "left": turn.bookings_left(board),
        "site": _site(words, site) if site else "none",
        "free": board.free(site) if site else 0,
    }


def _site(words: Words, site: Site) -> str:
    return words.noun("site", site)
