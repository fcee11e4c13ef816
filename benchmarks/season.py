"""Plays a season of Sail Race through the real bot, with a restart and a drop-out on the way."""

from pathlib import Path
from typing import Any

from benchmarks.members import STEP, Habits, Server, open_server
from host.hours import DAY
from host.records import Status

GAME = "sail-race"  # the shortest
# In days since sign-up opened, which lasts for one or two.
DROP_OUT, RESTART, GIVE_UP = 3, 4, 120
DOWNTIME = 2 * STEP


async def _sign_up(server: Server) -> None:
    club = server.club
    card = next(message for message in club.messages() if "Withdraw" in message.labels)
    for member in server.members.values():
        await club.click(member.actor, card, "Sign up")
        member.plan_visit(club.now)
        server.players.append(member)


async def _divisions(server: Server) -> list[list[list[int]]]:
    """Read from each table's own log who was dealt in, in opening order. Members are numbered from 0."""
    host, numbers = server.club.host, {user_id: number for number, user_id in enumerate(server.members)}
    found: dict[int, list[list[int]]] = {}
    for loaded in await host.tables.load_all(await host.store.tables.with_status(*Status)):
        table = loaded.table
        if table.season and table.rows:
            first = {seat: player.user_id for seat, player in enumerate(table.players)}
            first |= {seat: user_id for user_id, seat in reversed(table.history.former.items())}
            order = loaded.game.opening_order((await host.history.at(loaded, 1)).state)
            found.setdefault(table.season.division, []).append([numbers[first[seat]] for seat in order])
    return [found[division] for division in sorted(found)]


async def season(members: int, size: int, seed: str, folder: Path) -> dict[str, Any]:
    """Run a season. The organiser's actions are their one command, and each time that the bot calls them."""
    async with open_server(folder, seed, Habits(members)) as server:
        club = server.club
        await club.slash(server.organiser, "season new", game=GAME, tables=str(size), sign_up_ends="1 day")
        await _sign_up(server)
        server.luck.choice(server.players).vanishes = club.now + DROP_OUT * DAY
        for step in range(GIVE_UP * DAY // STEP):
            if step == RESTART * DAY // STEP:
                await club.stop_for(DOWNTIME)
            await server.step()
            if not await club.host.store.seasons.live():
                break
        crowned = [m for m in club.messages() if "👑" in m.raw.content and m.pinged]
        return {
            "divisions": await _divisions(server),
            "finished": len(crowned) == 1,
            "organiser_actions": 1 + server.calls_on_organiser(),
            "days": round(step * STEP / DAY, 1),
            "moves": server.moves,
        }
