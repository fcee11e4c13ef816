from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from rules.chance import Chance
from rules.contract import Decision, Game, Outcome, Step, ranked
from rules.facts import Ending, Event, Move, Refusal, Seat, Unfinished
from rules.forms import Choice, File, Form, Number, Values
from rules.orders import Advice, Order
from rules.sail_race import facts, sheet, turn
from rules.sail_race import orders as keeping
from rules.sail_race.chart import Direction, Fix, upwind_direction
from rules.sail_race.components import BOX, HEADINGS, CourseName, Heading
from rules.sail_race.generator import MOST_NUMBER, generate
from rules.sail_race.odds import prospect
from rules.sail_race.state import OPENING_WINDS, ROLLED, Boat, Options, Phase, Race, Secret, State, View
from rules.sail_race.wind import Wind, roll_opening

# On two rows of three, each button lies towards where it points.
COMPASS = Choice((Heading.W, Heading.NW, Heading.NE, Heading.SW, Heading.SE, Heading.E))
LINE = Number(1, 2 * BOX.line_reach + 1)
SWITCH = Choice((False, True), False)


def _course_number(values: Values) -> Number | None:
    return Number(0, MOST_NUMBER, default=0) if values["course"] == CourseName.GENERATED else None


def _opening_wind(values: Values) -> Choice | None:
    return None if values["wind_sheet"] else Choice(OPENING_WINDS, ROLLED, facts.OddWind)


class SailRaceGame(Game[State, View, Options]):
    id = "sail-race"
    command = "sail"
    seats = range(1, 9)
    # With neither, two good boats often share the win.
    house_options: ClassVar[Values] = {"photo_finish": True, "start_line": True}
    moves = (facts.Steer, facts.Place)
    orders = (keeping.KeepHeading,)
    state_type = State
    options_form = Form(
        Options,
        "options",
        {
            "course": Choice(tuple(CourseName), CourseName.EXAMPLE),
            "course_number": _course_number,
            "direction": Choice(tuple(Direction), Direction.AUTOMATIC),
            "wind_sheet": File(sheet.MOST_BYTES, sheet.read_sheet),
            "opening_wind": _opening_wind,
            "turning_cost": SWITCH,
            "photo_finish": SWITCH,
            "start_line": SWITCH,
        },
    )

    def deal(self, seats: int, options: Options, chance: Chance) -> Step[State]:
        if options.wind_sheet:
            wind = options.wind_sheet[0]
        else:
            wind = roll_opening(chance) if options.opening_wind == ROLLED else Wind(options.opening_wind)
        generated = options.course is CourseName.GENERATED
        number = (options.course_number or chance.die(MOST_NUMBER)) if generated else 0
        course = generate(number) if generated else BOX.courses[options.course]
        automatic = options.direction is Direction.AUTOMATIC
        race = Race(
            course=course,
            direction=upwind_direction(course, wind.bearing) if automatic else options.direction,
            turning_cost=options.turning_cost,
            photo_finish=options.photo_finish,
            phase=Phase.LINE_UP if options.start_line else Phase.RACE,
            wind=wind,
            wind_before=wind,
            by_sheet=bool(options.wind_sheet),
            boats=(Boat((course.start,)),) * seats,
        )
        opened = facts.Opened(options.course, number, race.direction, len(course.buoys), wind)
        return Step(State(race, [None] * seats, options.wind_sheet[1:]), [opened])

    def awaited(self, state: State) -> Sequence[Decision]:
        race = state.race
        if race.phase is Phase.OVER:
            return []
        ask = facts.ToPlace() if race.phase is Phase.LINE_UP else facts.ToSteer(race.turn + 1)
        return [Decision(seat, ask, race.key) for seat, secret in enumerate(state.secrets) if secret is None]

    def view(self, state: State, seat: Seat | None) -> View:
        ready = [secret is not None for secret in state.secrets]
        return View(seat, state.race, ready, None if seat is None else state.secrets[seat])

    def forms(self, view: View, seat: Seat) -> Sequence[Form[Move]]:
        """A seat that is ready keeps its form, and its key, so that it can change its mind."""
        match view.race.phase:
            case Phase.LINE_UP:
                return [Form(facts.Place, view.race.key, {"cell": LINE})]
            case Phase.RACE:
                return [Form(facts.Steer, view.race.key, {"heading": COMPASS})]
        return []

    def why_not(self, view: View, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
        return facts.LineUpFirst() if kind is facts.Steer else facts.NoLineNow()

    def apply(self, state: State, seat: Seat, move: Move, chance: Chance) -> Iterator[Event]:
        if isinstance(move, facts.Steer):
            state.secrets[seat] = move.heading
            yield facts.HeadingSet(move.heading, audience=(seat,))
        elif isinstance(move, facts.Place):
            state.secrets[seat] = move.cell
            yield facts.PlaceChosen(move.cell, audience=(seat,))
        if None in state.secrets:
            return
        chosen, state.secrets = state.secrets, [None] * len(state.secrets)
        if state.race.phase is Phase.LINE_UP:
            yield from turn.line_up(state, [cell for cell in chosen if isinstance(cell, int)])
        else:
            yield from turn.sail_turn(state, [way for way in chosen if isinstance(way, Heading)], chance)

    def imagine(self, view: View, chance: Chance) -> State:
        """Dice stand in for the unseen lines of a sheet."""
        choices: Sequence[Secret] = LINE.options if view.race.phase is Phase.LINE_UP else HEADINGS
        secrets = [
            view.secret if seat == view.seat else chance.pick(choices) if ready else None
            for seat, ready in enumerate(view.ready)
        ]
        return State(view.race, secrets, ())

    def copy(self, state: State) -> State:
        return State(state.race, list(state.secrets), state.sheet)  # all the rest is frozen

    def fallback(self, view: View) -> Move:
        """The middle of the line, or the heading that can expect to gain the most this turn."""
        race = view.race
        if race.phase is Phase.LINE_UP:
            return facts.Place(BOX.line_reach + 1)
        assert view.seat is not None
        boat = race.boats[view.seat]

        def left(heading: Heading) -> int:
            return sum(race.chart.left[at.fix] * at.rolls for at in prospect(race, boat, heading).landings)

        return facts.Steer(min(HEADINGS, key=left))

    def order_forms(self, view: View) -> Sequence[Form[Order]]:
        return keeping.order_forms(view, COMPASS)

    def lodge(self, view: View, order: Order) -> Order:
        assert isinstance(order, keeping.KeepHeading)
        return keeping.lodge(view, order)

    def follow(self, view: View, order: Order) -> Advice:
        assert isinstance(order, keeping.KeepHeading)
        return keeping.follow(view, order)

    def outcome(self, state: State) -> Outcome | None:
        return self.standing(state) if state.race.phase is Phase.OVER else None

    def standing(self, state: State) -> Outcome:
        """A boat scores the length of the course, less the cells that it has left to sail."""
        race = state.race
        length = race.chart.left[Fix(race.course.start, 0)]
        home = [boat for boat in race.boats if not race.left(boat)]
        photo = race.photo_finish and len(home) > 1
        ending: Ending = facts.FirstHome(race.turn) if home else facts.TurnLimit(race.turn)
        if race.phase is not Phase.OVER:
            ending = Unfinished()
        elif photo:
            best = min(home, key=_share)
            ending = facts.PhotoFinish(race.turn, best.last_leg, best.speed)
        merits = [(-race.left(boat), -_share(boat) if photo and boat in home else 0) for boat in race.boats]
        return Outcome(
            ranks=ranked(merits),
            scores=tuple(max(0, length - race.left(boat)) for boat in race.boats),
            ending=ending,
            rounds=race.turn,
            order=self.opening_order(state),
            by_rules=bool(home),
            exported=tuple(map(race.left, race.boats)),
        )

    def opening_order(self, state: State) -> tuple[Seat, ...]:
        """All steer at once, so no place is better than another."""
        return tuple(range(len(state.race.boats)))


def _share(boat: Boat) -> Fraction:
    return Fraction(boat.last_leg, boat.speed)
