"""What the active player may do, and why not."""

from collections.abc import Iterator
from functools import partial

from rules.energy import facts
from rules.energy.components import BOX, CARDS, ENERGIES, Card, CardId, Energy
from rules.energy.state import Board, Nation, Phase, View
from rules.facts import Move, Refusal
from rules.forms import Choice, Field, Form, Number, Values


def forms(view: View) -> Iterator[Form[Move]]:
    board = view.board
    key = str(board.step)
    match board.phase:
        case Phase.ROLL:
            # Keyed by the turn, so that playing a card first does not make a Roll button stale.
            yield Form(facts.Roll, str(board.turn))
            if view.seat == board.active and not board.card_played:
                yield from (card_form(board, card) for card in view.hand)
        case Phase.FLUCTUATE:
            yield Form(facts.Fluctuate, key, price_fields(board, board.dice))
        case Phase.TRADE:
            yield from trade_forms(board)
            yield Form(facts.Pass, key, quiet=True)


def trade_forms(board: Board) -> Iterator[Form[Move]]:
    nation, energy = board.nations[board.active], board.market
    price, held = board.prices[energy], nation.units[energy]

    def why_not_buy(units: int) -> Refusal:
        if not 1 <= units <= BOX.most_bought:
            return facts.BuyLimit(BOX.most_bought)
        return facts.CannotAfford(units, energy, price, units * price, nation.cash)

    def why_not_sell(units: int) -> Refusal:
        if not 1 <= units <= BOX.most_sold:
            return facts.SellLimit(BOX.most_sold)
        return facts.TooFewUnits(units, energy, held)

    here = Choice([energy], why=lambda _: facts.WrongMarket(energy))
    for kind, most, why in (
        (facts.Buy, min(BOX.most_bought, nation.cash // price), why_not_buy),
        (facts.Sell, min(BOX.most_sold, held), why_not_sell),
    ):
        fields: dict[str, Field] = {"energy": here, "units": Number(1, most, why=why)}
        yield Form(kind, str(board.step), fields, blocked=None if most else why(1))


def price_fields(board: Board, figures: tuple[int, ...]) -> dict[str, Field]:
    """Each figure, whole, up or down, on a different energy."""

    def ways(energy: Energy, size: int) -> list[int]:
        return [size] if board.prices[energy] == BOX.floor else [size, -size]

    def why(energy: Energy, sizes: tuple[int, ...], points: int) -> Refusal:
        return facts.AtFloor(energy) if abs(points) in sizes else facts.WrongPoints(figures)

    def points(values: Values) -> Choice:
        energy = values["energy"]
        refuse = partial(why, energy, figures)
        return Choice(ways(energy, max(figures)), why=refuse, also=ways(energy, min(figures)))

    def other(values: Values) -> Choice:
        return Choice([e for e in ENERGIES if e != values["energy"]], why=lambda _: facts.SameEnergy())

    def other_points(values: Values) -> Choice:
        size = sum(figures) - abs(values["points"])
        return Choice(ways(values["other"], size), why=partial(why, values["other"], (size,)))

    first: dict[str, Field] = {"energy": Choice(ENERGIES), "points": points}
    return first if len(figures) == 1 else {**first, "other": other, "other_points": other_points}


def card_form(board: Board, name: CardId) -> Form[Move]:
    card, nation = CARDS[name], board.nations[board.active]
    fields = price_fields(board, card.points) if card.points else {}
    if card.units:
        energies = [card.energy] if card.energy else ENERGIES

        def why(energy: Energy) -> Refusal | None:
            return (
                facts.TooFewUnits(-card.units, energy, nation.units[energy]) if energy in energies else None
            )

        fields["energy"] = Choice([e for e in energies if nation.units[e] + card.units >= 0], why=why)
    blocked = unplayable(card, nation, board.round)
    return Form(facts.Play, str(board.step), fields, {"card": name}, blocked, "folded", quiet=True)


def unplayable(card: Card, nation: Nation, round: int) -> Refusal | None:
    if card.units < 0 and round == 1:
        return facts.NoUnitsInFirstRound()
    if nation.cash + card.cash < 0:
        return facts.CannotPay(-card.cash, nation.cash)
    if card.energy and nation.units[card.energy] + card.units < 0:
        return facts.TooFewUnits(-card.units, card.energy, nation.units[card.energy])
    if max(nation.units.values()) + card.units < 0:
        return facts.NothingToGive(-card.units)
    return None
