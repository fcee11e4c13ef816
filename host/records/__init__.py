"""What the host stores. A new field needs a default; any other change needs a migration."""

from host.records.clocks import Pace, PauseReason, PlayerClock, TableClock, TurnClock
from host.records.log import Agent, Result, Row
from host.records.people import Cited, Dm, Named, PersonName, Server, User
from host.records.table import LIVE, Learning, Lobby, Player, Status, Table
from host.records.votes import Newcomer, Proposal, Vote

__all__ = [
    "LIVE",
    "Agent",
    "Cited",
    "Dm",
    "Learning",
    "Lobby",
    "Named",
    "Newcomer",
    "Pace",
    "PauseReason",
    "PersonName",
    "Player",
    "PlayerClock",
    "Proposal",
    "Result",
    "Row",
    "Server",
    "Status",
    "Table",
    "TableClock",
    "TurnClock",
    "User",
    "Vote",
]
