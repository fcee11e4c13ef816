"""Asking to end, pause or resume a game, or to take a move back, and voting on it."""

from host import refusals
from host.access import Person, Right
from host.records import LIVE, Proposal, Status
from host.records.jobs import Owner
from host.tables.changes import votes
from host.tables.manager import TableManager
from rules.facts import Illegal, Refused
from rules.refusals import GameOver


class Votes:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def propose(self, table_id: int, person: Person, proposal: Proposal, target: int = 0) -> bool:
        """Ask to pause, resume or have a caretaker. True if it was carried out at once."""
        async with self._tables.change_as(table_id, person, Right.GOVERN) as change:
            return await votes.propose(self._store, change, proposal, target)

    async def undo(self, table_id: int, person: Person, shown: tuple[int, int] | None = None) -> bool:
        """Ask to take back one's last move. True if it was taken back at once.

        `shown` is the count of undos and the player's last row when a button was made, so that it takes
        back only the move that it was shown with.
        """
        async with self._tables.change_as(table_id, person, Right.PLAY) as change:
            seat, table = change.seat, change.table
            if shown not in (None, (table.undos, table.players[seat].last_row)):
                raise Illegal(refusals.Stale())
            row = await self._store.log.last_move_by(table_id, seat)
            if row is None or row <= table.undo_floor(seat):
                raise Illegal(refusals.NothingToUndo())
            return await votes.propose(self._store, change, Proposal.UNDO, row)

    async def cast(self, table_id: int, person: Person, vote_id: int, agrees: bool) -> None:
        async with self._tables.change_as(table_id, person, Right.PLAY) as change:
            await votes.cast(self._store, change, vote_id, agrees)

    async def check_may_end(self, table_id: int, person: Person) -> bool:
        """Refuse someone who may not ask to end a table. True if it would end with no vote."""
        try:
            loaded = await self._tables.read(table_id, person, Right.GOVERN)
        except Refused as refused:
            await self._check_may_end_damaged(table_id, person, refused)
            return True
        if loaded.table.status is Status.LOBBY:
            loaded.asker.require(Right.SET_UP)
            return True
        loaded.check_running()
        if loaded.table.season:
            raise Illegal(refusals.PlayedToTheEnd())
        return loaded.asker.moderator

    async def end(self, table_id: int, person: Person) -> bool:
        """Ask to end a table. True if it has ended. One that is set aside ends at once, its data intact."""
        try:
            async with self._tables.change_as(table_id, person, Right.GOVERN) as change:
                if change.table.status is not Status.LOBBY:
                    return await votes.propose(self._store, change, Proposal.END)
                change.asker.require(Right.SET_UP)
                change.close(Status.ENDED)
        except Refused as refused:
            await self._check_may_end_damaged(table_id, person, refused)
            async with self._store.writing() as batch:
                batch.set_status(table_id, Status.ENDED)
                batch.set_timers(Owner.table(table_id), {})
        return True

    async def _check_may_end_damaged(self, table_id: int, person: Person, refused: Refused) -> None:
        """Raise a refusal again, unless it is only that a live table, which they may end, is set aside."""
        if not isinstance(refused.refusal, refusals.TableDamaged):
            raise refused
        table = await self._store.tables.outline(table_id)
        await self._tables.authorise(table, person, Right.GOVERN)
        if table.status not in LIVE:
            raise Illegal(GameOver())
