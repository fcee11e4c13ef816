"""What the host refuses, whatever the game."""

from host.records import PersonName
from rules.facts import Refusal


class TableRefusal(Refusal):
    public = True


class NoTable(TableRefusal):
    pass


class ChannelTaken(TableRefusal):
    pass


class TableDamaged(TableRefusal):
    table: str


class NotSeated(TableRefusal):
    pass


class AlreadySeated(TableRefusal):
    pass


class LobbyFull(TableRefusal):
    most: int


class NotOpener(TableRefusal):
    opener: PersonName


class NotStarted(TableRefusal):
    pass


class AlreadyStarted(TableRefusal):
    pass


class NotFinished(TableRefusal):
    pass


class TooManyInvited(TableRefusal):
    most: int


class Stale(TableRefusal):
    pass


class OtherGame(TableRefusal):
    command: str
