import sys
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from cli.common import Language, explained
from render.names import Name, one_line, shorten
from render.presenter import RECENT_MOVES, Presenter, Scene
from render.registry import PRESENTERS
from render.words import Words
from rules.contract import Step
from rules.export import MOST_BYTES, Export, RulesDiffer
from rules.facts import Illegal, Unreadable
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
        steps, differs = _steps(export)
        total, remarks = len(export.moves), _remarks(export, presenter, words, steps, differs)
        at = len(steps) - 1 if at is None else at
        if at > total:
            sys.exit(words("replay-too-far", at=at, moves=total))
        if not 0 <= at < len(steps) and (at >= 0 or board):
            sys.exit("\n".join(remarks))
        scene = _scene(presenter, words, steps[: at + 1]) if steps else None
        for index, sheet in enumerate(presenter.board(scene.drawn) if board and scene else ()):
            assert board
            (board.with_stem(f"{board.stem}-{index + 1}") if index else board).write_bytes(sheet.png())
    if as_json:
        report = {"game": export.game, "names": export.names, "moves": total, "at": at if steps else None}
        report |= {"result": export.result, "seed_hash": export.seed_hash, "differs_at": differs}
        print(msgspec.json.encode(report).decode())
        return
    if scene:
        key = "replay-checked" if differs is None else "replay-position"
        print(
            words(key, game=words("game-title"), at=at, moves=total), *presenter.board_text(scene), sep="\n"
        )
    if scene and (outcome := scene.outcome) and differs is None:
        print(words.fact(outcome.ending))
        for seat, rank in sorted(enumerate(outcome.ranks), key=lambda pair: pair[1]):
            print(
                words("labelled", label=f"{rank}. {words.name(seat)}", value=presenter.standing(scene, seat))
            )
    for remark in remarks:
        print(remark)


def _steps(export: Export) -> tuple[list[Step[Any]], int | None]:
    """Replay as far as today's rules agree. Also returns the number of the first move that differs."""
    steps = []
    try:
        for step in export.replay():
            steps.append(step)
    except Unreadable as error:
        if not isinstance(error.refusal, RulesDiffer):
            raise
        return steps, error.refusal.number
    return steps, None


def _scene(presenter: Presenter[Any], words: Words, steps: list[Step[Any]]) -> Scene[Any]:
    history = [step.events for step in steps if any(event.seen_by(None) for event in step.events)]
    return presenter.scene(steps[-1].state, None, words, history[-RECENT_MOVES:])


def _remarks(
    export: Export, presenter: Presenter[Any], words: Words, steps: list[Step[Any]], differs: int | None
) -> list[str]:
    """Say how a game of older rules compares with today's."""
    if not export.has_older_rules:
        return []
    lines = [words("replay-older-rules", found=export.rules_version, known=presenter.game.version)]
    if differs is not None and differs > len(export.moves):
        lines.append(words("replay-result-differs"))
    elif differs is not None:
        lines.append(words.fact(RulesDiffer(differs)))
        if differs:
            played = export.moves[differs - 1]
            who = played.by or dict(enumerate(export.names)).get(played.seat, "?")
            move = shorten(msgspec.json.format(played.move, indent=0).decode(), 200)
            lines.append(words("labelled", label=one_line(who), value=move))
    if export.set_up is None:
        lines.append(words("replay-effects-unknown"))
    if differs is not None and export.result:
        ranked = sorted(zip(export.result.ranks, export.result.scores, export.names, strict=False))
        places = ", ".join(f"{rank}. {one_line(name)} ({score})" for rank, score, name in ranked)
        lines.append(words("replay-recorded", places=places))
    return lines
