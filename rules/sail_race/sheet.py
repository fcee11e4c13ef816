"""Wind sheets in the author's format: `[Start] BRG: 240, SPD: 2`, then a numbered line for each turn."""

import re
from collections.abc import Sequence

from rules.facts import Unreadable
from rules.sail_race import facts
from rules.sail_race.components import BOX
from rules.sail_race.wind import BEARINGS, Wind

MOST_BYTES = 64 * 1024
_QUOTED = 60
_RULING = "-=` "  # a line of these alone is a rule or a code fence
_LINE = re.compile(
    r"\[ ?(?P<turn>start|\d{1,6}) ?\] ?brg ?: ?(?P<bearing>-?\d{1,6}) ?[,;]?"
    r" ?spd ?: ?(?P<force>-?\d{1,6})(?: ?gale ?\( ?avg ?: ?(?P<base>\d{1,6}) ?\))?",
    re.IGNORECASE,
)
# Tells a damaged first line from a title.
_MEANT_AS_WIND = re.compile(r"^\[ ?start ?\]|\b(brg|spd)\W*\d", re.IGNORECASE)


def read_sheet(text: str) -> tuple[Wind, ...]:
    """The opening wind, then one for each turn. Every line is checked; those that no race reaches go."""
    winds: list[Wind] = []
    for number, raw in enumerate(text.splitlines(), 1):
        line = " ".join(raw.split()).rstrip(",; ")
        if line.strip(_RULING) and (winds or _MEANT_AS_WIND.search(line)):
            winds.append(_read_line(line, number, len(winds)))
    if not winds:
        raise Unreadable(facts.EmptySheet())
    return tuple(winds[: BOX.turn_limit + 1])


def _read_line(line: str, number: int, turn: int) -> Wind:
    found = _LINE.fullmatch(line)
    if not found:
        quoted = line if len(line) <= _QUOTED else line[:_QUOTED] + "…"
        raise Unreadable(facts.BadLine(number, quoted))
    if (int(found["turn"]) if found["turn"].isdigit() else 0) != turn:
        raise Unreadable(facts.LineOutOfOrder(number, turn))
    bearing, force, gale = int(found["bearing"]), int(found["force"]), found["base"] is not None
    if bearing not in BEARINGS:
        raise Unreadable(facts.BadBearing(number, bearing))
    base = int(found["base"]) if gale else force
    if not BOX.least_force <= base <= BOX.most_force or (gale and force != BOX.gale_force):
        raise Unreadable(facts.BadForce(number, line[found.start("force") :]))
    return Wind(bearing, base, gale)


def write_sheet(winds: Sequence[Wind]) -> str:
    lines = []
    for turn, wind in enumerate(winds):
        gale = f" GALE (avg:{wind.base})" if wind.gale else ""
        lines.append(f"[{turn or 'Start':>5}] BRG: {wind.bearing:>3}, SPD: {wind.force}{gale}\n")
    return "".join(lines)
