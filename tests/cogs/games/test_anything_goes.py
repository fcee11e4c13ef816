"""Players, a stranger and a moderator press anything that they have been shown, in any order.

The bot may refuse, but must answer everything: an error in its log fails the test.
"""

import random

import pytest
from discord import ComponentType

from cogs.runtime.context import walk
from host.hours import HOUR
from host.records import LIVE, Status
from rules.facts import slots, tag
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.cogs.ways import by_slash, play

COMMANDS = ["hand", "board", "log", "rules", "help", "games", "notes", "settings", "stats", "leaderboard"]
COMMANDS += [f"game {name}" for name in ("list", "status", "undo", "pause", "resume", "resume", "replay")]
COMMANDS += [f"game {name}" for name in ("caretaker", "substitute", "resign", "end", "export", "move")]
TYPED = ["", "0", "1", "2", "12", "-3", "999999", "max", "une", "Paris", "**@everyone**", "1.5", "B"]
RARE = (Action.CANCEL, Action.END, Action.RESIGN, Action.LEAVE, Action.PRIVACY)  # they cut the visit short
OF_MOVES = (Action.TAP, Action.PICK, Action.SEND, Action.SURE, Action.EDIT, Action.TYPE, Action.ORDERS)
SLOW = (Action.FILM, Action.UPLOAD)


class Crowd:
    def __init__(self, club, game, seed):
        self.club, self.game, self.luck = club, game, random.Random(seed)
        self.people = [*club.people[:4], club.member("Mod", manage_threads=True)]
        self.shown = {person.id: [] for person in self.people}
        self.pressed = set()

    async def step(self):
        club, luck = self.club, self.luck
        loaded, person = await club.loaded(), luck.choice(self.people)
        if loaded.table.status is Status.RUNNING and luck.random() < 0.6:
            waited_for = [one for one in self.people if loaded.waits_for(one.id)]
            person = luck.choice(waited_for or self.people)
        club.locale = luck.choice(["en-US", "fr"])
        acts = {self.press: 60, self.command: 12, self.type: 12, self.leap: 10, self.wait: 2, self.move_on: 4}
        [act] = luck.choices(list(acts), list(acts.values()))
        answer = await act(person)
        while answer:
            assert answer.text or answer.controls
            self.shown[person.id].append(answer)
            answer = luck.random() < 0.6 and await self.press(person, answer)

    def awaited(self, loaded):
        seat = min(loaded.awaited, key=lambda decision: decision.blocking).seat
        return next(person for person in self.people if person.id == loaded.table.people[seat])

    async def leap(self, person):
        """Sensible moves, to reach the later parts of the game."""
        for _ in range(10):
            loaded = await self.club.loaded()
            if not loaded.awaited or loaded.table.pause:
                break
            await play(self.club, by_slash, moves=1, person=self.awaited(loaded))

    def appeal(self, action):
        if action in RARE:
            return 0.1
        return 20 if action not in self.pressed else 4 if action in OF_MOVES else 1

    async def press(self, person, message=None):
        club, luck, mine = self.club, self.luck, self.shown[person.id]
        message = message or luck.choice(club.messages()[-1:] * 4 + mine[-4:] + club.dms(person)[-1:])
        if message.id not in club.env.backend.messages[message.channel_id]:
            return None
        controls = [(control, part) for control, part in message.controls if control.action not in SLOW]
        if not controls:
            return None
        [(control, part)] = luck.choices(controls, [self.appeal(control.action) for control, _ in controls])
        self.pressed.add(control.action)
        if part["type"] == ComponentType.button.value:
            answer = await club.click(person, message, control.id)
        elif "options" in part:
            count = luck.randint(max(1, part.get("min_values", 1)), part.get("max_values", 1))
            values = [option["value"] for option in luck.sample(part["options"], count)]
            answer = await club.choose(person, message, control.id, *values)
        else:
            answer = await club.choose(person, message, control.id, luck.choice(self.people))
        if modal := getattr(answer, "modal", None):
            given = {
                box["custom_id"]: [luck.choice(box["options"])["value"]]
                if "options" in box
                else luck.choice(TYPED) or ("x" if box.get("required", True) else "")
                for box in walk(modal)
                if "custom_id" in box
            }
            return await club.submit(person, answer, message, **given)
        return answer

    async def command(self, person):
        command = self.luck.choice(COMMANDS)
        return await self.club.slash(person, command, "dm" if self.luck.random() < 0.2 else None)

    async def type(self, person):
        club, luck = self.club, self.luck
        kind = luck.choice(self.game.moves)
        values = [
            str(luck.choice(slot.noun.values if slot.noun and slot.noun.values else TYPED))
            for slot in slots(kind).values()
            if luck.random() < 0.7
        ]
        text = " ".join([tag(kind), *values])
        await club.suggest(person, "move", "move", text)
        match luck.randrange(3):
            case 0:
                return await club.slash(person, "move", move=text)
            case 1:
                return await club.say(person, text, "dm")
        return await club.say(person, f"{club.mention} {text}")

    async def wait(self, person):
        await self.club.wait(self.luck.choice([0.2, 5, 30]) * HOUR)

    async def move_on(self, person):
        """So that most of the time is spent at a running table."""
        club, table = self.club, (await self.club.loaded()).table
        if table.status is Status.LOBBY and len(table.players) > 1:
            [lobby] = [m for m in club.messages() if any(c.action == Action.START for c, _ in m.controls)]
            await club.click(self.people[-1], lobby, Action.START)
        elif table.status not in LIVE:
            await self.check_log()
            await club.lobby(self.game.id, people=2, computers=1)

    async def check_table(self):
        loaded = await self.club.loaded()
        table = loaded.table
        if table.status is Status.RUNNING:
            live = [c for m in self.club.messages() for c, _ in m.controls if c.action == Action.LOG]
            assert [control.table for control in live].count(table.id) == 1
            assert table.pause or {decision.seat for decision in loaded.awaited} <= table.people.keys()

    async def check_log(self):
        """Through every undo, miss and change of seat, the log still leads to the position."""
        loaded = await self.club.loaded()
        if loaded.table.rows:
            export = await self.club.host.history.export(loaded, lambda *_: ["x"] * len(loaded.table.players))
            assert list(export.replay())[-1].state == loaded.state


async def mill_about(club, game, seed, steps):
    club.skip_pictures()
    club.think_quickly()
    await club.lobby(game.id, people=3, computers=game.seats[-1] - 3 if seed % 2 else 0)
    crowd = Crowd(club, game, seed)
    for _ in range(steps):
        await crowd.step()
        await crowd.check_table()
    await crowd.check_log()
    return crowd.pressed


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_crowd_gets_an_answer_to_whatever_it_does(club, game, seed):
    assert {Action.PANEL, Action.PICK, Action.LOG} < await mill_about(club, game, seed, 200)
