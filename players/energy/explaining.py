"""The main reason for a move, read from the position that it leaves."""

from collections.abc import Callable

import numpy as np

from players.advice import Why
from players.energy import reasons
from players.energy.appraisal import Floats
from players.energy.choices import Figures
from players.energy.outlook import outlook
from rules.energy.components import BOX, CARDS, ENERGIES, Energy
from rules.energy.facts import Buy, Pass, Play, Roll, Sell
from rules.energy.state import View
from rules.facts import Move

Merits = Callable[[Figures], Floats]  # of any effects, legal or not
PRICES = len(ENERGIES)  # where they begin in an effect


def explain(view: View, move: Move, next_best: Move | None, effect: Figures, merits: Merits) -> Why:
    ahead = outlook([view], [effect[None]])
    cash, gaps = int(ahead.cash[0, 0]), (ahead.sectors - ahead.units)[:, 0, 0].astype(int)
    missing, spare = int(gaps.clip(0).sum()), int((-gaps).clip(0).sum())
    if ahead.winners()[0, 0]:
        return reasons.Wins(cash)
    if isinstance(move, Buy | Sell | Pass):
        gap = int(gaps[ENERGIES.index(view.board.market)])
        return _left_to_card(view, move, gap) or _trade(view, move, cash, missing, spare)
    if isinstance(move, Roll):
        if isinstance(next_best, Play):
            card = CARDS[next_best.card]
            return reasons.KeepsCard(next_best.card, bool(card.points), max(0, -card.cash), cash)
        return reasons.OnlyRolls(missing, max(0, BOX.goal - cash), spare, len(view.hand))
    shift = _weightiest_shift(view, effect, merits)
    if shift is None or (isinstance(move, Play) and isinstance(shift, reasons.Harmless)):
        return reasons.UsesCard(cash, missing, len(view.hand) - 1)
    return shift


def _left_to_card(view: View, move: Move, gap: int) -> Why | None:
    """A card in hand that would fill the gap that a trade leaves in the sector, or use up its surplus."""
    energy = view.board.market
    for name in view.hand:
        card = CARDS[name]
        if card.energy not in (None, energy):
            continue
        if 0 < gap <= card.units and not isinstance(move, Buy):
            return reasons.CardSupplies(name, card.units, energy)
        if card.units <= gap < 0 and not isinstance(move, Sell):
            return reasons.CardTakes(name, -card.units, energy)
    return None


def _trade(view: View, move: Buy | Sell | Pass, cash: int, missing: int, spare: int) -> Why:
    """The figures are those after the move."""
    board = view.board
    nation, energy = board.nations[board.active], board.market
    price, held = board.prices[energy], nation.units[energy]
    if isinstance(move, Pass):
        gap = nation.plan[energy] - held
        if gap > 0 and cash < price:
            return reasons.CannotAfford(energy, price, gap, cash)
        return reasons.Holds(energy, price, held, max(0, gap), max(0, -gap), cash)
    if isinstance(move, Sell):
        if spare < nation.surplus:
            return reasons.SellsSpare(energy, move.units * price, spare)
        return reasons.RaisesCash(energy, move.units * price, price, cash)
    if missing < nation.missing:
        return reasons.Fills(energy, move.units * price, missing, spare - nation.surplus, cash)
    return reasons.Speculates(energy, min(price + 1, BOX.ceiling), held + move.units)


def _weightiest_shift(view: View, effect: Figures, merits: Merits) -> Why | None:
    """Of the prices that a move shifts, the one without which it would be worth least."""
    moved = np.flatnonzero(effect[PRICES : PRICES + len(ENERGIES)])
    if not moved.size:
        return None
    without = np.repeat(effect[None], len(moved), axis=0)
    without[np.arange(len(moved)), PRICES + moved] = 0
    place = moved[merits(without).argmin()]
    return _shift(view, ENERGIES[place], int(effect[PRICES + place]))


def _shift(view: View, energy: Energy, points: int) -> Why:
    board, target = view.board, view.board.prices[energy] + points
    price, (seat, *rivals) = min(max(target, BOX.floor), BOX.ceiling), board.clockwise(board.active)
    held = [nation.units[energy] for nation in board.nations]
    missing = [nation.plan[energy] - nation.units[energy] for nation in board.nations]
    holder, seeker = max(rivals, key=held.__getitem__), max(rivals, key=missing.__getitem__)
    if points < 0:
        if held[holder] > held[seat] and held[holder] >= missing[seat]:
            return reasons.DeniesPayout(energy, price, holder, held[holder])
        if missing[seat] > 0:
            return reasons.Cheapens(energy, price, missing[seat])
    elif target > BOX.ceiling and held[seat]:
        return reasons.PaysOut(energy, (target - price) * held[seat], (target - price) * held[holder])
    elif held[seat] and held[seat] >= missing[seeker]:
        return reasons.NearsPayout(energy, price, held[seat])
    elif missing[seeker] > 0:
        return reasons.Hinders(energy, price, seeker, missing[seeker])
    return reasons.Harmless(energy, price)
