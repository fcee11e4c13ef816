"""SSII's `strong` with no contracts, against an earlier commit's, on the deals of `benchmarks/strength.py`.

The difference between the two results is what its offers gain.
"""

import json
import statistics
from contextlib import closing
from typing import Annotated

import typer

from benchmarks.past_player import NoSuchCommit, PastPlayer, checkout
from benchmarks.ssii_table import GAME
from benchmarks.strength import wilson
from benchmarks.tuning.ssii import best_move
from players.match import play_out
from players.registry import Player
from players.ssii.weights import WEIGHTS
from rules.chance import Chance
from rules.facts import Move
from rules.ssii import moves
from rules.ssii.state import Options, View


def unbound(game: object, view: View, chance: Chance) -> Move:
    asked = (moves.Decline(offer.number) for offer in view.board.offers if offer.reader == view.seat)
    return next(asked, None) or best_move(view, WEIGHTS)


def play(rival: Player, seed: str, number: int) -> tuple[float, int]:
    """Its share of the win, and its margin."""
    deal, seat = divmod(number, 2)
    players = [unbound if other == seat else rival for other in range(2)]
    *_, last = play_out(GAME, players, Options(), Chance.named(seed, 2, deal).seed)
    outcome = GAME.outcome(last.step.state)
    assert outcome
    return (seat in outcome.winners) / len(outcome.winners), outcome.scores[seat] - outcome.scores[1 - seat]


def main(commit: str, games: Annotated[int, typer.Option(min=2)] = 400, seed: str = "strength") -> None:
    try:
        with checkout(commit) as folder, closing(PastPlayer(folder)) as rival:
            results = [play(rival, seed, number) for number in range(games)]
    except NoSuchCommit as error:
        raise typer.BadParameter(str(error), param_hint="COMMIT") from None
    wins, margin = map(statistics.fmean, zip(*results, strict=True))
    figures = {"wins": round(wins, 4), "interval": wilson(wins, games), "margin": round(margin, 2)}
    print(json.dumps({"games": games} | figures))


if __name__ == "__main__":
    typer.run(main)
