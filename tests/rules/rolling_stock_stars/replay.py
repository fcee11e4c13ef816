"""Plays a recorded game of Rolling Stock Stars through the public contract, checking it on the way.

A trace holds only what players chose to do. Passes and refusals are the defaults, given whenever the next
recorded move does not answer the question. `Replay.run` goes to the end. To drive it in another order, as
when counting waits, ask `recorded()` or `default(seat)` for a move and hand it to `play`.
"""

import json
import os
from collections import deque
from functools import cache
from pathlib import Path

from rules.registry import GAMES
from rules.rolling_stock_stars import accounts, asks, events, moves
from rules.rolling_stock_stars.components import BOX, CARDS, TIERS
from rules.rolling_stock_stars.state import Options, Phase
from tests.rules.scripted import Scripted
from tests.shared import shared

GAME = GAMES["rolling-stock-stars"]


def folder():
    named = os.environ.get("RSS_TRACES")
    return Path(named) if named else shared("games", "rolling-stock-stars", "traces")


def traces():
    """The reference games, whatever RSS_TRACES says."""
    return sorted(shared("games", "rolling-stock-stars", "traces").glob("*.json"))


def load(path):
    trace = json.loads(path.read_text("utf-8"))
    assert trace["format"] == 1
    return trace


def dealing(seats, deck):
    """The chance that seats the players in order and stacks this deck."""
    shuffles = [range(seats)]
    for tier, fixed in zip(TIERS, BOX.always_in_deck, strict=True):
        pile = [company for company in deck if CARDS[company].tier == tier]
        shuffles += [[company for company in pile if company != fixed], pile]
    return Scripted(shuffles=shuffles)


def snapshot(board):
    """A position as a trace records it."""
    return {
        "turn": board.turn,
        "order": board.order,
        "players": [{"cash": p.cash, "companies": p.companies, "shares": p.shares} for p in board.players],
        "corps": {
            corp: {
                "president": corporation.president,
                "price": corporation.price,
                "cash": corporation.cash,
                "issued": corporation.issued,
                "companies": corporation.companies,
                "income": accounts.income(board, corp),
            }
            for corp, corporation in board.corps.items()
        },
        "foreign": {"cash": board.foreign.cash, "companies": board.foreign.companies},
        "offer": board.offer,
        "deck_left": board.deck_left,
        "cost": board.costs[0],
    }


def ended_by(ending):
    match ending:
        case asks.BoughtAtTop():
            return {"share_bought_at_75"}
        case asks.StoodAtTop(last_turn=last_turn):
            return {"price_75", "end_card"} if last_turn else {"price_75"}
    return {"end_card"}


class Replay:
    def __init__(self, trace):
        self.trace = trace
        self.left = deque(trace["moves"])
        self.checkpoints = {point["turn"]: point for point in trace["checkpoints"]}
        self.turn, self.passed = 0, []
        self.chance = dealing(trace["players"], trace["deck"])
        step = GAME.setup(trace["players"], Options(), self.chance)
        self.state, self.history = step.state, []
        assert self.state.deck == trace["deck"][trace["players"] :]
        self._observe(step.events)

    @property
    def board(self):
        return GAME.view(self.state, None).board

    @property
    def awaited(self):
        return GAME.awaited(self.state)

    @property
    def finished(self):
        """A game that was cut short stops at its last checkpoint."""
        return not self.awaited or (self.trace["result"] is None and not self.checkpoints)

    def run(self):
        for _ in self.steps():
            pass
        return self

    def steps(self):
        """Yields each seat and move once it is played, and checks the result at the end."""
        while not self.finished:
            seat = self.awaited[0].seat
            seat, move = self.recorded() or (seat, self.default(seat))
            self.play(seat, move)
            yield seat, move
        self.check_result()

    def recorded(self):
        """The seat and move that the next record calls for, if it can be played now."""
        if not self.left or (self.left[0]["turn"], self.left[0]["phase"]) != (
            self.board.turn,
            self.board.phase,
        ):
            return None
        record, first = self.left[0], self.awaited[0]
        seat, kind, corp, company = record["seat"], record["move"], record.get("corp"), record.get("company")
        match first.ask:
            case asks.ToInvest() if first.seat == seat and kind == "auction":
                return seat, moves.Auction(company, record["bid"])
            case asks.ToInvest() if first.seat == seat and kind in ("buy", "sell"):
                return seat, (moves.Buy if kind == "buy" else moves.Sell)(corp)
            case asks.ToBid() if first.seat == seat and kind == "bid":
                return seat, moves.Bid(record["bid"])
            case asks.ToIntervene() as ask if (kind, corp, company) == ("intervene", ask.corp, ask.company):
                return seat, moves.Intervene()
            case asks.ToAnswer():
                return record["from_seat"], moves.Accept(company, corp, record["price"])
            case asks.ToDeal() if kind == "acquire":
                return seat, moves.Acquire(company, corp, record["price"])
            case asks.ToDeal() if kind == "announce":
                return seat, moves.Acquire(company, corp)
            case asks.ToClose():
                return seat, moves.Close(company)
            case asks.ToPay() as ask if ask.corp == corp:
                return seat, moves.Dividend(record["amount"], corp)
            case asks.ToIssue() as ask if ask.corp == corp:
                return seat, moves.Issue(corp)
            case asks.ToFloat() as ask if ask.company == company:
                return seat, moves.Ipo(corp, record["price"], company)
        return None

    def default(self, seat):
        """What a seat did when the trace records nothing."""
        match next(decision.ask for decision in self.awaited if decision.seat == seat):
            case asks.ToDeal() | asks.ToClose():
                return moves.Done()
            case asks.ToPay(corp):
                return moves.Dividend(0, corp)
        return moves.Pass()

    def play(self, seat, move):
        is_recorded, ask = (seat, move) == self.recorded(), self.awaited[0].ask
        step = GAME.play(self.state, seat, move, self.chance)
        self.state = step.state
        # A proposal uses its record only once it is accepted.
        if is_recorded and not isinstance(step.events[0], events.Proposed):
            record = self.left.popleft()
            found = self._consequences(ask, step.events)
            wanted = {name: record.get(name, [] if name == "passed" else None) for name in found}
            assert found == wanted, record
            unchecked = (
                record.keys() - found.keys() - {"turn", "phase", "seat", "move", *move.__struct_fields__}
            )
            assert not unchecked, record
        self._observe(step.events)

    def _consequences(self, ask, happened):
        """What a move did, under the names of the trace's checks."""
        match happened:
            case [events.AuctionOpened(), *_]:
                return {"passed": self.passed}
            case [events.Raised(company=company), *_]:
                return {"company": company}
            case [events.ShareBought(price=price) | events.ShareSold(price=price), *_]:
                return {"price": price, "passed": self.passed}
            case [events.Acquired() as deal, *_]:
                return {"price": deal.price, "from_seat": deal.seller, "from_corp": deal.source}
            case [events.Announced(price=price, rivals=rivals), *_]:
                return {"price": price, "rivals": list(rivals)}
            case [events.Intervened(against=against), events.Acquired() as deal, *_]:
                return {"corp": deal.corp, "company": deal.company, "price": deal.price, "against": against}
            case [events.Closed(corp=corp), *_]:
                return {"corp": corp}
            case [events.DividendPaid(), events.PriceAdjusted(after=after), *_]:
                return {"max": ask.most, "new_price": after}
            case [events.Issued(price=price) | events.Floated(price=price), *_]:
                return {"price": price}
        raise AssertionError(f"no recorded move begins with {happened[0]}")

    def _observe(self, happened):
        self.history.append(happened)
        for event in happened:
            match event:
                case events.TurnBegan(turn):
                    self.turn, self.passed = turn, []
                case events.AuctionOpened() | events.ShareBought() | events.ShareSold():
                    self.passed = []
                case events.Passed(seat):
                    self.passed.append(seat)
                case events.CouldOnlyPass(seats):
                    self.passed += seats
                case events.Closed(company, int(seat), forced=True):
                    # The player had no choice, so we did not ask; the trace records it all the same.
                    record = self._take(Phase.CLOSING, "company", company)
                    assert record and (record["seat"], record.get("corp")) == (seat, None), event
                case events.PriceAdjusted(corp, after=after):
                    if record := self._take(Phase.DIVIDENDS, "corp", corp):
                        assert (record["amount"], record["max"], record["new_price"]) == (0, 0, after), record
        self._check_position()

    def _take(self, phase, field, value):
        for record in self.left:
            if record["turn"] > self.turn:
                break
            if (record["turn"], record["phase"], record.get(field)) == (self.turn, phase, value):
                self.left.remove(record)
                return record
        return None

    def _check_position(self):
        board = self.board
        if self.left:
            assert (self.left[0]["turn"], self.left[0]["phase"]) >= (board.turn, board.phase), self.left[0]
        for turn in [turn for turn in self.checkpoints if turn <= board.turn]:
            point = dict(self.checkpoints.pop(turn))
            stopped = (turn, Phase.INVESTMENT) == (board.turn, board.phase)
            assert point.pop("idle", False) != stopped, f"turn {turn}"
            if stopped:
                assert snapshot(board) == point

    def check_result(self):
        assert not self.left and not self.checkpoints
        if result := self.trace["result"]:
            outcome = GAME.outcome(self.state)
            assert snapshot(self.board) == result["state"]
            assert list(outcome.scores) == result["scores"]
            assert [outcome.ranks[seat] for seat in result["ranking"]] == list(
                range(1, len(outcome.ranks) + 1)
            )
            assert ended_by(outcome.ending) == set(result["ended_by"])


@cache
def fullest():
    """For each phase, the state and history with the most on the table: with six players, then with fewer."""
    found = {}
    for path in traces():
        replay = Replay(load(path))
        for _ in replay.steps():
            board = replay.board
            owners = [*board.players, *board.corps.values(), board.foreign]
            weight = len(owners) + len(board.offer) + sum(len(owner.companies) for owner in owners)
            kind = (len(board.players) < 6, board.phase)
            if not board.over and weight > found.get(kind, (0,))[0]:
                found[kind] = weight, replay.state, list(replay.history)
    return [found[kind][1:] for kind in sorted(found)]
