"""Taking up the tables of a backup, whose players have seen what came after it."""

import logging
from contextlib import suppress

from host.records import PauseReason, Proposal, Status, notices
from host.records.jobs import FindEnding, Owner
from host.records.table import OldSeed
from host.store.database import Restore
from host.tables.changes import clocks, lobby, notifications
from host.tables.changes.change import Change
from host.tables.manager import TableManager
from rules.chance import Chance, seed_hash
from rules.facts import Refused

# Discord takes 50 requests a second, so no more tables than that can have been opened since the backup.
IDS_A_SECOND, ROUND_NUMBER = 50, 1000
# More undos than any lost stretch of play can hold, so that the controls posted in it are stale.
LOST_UNDOS = 100
log = logging.getLogger(__name__)


class Restores:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def skip_lost_numbers(self) -> None:
        """After a restore, skip every number that a lost table can have had. Call it before any beat."""
        tables, heartbeat = self._tables, self._tables.heartbeat
        if await self._store.jobs.pending_restore():
            since = abs(heartbeat.now() - (heartbeat.last_beat or heartbeat.now()))
            tables.last_id = (tables.last_id + int(IDS_A_SECOND * since)) // ROUND_NUMBER * ROUND_NUMBER
            tables.last_id += ROUND_NUMBER
        if tables.last_id > await self._store.tables.last_id():
            async with self._store.writing() as batch:
                batch.skip_table_ids(tables.last_id)

    async def take_up(self) -> None:
        """After a restore, give every running game a new seed, and tell its players."""
        if not (restore := await self._store.jobs.pending_restore()):
            return
        running = await self._store.tables.with_status(Status.RUNNING)
        log.warning("This database is a restored backup. %s running games get a new seed.", len(running))
        for table_id in running:
            with suppress(Refused):
                async with self._tables.change(table_id) as change:
                    change.batch.drop_jobs(Owner.table(table_id))  # they were sent long ago
                    _reseed(change)
                    if (
                        restore is Restore.ENDINGS_KNOWN
                        and PauseReason.RESTORED not in change.table.clock.pauses
                    ):
                        _tell(change, lost_play=True)
                    else:
                        clocks.stop(change, PauseReason.RESTORED)
                        change.enqueue(FindEnding())
        async with self._store.writing() as batch:
            batch.set_pending_restore(None)

    async def searched(self, table_id: int, ended: bool, lost_play: bool) -> None:
        """End a restored table whose channel shows its seed, or else let it go on.

        `lost_play` is whether the channel shows play that the backup does not hold.
        """
        async with self._tables.change(table_id) as change:
            if PauseReason.RESTORED not in change.table.clock.pauses:
                return
            if ended:
                change.table.history.leavers = {}  # its result is lost, so it counts against nobody
                change.announce(notices.EndedBeforeRestore())
                change.close(Status.ENDED)
            else:
                clocks.restart(change, PauseReason.RESTORED)
                _tell(change, lost_play)


def _reseed(change: Change) -> None:
    table = change.table
    table.old_seeds.append(OldSeed(table.seed, table.rows + 1))
    table.seed = lobby.new_seed()
    change.game.reshuffle(change.state, chance := Chance(table.seed))
    change.chance = chance.counter
    table.votes.open = [vote for vote in table.votes.open if vote.proposal is not Proposal.UNDO]
    change.announce(notices.Restored(seed_hash(table.seed)))


def _tell(change: Change, lost_play: bool) -> None:
    change.table.undos += LOST_UNDOS * lost_play
    change.show(fresh=True)
    notifications.owe_news(change, change.table.owners)
