"""Sends each line of a file through the real bot by DM, in its position, and sees what is played."""

import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import pytest
import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks.members import hurry
from cogs.moves import lines as bot_lines
from cogs.runtime.control_ids import Control
from host.records import Agent, Pace, Player
from host.tables.lobbies import NewTable
from notation.lines import read_line
from rules.chance import Chance
from rules.contract import AnyGame, Step
from rules.forms import values_of
from rules.registry import GAMES
from rules.saving import codec
from tests.cogs.club import NAMES, Club, Seen, open_club

Fields = dict[str, Any]  # a move, with its tag under "verb"
Verdict = Literal["right", "one_tap", "refused", "misread"]
VERDICTS = ("right", "one_tap", "refused", "misread")


class Sample(msgspec.Struct):
    set: str
    game: str
    lang: str
    seats: int
    seed: str
    moves: list[tuple[int, msgspec.Raw]]
    seat: int
    text: str
    intended: list[Fields]
    also_right: list[list[Fields]] = []


def fields_of(move: Any) -> Fields:
    return {"verb": move.__struct_config__.tag, **msgspec.to_builtins(values_of(move))}


def same(meant: Sequence[Fields], played: Sequence[Fields]) -> bool:
    """A field that is left out of a move meant is free."""
    return len(meant) == len(played) and all(
        a.items() <= b.items() for a, b in zip(meant, played, strict=True)
    )


def verdict(sample: Sample, played: Sequence[Fields], first_button: Fields | None) -> Verdict:
    meanings = [sample.intended, *sample.also_right]
    if any(same(meant, played) for meant in meanings):
        return "right"
    if played:
        return "refused" if any(same(meant[: len(played)], played) for meant in meanings) else "misread"
    return "one_tap" if first_button and same(sample.intended[:1], [first_button]) else "refused"


async def _seat(club: Club, sample: Sample, game: AnyGame) -> tuple[int, Any]:
    """Open a table in the sample's position, with no standing order. Give it, and whoever types."""
    deal = game.setup

    def setup(seats: int, options: Any, chance: Chance) -> Step[Any]:
        state = deal(seats, options, chance).state
        for seat, move in sample.moves:
            state = game.play(state, seat, codec(game).move.decode(move), chance).state
        return Step(state, [])

    people, channel = (
        [club.member(name) for name in NAMES[: sample.seats]],
        club.guild.create_text_channel("game"),
    )
    players = [Player(person.id, name, name.lower()) for person, name in zip(people, NAMES, strict=False)]
    await club.env.settle()
    with club.monkeypatch.context() as patches:
        patches.setattr("host.tables.changes.lobby.new_seed", lambda: bytes.fromhex(sample.seed))
        patches.setattr(game, "setup", setup)
        patches.setattr(game, "default_orders", lambda view: ())
        async with club.as_bot():
            await club.host.accounts.seen(people[sample.seat].id, sample.lang)
            new = NewTable(game.id, club.guild.id, channel.id, sample.lang, Pace.NONE)
            return await club.host.lobbies.open_and_start(new, players), people[sample.seat]


def _warned(answer: Seen | None) -> Control | None:
    return (
        next((control for control, _ in answer.controls if control.action == "sure"), None)
        if answer
        else None
    )


async def send(club: Club, sample: Sample) -> tuple[list[Fields], Fields | None]:
    """Give the moves that a line plays, and the move on the first button of the answer."""
    game, club.locale = GAMES[sample.game], sample.lang
    table_id, person = await _seat(club, sample, game)
    before = await club.view(table_id, sample.lang, person)
    answer = await club.say(person, sample.text, "dm")
    while answer and (confirming := _warned(answer)):
        answer = await club.click(person, answer, confirming.id)
    rows = await club.host.store.log.rows(table_id, before.table.rows + 1, sys.maxsize)
    played = [fields_of(codec(game).move.decode(row.move)) for row in rows if row.agent is Agent.PERSON]
    buttons = [control for control, part in answer.controls if part["type"] == 2] if answer else []
    offers = [] if played else bot_lines.kept_offers(before, [control.id for control in buttons[:1]])
    whole = [offer for offer in offers if offer.form.advance(offer.values)[1] is None]
    return played, fields_of(whole[0].move) if whole else None


async def measure(samples: Sequence[Sample], folder: Path, verbose: bool = False) -> dict[str, Any]:
    counts: dict[str, Counter[str]] = {}
    seconds: list[float] = []

    def timed(*args: Any) -> Any:
        start = time.thread_time()
        line = read_line(*args)
        seconds[-1] += time.thread_time() - start
        return line

    with pytest.MonkeyPatch.context() as patches:
        hurry(patches)
        patches.setattr(bot_lines, "read_line", timed)
        async with open_club(folder, patches, names=()) as club:
            club.env.settle_timeout = 120
            for sample in samples:
                seconds.append(0)
                played, first_button = await send(club, sample)
                found = verdict(sample, played, first_button)
                counts.setdefault(sample.set, Counter())[found] += 1
                if verbose and found != "right":
                    print(
                        found,
                        sample.set,
                        sample.game,
                        repr(sample.text),
                        played or first_button,
                        file=sys.stderr,
                    )
    figures = {
        name: {"lines": count.total(), **{each: count[each] for each in VERDICTS}}
        for name, count in counts.items()
    }
    return {**figures, "p99_ms": round(1000 * sorted(seconds)[len(seconds) * 99 // 100], 1)}


def main(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="One JSON object a line.")],
    as_json: Annotated[bool, typer.Option("--json")] = False,
    verbose: Annotated[bool, typer.Option(help="List the lines that are not right.")] = False,
) -> None:
    samples = msgspec.json.Decoder(Sample).decode_lines(file.read_text("utf-8-sig"))
    with tempfile.TemporaryDirectory() as folder:
        results = asyncio.run(measure(samples, Path(folder), verbose))
    print(json.dumps(results) if as_json else "\n".join(f"{name}: {each}" for name, each in results.items()))


if __name__ == "__main__":
    typer.run(main)
