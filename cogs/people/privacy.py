"""`/privacy`: what is stored about someone, as a summary and as a file, and its erasure."""

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.message import Message, Style, button
from host.community.servers import SERVER_LIFE
from host.hours import DAY


def _step(name: str) -> Control:
    return Control(0, "privacy", arg=name)


class Privacy(Feature):
    @command("privacy")
    async def summary(self, ctx: InteractionContext, with_file: bool = False) -> None:
        words, found = ctx.words, await ctx.host.summary_of(ctx.person.id)
        counts = {"followed": found.followed, "searches": found.searches, "seasons": found.seasons}
        counts["writings"] = found.notes + found.texts
        message = Message().text(
            words("privacy", tables=found.tables, results=found.results, **counts),
            words("daily-privacy", count=found.daily),
            words("what-if-privacy", count=found.rehearsals),
            words("privacy.kept", days=SERVER_LIFE // DAY),
        )
        if with_file:
            message.attach("tablee-my-data.json", (await ctx.host.data_of(ctx.person.id)).write())
        download = button(words("privacy.export"), _step("export"))
        await ctx.show(message.row(download, button(words("privacy.erase"), _step("erase"), Style.danger)))

    @control("privacy")
    async def press(self, ctx: InteractionContext, pressed: Control) -> None:
        words = ctx.words
        if pressed.arg == "erase":
            sure = button(words("erase-ask.button"), _step("sure"), Style.danger)
            await ctx.show(
                Message().text(words("erase-ask")).row(sure, button(words("button-back"), _step("")))
            )
        elif pressed.arg == "sure":
            scrubbed = await ctx.host.erase(ctx.person.id)
            ctx.services.render_pool.forget()
            await ctx.show(Message().text(words("erase-done"), "" if scrubbed else words("erase-done.later")))
        else:
            await self.summary(ctx, with_file=pressed.arg == "export")


async def setup(bot: Bot) -> None:
    await bot.add_cog(Privacy(bot))
