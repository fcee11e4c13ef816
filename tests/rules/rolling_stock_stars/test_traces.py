"""Games whose every figure was computed by the engine of 18xx.games. RSS_TRACES names another folder."""

import pytest

from rules.facts import Illegal
from tests.rules.rolling_stock_stars.replay import Replay, folder, load
from tests.shared import shared


def paths():
    try:
        return [pytest.param(path, id=path.stem) for path in sorted(folder().glob("*.json"))] or [None]
    except (pytest.skip.Exception, pytest.fail.Exception):
        return [None]


@pytest.mark.parametrize("path", paths())
def test_a_trace_replays_to_the_dollar(path):
    assert path, f"no trace in {folder()}"
    Replay(load(path)).run()


def first(trace, move):
    return next(record for record in trace["moves"] if record["move"] == move)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda trace: first(trace, "buy").update(price=1),
        lambda trace: first(trace, "auction").update(passed=[1]),
        lambda trace: first(trace, "acquire").update(from_corp="SI"),
        lambda trace: first(trace, "announce").update(rivals=["JS", "S"]),
        lambda trace: first(trace, "dividend").update(max=99),
        lambda trace: first(trace, "dividend").update(new_price=5),
        lambda trace: first(trace, "issue").update(price=1),
        lambda trace: first(trace, "ipo").update(a_new_check=1),
        lambda trace: trace["moves"].append(trace["moves"][0]),
        lambda trace: trace["checkpoints"][4]["foreign"].update(cash=999),
        lambda trace: trace["checkpoints"][4].update(idle=True),
        lambda trace: trace["result"]["ranking"].reverse(),
        lambda trace: trace["result"].update(ended_by=[]),
    ],
)
def test_a_spoilt_trace_fails(spoil):
    trace = load(shared("games", "rolling-stock-stars", "traces", "real-232836.json"))
    spoil(trace)
    with pytest.raises((AssertionError, Illegal)):
        Replay(trace).run()
