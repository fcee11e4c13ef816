"""A message to be sent, kept as plain parts so that every attempt builds fresh files."""

import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord
from discord import ui

from cogs.runtime.control_ids import Control
from render.names import shorten

Item = ui.Item[Any]
Style = discord.ButtonStyle
ROW, MOST_COMPONENTS = 5, 40
# Discord allows 4,000 characters, and has been seen to fail past about 10,000 bytes.
MOST_CHARACTERS, MOST_BYTES = 4000, 10_000
HOUSE_COLOUR = 0xD6AE55


@dataclass(frozen=True)
class Picture:
    name: str
    content: bytes
    alt: str


@dataclass
class Message:
    accent: int = HOUSE_COLOUR
    parts: list[str | Picture | tuple[str, bytes] | list[Item]] = field(default_factory=list)

    def text(self, *lines: str) -> "Message":
        if text := "\n".join(filter(None, lines)):
            if self.parts and isinstance(self.parts[-1], str):
                self.parts[-1] += "\n" + text
            else:
                self.parts.append(text)
        return self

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

    def fill(self, items: Sequence[Item]) -> "Message":
        """Add as many of these buttons as the message still has room for, from the first."""
        used = 1 + sum(1 + len(part) if isinstance(part, list) else 1 for part in self.parts)
        count = max(n for n in range(len(items) + 1) if not n or used + n + -(-n // ROW) <= MOST_COMPONENTS)
        return self.row(*items[:count])

    @property
    def bare(self) -> "Message":
        """The same message without its uploads."""
        return Message(self.accent, [part for part in self.parts if isinstance(part, str | list)])

    def files(self) -> list[discord.File]:
        uploads = [(picture.name, picture.content) for picture in self.pictures]
        uploads += [part for part in self.parts if isinstance(part, tuple)]
        return [discord.File(io.BytesIO(content), name) for name, content in uploads]

    def layout(self, stamp: int | None = None) -> ui.LayoutView:
        """Build the components. `stamp` lets us know the message again in the channel's history."""
        box: ui.Container[Any] = ui.Container(accent_colour=self.accent, id=stamp)
        texts = iter(_within_limits([_spaced(part) for part in self.parts if isinstance(part, str)]))
        for part in self.parts:
            if isinstance(part, str):
                box.add_item(ui.TextDisplay(next(texts)))
            elif isinstance(part, Picture):
                image = discord.MediaGalleryItem(
                    f"attachment://{part.name}", description=shorten(part.alt, 1024)
                )
                box.add_item(ui.MediaGallery(image))
            elif isinstance(part, tuple):
                box.add_item(ui.File(f"attachment://{part[0]}"))
            else:
                box.add_item(ui.ActionRow(*part))
        view = ui.LayoutView(timeout=None).add_item(box)
        # A stopped view is not kept in memory. Clicks are routed by their ids alone.
        view.stop()
        return view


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
    made = ui.Modal(title=shorten(title, 45), custom_id=control.id)
    made.add_item(ui.Label(text=shorten(label, 45), description=shorten(about, 100) or None, component=item))
    made.stop()
    return made
