"""Starting a rehearsal, moving in it, and reading its player's own moves back out of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import Raw, json

from host import refusals
from host.records.plans import Plan, RehearsedMove
from host.records.rehearsals import Rehearsal, Stage, TriedMove
from host.tables.changes import plans, previews
from host.tables.changes.change import LoadedTable
from host.tables.moves import new_text_id
from rules.chance import Chance
from rules.contract import AnyGame
from rules.facts import Illegal, Move, Refused, Seat
from rules.forms import values_of
from rules.invention import invent
from rules.saving import codec

MOST_MOVES = 150
MOST_FOR_REAL = 12  # so that the confirmation can list them all
Asked = set[tuple[Seat, str]]


def _opening_state(loaded: LoadedTable, seat: Seat | None, chance: Chance) -> Any:
    """Make up a state from a seat's view. Once a game is over, a sum that it concealed is no secret."""
    game, view = loaded.game, loaded.game.view(loaded.state, seat)
    if loaded.awaited:
        return invent(game, view, len(loaded.table.players), chance)
    return game.imagine(view, chance)


@dataclass(frozen=True)
class Script:
    """A rehearsal with its game. It never holds the real state, or the table's chance."""

    game: AnyGame
    record: Rehearsal

    @classmethod
    def begin(cls, loaded: LoadedTable, user_id: int, seat: Seat | None, starts: int = 0) -> "Script":
        game, table = loaded.game, loaded.table
        awaited = game.awaited(loaded.state)
        # Named by public facts only.
        chance = Chance.named("rehearsal", table.id, starts, *(decision.key for decision in awaited))
        state = _opening_state(loaded, seat, chance)
        first = Stage([], Raw(json.encode(state)), chance.counter, _next_to_act(game, state, seat or 0, seat))
        return cls(
            game, Rehearsal(table.id, user_id, seat, game.version, chance.seed, [first], starts=starts)
        )

    def state(self, stage: int = -1) -> Any:
        return codec(self.game).state.decode(self.record.stages[stage].state)

    @property
    def acting(self) -> Seat:
        return self.record.stages[-1].acting

    @property
    def is_full(self) -> bool:
        return self.record.length >= MOST_MOVES

    @property
    def own_seat(self) -> Seat:
        """The seat that "the others" leaves out. For someone who had none, it is the last they moved for."""
        if self.record.seat is not None:
            return self.record.seat
        stages = self.record.stages
        chosen = (stage.moves[0].seat for stage in reversed(stages) if stage.moves and not stage.by_itself)
        return next(chosen, self.acting)

    def play(self, seat: Seat, move: Move, by_itself: bool = False, same_stage: bool = False) -> None:
        """Play a move as a stage of its own, or as one more move of the last."""
        if self.is_full:
            raise Illegal(refusals.RehearsalFull(MOST_MOVES))
        game, record, before = self.game, self.record, self.state()
        chance = Chance(record.seed, record.stages[-1].chance)
        step = game.play(before, seat, move, chance)
        invented = seat != record.seat and not self._is_open(before, seat, move)
        tried = TriedMove(seat, Raw(json.encode(move)), Raw(json.encode(step.events)), invented)
        acting = _next_to_act(game, step.state, self.own_seat if by_itself else seat, record.seat)
        moves = [*(record.stages.pop().moves if same_stage else []), tried]
        record.stages.append(Stage(moves, Raw(json.encode(step.state)), chance.counter, acting, by_itself))

    def keep_text(self, text: str, most: int) -> int:
        """Give free text an id. Past `most`, the oldest that no move holds is forgotten."""
        texts = self.record.texts
        played = b"".join(bytes(tried.move) for tried in self.record.moves)
        spare = [text_id for text_id in texts if b"%d" % text_id not in played]
        if len(spare) >= most:
            del texts[spare[0]]
        texts[text_id := new_text_id()] = text
        return text_id

    def go_on_after(self, played: int) -> None:
        """Drop the first moves, now that they are real. The rest stays only if it rests on nothing else."""
        stages = self.record.stages
        if played and self.first_own == 1 and not self._reveals(stages[played]):
            del stages[:played]
            stages[0].moves = []
        else:
            del stages[1:]

    def _is_open(self, state: Any, seat: Seat, move: Move) -> bool:
        """Whether the rehearsal's owner can see that another seat has this move."""
        for form in self.game.forms(self.game.view(state, self.record.seat), seat):
            try:
                if form.kind is type(move) and form.make(values_of(move)) == move:
                    return True
            except Refused:
                continue
        return False

    def other_awaited(self) -> Seat | None:
        """Find the other seat that answers next: offers come first, as at a real table."""
        others = [decision for decision in self.game.awaited(self.state()) if decision.seat != self.own_seat]
        return min(others, key=lambda decision: decision.blocking).seat if others else None

    def others(self, most: int) -> Iterator[Seat]:
        """Yield each other seat for the caller to move, until the owner has something new to decide."""
        own, before = self.own_seat, _asked(self.game, self.state())
        for _ in range(most):
            is_called = any(seat == own for seat, _ in _asked(self.game, self.state()) - before)
            if is_called or self.is_full or (seat := self.other_awaited()) is None:
                return
            yield seat

    def pass_for_others(self) -> None:
        for count, seat in enumerate(self.others(MOST_MOVES)):
            move = self.game.fallback(self.game.view(self.state(), seat))
            self.play(seat, move, by_itself=True, same_stage=count > 0)

    def _is_own(self, stage: Stage) -> bool:
        return bool(stage.moves) and stage.moves[0].seat == self.record.seat

    def _reveals(self, stage: Stage) -> bool:
        decode = codec(self.game).events.decode
        return any(previews.reveals(decode(tried.events), self.record.seat) for tried in stage.moves)

    @property
    def first_own(self) -> int | None:
        """The stage of its owner's first move."""
        return next((index for index, stage in enumerate(self.record.stages) if self._is_own(stage)), None)

    def _from_first_own(self) -> Iterator[tuple[int, Stage]]:
        """Yield the stages from its owner's first move, up to and including the next reveal."""
        stages = self.record.stages
        for index in range(self.first_own or len(stages), len(stages)):
            yield index, stages[index]
            if self._reveals(stages[index]):
                return

    def _rehearsed(self, index: int) -> RehearsedMove:
        [tried] = self.record.stages[index].moves
        move = codec(self.game).move.decode(tried.move)
        return previews.rehearsed(self.game, self.state(index - 1), tried.seat, move)

    def own_positions(self) -> Iterator[Any]:
        """Yield the state before each of its owner's moves."""
        return (
            self.state(index - 1) for index, stage in enumerate(self.record.stages) if self._is_own(stage)
        )

    def first_moves(self) -> list[RehearsedMove]:
        """List its owner's first moves, up to the first reveal or another seat's decision."""
        found = []
        for index, stage in self._from_first_own():
            if not self._is_own(stage):
                break
            found.append(self._rehearsed(index))
            new = _asked(self.game, self.state(index)) - _asked(self.game, self.state(index - 1))
            if len(found) == MOST_FOR_REAL or any(seat != self.record.seat for seat, _ in new):
                break
        return found

    def plan(self, strict: bool) -> Plan | None:
        """Make a plan of its owner's moves, up to the first reveal that follows one of them."""
        own = [index for index, stage in self._from_first_own() if self._is_own(stage)][: plans.MOST_MOVES]
        if not own:
            return None
        past_reveals = any(map(self._reveals, self.record.stages[: own[0]]))
        return Plan(list(map(self._rehearsed, own)), strict, past_reveals)


def _asked(game: AnyGame, state: Any) -> Asked:
    return {(decision.seat, decision.key) for decision in game.awaited(state)}


def _next_to_act(game: AnyGame, state: Any, *preferred: Seat | None) -> Seat:
    """Find the first of these seats that is awaited, or else the first that is."""
    awaited = [decision.seat for decision in game.awaited(state)]
    seats = [seat for seat in preferred if seat is not None]
    return next((seat for seat in [*seats, *awaited] if seat in awaited), seats[-1])
