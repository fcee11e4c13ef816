"""Which season a command means."""

from cogs.runtime.context import InteractionContext
from cogs.runtime.slash.commands import LONGEST_LABEL, matches, parameter
from host import refusals
from host.records.seasons import Season
from render.names import fold, shorten
from render.registry import PRESENTERS
from rules.facts import Illegal


def _label(ctx: InteractionContext, season: Season) -> str:
    words = PRESENTERS[season.game].words(ctx.words.language)
    return shorten(
        f"{season.name} · {words('game-title')} · {words.noun('stage', season.stage)}", LONGEST_LABEL
    )


async def _suggest(ctx: InteractionContext, typed: str) -> list[tuple[str, str]]:
    found = [
        (_label(ctx, season), str(season.id)) for season in await ctx.host.seasons.visible_to(ctx.person)
    ]
    return [pair for pair in found if matches(pair[0], typed)]


SEASON = parameter("season", str, suggest=_suggest)


async def seasons_meant(ctx: InteractionContext, typed: str) -> list[Season]:
    """List the seasons that fit what was typed, or else this table's, or else all. Live ones come first."""
    found, wanted = await ctx.host.seasons.visible_to(ctx.person), fold(typed).split()
    if wanted:
        exact = [season for season in found if wanted in ([str(season.id)], fold(season.name).split())]
        found = exact or [season for season in found if matches(_label(ctx, season), typed)]
    else:
        tables = await ctx.host.tables.load_all(await ctx.host.tables.meant_by(ctx.person))
        here = {each.table.season.season_id for each in tables if each.table.season}
        found = [season for season in found if season.id in here] or found
    if not found:
        raise Illegal(refusals.NoSeason())
    return found
