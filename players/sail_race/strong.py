"""A strong boat for Sail Race: it sails the solved race, and minds its rivals at the finish."""

import math
from collections import Counter

from players.advice import Hint, Why
from players.sail_race import reasons
from players.sail_race.routing import Routing
from players.sail_race.solutions import routing_of
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.sail_race.chart import TOP_SPEED
from rules.sail_race.components import HEADINGS, Heading
from rules.sail_race.facts import Place, Steer
from rules.sail_race.game import SailRaceGame
from rules.sail_race.odds import prospect, runs_aground, setbacks
from rules.sail_race.state import Boat, Phase, Race, Secret, State, View
from rules.sail_race.wind import ROLLS, next_winds

WHIM = 0.1  # in turns: what it may give up to part from a boat on its own cell
CAUTION = 0.05  # and what it may give up for a heading that the panel does not warn about
PATIENCE = 3  # turns on one cell before it doubts a wind sheet
LEAD = 0.5  # in turns: near the finish, a lead of this size makes a win about three times likelier than not


def strong(game: SailRaceGame, view: View, chance: Chance) -> Move:
    """It reads only the public race, so it knows neither a secret heading nor a sheet's next line."""
    if view.race.phase is Phase.LINE_UP:
        return _line_up(view.race).move
    return Steer(Helm(game, view).choose(chance)[0])


def advise(game: SailRaceGame, view: View, chance: Chance) -> Hint:
    if view.race.phase is Phase.LINE_UP:
        return _line_up(view.race)
    heading, why, other = (helm := Helm(game, view)).choose(chance)
    return Hint(Steer(heading), [why, helm.risk(heading) or helm.progress(heading)], Steer(other))


def _line_up(race: Race) -> Hint:
    routing = routing_of(race.course, race.direction, race.turning_cost)
    turns = {at: routing.to_go(Boat((cell,)), race.wind) for at, cell in enumerate(race.chart.line, 1)}
    best, other, *_, worst = sorted(turns, key=turns.__getitem__)
    why = reasons.BestStart(round(turns[best], 1), round(turns[worst] - turns[best], 1))
    return Hint(Place(best), [why], Place(other))


class Helm:
    """One boat's choice of heading."""

    def __init__(self, game: SailRaceGame, view: View) -> None:
        assert view.seat is not None
        self.game, self.race, self.seat, race = game, view.race, view.seat, view.race
        self.routing = routing_of(race.course, race.direction, race.turning_cost)
        self.boat = race.boats[self.seat]
        self.turns = self.routing.turns(self.boat, race.wind)
        self.quickest = sorted(HEADINGS, key=self.turns.__getitem__)

    def choose(self, chance: Chance) -> tuple[Heading, Why, Heading]:
        """The heading, the reason for it, and the next best."""
        race, boat, routing = self.race, self.boat, self.routing
        rivals = race.boats[: self.seat] + race.boats[self.seat + 1 :]
        waited = _turns_waited(race, boat)
        if waited >= PATIENCE and (heading := routing.best_if_it_holds(boat, race.wind)):
            return heading, reasons.StopsWaiting(waited), self._besides(heading)
        best = heading = self._within(CAUTION)[0]
        if any(routing.left(rival.fix) <= TOP_SPEED for rival in rivals):
            order = dict.fromkeys([best, *self.quickest])
            wins = {way: _win_chance(self.game, routing, race, self.seat, way, chance) for way in order}
            heading, other, *_ = sorted(wins, key=lambda way: -wins[way])
            if wins[heading] > wins[other] or heading != best:
                other = other if heading == best else best
                return (
                    heading,
                    reasons.Gambles(round(100 * wins[heading]), other, round(100 * wins[other])),
                    other,
                )
        elif any(rival.fix == boat.fix for rival in rivals):
            heading = chance.pick(self._within(WHIM))
        turns, other = round(self.turns[heading], 1), self._besides(heading)
        if heading == self.quickest[0]:
            return heading, reasons.Quickest(turns, other, self._extra(other, heading)), other
        return (
            heading,
            reasons.Unwarned(turns, other) if heading == best else reasons.PartsCompany(turns),
            other,
        )

    def risk(self, heading: Heading) -> Why | None:
        """Why a heading is worth the warning that it will bring, if it brings one."""
        if not self._warned(heading):
            return None
        undoes, misses = setbacks(
            self.race.chart, self.boat, heading, prospect(self.race, self.boat, heading)
        )
        safe = next((way for way in self.quickest if not self._warned(way)), None)
        extra = self._extra(safe, heading) if safe else 0.0
        return reasons.WorthTheRisk(_percent(misses), _percent(undoes), safe, extra)

    def progress(self, heading: Heading) -> Why:
        landings, left, boat = prospect(self.race, self.boat, heading).landings, self.routing.left, self.boat
        if rolls := sum(at.rolls for at in landings if not left(at.fix)):
            return reasons.Finishes(_percent(rolls))
        if rolls := sum(at.rolls for at in landings if at.fix.rounded > boat.rounded):
            return reasons.Rounds(boat.rounded + 1, _percent(rolls))
        if heading is self.race.wind.sector:
            return reasons.Waits(_percent(sum(at.rolls for at in landings if at.cells)))
        gain = left(boat.fix) - sum(at.rolls * left(at.fix) for at in landings) / ROLLS
        return reasons.Gains(max(0.0, round(gain, 1)), left(boat.fix))

    def _within(self, margin: float) -> list[Heading]:
        """The headings nearly as quick as the quickest and with no warning, or else the quickest alone."""
        close = [way for way in self.quickest if self.turns[way] <= self.turns[self.quickest[0]] + margin]
        return [way for way in close if len(close) == 1 or not self._warned(way)] or close[:1]

    def _warned(self, heading: Heading) -> bool:
        race, boat = self.race, self.boat
        lost = setbacks(race.chart, boat, heading, prospect(race, boat, heading))
        return any(lost) or runs_aground(race, boat, heading)

    def _besides(self, heading: Heading) -> Heading:
        return next(way for way in self.quickest if way != heading)

    def _extra(self, other: Heading, heading: Heading) -> float:
        return max(0.0, round(self.turns[other] - self.turns[heading], 1))


def _percent(rolls: int) -> int:
    return round(100 * rolls / ROLLS)


def _turns_waited(race: Race, boat: Boat) -> int:
    """On one cell, under a sheet. With dice it can pay to wait, but a sheet may never bring a shift."""
    if not race.by_sheet:
        return 0
    stays = Counter(boat.wake)
    return (max(stays.values()) if race.wind == race.wind_before else stays[boat.fix.cell]) - 1


def _win_chance(
    game: SailRaceGame, routing: Routing, race: Race, seat: Seat, heading: Heading, chance: Chance
) -> float:
    """Over the 36 rolls, if each rival takes its own quickest heading."""
    headings: list[Secret | None] = [routing.best(boat, race.wind) for boat in race.boats]
    total = 0.0
    for wind, rolls in Counter(next_winds(race.wind)).items():
        state = State(race, list(headings), sheet=(wind,))
        for _ in game.apply(state, seat, Steer(heading), chance):
            pass
        total += rolls * _share(game, routing, state, seat)
    # Coarse, so that a boat with no real hope, or no real fear, just sails its quickest.
    return round(total / ROLLS, 2)


def _share(game: SailRaceGame, routing: Routing, state: State, seat: Seat) -> float:
    if outcome := game.outcome(state):
        return (seat in outcome.winners) / len(outcome.winners)
    turns = [routing.to_go(boat, state.race.wind) for boat in state.race.boats]
    return 1 / sum(math.exp((turns[seat] - other) / LEAD) for other in turns)
