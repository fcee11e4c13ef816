"""Everyone plays one card to a trick. The second highest takes it, and scores the highest."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules import contract
from rules.chance import Chance
from rules.contract import Decision, Game, Outcome, Step, ranked
from rules.facts import Ask, Ending, Event, Move, Options, Refusal, Seat
from rules.forms import Choice, Form

DECK, TRICKS = range(1, 25), 5


class Board(Struct):
    played: list[list[int]]  # by seat, then by trick
    scores: list[int]
    turn: Seat = 0
    done: int = 0  # tricks


class State(Struct):
    board: Board
    hands: list[list[int]]


class View(contract.View):
    board: Board
    hand: list[int]


class Play(Move, frozen=True):
    card: int


class Played(Event):
    seat: Seat
    card: int


class Took(Event):
    seat: Seat
    points: int


class NotHeld(Refusal):
    card: int


class ToPlay(Ask): ...


class LastTrick(Ending): ...


class RunnerUp(Game[State, View, Options]):
    id = command = "runner-up"
    seats = range(2, 5)
    moves = (Play,)
    state_type = State
    options_form = Form(Options, "options")

    def deal(self, seats: int, options: Options, chance: Chance) -> Step[State]:
        board = Board([[] for _ in range(seats)], [0] * seats)
        return Step(self.imagine(View(None, board, []), chance), [])  # a spectator has seen no card yet

    def awaited(self, state: State) -> Sequence[Decision]:
        board = state.board
        return [Decision(board.turn, ToPlay(), str(board.done))] if board.done < TRICKS else []

    def view(self, state: State, seat: Seat | None) -> View:
        return View(seat, state.board, [] if seat is None else state.hands[seat])

    def forms(self, view: View, seat: Seat) -> Sequence[Form[Move]]:
        if seat != view.board.turn or not view.hand:
            return []
        return [Form(Play, str(view.board.done), {"card": Choice(view.hand, why=NotHeld)})]

    def apply(self, state: State, seat: Seat, move: Move, chance: Chance) -> Iterator[Event]:
        assert isinstance(move, Play)
        board = state.board
        state.hands[seat].remove(move.card)
        board.played[seat].append(move.card)
        board.turn = (seat + 1) % len(board.played)
        yield Played(seat, move.card)
        if all(len(row) > board.done for row in board.played):
            trick = [row[-1] for row in board.played]
            board.turn, board.done = trick.index(sorted(trick)[-2]), board.done + 1
            board.scores[board.turn] += max(trick)
            yield Took(board.turn, max(trick))

    def imagine(self, view: View, chance: Chance) -> State:
        unseen = chance.shuffled(sorted(set(DECK).difference(view.hand, *view.board.played)))
        hands = [
            view.hand if seat == view.seat else sorted(unseen.pop() for _ in range(TRICKS - len(row)))
            for seat, row in enumerate(view.board.played)
        ]
        return State(view.board, hands)

    def fallback(self, view: View) -> Move:
        return Play(view.hand[0])

    def hand(self, view: View) -> object:
        return view.hand

    def outcome(self, state: State) -> Outcome | None:
        scores = tuple(state.board.scores)
        if state.board.done < TRICKS:
            return None
        return Outcome(ranked(scores), scores, LastTrick(), TRICKS, order=tuple(range(len(scores))))
