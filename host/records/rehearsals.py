"""A person's private copy of a table's position. All that they could not see in it is invented."""

from msgspec import Raw, Struct, field

from rules.facts import Seat


class TriedMove(Struct):
    seat: Seat
    move: Raw
    events: Raw
    invented: bool  # it could be made only with an invented hand


class Stage(Struct):
    """What one tap played, and the position after it. The first stage of a rehearsal has no move."""

    moves: list[TriedMove]
    state: Raw
    chance: int
    acting: Seat  # the seat whose controls are shown
    by_itself: bool = False  # the other seats answered


class Rehearsal(Struct):
    table_id: int
    user_id: int
    seat: Seat | None  # whose view it was made from
    rules_version: int
    seed: bytes
    stages: list[Stage]
    position: int | None = None  # the move of a finished game's replay that it starts after
    revision: int = 0  # controls hold it, so that a second tap does nothing
    starts: int = 0
    texts: dict[int, str] = field(default_factory=dict)

    @property
    def moves(self) -> list[TriedMove]:
        return [tried for stage in self.stages for tried in stage.moves]

    @property
    def length(self) -> int:
        return len(self.moves)
