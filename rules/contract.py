"""The contract between a game and everything that hosts, draws or plays it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct, msgpack

from rules import refusals
from rules.chance import Chance
from rules.facts import (
    Ambiguous,
    Ask,
    Ending,
    Event,
    Fact,
    Illegal,
    Move,
    Options,
    Refusal,
    Seat,
    Unfinished,
    tag,
)
from rules.forms import Form, Values, values_of
from rules.orders import Advice, Order, Wait

MOST_FALLBACKS = 20_000


class View(Struct):
    """What one seat may know. Built from that, never by deleting from the state."""

    seat: Seat | None


S = TypeVar("S", bound=Struct)
V = TypeVar("V", bound=View)
Opt = TypeVar("Opt", bound=Options)
F = TypeVar("F", bound=Fact)


@dataclass(frozen=True)
class Step(Generic[S]):
    state: S
    events: list[Event]


@dataclass(frozen=True)
class Decision:
    """A seat and what it is asked. All of it is public."""

    seat: Seat
    ask: Ask
    key: str
    blocking: bool = True  # an offer does not hold up the table
    stint: str = ""  # for a decision that its seat can leave and take up again: the same throughout


@dataclass(frozen=True)
class Outcome:
    ranks: tuple[int, ...]  # by seat; 1 is first, and ties share a rank
    scores: tuple[int, ...]  # by seat; more is better, and 0 is nothing achieved
    ending: Ending
    rounds: int
    order: tuple[Seat, ...]  # the opening turn order
    by_rules: bool = True  # False when our round limit stopped the game, or it is unfinished
    exported: tuple[int, ...] = ()  # the figures that an export records, where they are not the scores

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's share of the winner's score, from 0 to 1. A winner has 1, whatever the score."""
        best = max(self.scores[seat] for seat in self.winners)
        return tuple(
            1.0 if rank == 1 else min(max(score / best, 0.0), 1.0) if best > 0 else 0.0
            for rank, score in zip(self.ranks, self.scores, strict=True)
        )


def ranked(merits: Sequence[Any]) -> tuple[int, ...]:
    """Ranks for comparable merits, where more is better."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


class Game(ABC, Generic[S, V, Opt]):
    """A game writes the abstract methods. `play` is the one gate, and `forms` its only judge."""

    id: ClassVar[str]
    command: ClassVar[str]
    seats: ClassVar[range]
    best_seats: ClassVar[int] = 4  # for the tables that the bot makes, if the game takes as many
    house_options: ClassVar[Values] = {}  # for those tables, where the defaults do not suit strangers
    version: ClassVar[int] = 1  # raise it when a change of rules makes old moves replay differently
    moves: ClassVar[tuple[type[Move], ...]]
    orders: ClassVar[tuple[type[Order], ...]] = ()  # where two would move, the earlier kind does
    state_type: type[S]
    options_form: Form[Opt]

    @abstractmethod
    def deal(self, seats: int, options: Opt, chance: Chance) -> Step[S]:
        """Set up, and run up to the first decision."""

    @abstractmethod
    def awaited(self, state: S) -> Sequence[Decision]:
        """Empty only once the game is over."""

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """None is a spectator."""

    @abstractmethod
    def forms(self, view: V, seat: Seat) -> Sequence[Form[Move]]:
        """What the seat may do, as far as the view shows. A spectator's view gives the public buttons."""

    @abstractmethod
    def apply(self, state: S, seat: Seat, move: Move, chance: Chance) -> Iterable[Event]:
        """Change the state in place by a move that its form allows, then run all that is automatic."""

    @abstractmethod
    def imagine(self, view: V, chance: Chance) -> S:
        """A state that fits the view. It may share parts with the view: `copy` it before `apply`."""

    @abstractmethod
    def fallback(self, view: V) -> Move:
        """For an awaited seat: a harmless move that takes the game on."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    def standing(self, state: S) -> Outcome:
        """The ranks and scores if the game stopped here. Once it is over, this is its `outcome`.

        A score measures what a seat has achieved: more is better, 0 is nothing, and debts can take it
        lower. `Outcome.shares` compares it with the winner's. What a half-played round still owes or
        is owed counts, so that holding up the table gains nothing. It may tell of secrets, such as
        cash: show it only for a game that is stopped.

        By default, fallbacks play the rest of the game, with dice that are the same every time.
        """
        return self.outcome(state) or replace(self._played_out(state), ending=Unfinished(), by_rules=False)

    def opening_order(self, state: S) -> Sequence[Seat]:
        """The seats of a game just dealt, from first to play to last: the `order` of its outcome."""
        return self._played_out(state).order

    def _played_out(self, state: S) -> Outcome:
        chance = Chance.named("played out")
        for _ in range(MOST_FALLBACKS):
            if outcome := self.outcome(state):
                return outcome
            seat = self.awaited(state)[0].seat
            state = self.play(state, seat, self.fallback(self.view(state, seat)), chance).state
        raise RuntimeError(f"{MOST_FALLBACKS} fallbacks did not end a game of {self.id}")

    def hand(self, view: V) -> object | None:
        """The private holdings that are worth a DM when they change. None in a game without any."""
        return None

    def reshuffle(self, state: S, chance: Chance) -> None:
        """Shuffle in place what is still to be drawn. After a restore, players may have seen it."""

    def why_not(self, view: V, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
        """The game's own reason why no form fits a move."""
        return None

    def order_forms(self, view: V) -> Sequence[Form[Order]]:
        """The standing orders that the viewer may set now. One that is not `quiet` is put forward."""
        return ()

    def lodge(self, view: V, order: Order) -> Order:
        """The order as it is kept: with its scope, and whatever it must remember of this position."""
        return order

    def default_orders(self, view: V) -> Sequence[Order]:
        """Those that every person starts the game with."""
        return ()

    def observe(self, seat: Seat, order: Order, events: Sequence[Event]) -> Order:
        """The order after a move, of which its owner saw these events: with whatever it must remember."""
        return order

    def follow(self, view: V, order: Order) -> Advice:
        """Asked after every move. A move counts only while the viewer is awaited."""
        return Wait()

    def setup(self, seats: int, options: Opt, chance: Chance) -> Step[S]:
        if seats not in self.seats:
            raise Illegal(refusals.WrongSeatCount(seats, self.seats[0], self.seats[-1]))
        return self.deal(seats, options, chance)

    def play(self, state: S, seat: Seat, move: Move, chance: Chance) -> Step[S]:
        """The state after a move, and its events. The caller's state stays intact."""
        given = values_of(move)
        whole = self.form_for(state, seat, type(move), given).make(given)
        after = self.copy(state)
        return Step(after, list(self.apply(after, seat, whole, chance)))

    def form_for(self, state: S, seat: Seat, kind: type[Move], given: Values) -> Form[Move]:
        """The one form that a move, whole or begun, belongs to."""
        awaited = self.awaited(state)
        if not awaited:
            raise Illegal(refusals.GameOver())
        view = self.view(state, seat)
        forms = self.forms(view, seat)
        fitting = [form for form in forms if form.kind is kind and form.fits(given)]
        usable = [form for form in fitting if not form.blocked] or fitting[:1]
        if len(usable) == 1:
            return usable[0]
        if usable:
            vague = next(name for form in usable for name in form.fixed if given.get(name) is None)
            raise Ambiguous(refusals.Missing(tag(kind), vague))
        if refusal := self.why_not(view, seat, kind, given):
            raise Illegal(refusal)
        if all(decision.seat != seat for decision in awaited):
            raise Illegal(refusals.NotYourTurn(blocking_seats(awaited)))
        if others := [form for form in forms if form.kind is kind]:
            raise Illegal(refusals.NotAChoice(next(iter(others[0].fixed))))
        verbs = dict.fromkeys(form.verb for form in forms if not form.blocked)
        raise Illegal(refusals.NotNow(tag(kind), tuple(verbs)))

    def preview(self, view: V, seat: Seat, move: Move) -> list[Event]:
        """What a legal move is sure to do: its events on an imagined state, up to the first reveal."""
        if isinstance(move, Order):
            return []
        chance = Chance.named("preview")
        events = []
        for event in self.apply(self.copy(self.imagine(view, chance)), seat, move, chance):
            if event.reveals:
                break
            if event.seen_by(view.seat):
                events.append(event)
        return events

    def copy(self, state: S) -> S:
        return self._decoder.decode(msgpack.encode(state))

    def facts(self, family: type[F]) -> list[type[F]]:
        """The events, refusals, asks or endings that the game's package declares."""
        package = type(self).__module__.rpartition(".")[0] + "."
        return [kind for kind in descendants(family) if kind.__module__.startswith(package)]

    @cached_property
    def _decoder(self) -> "msgpack.Decoder[S]":
        return msgpack.Decoder(self.state_type)


AnyGame = Game[Any, Any, Any]


def blocking_seats(awaited: Iterable[Decision]) -> tuple[Seat, ...]:
    return tuple(dict.fromkeys(decision.seat for decision in awaited if decision.blocking))


def descendants(family: type[F]) -> Iterator[type[F]]:
    for kind in family.__subclasses__():
        yield kind
        yield from descendants(kind)
