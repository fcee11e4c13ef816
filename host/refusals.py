"""What the host refuses, whatever the game."""

from typing import Annotated

from host.records import PauseReason, PersonName
from host.records.seasons import Stage
from rules.facts import Noun, Refusal


class TableRefusal(Refusal):
    public = True


class NoTable(TableRefusal):
    pass


class ChannelTaken(TableRefusal):
    pass


class TableDamaged(TableRefusal):
    table: str


class LogDamaged(TableRefusal):
    table: str


class NotSeated(TableRefusal):
    pass


class AlreadySeated(TableRefusal):
    pass


class LobbyFull(TableRefusal):
    most: int


class NobodySeated(TableRefusal):
    pass


class InvitedOnly(TableRefusal):
    pass


class SeatsKept(TableRefusal):
    pass


class BadSize(TableRefusal):
    least: int
    most: int


class TooManyLobbies(TableRefusal):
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


class Paused(TableRefusal):
    pass


class NotPaused(TableRefusal):
    pass


class NothingToUndo(Refusal):
    pass


class NotYourVote(TableRefusal):
    pass


class NotAPerson(TableRefusal):
    pass


class NotYoursToOffer(TableRefusal):
    pass


class SeatNotOffered(TableRefusal):
    pass


class SecondSeat(TableRefusal):
    pass


class NotYoursToMove(TableRefusal):
    pass


class Barred(TableRefusal):
    pass


class BarredFromDaily(Refusal):
    pass


class NoSuchChoice(Refusal):
    pass


class TooManyOrders(Refusal):
    most: int


class NobodyThere(TableRefusal):
    pass


class NoHints(TableRefusal):
    pass


class NothingToHint(TableRefusal):
    pass


class ServerFull(TableRefusal):
    most: int


class TooManyTables(TableRefusal):
    most: int


class HiddenTable(TableRefusal):
    pass


class NoOpener(TableRefusal):
    pass


class OnHold(TableRefusal):
    why: PauseReason


class NewcomerWaiting(TableRefusal):
    pass


class ServersOnly(TableRefusal):
    pass


class ManagersOnly(TableRefusal):
    pass


class NoRoomForHub(Refusal):
    most: int


class TooManyBarred(TableRefusal):
    most: int


class NotInThisChannel(TableRefusal):
    channels: str


class TableInTheWay(TableRefusal):
    pass


class WhichTableToMove(TableRefusal):
    count: int


class NotYourReason(TableRefusal):
    pass


class BadSetting(TableRefusal):
    pass


class NoSeason(Refusal):
    pass


class WrongStage(Refusal):
    stage: Stage


class ModeratorsOnly(Refusal):
    pass


class NotForSeasons(Refusal):
    pass


class TooManySeasons(Refusal):
    most: int


class BadSignUpEnd(Refusal):
    days: int


class BadLastDay(Refusal):
    days: int


class NotLater(Refusal):
    than: str


class AlreadyFollowed(Refusal):
    name: Annotated[str, Noun("typed")]


class NotInSeason(Refusal):
    pass


class RemovedFromSeason(Refusal):
    pass


class SeasonFull(Refusal):
    most: int


class NotSeasonGame(Refusal):
    pass


class AlreadyVoid(Refusal):
    pass


class SameDivision(TableRefusal):
    pass


class PlayedToTheEnd(TableRefusal):
    pass


class NoGameChosen(Refusal):
    pass


class NoSearch(Refusal):
    pass


class NoPlaceForTables(Refusal):
    pass


class TooManyAvoided(Refusal):
    most: int


class RehearsalFull(Refusal):
    most: int


class NoRehearsal(Refusal):
    pass


class RehearsalChanged(Refusal):
    pass


class NothingRehearsed(Refusal):
    pass


class YourTurnNow(Refusal):
    pass
