"""Model-written chat lines in real positions, each with the moves that it means."""

import json
import operator
from functools import cache, reduce
from types import SimpleNamespace

import msgspec
import pytest

from cogs.moves.controls import without_texts
from cogs.moves.typed import read_move
from render.registry import PRESENTERS
from rules.export import Export
from rules.facts import Refused
from rules.orders import Order
from tests.notation.fuzzing import NAMES
from tests.shared import shared


@cache
def replayed(game_id, seed, seats, moves):
    game = PRESENTERS[game_id].game
    played = msgspec.json.decode(moves, type=list[tuple[int, reduce(operator.or_, game.moves)]])
    export = Export.of(game, game.options_form.make({}), bytes.fromhex(seed), ["?"] * seats, played, None)
    return list(export.replay())[-1].state


def played_by(line):
    """The move that a line plays, as JSON. None for a refusal, a question or a standing order."""
    presenter, seat = PRESENTERS[line["game"]], line["seat"]
    state = replayed(line["game"], line["seed"], line["seats"], json.dumps(line["moves"]))
    words = presenter.words(line["lang"], NAMES[: line["seats"]])
    view = SimpleNamespace(presenter=presenter, scene=presenter.scene(state, seat, words), words=words)
    try:
        draft = read_move(view, line["text"])
        if issubclass(draft.kind, Order):
            return None
        values = without_texts(draft.kind, draft.values)
        move = presenter.game.form_for(state, seat, draft.kind, values).make(values)
    except Refused:
        return None
    return json.loads(msgspec.json.encode(move))


@pytest.mark.exhaustive
def test_no_line_is_played_as_a_move_that_it_does_not_mean():
    right, misread = 0, []
    for line in map(json.loads, shared("chat", "lines.jsonl").read_text("utf-8").splitlines()):
        if move := played_by(line):
            meant = [moves[0] for moves in (line["intended"], *line.get("also_right", ())) if moves]
            if any(wanted.items() <= move.items() for wanted in meant):
                right += 1
            else:
                misread.append((line["text"], move))
    assert misread == [] and right >= 70
