"""Whatever notation reads as a legal move, a line of chat plays as the same move."""

import random
from contextlib import suppress
from itertools import pairwise

import pytest

import notation
from notation.vocabulary import verbs_of
from render.locale import LANGUAGES
from rules.facts import Refused
from tests.notation.chat.writer import Writer
from tests.notation.fuzzing import every_game, turns


def spellings(writer, move, draw):
    """The move's notation with each of its verbs, cut short, shuffled, and with a word less or more."""
    written = notation.write(writer.presenter, writer.position.scene, move)
    yield written
    for verb in (" ".join(verb) for verb, kinds in verbs_of(writer.presenter).items() if type(move) in kinds):
        words = [word for word in written.split(" ")[1:] if draw.random() < 0.85]
        if draw.random() < 0.3:
            draw.shuffle(words)
        words += [draw.choice(["1", "2", "all", "for", "B"])] * (draw.random() < 0.2)
        yield " ".join([verb if draw.random() < 0.8 else verb[: draw.randint(3, 5)], *words])


@every_game
@pytest.mark.parametrize("each", [1, pytest.param(6, marks=pytest.mark.exhaustive)])
def test_notation_plays_the_same_move(presenter, each):
    game, draw, by_kind, read = presenter.game, random.Random(each), {}, 0
    for earlier, turn in pairwise(turns(game)):
        by_kind.setdefault(type(turn.move), []).append((earlier.step.state, turn))
    for found in by_kind.values():
        for state, turn in draw.sample(found, min(each, len(found))):
            writer = Writer(game.id, state, turn.seat, draw.choice(LANGUAGES))
            for text in spellings(writer, turn.move, draw):
                with suppress(Refused):
                    draft = notation.read(presenter, writer.position.scene, text)
                    values = notation.without_texts(draft.kind, draft.values)
                    move, read = game.form_for(state, turn.seat, draft.kind, values).make(values), read + 1
                    assert (writer.plays(text), writer.read(text).rest) == (move, ""), text
    assert read >= len(by_kind)
