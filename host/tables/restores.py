"""Taking up the tables of a backup, whose players have seen what came after it."""

import logging
import secrets
from contextlib import suppress

from host.records import LIVE, PauseReason, Proposal, Status, notices
from host.records.jobs import FindEnding, OpenThread, Owner
from host.records.table import OldSeed
from host.tables.changes import clocks, lobby, notifications
from host.tables.changes.change import Change
from host.tables.manager import TableManager
from rules.chance import Chance, seed_hash
from rules.facts import Refused

# Discord takes 50 requests a second, so no more tables than that can have been opened since the backup.
IDS_A_SECOND, ROUND_NUMBER = 50, 1000
# More undos than a lost stretch of play can hold, so that the controls posted in it are stale. The number is
# random, since the same backup may be restored again.
LOST_UNDOS = range(100, 10_000)
log = logging.getLogger(__name__)


class Restores:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def skip_lost_numbers(self) -> None:
        """After a restore, skip every number that a lost table can have had. Call it before any beat."""
        tables, heartbeat = self._tables, self._tables.heartbeat
        if await self._store.jobs.is_restore_pending():
            since = abs(heartbeat.now() - (heartbeat.last_beat or heartbeat.now()))
            tables.last_id = (tables.last_id + int(IDS_A_SECOND * since)) // ROUND_NUMBER * ROUND_NUMBER
            tables.last_id += ROUND_NUMBER
        if tables.last_id > await self._store.tables.last_id():
            async with self._store.writing() as batch:
                batch.skip_table_ids(tables.last_id)

    async def take_up(self) -> None:
        """After a restore, hold every running game on a new seed until its channel has been searched."""
        if not await self._store.jobs.is_restore_pending():
            return
        log.warning("This database is a restored backup. Its running games go on with new seeds.")
        for table_id in await self._store.tables.with_status(*LIVE):
            with suppress(Refused):
                async with self._tables.change(table_id) as change:
                    change.batch.drop_jobs(Owner.table(table_id))  # they were sent long ago
                    if change.table.channel_id < 0:
                        change.enqueue(OpenThread())
                    elif change.table.status is Status.LOBBY:
                        change.table.undos += secrets.choice(LOST_UNDOS)  # its game may have started since
                        change.show(fresh=True)
                    else:
                        _reseed(change)
                        clocks.stop(change, PauseReason.RESTORED)
                        change.enqueue(FindEnding())
        async with self._store.writing() as batch:
            batch.finish_restore()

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
    change.table.undos += secrets.choice(LOST_UNDOS) * lost_play
    change.show(fresh=True)
    notifications.owe_news(change, change.table.owners)
