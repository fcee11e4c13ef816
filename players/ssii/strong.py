"""A strong player for SSII. It prices every plan by its odds, with weights tuned by self-play."""

from collections.abc import Iterable

from players.ssii import plans
from players.ssii.bargains import answer
from players.ssii.outlook import Option, Outlook
from players.ssii.tricks import tricks
from players.ssii.weights import WEIGHTS
from rules.chance import Chance
from rules.facts import Move
from rules.ssii import moves, turn
from rules.ssii.components import Do
from rules.ssii.game import SsiiGame
from rules.ssii.state import Phase, View


def strong(game: SsiiGame, view: View, chance: Chance) -> Move:
    for offer in view.board.offers:
        if offer.reader == view.seat:
            return answer(view, offer)
    return best_move(Outlook(view.board, view.board.active, view.hand, WEIGHTS))


def best_move(me: Outlook) -> Move:
    """For the active player."""
    board = me.board
    if board.phase is Phase.RESTART:
        return moves.Restart()
    if board.phase is Phase.DISCARD:
        return moves.Discard(min(me.cards, key=lambda name: round(me.keeping(name), 6)))
    if board.phase is Phase.BOOK:
        sites = [site for site in board.sites if not turn.cannot_book(board, site)]
        return _best(plans.bookings(me, sites)) or moves.End()
    return (
        _best(tricks(me, closing=False))
        or _action(me)
        or _best(plans.classes(me))
        or _best(tricks(me, closing=True))
        or moves.End()
    )


def _action(me: Outlook) -> Move | None:
    actions = me.board.agenda.actions
    if actions:
        return _best(plans.plans(me, actions))
    return _best(
        (worth - me.cost(name), moves.Play(name))
        for name in me.holding(Do.ACTIONS)
        for worth, _ in plans.plans(me, 1)
    )


def _best(options: Iterable[Option]) -> Move | None:
    worth, move = max(options, key=lambda option: round(option[0], 6), default=(0, None))
    return move if round(worth, 6) > 0 else None
