"""A strong player for SSII. It prices every plan by its odds, with weights tuned by self-play."""

from collections.abc import Iterator

from players.advice import Hint
from players.ssii import haggling, plans, proposals, turns
from players.ssii.outlook import Option, Outlook
from players.ssii.weights import WEIGHTS
from rules.chance import Chance
from rules.facts import Move
from rules.ssii import moves
from rules.ssii.game import SsiiGame
from rules.ssii.state import Phase, Proposal, View

IDLE = 0.5  # an action that brings less than this may as well go on an offer


def strong(game: SsiiGame, view: View, chance: Chance) -> Move:
    return next(_options(view)).move


def advise(game: SsiiGame, view: View, chance: Chance) -> Hint:
    options = _options(view)
    best = next(options)
    return Hint(best.move, best.reasons, next((o.move for o in options if o.move != best.move), None))


def _options(view: View) -> Iterator[Option]:
    """Best first."""
    board = view.board
    for offer in board.offers:
        if offer.reader == view.seat:
            yield from haggling.answers(view, offer, _action(view, offer))
            return
    if retraction := proposals.retraction(view):
        yield retraction
    may_offer = board.phase is Phase.ACT
    for option in turns.options(Outlook(board, board.active, view.hand, WEIGHTS)):
        if may_offer and isinstance(option.move, moves.Visit | moves.End) and option.worth < IDLE:
            may_offer = False
            if proposal := proposals.proposal(view, cards=True):
                yield proposal
        yield option


def _action(view: View, offer: Proposal) -> float:
    """What the action spent on signing could have done."""
    if offer.reserved:
        return 0
    me, actions = Outlook(view.board, offer.reader, view.hand, WEIGHTS), view.board.agenda.actions
    best = max([0.0, *(plan.worth for plan in plans.plans(me, actions))])
    return best if actions == 1 else best / 2
