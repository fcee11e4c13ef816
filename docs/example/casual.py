from docs.example.game import Play, RunnerUp, View
from rules.chance import Chance


def casual(game: RunnerUp, view: View, chance: Chance) -> Play:
    """Just under the best card of the trick, or else the lowest."""
    best = max((row[-1] for row in view.board.played if len(row) > view.board.done), default=0)
    return Play(max((card for card in view.hand if card < best), default=view.hand[0]))
