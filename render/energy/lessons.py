"""What a newcomer needs to know just now, in the figures of their own position."""

from collections.abc import Iterator
from typing import Any

from render.energy.hand import card_rule
from render.energy.shifts import payouts
from render.presenter import Lesson, Scene
from rules.energy.components import BOX, CARDS, ENERGIES, Energy
from rules.energy.facts import DrewCard
from rules.energy.forms import unplayable
from rules.energy.state import Board, Phase, View

NEARLY_FULL = 3  # units missing
NEARLY_RICH = 70


def lessons(scene: Scene[View]) -> dict[str, str]:
    board, words = scene.view.board, scene.words
    nation = board.nations[board.active]
    decision = {Phase.ROLL: _before_rolling, Phase.TRADE: _trading, Phase.FLUCTUATE: _fluctuating}
    goal: Lesson = "goal", {"cash": nation.cash, "units": sum(BOX.sectors), "goal": BOX.goal}
    return {
        name: words(f"lesson-{name}", **args)
        for name, args in (goal, *decision[board.phase](scene), *_standing(scene))
    }


def _before_rolling(scene: Scene[View]) -> Iterator[Lesson]:
    board, words = scene.view.board, scene.words
    nation = board.nations[board.active]
    hand = [] if board.card_played else scene.view.hand
    playable = [name for name in hand if not unplayable(CARDS[name], nation, board.round)]
    cheapest = min(ENERGIES, key=board.prices.__getitem__)
    yield "roll", _market(scene, cheapest) | {"playable": len(playable)}

    def card(name: str) -> dict[str, Any]:
        return {"title": words.noun("card", name), "rule": card_rule(words, name), "cards": len(hand)}

    if playable:
        yield "cards", card(min(playable, key=lambda name: CARDS[name].kind in ("bill", "boom-krach")))
    if booms := [name for name in playable if CARDS[name].points]:
        boom = max(booms, key=lambda name: CARDS[name].points)
        high, low = CARDS[boom].points
        yield "boom-krach", card(boom) | {"high": high, "low": low}
        yield from _payouts(scene, high)
    if bills := [name for name in playable if CARDS[name].kind == "bill"]:
        yield "bill", card(bills[0]) | {"cash": nation.cash}


def _trading(scene: Scene[View]) -> Iterator[Lesson]:
    board = scene.view.board
    nation, energy = board.nations[board.active], board.market
    price, held = board.prices[energy], nation.units[energy]
    room, affordable = max(0, nation.plan[energy] - held), min(BOX.most_bought, nation.cash // price)
    here = _market(scene, energy) | {"cash": nation.cash, "room": room}
    wanted = min(room, affordable)
    advice = "full" if not room else "poor" if not wanted else "dear" if price == BOX.ceiling else "buy"
    yield "trade", here | {"advice": advice, "units": wanted, "total": wanted * price}
    if held:
        sold = min(BOX.most_sold, held - nation.plan[energy] if held > nation.plan[energy] else held)
        yield "sell", here | {"units": sold, "total": sold * price, "most": BOX.most_sold}
    if affordable > room:
        yield "reserve", here | {"units": affordable, "spare": affordable - room}


def _fluctuating(scene: Scene[View]) -> Iterator[Lesson]:
    board = scene.view.board
    nation, high = board.nations[board.active], max(board.dice)
    # The energy whose missing units would cost the most, since lowering it is the plainest use of a die.
    energy = max(
        ENERGIES, key=lambda e: max(0, nation.plan[e] - nation.units[e]) * (board.prices[e] - BOX.floor)
    )
    price = board.prices[energy]
    lower = price > BOX.floor and nation.units[energy] < nation.plan[energy]
    example = _market(scene, energy) | {"lower": "yes" if lower else "no"}
    example |= {"high": high, "low": min(board.dice), "after": max(BOX.floor, price - high)}
    yield "fluctuate" if len(board.dice) == 2 else "fluctuate-again", example
    yield from _payouts(scene, high)


def _payouts(scene: Scene[View], points: int) -> Iterator[Lesson]:
    board = scene.view.board
    excess = {energy: max(0, price + points - BOX.ceiling) for energy, price in board.prices.items()}

    def paid(seat: int, energy: Energy) -> int:
        return payouts(board, energy, points)[seat]

    best = max(ENERGIES, key=lambda energy: paid(board.active, energy))
    if total := paid(board.active, best):
        yield "payout", _market(scene, best) | {"points": points, "each": excess[best], "total": total}
    rival, energy = max(
        ((seat, energy) for seat in _rivals(board) for energy in ENERGIES),
        key=lambda pair: paid(*pair) - paid(board.active, pair[1]),
    )
    theirs, mine = paid(rival, energy), paid(board.active, energy)
    if theirs > mine:
        figures = {"rival": scene.words.name(rival), "points": points, "theirs": theirs, "mine": mine}
        yield "shared-payout", _market(scene, energy) | figures


def _standing(scene: Scene[View]) -> Iterator[Lesson]:
    view, board = scene.view, scene.view.board
    nation = board.nations[board.active]
    if any(isinstance(event, DrewCard) and event.seat == board.active for event in scene.last):
        yield "double", {"title": scene.words.noun("card", view.hand[-1]), "cards": len(view.hand)}
    if nation.filled and nation.cash < BOX.starting_cash:
        largest = max(ENERGIES, key=lambda energy: (nation.units[energy], board.prices[energy]))
        yield "money", _market(scene, largest) | {"cash": nation.cash}
    if nation.missing <= NEARLY_FULL:
        short = max(0, BOX.goal - nation.cash)
        left = {"missing": nation.missing, "spare": nation.surplus, "cards": len(view.hand), "short": short}
        yield "finish", left
    for seat in _rivals(board):
        rival = board.nations[seat]
        if rival.missing <= NEARLY_FULL and rival.cash >= NEARLY_RICH:
            yield "threat", {"rival": scene.words.name(seat), "filled": rival.filled, "cash": rival.cash}


def _market(scene: Scene[View], energy: Energy) -> dict[str, Any]:
    board, words = scene.view.board, scene.words
    name = words.noun("energy", energy)
    return {
        "energy": name,
        "Energy": name.capitalize(),
        "energy_of": words(f"energy-{energy}.of"),
        "energy_the": words(f"energy-{energy}.the"),
        "price": board.prices[energy],
        "held": board.nations[board.active].units[energy],
    }


def _rivals(board: Board) -> list[int]:
    return board.clockwise(board.active)[1:]
