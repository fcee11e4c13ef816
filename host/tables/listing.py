"""What a server's hub and its queue know of a table."""

from dataclasses import dataclass
from typing import Self

from host.records import Status, Table
from rules.facts import Seat


@dataclass(frozen=True)
class Listing:
    status: Status
    channel_id: int
    owners: tuple[int, ...]
    leavers: tuple[int, ...]
    offered: frozenset[Seat]  # to a substitute
    settings: tuple[object, ...]

    @classmethod
    def of(cls, table: Table) -> Self:
        lobby, players = table.lobby, table.players
        settings = (
            len(players),
            table.pace,
            bytes(table.options),
            table.hints,
            lobby.size,
            lobby.invited_only,
        )
        return cls(
            *(table.status, table.channel_id, tuple(table.owners.values()), tuple(table.history.leavers)),
            frozenset(seat for seat, player in enumerate(players) if player.offered),
            (*settings, len(lobby.invited)),
        )
