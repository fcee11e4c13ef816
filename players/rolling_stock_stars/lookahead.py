"""Plays on from each of the best moves, with every seat following the values, and ranks them again.

One value is a noisy judge of two close moves. The mean of the values along the way is a far better one.
"""

import math
from collections.abc import Sequence
from statistics import fmean

from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.choices import Leads, Weighed, choices, weigh
from players.rolling_stock_stars.values import Weights, learnt, value
from players.search import World
from rules.chance import Chance
from rules.facts import Seat
from rules.rolling_stock_stars.components import TOP
from rules.rolling_stock_stars.game import RollingStockStars, awaited
from rules.rolling_stock_stars.state import State, View

CANDIDATES = 4
CLOSE = 0.015  # a move whose lead is this much below the best one's is not tried
STEPS, STEPS_PER_SEAT = 6, 2  # decisions played after each move
LAST_TURN_STEPS = 30
WARINESS = 5  # how much more a rival counts for being ahead of the others


def reconsider(game: RollingStockStars, view: View, chance: Chance, ranked: list[Weighed]) -> list[Weighed]:
    board, seat = view.board, view.seat
    assert seat is not None
    ranked = sorted(ranked, key=lambda one: -_verdict(one, seat))
    best = ranked[0]
    close = [
        one
        for one in ranked[:CANDIDATES]
        if one.leads[seat] > best.leads[seat] - CLOSE and _verdict(one, seat) == _verdict(best, seat)
    ]
    if len(close) == 1:
        return ranked
    state = game.copy(game.imagine(view, chance))
    if state.board.bargaining:
        state.board.bargaining.proposals = []
    worlds = [World(game, game.copy(state), chance) for _ in close]
    for world, one in zip(worlds, close, strict=True):
        world.play(seat, one.move)
    steps = LAST_TURN_STEPS if board.flipped else STEPS + STEPS_PER_SEAT * len(board.players)
    tried = []
    for one, path in zip(close, paths(worlds, steps, learnt()), strict=True):
        # In the last turn no card is left to draw, and the values end up as plain sums.
        seen = [one.leads, *path][-1 if board.flipped else 0 :]
        tried.append(one._replace(leads=[fmean(leads) for leads in zip(*seen, strict=True)]))
    tried.sort(key=lambda one: -round(_margin(one.leads, seat), 9))
    return tried + [one for one in ranked if one not in close]


def _verdict(one: Weighed, seat: Seat) -> int:
    """1 if the top price ends the game in our favour, -1 if in a rival's, and 0 if the game goes on."""
    if TOP not in one.position[at.PRICE : at.TREASURY]:
        return 0
    return 1 if all(one.leads[seat] > lead for other, lead in enumerate(one.leads) if other != seat) else -1


def _margin(leads: Leads, seat: Seat) -> float:
    rivals = [math.exp(WARINESS * lead) for other, lead in enumerate(leads) if other != seat]
    return leads[seat] - math.log(fmean(rivals)) / WARINESS


def paths(worlds: Sequence[World[State]], steps: int, weights: Weights) -> list[list[Leads]]:
    """The value of each real decision made in each world. They keep in step, to be valued together."""
    found: list[list[Leads]] = [[] for _ in worlds]
    for _ in range(steps):
        asked = []
        for world, path in zip(worlds, found, strict=True):
            board = world.state.board
            while not board.over:
                decision = awaited(board)[0]
                if len(options := choices(board, decision.seat, decision.ask)) > 1:
                    asked.append((world, path, decision.seat, options))
                    break
                world.play(decision.seat, options[0].move)
        if not asked:
            break
        rows = [row for *_, options in asked for option in options for row in option.positions]
        values = iter(value(rows, len(board.players), weights))
        for world, path, seat, options in asked:
            best = weigh(world.state.board, seat, options, values)[0]
            path.append(best.leads)
            world.play(seat, best.move)
    return found
