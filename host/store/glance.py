"""The few fields of a table's record by which a list is filtered and sorted. The rest is passed over."""

from msgspec import Struct, json

from host.records import PauseReason


class _Turn(Struct, gc=False):
    start: float


class _PlayerClock(Struct, frozen=True, gc=False):
    turn: _Turn | None = None


class _Player(Struct, gc=False):
    user_id: int | None = None
    offered: bool = False
    clock: _PlayerClock = _PlayerClock()


class _Clock(Struct, frozen=True, gc=False):
    pauses: tuple[PauseReason, ...] = ()
    time_paused: float = 0


class Glance(Struct, gc=False):
    """Its fields are named and placed as in `host.records.Table`."""

    id: int
    channel_id: int
    game: str
    players: tuple[_Player, ...]
    clock: _Clock = _Clock()


GLANCE = json.Decoder(Glance)
