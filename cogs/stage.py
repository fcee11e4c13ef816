"""A loaded table, made ready for one reader: their words, their scene, their story and their pictures."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from cogs.card import Card, Picture
from cogs.door import Door
from cogs.ids import Action, Control
from cogs.studio import Studio
from host.records import Table
from host.refusals import NotStarted
from host.sitting import Sitting
from host.story import Entry, entries
from host.tables import Host
from render.names import LETTERS, Name
from render.painting import Paint
from render.presenter import RECENT_MOVES, Presenter, Scene
from render.registry import PRESENTERS
from render.words import Words
from rules.facts import Event, Illegal, Seat
from rules.saving import codec

log = logging.getLogger(__name__)


@dataclass
class Services:
    host: Host
    dm_hands: bool
    threads: bool
    studio: Studio = field(default_factory=Studio)
    door: Door = field(default_factory=Door)

    async def stage(
        self,
        table_id: int,
        language: str | None = None,
        user_id: int | None = None,
        recall: int = RECENT_MOVES,
    ) -> "Stage":
        """With no user it is the public's, in the table's own language. Pictures `recall` recent moves."""
        sitting, store = await self.host.load(table_id), self.host.store
        table, presenter = sitting.table, PRESENTERS[sitting.game.id]
        words = presenter.words(
            language or table.language, names(table), await store.texts(table_id) if table.has_texts else {}
        )
        words = replace(
            words, spellers={**words.spellers, "cited": lambda w, at: w.person(table.cited[at].name)}
        )
        recent = entries(
            sitting.game, await store.last_public_rows(table_id, table.rows, recall) if recall else ()
        )
        seat = None if user_id is None else table.seat_of(user_id)
        return Stage(self, sitting, presenter, words, seat, recent)


def names(table: Table, row: int | None = None) -> list[Name]:
    """Now, or at a row of the log. A computer is named in the table's language, the same for everyone."""
    words = Words(table.language)

    def name(seat: Seat, user_id: int | None, own: Name, resigned: bool) -> Name:
        if user_id is None:
            return Name(words("computer-name", level=table.players[seat].computer, letter=LETTERS[seat]))
        if user_id < 0:
            return Name(f"{words('erased-name')} {LETTERS[seat]}")
        if resigned:
            return Name(*(words("stand-in-name", name=text) for text in (own.display, own.username)))
        return own

    found = [name(s, p.user_id, Name(p.name, p.username), p.resigned) for s, p in enumerate(table.players)]
    for tenure in reversed(table.tenures):
        if row is not None and row <= tenure.last_row:
            who = table.cited[tenure.who]
            found[tenure.seat] = name(
                tenure.seat, who.user_id, Name(who.name, LETTERS[tenure.seat]), tenure.resigned
            )
    return found


@dataclass
class Stage:
    services: Services
    sitting: Sitting
    presenter: Presenter[Any]
    words: Words
    seat: Seat | None
    recent: list[Entry]

    @property
    def table(self) -> Table:
        return self.sitting.table

    @property
    def url(self) -> str:
        return f"https://discord.com/channels/{self.table.guild_id or '@me'}/{self.table.channel_id}"

    @property
    def place(self) -> str:
        return f"<#{self.table.channel_id}>" if self.table.guild_id else self.words("place-dm")

    @cached_property
    def scene(self) -> Scene[Any]:
        return self.scene_for(self.seat, self.recent)

    def scene_for(self, seat: Seat | None, story: Iterable[Entry]) -> Scene[Any]:
        if self.sitting.state is None:
            raise Illegal(NotStarted())
        return self.presenter.scene(
            self.sitting.state, seat, self.words, [entry.events for entry in story if not entry.undone]
        )

    def called(self, seat: Seat, ping: Sequence[int]) -> str:
        user_id = self.table.owners.get(seat)
        return f"<@{user_id}>" if user_id in ping else self.words.name(seat)

    def card(self) -> Card:
        return Card(self.presenter.accent)

    def control(self, action: Action, arg: object = "") -> Control:
        return Control(self.table.id, action, self.table.undos, arg=str(arg))

    async def story(self, first: int = 1, last: int | None = None) -> list[Entry]:
        rows = await self.services.host.store.rows(
            self.table.id, first, self.table.rows if last is None else last
        )
        return entries(self.sitting.game, rows)

    def lines(self, story: Iterable[Entry], without: tuple[type[Event], ...] = ()) -> list[str]:
        """What this reader saw happen."""
        lines = []
        for entry in story:
            seen = [
                event for event in entry.events if event.seen_by(self.seat) and not isinstance(event, without)
            ]
            words = self._words_at(entry.number)
            lines += [f"~~{line}~~" if entry.undone else line for line in self.presenter.lines(words, seen)]
            lines += [words.fact(entry.notice)] if entry.notice else []
        return lines

    def _words_at(self, row: int) -> Words:
        return replace(self.words, names=names(self.table, row)) if self.table.tenures else self.words

    async def at(self, row: int) -> "Stage":
        """The table as it stood after a row of its log."""
        store, game = self.services.host.store, self.sitting.game
        state, chance = await store.snapshot(self.table.id, row)
        recent = entries(game, await store.last_public_rows(self.table.id, row, RECENT_MOVES))
        sitting = Sitting(self.table, game, codec(game).state.decode(state), chance)
        return replace(self, sitting=sitting, words=self._words_at(row), recent=recent)

    async def board(self, card: Card) -> None:
        """The board is the same for everyone, so it is always drawn from the spectator's view."""
        scene = self.scene if self.seat is None else self.scene_for(None, self.recent)
        twin = self.presenter.board_text
        if not await self.draw(card, "board", partial(self.presenter.board, scene.drawn), twin(scene.plain)):
            card.text(*twin(scene))

    async def draw(self, card: Card, name: str, paint: Paint, alt: list[str]) -> bool:
        """False if the picture failed, which must not stop a game."""
        position = (self.table.id, self.table.rows, [entry.number for entry in self.recent[-1:]])
        reader = (None if name == "board" else self.seat, self.words.language, self.words.names)
        # Any other picture depends on more than the position and its reader.
        key = repr((name, position, reader)) if name in ("board", "hand") else None
        try:
            sheets = await self.services.studio.draw(paint, key)
        except Exception:
            log.exception("Table %s: the %s could not be drawn", self.table.id, name)
            return False
        card.show(Picture(f"{name}{index or ''}.png", png, " ".join(alt)) for index, png in enumerate(sheets))
        return True
