"""A message to be sent, kept as plain parts so that every attempt builds fresh files."""

import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from discord import ui

from cogs.runtime.control_ids import Control
from render.names import escape, shorten

Item = ui.Item[Any]
Style = discord.ButtonStyle
ROW, MOST_COMPONENTS, MODAL_INPUTS = 5, 40, 5
# Discord allows 4,000 characters, and has been seen to fail past about 10,000 bytes.
MOST_CHARACTERS, MOST_BYTES = 4000, 10_000
CLASSIC_ROWS, CLASSIC_CHARACTERS, EMBED_CHARACTERS = 5, 2000, 4000
HOUSE_COLOUR = 0xD6AE55
STAMP = "sent-"


@dataclass(frozen=True)
class Picture:
    name: str
    content: bytes
    alt: str


class Upload(discord.File):
    """A file that frees its bytes once it is sent. A plain one leaves them in a cycle, for the collector."""

    def close(self) -> None:
        super().close()
        self.fp.close()


@dataclass
class Message:
    """Text, pictures, files and rows of controls.

    It is a Components V2 message, with its parts in order, unless it is `classic`. Only a classic one has
    `content`, which is what a phone's notification shows. It has all its text first, and five rows at most.
    """

    accent: int = HOUSE_COLOUR
    parts: list[str | Picture | tuple[str, bytes] | list[Item]] = field(default_factory=list)
    classic: bool = False

    def text(self, *lines: str) -> "Message":
        if text := "\n".join(filter(None, lines)):
            if self.parts and isinstance(self.parts[-1], str):
                self.parts[-1] += "\n" + text
            else:
                self.parts.append(text)
        return self

    def paragraph(self, *lines: str) -> "Message":
        """Add text after a blank line, or under its own heading."""
        text = "\n".join(filter(None, lines))
        return self.text(text and (text if text.startswith("#") else "\n" + text))

    def row(self, *items: Item) -> "Message":
        """Add buttons, on as many even rows as they need, or one menu."""
        rows = -(-len(items) // ROW)
        for index in range(rows):
            self.parts.append(
                list(items[-(-index * len(items) // rows) : -(-(index + 1) * len(items) // rows)])
            )
        return self

    def show(self, pictures: Iterable[Picture]) -> "Message":
        self.parts += pictures
        return self

    def attach(self, name: str, content: bytes) -> "Message":
        self.parts.append((name, content))
        return self

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]

    @property
    def rows(self) -> list[list[Item]]:
        return [part for part in self.parts if isinstance(part, list)]

    @property
    def texts(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str)]

    def fill(self, items: Sequence[Item]) -> "Message":
        """Add as many of these buttons as the message still has room for, from the first."""
        used = 1 + sum(1 + len(part) if isinstance(part, list) else 1 for part in self.parts)
        count = max(n for n in range(len(items) + 1) if not n or used + n + -(-n // ROW) <= MOST_COMPONENTS)
        return self.row(*items[:count])

    @property
    def bare(self) -> "Message":
        """The same message without its uploads."""
        return replace(self, parts=[part for part in self.parts if isinstance(part, str | list)])

    @property
    def in_words(self) -> "Message":
        """The same message with no uploads, and each picture's alt text in its place."""
        made, told = replace(self, parts=[]), set[str]()
        for part in self.parts:
            if isinstance(part, Picture) and part.alt not in told:  # the sheets of a board share theirs
                told.add(part.alt)
                made.text(*map(escape, part.alt.splitlines()))
            elif isinstance(part, str | list):
                made.parts.append(part)
        return made

    def files(self) -> list[discord.File]:
        pictures: list[discord.File] = [
            Upload(io.BytesIO(each.content), each.name, description=_alt(each) if self.classic else None)
            for each in self.pictures
        ]
        others = [part for part in self.parts if isinstance(part, tuple)]
        return pictures + [Upload(io.BytesIO(content), name) for name, content in others]

    def fields(self, stamp: int | None = None) -> dict[str, Any]:
        """Build the arguments of a send, less its files. `stamp` lets `stamps_of` know the message again."""
        return self._classic_fields(stamp) if self.classic else {"view": self.layout(stamp)}

    def _classic_fields(self, stamp: int | None) -> dict[str, Any]:
        lines, embeds = _spaced("\n".join(self.texts)).splitlines(), list[discord.Embed]()
        fitting = max(n for n in range(len(lines) + 1) if size("\n".join(lines[:n])) <= CLASSIC_CHARACTERS)
        if rest := "\n".join(lines[fitting:]):
            embeds.append(discord.Embed(description=shorten(rest, EMBED_CHARACTERS), colour=self.accent))
        # Several plain attachments would share one width between them.
        for picture in self.pictures[1:]:
            embeds.append(discord.Embed(colour=self.accent).set_image(url=f"attachment://{picture.name}"))
        view, rows = ui.View(timeout=None), [list(row) for row in self.rows]
        if stamp:
            rows[-1][-1] = _stamped(rows[-1][-1], stamp)
        for number, row in enumerate(rows):
            for item in row:
                item.row = number
                view.add_item(item)
        view.stop()
        return {"content": "\n".join(lines[:fitting]), "embeds": embeds, "view": view}

    def layout(self, stamp: int | None = None) -> ui.LayoutView:
        """Build the components of a V2 message."""
        box: ui.Container[Any] = ui.Container(accent_colour=self.accent, id=stamp)
        texts = iter(_within_limits(list(map(_spaced, self.texts))))
        for part in self.parts:
            if isinstance(part, str):
                box.add_item(ui.TextDisplay(next(texts)))
            elif isinstance(part, Picture):
                image = discord.MediaGalleryItem(f"attachment://{part.name}", description=_alt(part))
                box.add_item(ui.MediaGallery(image))
            elif isinstance(part, tuple):
                box.add_item(ui.File(f"attachment://{part[0]}"))
            else:
                box.add_item(ui.ActionRow(*part))
        view = ui.LayoutView(timeout=None).add_item(box)
        # A stopped view is not kept in memory. Clicks are routed by their ids alone.
        view.stop()
        return view


def _alt(picture: Picture) -> str:
    return shorten(" ".join(picture.alt.splitlines()), 1024)


def _stamped(last: Item, stamp: int) -> Item:
    """Copy a classic message's last button with a stamp in the `form` of its id, which it must not use."""
    assert isinstance(last, ui.Button)
    control = Control.parse(last.custom_id or "")
    assert control and not control.form
    return button(last.label or "", replace(control, form=f"{STAMP}{stamp}"), last.style)


def stamps_of(posted: discord.Message) -> set[int]:
    """Read the stamp of a message that we sent, of either kind."""
    found = set()
    for part in posted.components:
        if isinstance(part, discord.components.Container):
            found.add(part.id or 0)
        for child in part.children if isinstance(part, discord.ActionRow) else ():
            control = Control.parse(child.custom_id or "")
            if control and control.form.startswith(STAMP):
                found.add(int(control.form.removeprefix(STAMP)))
    return found


def packed(rows: Sequence[list[Item]]) -> list[list[Item]]:
    """Put the same controls on as few rows as they can take: menus first, then full rows of buttons."""
    menus = [row for row in rows if not isinstance(row[0], ui.Button)]
    return menus + Message().row(*(item for row in rows if row not in menus for item in row)).rows


def _spaced(text: str) -> str:
    """Part a plain line from the list or the quotation above it, which markdown would run it into."""
    item = r"(?:- |> |\d+\. )"
    return re.sub(rf"(?m)^({item}.*\n)(?!{item}|\n)", r"\1\n", text)


def _within_limits(texts: list[str]) -> list[str]:
    """Shorten the longest text until all fit in a message."""
    while (
        over := max(size("".join(texts)) - MOST_CHARACTERS, (len("".join(texts).encode()) - MOST_BYTES) // 2)
    ) > 0:
        longest = max(range(len(texts)), key=lambda index: len(texts[index]))
        texts[longest] = shorten(texts[longest], max(1, len(texts[longest]) - over))
    return texts


def size(text: str) -> int:
    """Measure a text in UTF-16 units, the stricter of the ways in which Discord may count."""
    return len(text.encode("utf-16-le")) // 2


def tail(lines: Sequence[str], most_lines: int, most_characters: int) -> list[str]:
    """Keep as many of the last lines as fit."""
    kept = [shorten(line, most_characters) for line in lines[-most_lines:]]
    while len(kept) > 1 and size("\n".join(kept)) > most_characters:
        del kept[0]
    return kept


def button(label: str, control: Control, style: Style = Style.secondary, disabled: bool = False) -> Item:
    return ui.Button(label=shorten(label, 80), custom_id=control.id, style=style, disabled=disabled)


def option(label: str, value: str, about: str = "", chosen: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=shorten(label, 100), value=value, description=shorten(about, 100) or None, default=chosen
    )


def menu(
    hint: str, control: Control, options: list[discord.SelectOption], least: int = 1, most: int = 1
) -> Item:
    return ui.Select(
        custom_id=control.id,
        placeholder=shorten(hint, 150),
        options=options,
        min_values=least,
        max_values=min(most, len(options)),
    )


def modal(title: str, control: Control, label: str, about: str, item: Item) -> ui.Modal:
    return modal_of(title, control, [labelled(label, about, item)])


def labelled(label: str, about: str, item: Item) -> Item:
    return ui.Label(text=shorten(label, 45), description=shorten(about, 100) or None, component=item)


def modal_of(title: str, control: Control, inputs: Sequence[Item]) -> ui.Modal:
    made = ui.Modal(title=shorten(title, 45), custom_id=control.id)
    for item in inputs:
        made.add_item(item)
    made.stop()
    return made
