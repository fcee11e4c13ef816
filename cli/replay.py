import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cli.common import Language, explained
from render.names import Name
from render.presenter import RECENT_MOVES
from render.registry import PRESENTERS
from render.words import Words
from rules.export import MOST_BYTES, Export
from rules.facts import Illegal
from rules.refusals import FileTooLarge


def replay(
    file: Annotated[Path, typer.Argument(help="An export, from /game export or from simulate --out.")],
    at: Annotated[int | None, typer.Option(min=0, help="The position after this many moves.")] = None,
    board: Annotated[Path | None, typer.Option(metavar="OUT.png", help="Draw the position.")] = None,
    language: Language = Language.EN,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Replay an export, check its result and its seed's hash, and show any position."""
    with explained(Words(language)), file.open("rb") as source:
        content = source.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise Illegal(FileTooLarge(MOST_BYTES // 1024))
        export = Export.read(content)
    presenter = PRESENTERS[export.game]
    words = presenter.words(language, [Name(name) for name in export.names], export.texts).plain
    with explained(words):
        steps = list(export.replay())
        total = len(export.moves)
        at = total if at is None else at
        if at > total:
            sys.exit(words("replay-too-far", at=at, moves=total))
        history = [
            step.events for step in steps[: at + 1] if any(event.seen_by(None) for event in step.events)
        ]
        scene = presenter.scene(steps[at].state, None, words, history[-RECENT_MOVES:])
        for index, sheet in enumerate(presenter.board(scene.drawn) if board else ()):
            assert board
            (board.with_stem(f"{board.stem}-{index + 1}") if index else board).write_bytes(sheet.png())
    if as_json:
        report = {
            "game": export.game,
            "names": export.names,
            "moves": total,
            "at": at,
            "result": export.result,
        }
        print(msgspec.json.encode(report | {"seed_hash": export.seed_hash}).decode())
        return
    print(
        words("replay-checked", game=words("game-title"), at=at, moves=total),
        *presenter.board_text(scene),
        sep="\n",
    )
    if outcome := scene.outcome:
        print(words.fact(outcome.ending))
        for seat, rank in sorted(enumerate(outcome.ranks), key=lambda pair: pair[1]):
            print(
                words("labelled", label=f"{rank}. {words.name(seat)}", value=presenter.standing(scene, seat))
            )
