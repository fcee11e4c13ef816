import json
import math
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

import notation
from cli.common import explained
from players.match import play_out
from players.registry import LEVELS
from render.names import LETTERS
from render.presenter import Presenter
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.contract import Outcome
from rules.export import Export
from rules.facts import Options, slots
from rules.forms import File


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(PRESENTERS)}.")],
    seats: Annotated[
        str, typer.Option(help=f"A level for each seat: {', '.join(LEVELS)}.")
    ] = "casual,casual",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "0",
    option: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="A lobby option.")] = None,
    out: Annotated[Path | None, typer.Option(help="A folder for each game's export.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play computer players against each other."""
    presenter = PRESENTERS[_one_of("game", game, list(PRESENTERS))]
    levels = [_one_of("level", level, LEVELS) for level in seats.split(",")]
    rules, words, outcomes = presenter.game, presenter.words("en"), []
    with explained(words):
        options = read_options(presenter, option or [])
        rules.setup(len(levels), options, Chance.named(seed))  # refuses a wrong count before the bar is drawn
        if out:
            out.mkdir(parents=True, exist_ok=True)
        errors = Console(stderr=True)
        for number in track(range(1, games + 1), "Playing", console=errors, transient=True):
            secret = Chance.named(seed, number).seed
            turns = list(play_out(rules, levels, options, secret))
            outcome = rules.outcome(turns[-1].step.state)
            assert outcome
            outcomes.append(outcome)
            if out:
                moves = [
                    (turn.seat, turn.move)
                    for turn in turns
                    if turn.move is not None and turn.seat is not None
                ]
                names = [
                    words("computer-name", level=level, letter=LETTERS[s]) for s, level in enumerate(levels)
                ]
                export = Export.of(rules, options, secret, names, moves, outcome)
                export.record_effects([turn.step for turn in turns])
                (out / f"{rules.id}-{number:04}.json").write_bytes(export.write())
    figures = summarise(outcomes)
    if as_json:
        print(json.dumps(figures))
    else:
        _print(figures, levels)


def _one_of(what: str, typed: str, known: Sequence[str]) -> str:
    name = typed.strip().lower()
    if name not in known:
        sys.exit(f"Unknown {what} {typed!r}. Choose from: {', '.join(known)}.")
    return name


def read_options(presenter: Presenter[Any], pairs: Sequence[str]) -> Options:
    form, typed = presenter.game.options_form, {}
    for pair in pairs:
        key, equals, text = pair.partition("=")
        if not equals:
            sys.exit(f"An option is written KEY=VALUE, not {pair!r}.")
        typed[_one_of("option", key.replace("-", "_"), list(form.fields))] = text.strip()
    values = form.filled({})
    for name in (name for name in form.fields if name in typed):
        domain = form.domain(name, values)
        if isinstance(domain, File):
            domain.check_size(Path(typed[name]).stat().st_size)
            with Path(typed[name]).open("rb") as file:
                value = domain.read(file.read(domain.most_bytes + 1))
        else:
            value = notation.read_option(presenter, slots(form.kind)[name], typed[name])
        values = form.revised(values, name, value)
    options: Options = form.build(values)
    return options


def summarise(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    seats = len(outcomes[0].ranks)
    wins, by_order = [0.0] * seats, [0.0] * seats
    for outcome in outcomes:
        for seat in outcome.winners:
            wins[seat] += 1 / len(outcome.winners)
            by_order[outcome.order.index(seat)] += 1 / len(outcome.winners)
    rounds = sorted(outcome.rounds for outcome in outcomes)
    return {
        "games": len(outcomes),
        "finished": sum(outcome.by_rules for outcome in outcomes),
        "wins": [round(count, 6) for count in wins],
        "wins_by_order": [round(count, 6) for count in by_order],
        "shared": sum(len(outcome.winners) > 1 for outcome in outcomes),
        "rounds": {
            "mean": round(statistics.fmean(rounds), 3),
            "median": statistics.median(rounds),
            "p95": rounds[math.ceil(0.95 * len(rounds)) - 1],
        },
    }


def _print(figures: dict[str, Any], levels: Sequence[str]) -> None:
    games, rounds = figures["games"], figures["rounds"]
    table = Table("Seat", "Player", "Wins", "Turn order", "Wins")
    for seat, level in enumerate(levels):
        shares = [f"{figures[key][seat] / games:.1%}" for key in ("wins", "wins_by_order")]
        table.add_row(LETTERS[seat], level, shares[0], str(seat + 1), shares[1])
    Console().print(table)
    print(f"{games} games: {figures['finished']} ended by the rules, {figures['shared']} with a shared win.")
    print(f"Rounds: mean {rounds['mean']:.1f}, median {rounds['median']:g}, 95% within {rounds['p95']}.")
