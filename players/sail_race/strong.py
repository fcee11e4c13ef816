"""A strong boat for Sail Race: it sails the solved race, and minds its rivals at the finish."""

import math
from collections import Counter

from players.sail_race.routing import Routing, routing_of
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.sail_race.chart import TOP_SPEED
from rules.sail_race.components import HEADINGS, Heading
from rules.sail_race.facts import Place, Steer
from rules.sail_race.game import SailRaceGame
from rules.sail_race.state import Boat, Phase, Race, Secret, State, View
from rules.sail_race.wind import ROLLS, next_winds

WHIM = 0.1  # in turns: what it may give up to part from a boat on its own cell
PATIENCE = 3  # turns on one cell before it doubts a wind sheet
LEAD = 0.5  # in turns: near the finish, a lead of this size makes a win about three times likelier than not


def strong(game: SailRaceGame, view: View, chance: Chance) -> Move:
    """It reads only the public race, so it knows neither a secret heading nor a sheet's next line."""
    assert view.seat is not None
    race, seat = view.race, view.seat
    routing = routing_of(race.course, race.direction, race.turning_cost)
    if race.phase is Phase.LINE_UP:
        line = [routing.to_go(Boat((cell,)), race.wind) for cell in race.chart.line]
        return Place(line.index(min(line)) + 1)
    boat, rivals = race.boats[seat], race.boats[:seat] + race.boats[seat + 1 :]
    if _has_waited_in_vain(race, boat) and (heading := routing.best_if_it_holds(boat, race.wind)):
        return Steer(heading)
    turns = routing.turns(boat, race.wind)
    quickest = sorted(HEADINGS, key=turns.__getitem__)
    if any(race.left(rival) <= TOP_SPEED for rival in rivals):
        return Steer(max(quickest, key=lambda way: _win_chance(game, routing, race, seat, way, chance)))
    if any(rival.fix == boat.fix for rival in rivals):
        return Steer(chance.pick([way for way in quickest if turns[way] <= turns[quickest[0]] + WHIM]))
    return Steer(quickest[0])


def _has_waited_in_vain(race: Race, boat: Boat) -> bool:
    """With dice it can pay to wait for a shift, but a sheet may never bring one."""
    if not race.by_sheet:
        return False
    stays = Counter(boat.wake)
    longest = max(stays.values()) if race.wind == race.wind_before else stays[boat.fix.cell]
    return longest > PATIENCE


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
