"""Plays every game through the real bot process, and kills it at random. See docs/operations.md."""

import asyncio
import json
import random
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from host.records import LIVE, Status
from rules.registry import GAMES
from rules.saving import codec
from tests.cogs.actions import Action
from tests.loopback.party import Party
from tests.loopback.process import Bot, until
from tests.loopback.server import Discord

GUILD, PEOPLE = 800_000_000_000_000_000, 700_000_000_000_000_000
TABLES = 2 * len(GAMES)


class Run:
    def __init__(self, bot: Bot, luck: random.Random) -> None:
        self.bot, self.luck = bot, luck
        self.parties = [self.party(number) for number in range(TABLES)]
        self.playing = list(self.parties)
        self.checked: dict[Party, int] = {}
        self.lost: set[int] = set()
        self.doubled: set[object] = set()
        self.stuck: set[int] = set()

    def party(self, number: int) -> Party:
        users = [PEOPLE + 100 * number + 10 * place for place in range(2)]
        return Party(self.bot, self.bot.discord.channel(GUILD), users, ("en-US", "fr")[number % 2])

    async def play(self, place: int) -> None:
        """Like a person, a party that saw no answer presses the same control again. So may any other."""
        game_id, computers = list(GAMES)[place % len(GAMES)], ["casual", "strong"][place % 2 :][: place % 3]
        while True:
            party = self.playing[place]
            if (loaded := party.loaded) and loaded.table.status not in LIVE:
                party = self.playing[place] = self.party(len(self.parties))
                self.parties.append(party)
            try:
                await party.gather(game_id, computers)
                last = party.tries[-1] if party.tries else None
                # A secret choice may be made twice: it is how one changes one's mind.
                if (
                    last
                    and last.last
                    and not last.move.secret
                    and (not last.confirmed or self.luck.random() < 0.1)
                ):
                    user_id, message, data = last.last
                    again = await party.send(user_id, 5 if "components" in data else 3, data, message)
                    last.last, before = None, party.loaded.table.rows
                    await until(lambda: again.answer or party.loaded.table.rows > before)  # noqa: B023
                    await party.rest()
                await party.move()
                if party.tries and (made := party.tries[-1]).confirmed:
                    await until(lambda: party.loaded.table.rows > made.after)  # noqa: B023
            except TimeoutError:
                self.stuck.add(party.channel.id)
                return

    def check_moves(self) -> None:
        """Straight after a kill, before anyone could make a lost move again."""
        for party in self.parties:
            first, self.checked[party] = self.checked.get(party, 0), max(0, len(party.tries) - 1)
            for attempt, following in pairwise([*party.tries[first:], None]):
                rows = self.bot.read(
                    "SELECT seat, move FROM log WHERE table_id = ? AND number > ? AND number <= ?"
                    " AND agent = 'person'",
                    *(attempt.table_id, attempt.after, following.after if following else 10**9),
                )
                logged = [(seat, codec(party.loaded.game).move.decode(move)) for seat, move in rows]
                if attempt.confirmed and (attempt.seat, attempt.move) not in logged:
                    self.lost.add(id(attempt))
                if len(rows) > 1:
                    self.doubled.add(id(attempt))

    async def check_boards(self) -> None:
        """With nobody playing, so that no new move can mend a table."""
        try:
            await until(self.bot.is_idle, 60)
        except TimeoutError:
            self.stuck.update(table_id for (table_id,) in self.bot.read("SELECT table_id FROM outbox"))
        for party in self.parties:
            live, loaded = party.channel.live, party.loaded
            self.doubled.update(message.id for message in live[:-1])
            if loaded and not (live and self.is_current(party)):
                self.stuck.add(party.channel.id)

    def is_current(self, party: Party) -> bool:
        loaded, shown = party.loaded, party.table
        table = loaded.table
        if table.status is not Status.RUNNING:
            return bool(shown.find(Action.SET_UP if table.status is Status.LOBBY else Action.REMATCH))
        [(behind,)] = self.bot.read(
            "SELECT count(*) FROM log JOIN posts USING (table_id)"
            " WHERE table_id = ? AND noticed AND (number > last_row OR message_id != ?)",
            *(table.id, shown.id),
        )
        seats = [decision.seat for decision in loaded.awaited if decision.seat in table.people]
        forms = {form.mark for seat in seats for form in loaded.game.forms(loaded.view(seat), seat)}
        offered = {control.form for control, _ in shown.controls if control.action in ("tap", "pick")}
        named = all(table.players[s].name in shown.text or str(table.people[s]) in shown.text for s in seats)
        return bool(seats and named and not behind and offered <= forms and shown.find(Action.PANEL))


async def crash(kills: int, seed: str, folder: Path, *twists: str) -> dict[str, int]:
    # Each channel's limit is five times as generous as Discord's, so that whole games fit in the run.
    async with Discord(route_window=1).serving() as discord:
        discord.gateway.guilds.add(GUILD)
        bot, luck = Bot(discord, folder, *twists), random.Random(seed)
        run, outlasted = Run(bot, random.Random(seed)), 0
        try:
            for number in range(kills):
                await bot.start()
                if number % 4 != 3:  # the others are killed while they catch up
                    await run.check_boards()
                players = [asyncio.create_task(run.play(place)) for place in range(TABLES)]
                await asyncio.sleep(luck.uniform(0, 0.4) if number % 4 == 3 else luck.uniform(0.5, 2.5))
                await bot.stop()
                await asyncio.sleep(0.02)  # for what was already on the wire
                for player in players:
                    player.cancel()
                for ending in await asyncio.gather(*players, return_exceptions=True):
                    if isinstance(ending, Exception):
                        raise ending
                run.check_moves()
                if luck.random() < 0.5:
                    discord.nonces.clear()
                    outlasted += 1
            await bot.start()
            await run.check_boards()
        finally:
            await bot.stop()
        finished = bot.read("SELECT DISTINCT game FROM results")
        return {
            "kills": kills,
            "confirmed": sum(attempt.confirmed for party in run.parties for attempt in party.tries),
            "lost": len(run.lost),
            "doubled": len(run.doubled),
            "stuck": len(run.stuck),
            "outlasted_nonces": outlasted,
            "games_finished": len(run.parties) - TABLES,
            "kinds_finished": len(finished),
            "errors_logged": len(bot.errors),
        }


def main(
    kills: Annotated[int, typer.Option(min=1)] = 200,
    seed: str = "crash",
    confirm_early: Annotated[bool, typer.Option(help="Break the bot, to see the faults counted.")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(
            crash(kills, seed, Path(folder), *["confirm_before_committing"] * confirm_early)
        )
    print(json.dumps(figures) if as_json else "\n".join(f"{key:18}{value}" for key, value in figures.items()))
    raise typer.Exit(any(figures[key] for key in ("lost", "doubled", "stuck")))


if __name__ == "__main__":
    typer.run(main)
