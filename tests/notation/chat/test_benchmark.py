"""Model-written lines in real positions, through the real bot."""

import msgspec
import pytest

from benchmarks.chat import Sample, measure
from rules.chance import Chance
from rules.registry import GAMES
from tests.shared import shared

ROLL, CARD = {"verb": "roll"}, {"verb": "play", "card": "none"}


async def test_each_verdict_is_told_apart(tmp_path):
    lines = [("roll pls", [ROLL]), ("roll?", [ROLL]), ("roll", [ROLL, CARD]), ("roll", [CARD]), ("roll", [])]
    game = GAMES["energy"]
    [first] = game.awaited(game.setup(2, game.options_form.make({}), Chance(bytes(16))).state)
    samples = [
        Sample("blind", "energy", "en", 2, "00" * 16, [], first.seat, text, meant) for text, meant in lines
    ]
    figures = await measure(samples, tmp_path)
    assert figures["blind"] == {"lines": 5, "right": 1, "one_tap": 1, "refused": 1, "misread": 2}


@pytest.mark.exhaustive
async def test_no_line_is_misread_and_nearly_all_are_played(tmp_path):
    samples = msgspec.json.Decoder(Sample).decode_lines(shared("chat", "lines.jsonl").read_bytes())
    figures = await measure(samples, tmp_path)
    blind = figures["blind"]
    assert blind["misread"] == figures["traps"]["misread"] == 0
    assert blind["right"] >= 0.9 * blind["lines"] and blind["refused"] <= 0.05 * blind["lines"]
