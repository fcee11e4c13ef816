"""Forms become things to tap: which choices to show together, and what each one says."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from render.presenter import Presenter, Scene, acting
from rules.facts import Move, Seat
from rules.forms import Choice, Form, Number, Values

BUTTONS = 10  # more choices than this go into a list
LIST = 25
PANEL_BUTTONS = 14
PANEL_LISTS = 2


@dataclass(frozen=True)
class Pick:
    """One tap: a whole move, or the start of one."""

    form: Form[Move]
    values: Values
    picked: tuple[str, ...]  # the fields that this tap decides
    open: str | None  # the next field to fill

    @property
    def plays(self) -> bool:
        return self.open is None and self.form.shape != "sheet"


@dataclass(frozen=True)
class Group:
    """A form's first choices."""

    form: Form[Move]
    picks: Sequence[Pick] = field(default_factory=list)

    @property
    def listed(self) -> bool:
        return len(self.picks) > BUTTONS


def begin(form: Form[Move], values: Values) -> Pick:
    filled, name = form.advance(values)
    return Pick(form, filled, (), name)


def options(pick: Pick) -> Sequence[Any] | None:
    """The values of the next field, if they can be listed."""
    domain = pick.form.domain(pick.open, pick.values) if pick.open else None
    return domain.options if isinstance(domain, Choice | Number) else None


def then(pick: Pick, value: Any) -> Pick:
    assert pick.open
    values, name = pick.form.advance({**pick.values, pick.open: value})
    return Pick(pick.form, values, (*pick.picked, pick.open), name)


def branches(start: Pick) -> list[Pick]:
    """The next field's choices, merged with the fields after it for as long as they all fit on buttons."""
    picks = [then(start, value) for value in options(start) or ()]
    for name in start.form.leading if start.form.shape == "sheet" else start.form.fields:
        below = [(options(pick) if pick.open == name else None) or () for pick in picks]
        if sum(len(values) or 1 for values in below) > BUTTONS:
            break
        picks = [
            deeper
            for pick, values in zip(picks, below, strict=True)
            for deeper in [then(pick, value) for value in values] or [pick]
        ]
    return picks


def groups(
    forms: Sequence[Form[Move]], most_buttons: int = PANEL_BUTTONS, most_lists: int = PANEL_LISTS
) -> list[Group]:
    """A group for each usable form. The widest fold into one button until all fit."""
    found = []
    for form in forms:
        if not form.blocked:
            start = begin(form, {})
            spread = form.shape == "open" and 0 < len(options(start) or ()) <= (
                LIST if most_lists else BUTTONS
            )
            found.append(Group(form, branches(start) if spread else [start]))

    def fold(group: Group) -> None:
        found[next(i for i, other in enumerate(found) if other is group)] = Group(
            group.form, [begin(group.form, {})]
        )

    for group in [group for group in found if group.listed][most_lists:]:
        fold(group)
    while sum(len(group.picks) for group in found if not group.listed) > most_buttons:
        widest = max(
            (group for group in reversed(found) if not group.listed), key=lambda group: len(group.picks)
        )
        if len(widest.picks) == 1:
            break
        fold(widest)
    return found


def one_tap(presenter: Presenter[Any], form: Form[Move]) -> Pick | None:
    """The whole move that the presenter would have on a button, however the form's range is shown."""
    start = begin(form, {})
    domain = form.domain(start.open, start.values) if start.open else None
    if not isinstance(domain, Number) or (amount := presenter.one_tap(form, domain)) not in domain.options:
        return None
    return pick if (pick := then(start, amount)).plays else None


def public_forms(presenter: Presenter[Any], scene: Scene[Any]) -> list[Form[Move]]:
    """What the spectator's view offers to every awaited seat alike, so that anyone of them can press it."""
    by_seat = [presenter.game.forms(scene.view, seat) for seat in acting(scene)]

    def mark(form: Form[Move]) -> object:
        start = begin(form, {})
        return form.kind, form.key, start.values, options(start)

    usable = [[form for form in forms if not form.blocked] for forms in by_seat]
    others = [[mark(form) for form in forms] for forms in usable[1:]]
    return [form for form in (usable[0] if usable else []) if all(mark(form) in marks for marks in others)]


def caption(presenter: Presenter[Any], scene: Scene[Any], seat: Seat | None, pick: Pick) -> tuple[str, str]:
    """A pick's label and its effect. With no seat the effect is unknown."""
    scene = scene.plain
    label = presenter.label(scene, pick.form, pick.values, pick.picked)
    if not pick.plays:
        return (label if pick.picked else label + "…"), ""
    if seat is None:
        return label, ""
    move = pick.form.build(pick.values)
    return label, presenter.effect(scene, move, presenter.game.preview(scene.view, seat, move))
