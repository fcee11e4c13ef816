"""Forms as buttons, menus and modals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import TextStyle, ui

from cogs.runtime.control_ids import BadControl, Control, number, pack, pack_value
from cogs.runtime.message import MODAL_INPUTS, ROW, Item, Message, Style, button, menu, modal, option, packed
from cogs.runtime.table_view import TableView
from render import menus
from render.menus import BUTTONS, LIST, PANEL_BUTTONS, Group, Pick
from render.presenter import acting
from render.words import Words, capital, noun_key
from rules.facts import Illegal, Move, slots
from rules.forms import Choice, Domain, Form, Number, Several, Text, Values

MOST_ROWS = 5
WALL = 360  # characters: one form's buttons would fill a phone's screen, so they become a list
TOGETHER = "*"  # starts the `arg` of a control for several fields, before their number in `edited_together`


def field_name(words: Words, name: str) -> str:
    return capital(words.noun("field", name))


def field_about(words: Words, name: str) -> str:
    return words(f"{noun_key('field', name)}.about")


def field_at(kind: type[Any], arg: str) -> str:
    """Find the field that a control's `arg` names by its place, perhaps followed by a dot and a page."""
    names, place = list(slots(kind)), number(arg.partition(".")[0])
    if place >= len(names):
        raise Illegal(BadControl())
    return names[place]


def place_of(kind: type[Any], name: str) -> int:
    return list(slots(kind)).index(name)


def _is_settled(domain: Domain) -> bool:
    if isinstance(domain, Several):
        return not (domain.options and domain.most)
    return isinstance(domain, Choice | Number) and len(domain.options) == 1


def edited_together(form: Form[Move], values: Values) -> list[list[str]]:
    """Share a sheet's fields among modals. The leading ones are left out, as the rest start from them."""
    domains = {name: form.domain(name, values) for name in form.fields if name not in form.leading}
    names = [name for name, domain in domains.items() if domain and not _is_settled(domain)]
    parts = [names[start : start + MODAL_INPUTS] for start in range(0, len(names), MODAL_INPUTS)]
    return [part for part in parts if len(part) > 1]


class FormControls:
    """Adds one reader's controls to a message."""

    def __init__(self, view: TableView, message: Message) -> None:
        self.view, self.message, self.scene, self.words = view, message, view.scene, view.words.plain
        seats = acting(self.scene)
        # A button shared by several seats cannot say what it would do for each.
        together = view.seat is None and any(decision.ask.together for decision in self.scene.awaited)
        self.seat = seats[0] if len(seats) == 1 and not together else None

    def control(
        self, form: Form[Move], values: Values, action: str, field: str = "", page: int = 0
    ) -> Control:
        own = {name: value for name, value in values.items() if name not in form.fixed}
        arg = f"{place_of(form.kind, field)}.{page}" if field else ""
        return replace(self.view.control(action, arg), form=form.mark, values=pack(form.kind, own))

    def caption(self, pick: Pick) -> tuple[str, str]:
        return menus.caption(self.view.presenter, self.scene, self.seat, pick)

    def button(self, pick: Pick) -> Item:
        label, effect = self.caption(pick)
        action = "tap" if pick.plays and not pick.form.kind.secret else "pick"
        style = (
            Style.secondary
            if pick.form.quiet and not (pick.picked and pick.form.shape == "folded")
            else Style.primary
        )
        return button(
            f"{label} ({effect})" if effect else label, self.control(pick.form, pick.values, action), style
        )

    def menu(self, start: Pick, picks: Sequence[Pick], hint: str) -> Item:
        assert start.open
        captions = [(self.caption(pick), pack_value(pick.values[start.open])) for pick in picks]
        options = [option(label, value, effect) for (label, effect), value in captions]
        return menu(hint, self.control(start.form, start.values, "pick", start.open), options)

    def buttons(self, picks: Sequence[Pick]) -> list[Item] | None:
        """Make a button for each pick. None if a list would be easier to read."""
        found = list(map(self.button, picks)) if len(picks) <= BUTTONS else None
        return found if found and sum(len(getattr(item, "label", "")) for item in found) <= WALL else None

    def groups(self, groups: Sequence[Group], page: int = 0, most: int = PANEL_BUTTONS) -> int | None:
        """Add a row for each form with several choices; lone buttons share. Returns the next page."""
        shown = [(group, self.buttons(group.picks)) for group in groups]
        pressed = [row for group, buttons in shown if (row := self._with_one_tap(group, buttons or []))]
        following = None
        if len(pressed) > most:
            following = page + 1 if (page + 1) * most < len(pressed) else 0
            pressed = pressed[page * most :][:most] or pressed[:most]
        rows: list[list[Item]] = []
        for index, buttons in enumerate(pressed):
            if len(buttons) > 1 or not index or len(pressed[index - 1]) > 1:
                rows.append([])
            rows[-1] += buttons
        if sum(-(-len(row) // 5) for row in rows) > MOST_ROWS:
            rows = [[item for row in rows for item in row]]
        for start in [menus.begin(group.form, {}) for group, buttons in shown if not buttons]:
            picks = [menus.then(start, value) for value in menus.options(start) or ()]
            self.message.row(self.menu(start, picks, self.caption(start)[0]))
        for row in rows:
            self.message.row(*row)
        return following

    def _with_one_tap(self, group: Group, buttons: list[Item]) -> list[Item]:
        """Put the usual amount's button before those of a range that is folded, or has become a list."""
        pick = menus.one_tap(self.view.presenter, group.form)
        return [self.button(pick), *buttons] if pick and not (buttons and pick in group.picks) else buttons

    def step(self, start: Pick, page: int = 0) -> None:
        """Add the choices for a form's next field."""
        assert start.open
        form, name, values = start.form, start.open, menus.options(start)
        if values is not None and len(values) <= BUTTONS and (buttons := self.buttons(menus.branches(start))):
            self.message.row(*buttons)
        elif values:
            domain = form.domain(name, start.values)
            likely = sorted(set(domain.likely)) if isinstance(domain, Number) else []
            self.message.row(*(self.button(menus.then(start, value)) for value in likely if value in values))
            picks = [menus.then(start, value) for value in values[page * LIST :][:LIST] or values[:LIST]]
            self.message.row(self.menu(start, picks, field_about(self.words, name)))
        self._other_ways(form, start.values, name, page, "pick")

    def sheet(self, form: Form[Move], values: Values) -> None:
        """Add a long form, filled in. Each field is a button that changes it, and modals change several."""
        fields = slots(form.kind)
        buttons = []
        for name in form.fields:
            domain = form.domain(name, values)
            if domain is None:
                continue
            label = self.words(
                "labelled",
                label=field_name(self.words, name),
                value=self.words.value(fields[name], values[name]),
            )
            action = "type" if isinstance(domain, Text) else "edit"
            buttons.append(
                button(label, self.control(form, values, action, name), disabled=_is_settled(domain))
            )
        self.message.row(*buttons)
        self.message.row(
            *(
                button(
                    self.words("button-terms", fields=", ".join(self.words.noun("field", n) for n in names)),
                    self.control(form, values, "type").then("type", f"{TOGETHER}{index}"),
                    Style.primary,
                )
                for index, names in enumerate(edited_together(form, values))
            )
        )

    def edit(self, form: Form[Move], values: Values, name: str, page: int = 0) -> None:
        """Add the choices for one field of a sheet."""
        slot, choices = slots(form.kind)[name], menus.options(Pick(form, values, (), name))
        if choices is not None and len(choices) <= BUTTONS:
            self.message.row(
                *(
                    button(
                        capital(self.words.value(slot, value)),
                        self.control(form, form.revised(values, name, value), "pick", name),
                        Style.primary if value == values[name] else Style.secondary,
                    )
                    for value in choices
                )
            )
        elif choices is not None:
            shown = choices[page * LIST :][:LIST] or choices[:LIST]
            options = [option(capital(self.words.value(slot, value)), pack_value(value)) for value in shown]
            control = self.control(form, values, "pick", name)
            self.message.row(menu(field_about(self.words, name), control, options))
        self._other_ways(form, values, name, page, "edit")

    def _other_ways(self, form: Form[Move], values: Values, name: str, page: int, paging: str) -> None:
        """Add a menu of several values, a button for typing, and the pages of a long list."""
        words, domain, slot = self.words, form.domain(name, values), slots(form.kind)[name]
        buttons = []
        if isinstance(domain, Several):
            options = [
                option(capital(words.value(slot, (item,))), pack_value(item)) for item in domain.options
            ]
            control = self.control(form, values, "pick", name)
            if options and domain.most:
                self.message.row(
                    menu(field_about(words, name), control, options, max(1, domain.least), domain.most)
                )
            if not domain.least:
                buttons.append(
                    button(capital(words("none")), self.control(form, {**values, name: ()}, "pick"))
                )
        count = len(menus.options(Pick(form, values, (), name)) or ())
        if count > LIST:
            for label, target in (("button-previous", page - 1), ("button-next", page + 1)):
                control = self.control(form, values, paging, name, target)
                control = replace(control, arg=control.arg + ".")  # differs from the menu's own id
                buttons.append(button(words(label), control, disabled=not 0 <= target * LIST < count))
        unlisted = paging == "edit" and isinstance(domain, Choice) and domain.also
        if unlisted or isinstance(domain, Text) or (isinstance(domain, Number) and count > BUTTONS):
            buttons.append(
                button(words("button-type"), self.control(form, values, "type", name), Style.primary)
            )
        self.message.row(*buttons)


def move_rows(
    view: TableView, forms: Sequence[Form[Move]], room: int, most: int = PANEL_BUTTONS, lists: int = 1
) -> list[list[Item]]:
    """Lay forms out on at most `room` rows, folded further if need be. The panel has any left over."""
    for buttons, menus_allowed in ((most, lists), (min(most, ROW * room), 0)):
        FormControls(view, made := Message()).groups(
            menus.groups(forms, buttons, menus_allowed), most=buttons or 1
        )
        if len(rows := made.rows if len(made.rows) <= room else packed(made.rows)) <= room:
            return rows
    return rows[:room]


def page_of(arg: str) -> int:
    return number(arg.split(".")[1].lstrip("-")) if "." in arg else 0


def typing_modal(
    words: Words, title: str, control: Control, name: str, domain: object, now: str = ""
) -> ui.Modal:
    words = words.plain
    return modal(
        title, control, field_name(words, name), field_about(words, name), text_box(words, domain, now)
    )


def text_box(words: Words, domain: object, now: str = "", name: str = "value") -> ui.TextInput[Any]:
    box: ui.TextInput[Any] = ui.TextInput(custom_id=name, default=now or None, max_length=max(20, len(now)))
    if isinstance(domain, Text):
        box.max_length, box.required = domain.most, False
        box.style = TextStyle.paragraph
    elif isinstance(domain, Number):
        box.placeholder = words("number-range", low=domain.low, high=domain.high)
    return box
