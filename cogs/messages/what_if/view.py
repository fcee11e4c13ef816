"""A rehearsal dressed as a table, so that the panel's forms serve it. Its controls and pictures differ."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from discord import ui
from msgspec import structs

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Style
from cogs.runtime.table_view import TableView
from host.access import Person
from host.records import Status
from host.rehearsals.rehearsals import Opened
from host.tables.changes.previews import reveals
from host.tables.history import Entry
from render.names import shorten
from render.painting import Paint
from render.presenter import RECENT_MOVES
from render.what_if import COLOUR, framed
from rules.facts import Seat
from rules.saving import codec

BADGE = "💭"
# A form's actions, and the rehearsal's own for each. Two letters leave room for a form's values.
FORM_ACTIONS = {"pick": "ik", "edit": "ie", "send": "is", "type": "iw"}
_POSTED_AS = {**FORM_ACTIONS, "tap": "ik", "panel": "whatif", "try": "try"}


@dataclass(frozen=True)
class RehearsalControl(Control):
    """Whatever shared code does with it, its id can only lead to a rehearsal. `undos` is the revision."""

    @property
    def id(self) -> str:
        return Control(self.table, _POSTED_AS[self.action], self.undos, self.form, self.values, self.arg).id


class RehearsalMessage(Message):
    """Its moves are grey and carry a badge, where real ones are blue."""

    def row(self, *items: Item) -> Message:
        for item in items:
            control = Control.parse(getattr(item, "custom_id", None) or "")
            if control and control.form and isinstance(item, ui.Button):
                item.style, item.label = Style.secondary, shorten(f"{BADGE} {item.label}", 80)
            elif control and control.form and isinstance(item, ui.Select):
                item.placeholder = shorten(f"{BADGE} {item.placeholder}", 150)
        return super().row(*items)


@dataclass
class RehearsalView(TableView):
    """Its `seat` is the one that is acting, and its `loaded` holds nothing of the real position."""

    opened: Opened
    entries: list[Entry]  # one for each move

    @classmethod
    def over(cls, real: TableView, opened: Opened) -> "RehearsalView":
        script, decode = opened.script, codec(opened.real.game).events.decode
        table = structs.replace(
            opened.real.table, status=Status.RUNNING, seed=b"", old_seeds=[], learning=None
        )
        actor = replace(opened.real.asker, seat=script.acting)
        loaded = replace(opened.real, table=table, state=script.state(), chance=0, actor=actor)
        entries = [Entry(0, decode(tried.events), None, False) for tried in script.record.moves]
        words = replace(real.words, texts={**real.words.texts, **script.record.texts})
        return cls(real.services, loaded, real.presenter, words, entries[-RECENT_MOVES:], opened, entries)

    @property
    def owner(self) -> Seat | None:
        """The seat whose view it was made from."""
        return self.opened.script.record.seat

    @property
    def revision(self) -> int:
        return self.opened.script.record.revision

    @property
    def has_reveals(self) -> bool:
        return any(reveals(entry.events, self.owner) for entry in self.entries)

    def has_invented_sum(self, seat: Seat) -> bool:
        """Whether a sum that the game conceals stands in for this seat's real one."""
        is_sum = type(self.loaded.game.hand(self.loaded.view(seat))) is int
        return is_sum and seat != self.owner and self.opened.script.record.position is None

    @property
    def has_invented_hand(self) -> bool:
        """Whether the acting seat is shown anything that its owner could not have seen."""
        public: Any = self.loaded.game.view(self.loaded.state, None)
        has_secrets = structs.replace(self.scene.view, seat=None) != public
        return self.seat != self.owner and has_secrets

    def message(self, classic: bool = False) -> Message:
        return RehearsalMessage(COLOUR).text(self.words("what-if"))

    def control(self, action: str, arg: object = "") -> Control:
        return RehearsalControl(self.table.id, action, self.revision, arg=str(arg))

    async def draw(self, message: Message, name: str, paint: Paint, alt: list[str]) -> bool:
        assert self.seat is not None
        if name == "hand" and self.has_invented_sum(self.seat):
            await self.close_up(message)
            return True
        words = self.words.plain
        kind = (
            "hand"
            if name == "hand" and self.has_invented_hand
            else "invented"
            if self.has_reveals
            else "real"
        )
        title, caption = words("what-if-picture"), words(f"what-if-picture.{kind}")
        paint = partial(framed, paint, title, caption)
        return await super().draw(message, f"what-if-{name}", paint, [f"{title} ({caption})", *alt])

    async def keep_text(self, person: Person, text: str) -> int:
        return await self.host.rehearsals.keep_text(self.table.id, person, self.revision, text)
