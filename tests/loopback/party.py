"""The people at one table. They choose their moves from the database, and press only what is shown."""

import asyncio
import time
from dataclasses import dataclass

import notation
from cogs.messages.what_if.view import FORM_ACTIONS
from cogs.runtime.control_ids import Control
from cogs.runtime.seat_names import seat_names
from host.records import Status
from players.registry import decide
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.forms import values_of
from tests.cogs.actions import Action
from tests.cogs.ways import tap
from tests.loopback.process import until

NAMES = ("Ann", "Bob", "Cléo", "Dan")


@dataclass
class Try:
    """One move, from its first tap."""

    table_id: int
    after: int  # the table's last row beforehand
    seat: int
    move: object
    last: tuple | None = None  # the last click: who, on what message, on what control
    at: float = 0  # when that was
    confirmed: bool = False


class Party:
    def __init__(self, bot, channel, user_ids, locale="en-US", patience=20):
        self.bot, self.discord, self.channel, self.locale, self.patience = (
            bot,
            bot.discord,
            channel,
            locale,
            patience,
        )
        self.names, self.tries = dict(zip(user_ids, NAMES, strict=False)), []
        for user_id, name in self.names.items():
            self.discord.join(channel.guild_id, user_id, name)

    @property
    def loaded(self):
        return self.bot.loaded(self.channel)

    @property
    def table(self):
        return self.channel.live[-1]

    async def send(self, user_id, kind, data, message=None):
        return await self.discord.interact(
            user_id, self.names[user_id], self.channel, kind, data, message, self.locale
        )

    async def _ask(self, user_id, kind, data, message=None):
        """The private answer, or None if the table message changed instead."""
        before, changed = self.channel.live and self.table.text, self.discord.changed[self.channel.id]
        interaction = await self.send(user_id, kind, data, message)
        if self.tries and message and not self.tries[-1].confirmed:
            self.tries[-1].last, self.tries[-1].at = (user_id, message, data), interaction.sent
        async with asyncio.timeout(self.patience):
            while not (
                interaction.answer or (interaction.quiet and self.channel.live and self.table.text != before)
            ):
                changed.clear()
                await changed.wait()
        return interaction.answer

    async def slash(self, user_id, command, **options):
        name, _, part = command.partition(" ")
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        given = [{"name": part, "type": 1, "options": given}] if part else given
        return await self._ask(user_id, 2, {"id": "1", "name": name, "type": 1, "options": given})

    async def click(self, user_id, message, what):
        custom_id = what if Control.parse(what) else message.find(what)
        return await self._ask(user_id, 3, {"component_type": 2, "custom_id": custom_id}, message)

    async def choose(self, user_id, message, custom_id, *values):
        return await self._ask(
            user_id, 3, {"component_type": 3, "custom_id": custom_id, "values": values}, message
        )

    async def submit(self, user_id, modal, message, value):
        box = {"type": 18, "component": {"type": 4, "custom_id": "value", "value": value}}
        return await self._ask(user_id, 5, {"custom_id": modal["custom_id"], "components": [box]}, message)

    async def gather(self, game_id, computers=()):
        """Takes up from wherever the lobby has got to."""
        while not (loaded := self.loaded) or loaded.table.status is not Status.RUNNING:
            await self._gather_one(game_id, computers, loaded)
            await until(
                lambda: (now := self.loaded) and now.table != (loaded and loaded.table), self.patience
            )
        await self.rest()

    async def _gather_one(self, game_id, computers, loaded):
        opener, *others = self.names
        if not loaded or loaded.table.status is not Status.LOBBY:
            await self.slash(opener, "game new", game=game_id)
            return
        await self.rest()
        if absent := [user for user in others if loaded.table.seat_of(user) is None]:
            await self.click(absent[0], self.table, Action.JOIN)
        elif missing := computers[len(loaded.table.players) - len(self.names) :]:
            set_up = await self.click(opener, self.table, Action.SET_UP)
            await self.click(opener, set_up, Control(loaded.table.id, Action.COMPUTER, arg=missing[0]).id)
        else:
            await self.click(opener, self.table, Action.START)

    async def rest(self):
        table_id = self.loaded.table.id
        await until(lambda: self.bot.is_idle(table_id), self.patience)

    def mover(self, loaded):
        """The seat of the person who is to move, if any. Offers are answered first."""
        people = [decision for decision in loaded.awaited if decision.seat in loaded.table.people]
        return min(people, key=lambda decision: decision.blocking).seat if people else None

    def plan(self, loaded=None):
        """The next move by a person, and its form. None while only computers are awaited."""
        loaded = loaded or self.loaded
        table, game, seat = loaded.table, loaded.game, self.mover(loaded)
        if seat is None:
            return None
        move = decide(game.id, "casual", loaded.view(seat), Chance.named(table.id, table.rows))
        form = game.form_for(loaded.state, seat, type(move), values_of(move))
        return table.people[seat], form, Try(table.id, table.rows, seat, form.make(values_of(move)))

    def button(self):
        """Who is awaited, and a button of the table message that plays a whole move."""
        return self.plan()[0], self.table.find(Action.TAP)

    async def move(self, shown=None):
        """From the table message, or from a panel. Returns what the mover was last shown in private."""
        if not (planned := self.plan()):
            return None
        user_id, form, attempt = planned
        self.tries.append(attempt)
        shown = shown or self.table
        for _ in range(40):
            shown = await tap(self, user_id, shown, form, values_of(attempt.move), {})
            played = Control.parse(attempt.last[2]["custom_id"]).form == form.mark
            # Only the panel and the orders follow a whole move; every step before it offers the same form.
            if shown is None or (played and not _goes_on(shown, form)):
                attempt.confirmed = shown is None or not shown.text.count("⚠️")
                return shown
            if not shown.controls:
                return shown
        raise TimeoutError(f"the controls never reach {attempt.move}")

    async def type_move(self):
        """With `/move`. Returns what the mover was last shown in private."""
        user_id, _, attempt = self.plan(loaded := self.loaded)
        presenter = PRESENTERS[loaded.game.id]
        words = presenter.words(self.locale[:2], seat_names(loaded.table))
        text = notation.write(presenter, presenter.scene(loaded.state, attempt.seat, words), attempt.move)
        self.tries.append(attempt)
        attempt.at = time.monotonic()
        shown = await self.slash(user_id, "move", move=text)
        return await self.click(user_id, shown, Action.SURE) if shown.find(Action.SURE) else shown

    async def leave_plan(self, luck):
        """Someone who is not awaited rehearses, and leaves a plan if that leads to one.

        Returns their seat and the table's last row, once they have been told that it is set.
        """
        loaded = self.loaded
        table, awaited = loaded.table, {decision.seat for decision in loaded.awaited}
        if not (awaited and (seats := sorted(table.people.keys() - awaited))):
            return None
        user_id = table.people[seat := luck.choice(seats)]
        shown = await self.click(user_id, self.table, Control(table.id, "whatif").id)
        if again := _button(shown, "try", "again"):
            shown = await self.click(user_id, shown, again)
        for _ in range(6):
            if sure := _button(shown, "plan", "any"):
                return (seat, table.rows) if "✅" in (await self.click(user_id, shown, sure)).text else None
            ways = ("plan", ""), ("try", "pass"), (FORM_ACTIONS["pick"], None)
            if not (onward := next(filter(None, (_button(shown, *way) for way in ways)), None)):
                break
            shown = await self.click(user_id, shown, onward)
        return None


def _button(shown, action, arg):
    buttons = (control for control, part in shown.controls if "options" not in part)
    return next((each.id for each in buttons if each.action == action and arg in (None, each.arg)), None)


def _goes_on(shown, form):
    return not shown.find(Action.RULES) and any(control.form == form.mark for control, _ in shown.controls)
