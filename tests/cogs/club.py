"""A server in simcord with the real bot. This is the only test module that knows simcord."""

import inspect
import json
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord
import simcord
from simcord import actors, interactions

from bot import Settings, create_bot
from cogs.messages.forms import field_at
from cogs.runtime.context import walk
from cogs.runtime.control_ids import Control, pack_value
from cogs.runtime.message import Picture
from cogs.runtime.table_view import TableView
from host.access import Person
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.cogs.limits import check_request

NAMES = ("Ann", "Bob", "Cléo", "Dan", "Eve", "Flo", "Gus", "Hal")
# simcord polls every 50 ms for the bot to settle, which would be most of a game's time.
inspect.unwrap(simcord.Env._settle_internal).__kwdefaults__["idle"] = 0.001


def _translate_once(kind):
    """Translating every command into each of Discord's locales would be half of a club's start."""
    translate, known = kind.get_translated_payload, {}

    async def remembered(command, tree, translator):
        if command.parent:
            return await translate(command, tree, translator)
        if (key := json.dumps(command.to_dict(tree))) not in known:
            known[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(known[key])

    kind.get_translated_payload = remembered


_translate_once(discord.app_commands.Command)
_translate_once(discord.app_commands.Group)


def spaced(text):
    return text.replace("\u00a0", " ")


def without_stamps(components):
    unstamped = json.loads(re.sub(r":sent-\d+:", "::", json.dumps(components)))
    return [part | {"id": None} for part in unstamped]


@dataclass
class Seen:
    """A message as its reader sees it at this moment."""

    club: "Club"
    id: int
    channel_id: int

    @property
    def raw(self):
        return self.club.env.backend.get_message(self.channel_id, self.id)

    @property
    def handle(self):
        return simcord.results.ResponseMessage(self.club.env, self.raw)

    @property
    def parts(self):
        return list(walk({"components": self.raw.components}))

    @property
    def text(self):
        texts = [self.raw.content, *(embed.get("description") for embed in self.raw.embeds)]
        texts += [part.get("content", "") for part in self.parts]
        return spaced("\n".join(filter(None, texts)))

    @property
    def labels(self):
        return [part["label"] for part in self.parts if part["type"] == 2]

    @property
    def controls(self):
        usable = [part for part in self.parts if "custom_id" in part and not part.get("disabled")]
        return [(Control.parse(part["custom_id"]), part) for part in usable]

    @property
    def private(self):
        return self.raw.is_ephemeral

    @property
    def pinged(self):
        return self.raw.ping_user_ids

    async def files(self):
        return {file.filename: await file.read() for file in self.handle.attachments}

    def find(self, what):
        """The id of a control, by its action or the start of its label."""
        for control, part in self.controls:
            if control.action == what or (
                not isinstance(what, Action) and spaced(part.get("label", "")).startswith(spaced(what))
            ):
                return control.id
        raise AssertionError(f"no {what!r} among {self.labels} under {self.text!r}")


class Club:
    def __init__(self, env, settings, monkeypatch, names):
        self.env, self.settings, self.monkeypatch = env, settings, monkeypatch
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.member(name) for name in names]
        self.locale = self.server_locale = "en-US"

    def member(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return self.guild.add_member(
            self.env.create_user(f"user{len(self.guild.member_ids())}"), nick=name, roles=roles
        )

    @property
    def host(self):
        return self.env.bot.services.host

    @property
    def mention(self):
        return self.env.bot.user.mention

    async def stop(self):
        with self.env.time_context():
            await self.env.bot.close()

    @asynccontextmanager
    async def as_bot(self):
        """For reaching into the bot: on simcord's clock, and until all that it starts is done."""
        with self.env.time_context(), self.env._bot_scope():
            yield self.env.bot
        await self.env.settle()

    async def restart(self):
        await self.stop()
        await self.env.restart_bot(create_bot(self.settings))

    async def stop_for(self, seconds):
        await self.stop()
        await self.env.advance_time(seconds)
        await self.env.restart_bot(create_bot(self.settings))
        await self.wait(1)

    @property
    def now(self):
        return self.env.now().timestamp()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def wait_for_deadline(self):
        loaded = await self.loaded()
        await self.wait(min(filter(None, map(loaded.deadline, loaded.table.people))) - self.now + 1)

    def skip_pictures(self):
        """Whole games draw only a few boards. The rest get a stand-in that changes with the alt text."""
        real, count = TableView.draw, iter(range(10**6))

        async def draw(view, card, name, paint, alt):
            if next(count) % 150 < 2:
                return await real(view, card, name, paint, alt)
            card.show([Picture(f"{name}.png", " ".join(alt).encode(), "\n".join(alt) or name)])
            return True

        self.monkeypatch.setattr(TableView, "draw", draw)

    def think_quickly(self):
        """For a whole game of hints, `casual` answers in place of the worker."""

        async def run(work, game_id, level, *rest):
            return work(game_id, "casual", *rest)

        self.monkeypatch.setattr(self.host.worker, "run", run)

    def messages(self, channel=None):
        """The bot's messages that everyone in a channel sees, oldest first."""
        channel, backend = channel or self.channel, self.env.backend
        ours = [m for m in backend.messages[channel.id].values() if m.author_id == backend.bot_user.id]
        return [Seen(self, message.id, channel.id) for message in ours if not message.is_ephemeral]

    def dms(self, person):
        return self.messages(person.user.dm_channel)

    def table(self, channel=None):
        """The live table message or lobby."""
        wanted = (Action.LOG, Action.SET_UP)
        return next(
            m for m in reversed(self.messages(channel)) if any(c.action in wanted for c, _ in m.controls)
        )

    async def loaded(self, channel=None):
        [table_id] = await self.host.store.tables.in_channel((channel or self.channel).id, 1)
        return await self.host.tables.load(table_id)

    async def view(self, table_id, language=None, person=None):
        """A table as the bot prepares it for the public, or for one of its players."""
        tables = self.host.tables
        loaded = await (tables.read(table_id, Person(person.id, "", "")) if person else tables.load(table_id))
        return await TableView.of(self.env.bot.services, loaded, language)

    async def awaited(self, channel=None):
        """The first person whom the table waits for, offers first."""
        loaded = await self.loaded(channel)
        seat = min(loaded.awaited, key=lambda decision: decision.blocking).seat
        return next(person for person in self.people if person.id == loaded.table.people[seat])

    def _answer(self, result, clicked=None):
        """What the person is shown in private: a modal, a message, or nothing."""
        assert result.acknowledged
        if result.modal:
            return result
        shown = [result.response] if result.response else [clicked] if clicked else []
        seen = [Seen(self, message.id, message.channel_id) for message in shown + result.followups]
        seen = [message for message in seen if message.id in self.env.backend.messages[message.channel_id]]
        direct = [
            message for message in seen if self.env.backend.get_channel(message.channel_id).guild_id is None
        ]
        answer = next((message for message in reversed(seen) if message.private or message in direct), None)
        if answer and clicked and clicked.id not in self.env.backend.messages[clicked.channel_id]:
            clicked.id = answer.id  # a panel that has moved below the table is still its reader's panel
        return answer

    def _actor(self, person, message):
        return person if self.env.backend.get_channel(message.channel_id).guild_id else person.user

    async def slash(self, person, command, where=None, /, **options):
        if where == "dm":
            return self._answer(await person.user.slash(command, **options))
        answer = self._answer(await person.slash(where or self.channel, command, **options))
        assert answer and answer.private
        return answer

    async def suggest(self, person, command, option, typed, /, **filled):
        return await person.autocomplete(self.channel, command, option, typed, **filled)

    async def click(self, person, message, what):
        custom_id = what if Control.parse(what) else message.find(what)
        return self._answer(
            await self._actor(person, message).click(message.handle, custom_id=custom_id), message
        )

    async def choose(self, person, message, what, *values):
        custom_id = what if Control.parse(what) else message.find(what)
        result = await self._actor(person, message).select(message.handle, values, custom_id=custom_id)
        return self._answer(result, message)

    async def submit(self, person, modal, message, **values):
        return self._answer(await self._actor(person, message).submit_modal(modal, values), message)

    async def click_gone(self, person, message, custom_id):
        """A click that was on its way when its button went. simcord only presses what is there."""
        raw, components = message.raw, message.raw.components
        button = {"type": 2, "style": 1, "label": "gone", "custom_id": custom_id, "id": 9999}
        raw.components = planted = [*components, {"type": 1, "id": 9998, "components": [button]}]
        try:
            return await self.click(person, message, custom_id)
        finally:
            if raw.components is planted:
                raw.components = components

    async def press(self, person, message, custom_id, chosen=None, typed=None):
        """Any id at all, sent from a message that never had it: as a button, a menu or a modal."""
        kind, data = 3, {"component_type": 2}
        if chosen is not None:
            data = {"component_type": 3, "values": chosen}
        elif typed is not None:
            box = {"type": 4, "custom_id": "value", "value": typed}
            kind, data = 5, {"components": [{"type": 18, "component": box}]}
        actor, backend = self._actor(person, message), self.env.backend
        guild, channel = getattr(actor, "guild", None), backend.get_channel(message.channel_id)
        result = await actors._dispatch_actor_interaction(
            *(actor, kind, simcord.ChannelHandle(self.env, guild, channel), data | {"custom_id": custom_id}),
            extra={"message": dict(actors.serializers.message_payload(backend, message.raw))},
            source_message_id=message.id,
        )
        return self._answer(result, message)

    async def say(self, person, text, where=None, reply_to=None):
        """Returns the bot's reply, if it made one."""
        if where == "dm":
            where, more = (
                person.user.dm_channel,
                {"reference": {"message_id": str(reply_to.id)}} if reply_to else {},
            )
            sent = await person.user.send_dm(text, **more)
        else:
            sent = await person.send(where or self.channel, text, reply_to=reply_to and reply_to.handle)
        replies = [
            m for m in self.messages(where) if int((m.raw.reference or {}).get("message_id", 0)) == sent.id
        ]
        return replies[-1] if replies else None

    async def lobby(self, game="energy", people=2, computers=0, where=None, **options):
        """A lobby that has not started: one that its people would fill is first set to wait for Start."""
        opener = self.people[0]
        await self.slash(opener, "game new", where, game=game)
        if people == GAMES[game].seats[-1]:
            set_up = await self.click(opener, self.table(where), Action.SET_UP)
            await self.choose(opener, set_up, Action.SIZE, "manual")
        for person in self.people[1:people]:
            await self.click(person, self.table(where), Action.JOIN)
        for _ in range(computers):
            await self.click(opener, self.table(where), Action.COMPUTER)
        for name, value in options.items():
            await self.set_option(name, value, where)

    async def set_option(self, name, value, where=None):
        """By its menu or its switch, as the opener would."""

        opener, kind = self.people[0], (await self.loaded(where)).game.options_form.kind
        set_up = await self.click(opener, self.table(where), Action.SET_UP)
        wanted = [pack_value(item) for item in (value if isinstance(value, tuple) else [value])]
        for control, part in set_up.controls:
            if control.action == Action.OPTION and field_at(kind, control.arg) == name:
                if [control.values] == wanted:
                    return await self.click(opener, set_up, control.id)
                if set(wanted) <= {option["value"] for option in part.get("options", ())}:
                    return await self.choose(opener, set_up, control.id, *wanted)
        raise AssertionError(f"no control sets {name} to {value}")

    async def start(self, game="energy", people=2, computers=0, where=None, **options):
        await self.lobby(game, people, computers, where, **options)
        await self.click(self.people[0], self.table(where), Action.START)

    def public_requests(self, since=0):
        """What was asked of Discord in the table's channel, without the random parts."""
        found = []
        for request in self.env.http_requests[since:]:
            if request.path.startswith(f"/channels/{self.channel.id}/"):
                body = {key: value for key, value in (request.json or {}).items() if key != "nonce"}
                body["components"] = without_stamps(body.get("components", []))
                found.append((request.method, body))
        return found


@asynccontextmanager
async def open_club(folder, monkeypatch, names=NAMES):
    settings = Settings(_env_file=None, database=folder / "tablee.sqlite3", dm_hands=True)
    real = interactions.base_payload

    def localised(*args, **more):
        record, payload = real(*args, **more)
        return record, payload | {"locale": club.locale, "guild_locale": club.server_locale}

    with monkeypatch.context() as patches:
        patches.setattr(interactions, "base_payload", localised)
        env = simcord.Env(create_bot(settings), settle_timeout=8)
        await env.start()
        try:
            club = Club(env, settings, patches, names)
            yield club
        finally:
            with env.time_context():
                await env.bot.close()
            await env.shutdown()
    env.raise_errors()
    for request in env.http_requests:
        check_request(request.method, request.path, request.json)
