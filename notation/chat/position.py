"""What a line is weighed against: one seat's forms, and what each move would do."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from msgspec import Struct

from notation.chat.senses import Value, noun_of
from render.presenter import Presenter, Scene
from rules.chance import Chance
from rules.facts import Move, Seat, slots, tag
from rules.forms import Choice, Form, Several, Values, values_of

# The moves by which any game's player turns something down, or has no more to do.
DECLINING = ("pass", "decline", "done", "end")


@dataclass(frozen=True)
class Offer:
    """A legal move, or the start of one."""

    form: Form[Move]
    values: Values
    whole: bool = True

    @property
    def move(self) -> Move:
        return self.form.build(self.values)


@dataclass(frozen=True)
class Position:
    """With a spectator's scene, all that is read from it is public."""

    presenter: Presenter[Any]
    scene: Scene[Any]
    seat: Seat
    languages: Sequence[str]  # the writer's, then the table's
    mentions: Mapping[int, Seat] = field(default_factory=dict)  # by user id

    @cached_property
    def forms(self) -> list[Form[Move]]:
        """Those of moves, blocked or not, then those of the orders that can be set."""
        game, view = self.presenter.game, self.scene.view
        orders = () if view.seat is None else game.order_forms(view)
        return [*game.forms(view, self.seat), *(form for form in orders if not form.blocked)]

    @property
    def is_awaited(self) -> bool:
        return any(decision.seat == self.seat for decision in self.scene.awaited)

    @cached_property
    def open(self) -> list[Form[Move]]:
        return [form for form in self.forms if not form.blocked and form.kind.family == "move"]

    @cached_property
    def main(self) -> set[type[Move]]:
        """The kinds of move that the decision is about: not a pass, and not a side matter."""
        return {form.kind for form in self.open if not form.quiet and not declines(form.kind)}

    @cached_property
    def offered(self) -> set[Value]:
        return {value for values in self._choices() for value in values}

    @cached_property
    def at_hand(self) -> set[Any]:
        """The things that the decision is about, whichever move is made."""
        asked = (decision.ask for decision in self.scene.awaited if decision.seat == self.seat)
        return {values[0][1] for values in self._choices() if len(values) == 1} | named_in(asked)[0]

    def _choices(self) -> Iterator[list[Value]]:
        for form in self.open:
            fields = slots(form.kind)
            yield from ([(noun_of(fields[name]), value)] for name, value in form.fixed.items())
            for name, domain in form.fields.items():
                if isinstance(domain, Choice | Several) and fields[name].noun:
                    yield [(noun_of(fields[name]), value) for value in domain.options]

    def told(self, move: Move) -> tuple[set[Any], set[int]]:
        """The things and the figures in what a move is sure to do."""
        events = self.presenter.game.preview(self.scene.view, self.seat, move)
        things, figures = named_in([move, *events])
        on_its_button = self.presenter.effect(self.scene.plain, move, events) if events else ""
        return things, figures | set(map(int, re.findall(r"\d+", on_its_button)))

    def after(self, move: Move) -> "Position | None":
        """Imagine the position that a move leaves. None if it shows something new."""
        game, chance = self.presenter.game, Chance.named("preview")
        state = game.copy(game.imagine(self.scene.view, chance))
        if any([event.reveals for event in game.apply(state, self.seat, move, chance)]):  # noqa: C419
            return None
        return replace(self, scene=self.presenter.scene(state, self.scene.view.seat, self.scene.words))


def declines(kind: type[Move]) -> bool:
    return tag(kind) in DECLINING


def named_in(entries: Iterable[Struct]) -> tuple[set[Any], set[int]]:
    """The values and the figures that structs hold. A seat stands as ("seat", seat)."""
    things: set[Any] = set()
    figures: set[int] = set()
    for entry in entries:
        for name, held in values_of(entry).items():
            noun = noun_of(slots(type(entry))[name])
            for value in held if isinstance(held, tuple | list) else [held]:
                if isinstance(value, str) or noun == "seat":
                    things.add((noun, value) if noun == "seat" else value)
                elif type(value) is int and name != "audience":
                    figures.add(abs(value))
    return things, figures
