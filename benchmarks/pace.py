"""How often five real games of Rolling Stock Stars wait for a person, with no help, orders or plans.

A visit is a run of consecutive inputs by one seat. docs/games/rolling-stock-stars.md gives the method.
The traces are read from the folder that TABLEE_SHARED names, by default ../shared.
"""

import argparse
import json
import os
import sys
from contextlib import suppress
from copy import copy
from itertools import islice, takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[0] = str(ROOT)

from host.records import Agent
from host.rehearsals.script import Script
from host.tables.changes import flow, orders, plans
from rules.facts import Illegal, Refused
from rules.rolling_stock_stars.moves import Done
from rules.rolling_stock_stars.orders import kinds
from rules.rolling_stock_stars.state import Options, Phase
from tests.rules.rolling_stock_stars.replay import GAME, Replay, dealing, load
from tests.rules.test_orders import table_of_people


class Count:
    """Plays a trace through the host. The replay follows move for move, and checks every figure."""

    def __init__(self, trace, with_orders):
        seats = trace["players"]
        self.replay, self.with_orders = Replay(trace), with_orders
        self.change = table_of_people(GAME, seats, Options(), bytes(32), dealing(seats, trace["deck"]))
        for seat in range(seats):
            self.mind_closing(seat)

    def visits(self):
        visits, last = 0, None
        while not self.replay.finished:
            seat = self.visitor()
            visits, last = visits + (seat != last), seat
            while not self.replay.finished and (move := self.answer(seat)):
                self.mind_closing(seat)
                flow.play(self.change, seat, move, Agent.PERSON)
                self.replay.play(seat, move)
                self.follow_orders()
            if self.with_orders and not self.replay.finished:
                self.leave(seat)
        self.replay.check_result()
        assert self.change.state == self.replay.state
        return visits

    def leave(self, seat):
        self.leave_orders(seat)
        self.follow_orders()

    def visitor(self):
        if recorded := self.replay.recorded():
            return recorded[0]
        return next(seat for seat in self.replay.board.order if self.answer(seat))

    def answer(self, seat):
        """What a seat can put in now, if anything."""
        recorded, board = self.replay.recorded(), self.replay.board
        if recorded and recorded[0] == seat:
            return recorded[1]
        if all(decision.seat != seat for decision in self.replay.awaited):
            return None
        move = self.replay.default(seat)
        return None if move == Done() and self.records(board.turn, board.phase, seat=seat) else move

    def follow_orders(self):
        while not self.replay.finished and (found := orders.ready(self.change, orders.answers(self.change))):
            seat, answer = found
            self.check(seat, answer)
            flow.follow_an_order(self.change)
            self.replay.play(seat, answer.move)

    def check(self, seat, answer):
        assert answer.move == self.answer(seat), f"an order departs from the trace with {answer.move}"

    def records(self, turn, phase, **fields):
        """The recorded moves still to be played that match."""
        wanted = (fields | {"turn": turn, "phase": phase}).items()
        return [r for r in takewhile(lambda r: r["turn"] <= turn, self.replay.left) if wanted <= r.items()]

    def closes_next(self, seat):
        board = self.replay.board
        return self.records(board.turn + (board.phase > Phase.CLOSING), Phase.CLOSING, seat=seat)

    def mind_closing(self, seat):
        """Cancel the order that is on by default, for a player who is going to close something."""
        if not self.with_orders or self.closes_next(seat):
            for lodged, order in orders.standing(self.change, seat):
                if isinstance(order, kinds.CloseNothing):
                    orders.cancel(self.change, seat, lodged.id)

    def leave_orders(self, seat):
        self.mind_closing(seat)
        for form in GAME.order_forms(self.change.view(seat)):
            if order := self.order_for(seat, form.kind, **form.fixed):
                # An answer that its form does not offer yet is left for a later visit.
                with suppress(Illegal):
                    orders.lodge(self.change, seat, order, form.key)

    def order_for(self, seat, kind, **subject):
        """The order of this kind that does what the player went on to do, if the method allows one."""
        turn = self.replay.board.turn
        match kind:
            case kinds.BidUpTo:
                return self.maximum(seat)
            case kinds.KeepPassing:
                actions = [r for r in self.records(turn, Phase.INVESTMENT) if r["move"] != "bid"]
                return None if actions and actions[0]["seat"] == seat else kind()
            case kinds.CloseNothing:
                return None if self.closes_next(seat) else kind()
            case kinds.PayAhead:
                paid = self.records(turn, Phase.DIVIDENDS, **subject)
                return kind(amount=paid[0]["amount"], strict=False, **subject) if paid else None
            case kinds.IssueAhead:
                issues = bool(self.records(turn, Phase.ISSUE, **subject))
                return kind(issues=issues, only_at=kinds.ANY_PRICE if issues else None, **subject)
            case kinds.FloatAhead:
                for record in self.records(turn, Phase.IPO, **subject):
                    return kind(floats=True, corp=record["corp"], price=record["price"], **subject)
                return kind(floats=False, **subject)
        return None

    def maximum(self, seat):
        """None for a player who will raise by more than 1, which an order never does."""
        board = self.replay.board
        most = standing = board.lot.bid
        for record in self.records(board.turn, Phase.INVESTMENT, move="bid", company=board.lot.company):
            if record["seat"] == seat:
                if record["bid"] > standing + 1:
                    return None
                most = record["bid"]
            standing = record["bid"]
        return kinds.BidUpTo(board.lot.company, most)


class Departs(Exception):
    """A plan would have played out of the recorded order. Holds its number, and how much of it fitted."""


class CountWithPlans(Count):
    """Each visitor also rehearses what they went on to do, passing for the others, and leaves it as a plan.

    The host alone decides what a plan holds, and whether it plays.
    """

    def __init__(self, trace, shortened):
        super().__init__(trace, with_orders=True)
        self.shortened = shortened  # the most moves of a plan, by its number
        self.made, self.left_by = 0, {}

    def visitor(self):
        """Someone whose plan is held back is not called, so they come only if nobody else can go on."""
        usual, held = super().visitor(), orders.answers(self.change)
        return next((s for s in [usual, *self.replay.board.order] if s not in held and self.answer(s)), usual)

    def leave(self, seat):
        super().leave(seat)
        if self.replay.finished or any(decision.seat == seat for decision in self.change.awaited):
            return
        self.made += 1
        script = Script.begin(self.change, seat + 1, seat)
        with suppress(Refused):  # the rehearsal ends where their next real move cannot be made in it
            for move in islice(self.coming(seat), self.shortened.get(self.made, plans.MOST_MOVES)):
                if all(decision.seat != seat for decision in GAME.awaited(script.state())):
                    script.pass_for_others()
                script.play(seat, move)
        if plan := script.plan(strict=False):
            self.left_by[seat] = self.made, len(plan.moves)
            plans.lodge(self.change, seat, plan)

    def coming(self, seat):
        """The moves that a seat went on to make."""
        ahead = copy(self.replay)
        for name in ("left", "checkpoints", "passed", "history"):
            setattr(ahead, name, copy(getattr(ahead, name)))
        return (move for mover, move in ahead.steps() if mover == seat)

    def check(self, seat, answer):
        if not answer.kept and answer.move != self.answer(seat):
            number, length = self.left_by[seat]
            raise Departs(number, length - len(self.change.table.players[seat].orders.plan.moves))
        super().check(seat, answer)


def visits_with_plans(trace):
    """Count a game. A plan that would depart from it is left shorter, and the count starts again."""
    shortened = {}
    while True:
        try:
            return CountWithPlans(trace, shortened).visits()
        except Departs as departs:
            number, length = departs.args
            shortened = {n: most for n, most in shortened.items() if n < number} | {number: length}


def measure(paths):
    traces = [load(path) for path in paths]
    counters = {
        "with_plans": visits_with_plans,
        "with_orders": lambda trace: Count(trace, with_orders=True).visits(),
        "without_orders": lambda trace: Count(trace, with_orders=False).visits(),
    }
    return {name: {trace["id"]: count(trace) for trace in traces} for name, count in counters.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    as_json = parser.parse_args().json
    folder = Path(os.environ.get("TABLEE_SHARED", ROOT.parent / "shared"), "games/rolling-stock-stars/traces")
    if not (paths := sorted(folder.glob("real-*.json"))):
        sys.exit(f"No real-*.json in {folder}. Set TABLEE_SHARED to the folder that holds games/.")
    counts = measure(paths)
    if as_json:
        print(json.dumps(counts, indent=2))
        return
    planned, ordered, plain = ({**column, "all": sum(column.values())} for column in counts.values())
    print(f"{'Visits':<12}{'without orders':>16}{'with orders':>13}{'with plans':>12}")
    for name in plain:
        print(f"{name:<12}{plain[name]:>16}{ordered[name]:>13}{planned[name]:>12}")


if __name__ == "__main__":
    main()
