"""What a game supplies in order to be seen: pictures, their text versions, labels and pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from render.canvas import Canvas
from render.names import Name
from render.naming import table_names
from render.words import Speller, Words, capital, fact_key
from rules.contract import AnyGame, Decision, Outcome, View
from rules.facts import Event, Move, Seat, slots
from rules.forms import Form, Number, Values

V = TypeVar("V", bound=View)
RECENT_MOVES = 12
Lesson = tuple[str, dict[str, Any]]  # its name, and the arguments of the message `lesson-<name>`


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that one viewer may be shown. It holds no state and no chance."""

    view: V
    words: Words
    awaited: Sequence[Decision]
    outcome: Outcome | None
    # The events that the viewer saw, a list for each move, oldest first: the last few, or all for a page.
    history: Sequence[Sequence[Event]] = ()

    @property
    def last(self) -> Sequence[Event]:
        return self.history[-1] if self.history else ()

    @property
    def events(self) -> list[Event]:
        return [event for move in self.history for event in move]

    @cached_property
    def plain(self) -> "Scene[V]":
        return replace(self, words=self.words.plain)

    @property
    def drawn(self) -> "Scene[V]":
        """For a picture: with the names as the typeface can draw them."""
        names = [Name(name.drawn, drawn=name.drawn) for name in table_names(self.words.names)]
        return replace(self, words=replace(self.words.plain, names=names))


@dataclass(frozen=True)
class Page(Generic[V]):
    """Becomes a subcommand. Its words are `page-<name>`, with `.about`, and `.choice` if it takes one.

    Each function gets the value chosen, or None. `text` is called first, and may raise Refused.
    """

    name: str
    text: Callable[[Scene[V], Any], list[str]]
    picture: Callable[[Scene[V], Any], Canvas | None] | None = None
    file: Callable[[Scene[V], Any], tuple[str, bytes]] | None = None
    choices: Callable[[Scene[V]], Mapping[str, Any]] | None = None  # label to value


@dataclass(frozen=True)
class Presenter(ABC, Generic[V]):
    game: AnyGame
    accent: ClassVar[int]  # the colour of the bar beside the game's messages
    spellers: ClassVar[Mapping[str, Speller]] = {}
    implied: ClassVar[type[Move] | None] = None  # a move that can be typed as its first value, with no verb
    passes: ClassVar[tuple[type[Event], ...]] = ()  # folded away in a recap
    pages: ClassVar[Sequence[Page[Any]]] = ()
    # The table that /learn sets up: options, where the defaults do not suit a first game, and computers.
    first_game: ClassVar[Values] = {}
    first_rivals: ClassVar[int] = 1
    countdown: ClassVar[bool] = False  # less `progress` is better, so the chart's scale runs downwards

    @abstractmethod
    def board(self, scene: Scene[V]) -> list[Canvas]:
        """The full board: one sheet, or two when one cannot hold the position."""

    def close_up(self, scene: Scene[V]) -> Canvas:
        """The table's picture: what the decision at hand needs, large enough for a phone."""
        return self.board(scene)[0]

    @abstractmethod
    def board_text(self, scene: Scene[V]) -> list[str]:
        """The board in words, most important first: it is also the alt text."""

    def hand(self, scene: Scene[V]) -> Canvas | None:
        """The private panel's picture. Without one, the panel shows the close-up."""
        return None

    @abstractmethod
    def hand_text(self, scene: Scene[V]) -> list[str]:
        """A few lines for the private panel: what the seat holds, and how it stands."""

    def hand_twin(self, scene: Scene[V]) -> list[str]:
        """All that the hand's picture shows, in words, where that is more than `hand_text` says."""
        return self.hand_text(scene)

    @abstractmethod
    def standing(self, scene: Scene[V], seat: Seat) -> str:
        """A seat's final result, to follow its name."""

    @abstractmethod
    def progress(self, view: V) -> tuple[int, float]:
        """The round being played, from 1, and how well the viewer is doing: the chart's `chart-title`."""

    def lessons(self, scene: Scene[V]) -> Mapping[str, str]:
        """For a learner who is awaited: each kind of decision now open, by name, explained from the position.

        The panel shows the first two that the learner has not yet moved past, so put the most pressing first.
        """
        return {}

    def figures(self, scene: Scene[V]) -> Mapping[str, object]:
        """The viewer's money and position, by label. A recap lists those that have changed."""
        return {}

    def tell(self, words: Words, event: Event) -> str:
        """An event's sentence; empty for one that goes without saying."""
        return words.fact(event)

    def label(self, scene: Scene[V], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
        """A control that has just given values to the fields `picked`; none if it only opens the form."""
        words, fields = scene.words, slots(form.kind)
        chosen = " ".join(words.value(fields[name], values[name]) for name in picked)
        if values.keys() >= form.fields.keys() and words.has(f"{form.kind.family}-{form.verb}.label"):
            return words(f"{form.kind.family}-{form.verb}.label", **words.args(form.kind, values))
        if picked:
            return capital(chosen)
        fixed = [words.value(fields[name], value) for name, value in form.fixed.items()]
        return capital(" ".join([words(f"{form.kind.family}-{form.verb}"), *fixed]))

    def one_tap(self, form: Form[Move], amounts: Number) -> int | None:
        """The amount that gets a button of its own, when a move needs only that and has too many to show."""
        return amounts.default if form.shape == "open" else None

    def effect(self, scene: Scene[V], move: Move, events: Sequence[Event]) -> str:
        """A few figures for a control's label, from the move's preview. A game adds its odds here."""
        shown = [event for event in events if scene.words.has(f"{fact_key(event)}.effect")]
        mine = [event for event in shown if getattr(event, "seat", None) in (None, *acting(scene))]
        return ", ".join(filter(None, (scene.words.fact(event, "effect") for event in mine)))

    def whole_effect(self, scene: Scene[V], move: Move, events: Sequence[Event]) -> str:
        """The effect of a move that is shown in notation, with any figures that `label` would have given."""
        return self.effect(scene, move, events)

    def warnings(self, scene: Scene[V], move: Move, events: Sequence[Event]) -> list[str]:
        """Reasons to ask before playing a move."""
        seat = acting(scene)[0]
        return [scene.words.fact(event, "warning") for event in events if event.warns(seat)]

    def asks_in_public(self, scene: Scene[V], move: Move, events: Sequence[Event]) -> bool:
        """For a move typed in the channel. Everyone sees that we ask, so it must not hang on a secret."""
        return bool(self.warnings(scene, move, events))

    def shortcuts(self, view: V) -> Mapping[str, Mapping[str, Any]]:
        """Other ways to type a noun's values in this position, by noun: a card's number in the hand."""
        return {}

    def words(
        self, language: str, names: Sequence[Name] = (), texts: Mapping[int, str] | None = None
    ) -> Words:
        return Words(language, self.game.id, self.spellers, table_names(names), texts or {})

    def scene(
        self, state: Any, seat: Seat | None, words: Words, history: Sequence[Sequence[Event]] = ()
    ) -> Scene[V]:
        seen = ([event for event in move if event.seen_by(seat)] for move in history)
        game = self.game
        return Scene(
            game.view(state, seat), words, game.awaited(state), game.outcome(state), [*filter(None, seen)]
        )

    def lines(self, words: Words, events: Sequence[Event]) -> list[str]:
        """A line for each event, unless its message has `.inline`, which continues the line before."""
        return run_on(words, ((event, self.tell(words, event)) for event in events))


def run_on(words: Words, told: Iterable[tuple[Event, str]]) -> list[str]:
    lines: list[str] = []
    for event, sentence in told:
        if lines and sentence and words.has(f"{fact_key(event)}.inline"):
            lines[-1] += " " + sentence
        elif sentence:
            lines.append(sentence)
    return lines


def acting(scene: Scene[Any]) -> list[Seat]:
    """Whose controls a scene shows: the viewer's, or on the table those of the awaited seats."""
    if scene.view.seat is not None:
        return [scene.view.seat]
    return [decision.seat for decision in scene.awaited if decision.blocking]
