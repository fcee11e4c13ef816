"""`/leaderboard` and `/stats`."""

from datetime import timedelta
from statistics import median

import discord
from babel.dates import format_timedelta

from cogs.card import Card
from cogs.opening import ServersOnly
from cogs.visit import Interacting
from host.ratings import SETTLED, Rated, ratings
from render.registry import PRESENTERS
from rules.facts import Illegal

TOP, TOP_OF_EACH = 20, 5


def _rating(rated: Rated) -> str:
    return f"{rated.rating}{'?' * rated.provisional}"


async def show_leaderboard(visit: Interacting, game: str | None = None) -> None:
    guild_id, card, doubt = visit.interaction.guild_id, Card(), False
    if guild_id is None:
        raise Illegal(ServersOnly())
    for game_id in [game] if game else PRESENTERS:
        words = PRESENTERS[game_id].words(visit.words.language)
        board = await ratings(visit.host.store, guild_id, game_id)
        card.text(f"### {words('game-title')}" if board else "")
        for place, (user_id, rated) in enumerate(board.items(), 1):
            if place <= (TOP if game else TOP_OF_EACH) or user_id == visit.person.id:
                record = words("stats-record", games=rated.games, wins=rated.wins)
                card.text(f"`{place:>2}` {words.person(rated.name)} · {_rating(rated)} · {record}")
                doubt |= rated.provisional
    card.text(visit.words("leaderboard-provisional", games=SETTLED) if doubt else "")
    await visit.show(card if card.parts else card.text(visit.words("leaderboard-empty")))


async def show_stats(visit: Interacting, player: discord.User | discord.Member | None = None) -> None:
    """On one server. In a DM, one's own on all of them, without the ratings, which belong to a server."""
    user, guild_id, store = player or visit.interaction.user, visit.interaction.guild_id, visit.host.store
    if guild_id is None and user.id != visit.person.id:
        raise Illegal(ServersOnly())
    results = [result for result in await store.results_of(user.id) if guild_id in (None, result.guild_id)]
    card = Card().text(
        visit.words("stats-title", who=visit.words.person(user.display_name), count=len(results))
    )
    for game_id, presenter in PRESENTERS.items():
        if played := [result for result in results if result.game == game_id]:
            words = presenter.words(visit.words.language)
            parts = [words("stats-record", games=len(played), wins=sum(result.won for result in played))]
            if guild_id and (rated := (await ratings(store, guild_id, game_id)).get(user.id)):
                parts.append(words("stats-rating", rating=_rating(rated)))
            if times := [result.seconds for result in played if result.seconds is not None]:
                usual = format_timedelta(
                    timedelta(seconds=max(1, median(times))), threshold=2, locale=words.language
                )
                parts.append(words("stats-time", time=usual))
            card.text(words("labelled", label=f"- **{words('game-title')}**", value=" · ".join(parts)))
    await visit.show(card)
