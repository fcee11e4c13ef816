"""How the strong player's choices compare with those of people, and how a table of three of it plays."""

import os
from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import Annotated

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import typer

from players.match import play_out
from players.rolling_stock_stars.strong import strong
from rules.chance import Chance
from rules.facts import Ask, Move
from rules.rolling_stock_stars import asks, events, moves
from rules.rolling_stock_stars.components import CARDS
from rules.rolling_stock_stars.state import Options
from tests.rules.rolling_stock_stars.replay import GAME, Replay, load, traces


def answers() -> Iterator[tuple[Ask, Move, Move]]:
    """Each dividend, issue and IPO decision of the real games, with the person's answer and its own."""
    for path in (path for path in traces() if path.name.startswith("real-")):
        replay = Replay(load(path))
        before = replay.state
        for seat, move in replay.steps():
            ask, view, before = GAME.awaited(before)[0].ask, GAME.view(before, seat), replay.state
            if isinstance(ask, asks.ToIssue | asks.ToPay | asks.ToFloat):
                yield ask, move, strong(GAME, view, Chance.named("style"))


def _compared(ours: int, theirs: int) -> str:
    return "higher" if ours > theirs else "the same" if ours == theirs else "lower"


def against_people() -> None:
    counts: Counter[str] = Counter()
    prices = []
    for ask, theirs, ours in answers():
        if isinstance(theirs, moves.Dividend) and isinstance(ours, moves.Dividend):
            counts[f"dividend: its own is {_compared(ours.amount, theirs.amount)}"] += 1
            continue
        people, it = ("pass" if isinstance(move, moves.Pass) else "act" for move in (theirs, ours))
        counts[f"{'issue' if isinstance(ask, asks.ToIssue) else 'IPO'}: people {people}, it would {it}"] += 1
        if isinstance(theirs, moves.Ipo) and isinstance(ours, moves.Ipo):
            counts[f"IPO price: its own is {_compared(ours.price, theirs.price)}"] += 1
            prices.append((theirs.price, ours.price))
    for name, count in sorted(counts.items()):
        print(f"{count:4} {name}")
    if prices:
        people_price, own_price = map(fmean, zip(*prices, strict=True))
        print(f"mean price where both float: people {people_price:.1f}, its own {own_price:.1f}")


def against_itself(games: int) -> None:
    scores, happened = [], []
    for number in range(games):
        turns = list(play_out(GAME, ["strong"] * 3, Options(), Chance.named("style", number).seed))
        scores.append(sorted(GAME.outcome(turns[-1].step.state).scores, reverse=True))
        happened += [event for turn in turns for event in turn.step.events]
    print("three of it score, by place:", *(round(fmean(place)) for place in zip(*scores, strict=True)))
    issues = sum(isinstance(event, events.Issued) and event.seat is not None for event in happened)
    moved = [event for event in happened if isinstance(event, events.Acquired) and event.source]
    cheap = sum(event.price == CARDS[event.company].low for event in moved)
    print(f"in a game: {issues / games:.1f} issues, {len(moved) / games:.1f} sales between corporations")
    print(f"sales between corporations at the lowest price: {cheap} of {len(moved)}")
    print(f"mean IPO price: {fmean(e.price for e in happened if isinstance(e, events.Floated)):.1f}")


def main(games: Annotated[int, typer.Option(min=0, help="Games of three against itself.")] = 10) -> None:
    against_people()
    if games:
        against_itself(games)


if __name__ == "__main__":
    typer.run(main)
