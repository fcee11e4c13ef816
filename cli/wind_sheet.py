import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from cli.common import explained
from render.registry import PRESENTERS
from rules.chance import SEED_BYTES, Chance
from rules.facts import Illegal
from rules.sail_race.components import BOX
from rules.sail_race.facts import OddWind
from rules.sail_race.sheet import write_sheet
from rules.sail_race.wind import BEARINGS, Wind, roll_winds


def wind_sheet(
    turns: Annotated[
        int, typer.Option(min=1, max=BOX.turn_limit, help="Lines after the opening wind.")
    ] = BOX.turn_limit,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same sheet.")] = None,
    opening: Annotated[
        int | None, typer.Option(help="The opening wind in degrees: 0 is east, 90 north. Rolled by default.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A file to write, instead of printing the sheet.")] = None,
) -> None:
    """Roll a wind sheet for Sail Race."""
    chance = Chance(secrets.token_bytes(SEED_BYTES)) if seed is None else Chance.named("wind sheet", seed)
    presenter = PRESENTERS["sail-race"]
    with explained(presenter.words("en")):
        if opening is not None and opening not in BEARINGS:
            raise Illegal(OddWind(opening))
        sheet = write_sheet(roll_winds(turns, chance, None if opening is None else Wind(opening)))
        if out:
            out.write_text(sheet, "utf-8")
        else:
            sys.stdout.write(sheet)
