"""Keeps a person's seat. It plays as `casual` does, but binds them to nothing."""

from players.ssii.casual import turn_move
from rules.chance import Chance
from rules.facts import Move
from rules.ssii import moves
from rules.ssii.game import SsiiGame
from rules.ssii.state import View


def caretaker(game: SsiiGame, view: View, chance: Chance) -> Move:
    asked = (moves.Decline(offer.number) for offer in view.board.offers if offer.reader == view.seat)
    return next(asked, None) or turn_move(view)
