"""The answers to typed lines that were not played, kept for their authors alone."""

from dataclasses import dataclass

from host import refusals
from host.access import Person, Right
from host.store.people import ReplyRow
from host.tables.manager import TableManager
from rules.facts import Illegal


@dataclass(frozen=True)
class PrivateReply:
    """It has a refusal, or else a move to confirm."""

    refusal: str | None = None
    control_id: str | None = None  # of the control that confirms the move
    offers: tuple[str, ...] = ()  # the controls of the moves that a refused line may have meant
    rest: str = ""  # of the line, to be played after the move is confirmed
    decisions: tuple[str, ...] = ()  # while one of these is open, the line can be edited or confirmed


def _reply(row: ReplyRow) -> PrivateReply:
    refusal, control_id, offers, rest, decisions = row
    return PrivateReply(refusal, control_id, tuple(offers.splitlines()), rest, tuple(decisions.split()))


class Replies:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def keep(self, table_id: int, person: Person, message_id: int, reply: PrivateReply) -> None:
        row = reply.refusal, reply.control_id, "\n".join(reply.offers), reply.rest, " ".join(reply.decisions)
        async with self._tables.lock(table_id):  # so that it cannot follow its author's erasure
            await self._tables.read(table_id, person, Right.OWN_SEAT)
            async with self._store.writing() as batch:
                batch.add_private_reply(message_id, table_id, person.id, self._tables.heartbeat.uptime, row)

    async def to(self, message_id: int, person: Person) -> PrivateReply:
        if not (row := await self._store.people.private_reply(message_id, person.id)):
            raise Illegal(refusals.NotYourReason())
        return _reply(row)

    async def last(self, table_id: int, person: Person) -> PrivateReply | None:
        row = await self._store.people.last_private_reply(table_id, person.id)
        return _reply(row) if row else None

    async def reopen(self, message_id: int, person: Person) -> tuple[str, ...]:
        """Give the decisions for which an edited line may be read again: once, unless it is refused again."""
        row = await self._store.people.private_reply(message_id, person.id)
        if decisions := _reply(row).decisions if row else ():
            async with self._store.writing() as batch:
                batch.close_private_reply(message_id)
        return decisions
