"""Tunes the weights of SSII's strong player, by playing mirrored variations of them on the same deals."""

import math
import statistics
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from players.search import World
from players.ssii import weights as tastes
from players.ssii.casual import casual
from players.ssii.outlook import Outlook
from players.ssii.strong import best_move
from players.ssii.weights import WEIGHTS, Weights
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.forms import values_of
from rules.ssii.components import DOLLAR
from rules.ssii.game import SsiiGame
from rules.ssii.state import Options, State

GAME = SsiiGame()
TABLES = (2, 2, 2, 4)
SPREAD = 0.5  # of a weight's logarithm
BLOWOUT = 30  # dollars of lead beyond which more hardly counts


def lead(weights: Weights, seats: int, deal: Chance, sparring: Weights | None = None) -> float:
    """The first seat's lead over the best of its rivals, who are `casual` unless they have weights too."""

    def policy(state: State, seat: Seat) -> Move:
        if own := sparring if seat else weights:
            return best_move(Outlook(state.board, seat, state.hands[seat], own))
        # A world trusts its moves, and `casual` leaves its promotions for the form to fill in.
        move = casual(GAME, GAME.view(state, seat), deal)
        given = values_of(move)
        return GAME.form_for(state, seat, type(move), given).make(given)

    world = World(GAME, GAME.deal(seats, Options(), deal.fork("cards")).state, deal)
    board = world.state.board
    turn = 0

    def turn_is_over(state: State) -> bool:
        return state.board.turn != turn

    while GAME.awaited(world.state):
        # Fresh dice for each turn keep two variations on the same luck after they part ways.
        turn, world.chance = board.turn, deal.fork(board.turn)
        world.play_on(policy, turn_is_over)
    return (board.score(0) - max(map(board.score, range(1, seats)))) / DOLLAR


def scaled(weights: Weights, logs: list[float]) -> Weights:
    return Weights(*(old * math.exp(log) for old, log in zip(structs.astuple(weights), logs, strict=True)))


def main(
    steps: Annotated[int, typer.Option(help="Each rewrites weights.toml.")] = 14,
    pairs: Annotated[int, typer.Option(help="Pairs of games in a step.")] = 400,
    rate: float = 2.5,
    seed: str = "tuning",
) -> None:
    weights, names = WEIGHTS, Weights.__struct_fields__
    for step in range(steps):
        slope, leads = [0.0] * len(names), []
        for pair in range(pairs):
            deal, seats = Chance.named(seed, step, pair), TABLES[pair % len(TABLES)]
            signs = [deal.pick((-1, 1)) for _ in names]
            sparring = weights if pair % 3 == 0 else None
            up, down = (
                lead(scaled(weights, [way * SPREAD * sign for sign in signs]), seats, deal, sparring)
                for way in (1, -1)
            )
            gain = math.tanh(up / BLOWOUT) - math.tanh(down / BLOWOUT)
            slope = [total + gain * sign / pairs for total, sign in zip(slope, signs, strict=True)]
            leads += [up, down] if seats == 2 and not sparring else []
        weights = scaled(weights, [rate * total for total in slope])
        lines = [f"{name} = {value:.3f}\n" for name, value in structs.asdict(weights).items()]
        Path(tastes.__file__).with_suffix(".toml").write_text("".join(lines))
        print(f"step {step}: lead over casual {statistics.fmean(leads):.1f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
