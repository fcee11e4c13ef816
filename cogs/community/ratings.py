"""`/leaderboard` and `/stats`."""

import asyncio
from datetime import timedelta
from itertools import islice

import discord
from babel.dates import format_timedelta

from cogs.messages.community.seasons import title
from cogs.runtime.context import InteractionContext
from cogs.runtime.feature import Bot, Feature, command
from cogs.runtime.limits.rate_limit import can_wait
from cogs.runtime.message import Message
from cogs.runtime.people import name_of
from cogs.runtime.slash.commands import game_parameter, parameter
from host.community.ratings import SETTLED, Leaderboard, Rated
from render.registry import PRESENTERS

TOP, TOP_OF_EACH = 20, 5
MOST_FETCHED = 100  # members, for one game's board
UNKNOWN_MEMBER = (10007, 10013)


class Ratings(Feature):
    @command("leaderboard", game_parameter())
    async def leaderboard(self, ctx: InteractionContext, game: str | None = None) -> None:
        message, doubt, members = Message(), False, Members(ctx)
        for game_id in [game] if game else PRESENTERS:
            words = PRESENTERS[game_id].words(ctx.words.language)
            board = await ctx.host.ratings.leaderboard(ctx.person, game_id, MOST_FETCHED + TOP)
            shown = await members.best(board, TOP if game else TOP_OF_EACH)
            message.text(f"### {words('game-title')}" if shown else "")
            for place, name, rated in shown:
                record = words("stats-record", games=rated.games, wins=rated.wins)
                message.text(f"`{place:>2}` {words.person(name)} · {_rating(rated)} · {record}")
                doubt |= rated.provisional
        message.text(ctx.words("leaderboard-provisional", games=SETTLED) if doubt else "")
        await ctx.show(message if message.parts else message.text(ctx.words("leaderboard-empty")))

    @command("stats", parameter("player", discord.User))
    async def stats(
        self, ctx: InteractionContext, player: discord.User | discord.Member | None = None
    ) -> None:
        user = player or ctx.interaction.user
        found = await ctx.host.ratings.stats(ctx.person, user.id)
        message = Message().text(
            ctx.words("stats-title", who=ctx.words.person(name_of(user)), count=len(found))
        )
        for game_id, stats in found.items():
            words = PRESENTERS[game_id].words(ctx.words.language)
            parts = [words("stats-record", games=stats.games, wins=stats.wins)]
            if stats.rated:
                parts.append(words("stats-rating", rating=_rating(stats.rated)))
            if stats.seconds is not None:
                usual = timedelta(seconds=max(1, stats.seconds))
                parts.append(
                    words("stats-time", time=format_timedelta(usual, threshold=2, locale=words.language))
                )
            message.text(words("labelled", label=f"- **{words('game-title')}**", value=" · ".join(parts)))
        for season in await ctx.host.seasons.titles(ctx.person, user.id):
            words = PRESENTERS[season.game].words(ctx.words.language)
            message.text(words("stats-champion", season=title(words, season), game=words("game-title")))
        await ctx.show(message)


class Members:
    """The present names of a server's members. Without the members intent, each has to be fetched."""

    def __init__(self, ctx: InteractionContext) -> None:
        self._guild, self._asker = ctx.interaction.guild, ctx.person.id
        self._names: dict[int, str | None] = {ctx.person.id: ctx.person.name}  # None for those who have left

    async def best(self, leaderboard: Leaderboard, count: int) -> list[tuple[int, str, Rated]]:
        """List the first members of a board, and the asker, each with their place and name."""
        board = leaderboard.rated
        for _ in range(MOST_FETCHED // count):
            first = islice((user for user in board if self._names.get(user, "") is not None), count)
            if not (unknown := [user for user in first if user not in self._names]):
                break
            await asyncio.gather(*(self._fetch(user, board[user].name) for user in unknown))
        shown, departed = [], 0
        for user, rated in board.items():
            departed += self._names.get(user, "") is None
            place = leaderboard.places[user] - departed
            if (place <= count or user == self._asker) and (name := self._names.get(user)) is not None:
                shown.append((place, name, rated))
        return shown

    async def _fetch(self, user_id: int, last_name: str) -> None:
        assert self._guild
        try:
            with can_wait():
                self._names[user_id] = name_of(await self._guild.fetch_member(user_id))
        except discord.HTTPException as error:
            self._names[user_id] = None if error.code in UNKNOWN_MEMBER else last_name


def _rating(rated: Rated) -> str:
    return f"{rated.rating}{'?' * rated.provisional}"


async def setup(bot: Bot) -> None:
    await bot.add_cog(Ratings(bot))
