"""A loaded table, made ready for one reader: their words, their scene, their log and their pictures."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Self

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, Picture
from cogs.runtime.seat_names import person_name, seat_names
from cogs.runtime.services import Services
from host.access import Person, Right
from host.host import Host
from host.records import Status, Table
from host.tables.changes.change import LoadedTable
from host.tables.history import Entry
from render.canvas import Canvas
from render.names import END_ISOLATE, ISOLATE, right_to_left
from render.painting import Paint
from render.presenter import RECENT_MOVES, Presenter, Scene
from render.registry import PRESENTERS
from render.words import Words
from rules.facts import Event, Seat

log = logging.getLogger(__name__)


@dataclass
class TableView:
    services: Services
    loaded: LoadedTable
    presenter: Presenter[Any]
    words: Words
    recent: list[Entry]  # the last public moves, which pictures mark

    @classmethod
    async def of(
        cls, services: Services, loaded: LoadedTable, language: str | None = None, recent: int = RECENT_MOVES
    ) -> Self:
        """Make the view of whoever the table was loaded for, by default in the table's own language."""
        history, table, presenter = services.host.history, loaded.table, PRESENTERS[loaded.game.id]
        words = presenter.words(language or table.language, seat_names(table), await history.texts(loaded))
        words = replace(words, spellers={**words.spellers, "cited": partial(_cited, table)})
        return cls(
            services, loaded, presenter, words, await history.last_public(loaded, recent) if recent else []
        )

    @property
    def host(self) -> Host:
        return self.services.host

    @property
    def table(self) -> Table:
        return self.loaded.table

    @property
    def seat(self) -> Seat | None:
        return self.loaded.actor.seat if self.loaded.actor else None

    @property
    def is_playing(self) -> bool:
        """Whether the reader has a seat, and the game is running."""
        return self.seat is not None and self.table.status is Status.RUNNING

    @property
    def may_play(self) -> bool:
        """Whether the reader may move and vote, as someone who is barred and away may not."""
        return self.loaded.asker.may(Right.PLAY)

    @property
    def url(self) -> str:
        return f"https://discord.com/channels/{self.table.guild_id or '@me'}/{self.table.channel_id}"

    @property
    def place(self) -> str:
        return f"<#{self.table.channel_id}>" if self.table.guild_id else self.words("place-dm")

    @property
    def identity(self) -> object:
        """All that a game which is over looks like, apart from its log, which no longer changes."""
        return self.table, self.words.language, dict(self.words.texts)

    @cached_property
    def scene(self) -> Scene[Any]:
        return self.scene_for(self.seat, self.recent)

    def scene_for(self, seat: Seat | None, entries: Iterable[Entry]) -> Scene[Any]:
        self.loaded.check_started()
        history = [entry.events for entry in entries if not entry.undone]
        return self.presenter.scene(self.loaded.state, seat, self.words, history)

    def called(self, seat: Seat, ping: Sequence[int]) -> str:
        """Name a seat, by a mention if its owner is being pinged."""
        user_id = self.table.owners.get(seat)
        if user_id not in ping:
            return self.words.name(seat)
        name, mention = self.words.names[seat], f"<@{user_id}>"
        mention = ISOLATE + mention + END_ISOLATE if right_to_left(name.display) else mention
        return f"{mention} {self.words.quote(name.note)}" if name.note else mention

    def person(self, user_id: int, name: str, plain: bool = False) -> str:
        """Name someone who may or may not have a seat."""
        return (self.words.plain if plain else self.words).person(person_name(self.table, user_id, name))

    def message(self, classic: bool = False) -> Message:
        return Message(self.presenter.accent, classic=classic)

    def control(self, action: str, arg: object = "") -> Control:
        return Control(self.table.id, action, self.table.undos, arg=str(arg))

    async def keep_text(self, person: Person, text: str) -> int:
        """Store the free text of a move, and return its id."""
        return await self.host.moves.keep_text(self.table.id, person, text)

    async def story(self, first: int = 1, last: int | None = None) -> list[Entry]:
        return await self.host.history.entries(self.loaded, first, last)

    def lines(self, entries: Iterable[Entry], without: tuple[type[Event], ...] = ()) -> list[str]:
        """Tell what this reader saw happen."""
        lines = []
        for entry in entries:
            seen = [e for e in entry.events if e.seen_by(self.seat) and not isinstance(e, without)]
            words = self._words_at(entry.number, entry.computer)
            lines += [f"~~{line}~~" if entry.undone else line for line in self.presenter.lines(words, seen)]
            lines += [words.fact(entry.notice)] if entry.notice else []
        return lines

    def _words_at(self, row: int, computer: Seat | None = None) -> Words:
        history = self.table.history
        if not history.cited:  # no seat has ever been left
            return self.words
        return replace(self.words, names=seat_names(self.table, row, computer))

    async def at(self, row: int) -> Self:
        """Make the same reader's view of the table as it stood after a row of its log."""
        loaded = await self.host.history.at(self.loaded, row)
        recent = await self.host.history.last_public(self.loaded, RECENT_MOVES, row)
        words = self._words_at(row, recent[-1].computer if recent else None)
        return replace(self, loaded=loaded, words=words, recent=recent)

    async def close_up(self, message: Message) -> None:
        """Add the table's picture."""
        await self._public_picture(message, self.presenter.close_up)

    async def board(self, message: Message) -> None:
        """Add the full board, with its sheets one under the other."""
        await self._public_picture(message, self.presenter.board)

    async def _public_picture(
        self, message: Message, painter: Callable[[Scene[Any]], Canvas | list[Canvas]]
    ) -> None:
        """Add a picture, or else the board in words. It is the spectator's, whoever reads it."""
        scene = self.scene if self.seat is None else self.scene_for(None, self.recent)
        paint, in_words = partial(painter, scene.drawn), self.presenter.board_text
        if not await self.draw(message, "board", paint, in_words(scene.plain)):
            message.text(*in_words(scene))

    async def draw(self, message: Message, name: str, paint: Paint, alt: list[str]) -> bool:
        """Add a picture. False if it failed, which must not stop a game."""
        try:
            sheets = await self.services.render_pool.draw(paint)
        except Exception:
            log.exception("Table %s: the %s could not be drawn", self.table.id, name)
            return False
        message.show(Picture(f"{name}{n or ''}.png", png, "\n".join(alt)) for n, png in enumerate(sheets))
        return True


def _cited(table: Table, words: Words, at: int) -> str:
    who = table.history.cited[at]
    return words.person(person_name(table, who.user_id, who.name))
