"""The deck: the game's only secret."""

from collections.abc import Collection, Iterator

from rules.chance import Chance
from rules.facts import Event
from rules.rolling_stock_stars.components import BOX, CARDS, TIERS, Company, face
from rules.rolling_stock_stars.events import CostRose, Drawn
from rules.rolling_stock_stars.state import Board, State


def stacked(seats: int, chance: Chance, seen: Collection[Company] = ()) -> list[Company]:
    """A deck for this many players, less the companies already drawn."""
    deck = []
    for tier, size, fixed in zip(TIERS, BOX.setups[seats].deck_by_tier, BOX.always_in_deck, strict=True):
        if left := size - sum(CARDS[company].tier == tier for company in seen):
            unseen = [company for company, card in CARDS.items() if card.tier == tier and company not in seen]
            pile = [fixed] if fixed in unseen else []
            pile += chance.shuffled(company for company in unseen if company != fixed)
            deck += chance.shuffled(pile[:left])
    return deck


def seen(board: Board) -> set[Company]:
    owners = [*board.players, *board.corps.values(), board.foreign]
    return {*board.offer, *board.gone, *(company for owner in owners for company in owner.companies)}


def replace(state: State, company: Company) -> Iterator[Event]:
    """Take a company from the offer, and draw another that nobody may buy yet."""
    board, costs = state.board, state.board.costs
    board.offer.remove(company)
    if state.deck:
        drawn = state.deck.pop(0)
        board.deck_left -= 1
        board.offer = sorted([*board.offer, drawn], key=face)
        board.unavailable.append(drawn)
        yield Drawn(drawn)
        if board.costs != costs:
            yield new_cost(board)


def new_cost(board: Board) -> CostRose:
    return CostRose(board.costs[0], sum(map(bool, board.costs)))
