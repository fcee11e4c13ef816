"""The one standing order: keep a heading."""

from typing import Annotated

from msgspec import structs

from rules.facts import Noun
from rules.forms import Choice, Form
from rules.orders import Advice, Hold, Order, RanOut, Reason, Stop, Wait
from rules.sail_race.components import Heading
from rules.sail_race.facts import Steer
from rules.sail_race.odds import prospect, runs_aground, setbacks
from rules.sail_race.state import Phase, View

UNTIL_THE_WIND_TURNS = 0
SPANS = (2, 3, 4, 5, 6, UNTIL_THE_WIND_TURNS)


class KeepHeading(Order, frozen=True, tag="keep-heading"):
    heading: Heading
    span: Annotated[int, Noun("span", SPANS)]
    first: int = 0  # turns are numbered as players see them
    last: int = 0
    sector: Heading | None = None


class WindTurned(Reason, tag="wind-turned"):
    sector: Heading


class Blocked(Reason, tag="blocked"):
    pass


class OffCourse(Reason, tag="off-course"):
    pass


class SteeredAway(Reason, tag="steered-away"):
    pass


def order_forms(view: View, compass: Choice) -> list[Form[Order]]:
    if view.race.phase is not Phase.RACE:
        return []
    return [Form(KeepHeading, view.race.key, {"heading": compass, "span": Choice(SPANS)}, quiet=True)]


def lodge(view: View, order: KeepHeading) -> KeepHeading:
    """Another heading that is already set keeps this turn."""
    first = view.race.turn + (1 if view.secret in (None, order.heading) else 2)
    return structs.replace(order, first=first, last=first + order.span - 1, sector=view.race.wind.sector)


def follow(view: View, order: KeepHeading) -> Advice:
    assert view.seat is not None
    race, boat, turn = view.race, view.race.boats[view.seat], view.race.turn + 1
    if order.span == UNTIL_THE_WIND_TURNS and race.wind.sector is not order.sector:
        return Stop(WindTurned(race.wind.sector))
    if order.span != UNTIL_THE_WIND_TURNS and turn > order.last:
        return Stop(RanOut())
    if turn < order.first:
        return Wait()
    if view.secret not in (None, order.heading) or (turn > order.first and boat.heading is not order.heading):
        return Stop(SteeredAway())
    if view.secret is not None:
        return Wait()
    # An order takes no risk that its owner would be asked about.
    if runs_aground(race, boat, order.heading):
        return Stop(Blocked())
    if any(setbacks(race.chart, boat, order.heading, prospect(race, boat, order.heading))):
        return Stop(OffCourse())
    return Hold(Steer(order.heading))
