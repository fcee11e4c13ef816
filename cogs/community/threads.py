"""Makes the thread of each table that the host opens by itself, exactly once."""

import discord

from cogs.runtime.errors import GONE, is_final
from cogs.runtime.feature import Bot, Feature, sends
from cogs.runtime.guilds.channels import ThreadParent, create_thread
from host.jobs.outbox import Delivery, Undeliverable
from host.records import Status, Table
from host.records.jobs import OpenThread
from render.registry import PRESENTERS


class Threads(Feature):
    @sends(OpenThread)
    async def open_thread(self, delivery: Delivery, job: OpenThread) -> None:
        table = (await self.host.tables.load(delivery.queue.owner.id)).table
        assert table.origin
        if table.channel_id > 0:
            return
        try:
            parent = self.bot.get_channel(id := table.origin.parent_id) or await self.bot.fetch_channel(id)
            if not isinstance(parent, ThreadParent):
                await self.host.threads.refused(table.id, GONE[0])
                raise Undeliverable("its channel takes no threads")
            thread = await self._find(parent, table) if delivery.items[0].tried else None
            if not thread and table.status is not Status.LOBBY:
                await self.host.threads.abandon(table.id)
                return
            if not thread:
                await delivery.mark_tried()
                about = PRESENTERS[table.game].words(table.language)("game-title.about")
                thread = await create_thread(parent, _name(table), about)
        except discord.HTTPException as error:
            if is_final(error) or not delivery.wait_if_failed:
                await self.host.threads.refused(table.id, error.code)
            raise
        await self.host.threads.made(table.id, thread.id)

    async def _find(self, parent: ThreadParent, table: Table) -> discord.Thread | None:
        """Find the thread of an earlier attempt, by the table's number at the end of its name."""
        assert self.bot.user
        threads = await parent.guild.active_threads()
        threads += [thread async for thread in parent.archived_threads(limit=100)]
        ours = (t for t in threads if (t.parent_id, t.owner_id) == (parent.id, self.bot.user.id))
        return next((thread for thread in ours if thread.name == _name(table)), None)


def _name(table: Table) -> str:
    """Name a thread without its players, whose names could trip AutoMod, and could not be erased."""
    words = PRESENTERS[table.game].words(table.language)
    division = [words("season-division", number=table.season.division + 1)] if table.season else []
    return " · ".join([words("game-title"), *division, str(table.id)])


async def setup(bot: Bot) -> None:
    await bot.add_cog(Threads(bot))
