"""The lobby's public message, and the private one where its opener sets it up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import ui

from cogs.messages.forms import field_about, field_name, place_of
from cogs.runtime.control_ids import Control, pack_value
from cogs.runtime.message import Item, Message, Style, button, menu, option
from cogs.runtime.seat_names import person_name
from cogs.runtime.table_view import TableView
from host.records import Pace, Status
from host.tables.changes.lobby import short_of
from host.tables.lobbies import handle
from players.registry import LEVELS
from render.menus import LIST
from render.names import LETTERS
from render.words import Words, capital
from rules.chance import Chance
from rules.facts import slots
from rules.forms import Choice, File, Form, Number, Several, Values, values_of

MANUAL = "manual"  # in the menu of sizes: the lobby waits for Start


def lobby_message(view: TableView, ping: Sequence[int], role: int | None = None) -> Message:
    table, words, seats = view.table, view.words, view.loaded.game.seats
    title, count = f"### {words('game-title')}", len(table.players)
    if table.status is not Status.LOBBY:
        expired = table.lobby.expires + view.loaded.shift <= view.host.now()
        why = "lobby-cancelled" if not expired else "lobby-too-few" if table.origin else "lobby-expired"
        return view.message().text(title, words(why))
    message = view.message(classic=True).text(*_calls(view, ping, role), title)
    message.text(
        words("game-title.about") + ".", "", words("lobby-seats", count=count, least=seats[0], most=seats[-1])
    )
    message.text(*(f"`{LETTERS[seat]}` {words.name(seat)}" for seat in range(count)))
    if waiting := [f"<@{user}>" for user in table.lobby.invited if table.seat_of(user) is None]:
        message.text(words("lobby-invited", who=words.join(waiting)))
    message.text(*_start_lines(view), "-# " + " · ".join(option_lines(view, words)))
    full, dealt = count == seats[-1], sends_hands(view)
    message.text(words("lobby-dm") if dealt else "")
    for_opener = [
        button(words("button-computer"), view.control("robot", LEVELS[0]), disabled=full),
        _start_button(view),
    ]
    message.row(
        button(words("button-join"), view.control("join"), Style.primary, disabled=full),
        button(words("button-leave"), view.control("leave")),
        *([] if table.origin else for_opener),
    )
    return message.row(
        button(words("button-set-up"), view.control("setup")),
        button(words("button-rules"), view.control("rules")),
        *[button(words("button-dm"), view.control("dm"))] * dealt,
    )


def _can_start(view: TableView) -> bool:
    return bool(view.table.people) and len(view.table.players) in view.loaded.game.seats


def _start_button(view: TableView) -> Item:
    return button(
        view.words.plain("button-start"), view.control("start"), Style.success, not _can_start(view)
    )


def _start_lines(view: TableView) -> list[str]:
    """Say who may join, what starts the game, and when the lobby's wait is over."""
    table, lobby, words, seats = view.table, view.table.lobby, view.words, view.loaded.game.seats
    full, lines = len(table.players) == seats[-1], [words("lobby-invited-only")] * lobby.invited_only
    if lobby.starts_itself and not full:
        missing = short_of(view.loaded)
        if table.expected:
            lines.append(words("lobby-waits", more=max(0, missing - len(table.expected))))
        else:
            lines.append(words("lobby-starts-itself", count=max(1, missing)))
    at = f"<t:{int(lobby.expires + view.loaded.shift)}:R>"
    if table.origin:
        return [
            *lines,
            words("lobby-starts-at" if _can_start(view) else "lobby-starts-if", at=at, least=seats[0]),
        ]
    if lobby.warned:
        lines.append(words("lobby-closing" if _can_start(view) else "lobby-closing.short", at=at))
    if not (lobby.warned and _can_start(view)):
        ready = "sooner" if lobby.starts_itself else "ready"
        state = "short" if not _can_start(view) and not full else "full" if full else ready
        lines.append(words(f"lobby-{state}", opener=_opener(view, ())))
    return lines


def start_without_message(view: TableView) -> Message:
    """Ask before a rematch starts without some of its people."""
    words, absent = view.words, [f"<@{user}>" for user in view.table.expected]
    sure = button(words("lobby-absent.start", count=len(absent)), view.control("start", "sure"), Style.danger)
    return view.message().text(words("lobby-absent", who=words.join(absent), count=len(absent))).row(sure)


def _calls(view: TableView, ping: Sequence[int], role: int | None) -> list[str]:
    """Tell those who are pinged why, in the lines that their phones show."""
    table, words, lobby = view.table, view.words, view.table.lobby
    invited = [f"<@{user}>" for user in ping if user in lobby.invited and table.seat_of(user) is None]
    seated = words.join(view.called(seat, ping) for seat, user in table.people.items() if user in ping)
    is_told_full = lobby.opener_id in ping and len(table.players) == view.loaded.game.seats[-1]
    calls = {
        "startable" if _can_start(view) else "closing": seated if lobby.warned else "",
        "seated": seated if table.origin else "",
        "invited": words.join(invited),
        "full": _opener(view, ping) if is_told_full and not (lobby.warned and seated) else "",
        "role": f"<@&{role}>" if role else "",
    }
    more = {"game": words("game-title"), "opener": _opener(view, ())}
    return [words(f"lobby-call.{why}", who=who, **more) for why, who in calls.items() if who]


def _opener(view: TableView, ping: Sequence[int]) -> str:
    if (who := view.table.lobby.opener) is None:
        return view.words("lobby-no-opener")
    if (seat := view.table.seat_of(who.user_id)) is not None:
        return view.called(seat, ping)
    return f"<@{who.user_id}>" if who.user_id in ping else view.person(who.user_id, who.name)


def sends_hands(view: TableView) -> bool:
    game, state = view.loaded.game, view.loaded.state
    if state is None:
        state = game.deal(game.seats[0], view.loaded.options, Chance.named("lobby")).state
    return view.services.dm_hands and not view.table.learning and game.hand(game.view(state, 0)) is not None


def option_lines(view: TableView, words: Words) -> list[str]:
    form, values = view.loaded.game.options_form, values_of(view.loaded.options)
    lines = [words(f"pace-{view.table.pace}"), *[words("hints-on")] * view.table.hints]
    for name in form.fields:
        domain = form.domain(name, values)
        if isinstance(domain, File):
            # The file is a secret; who has read it is not.
            if supplier := view.table.lobby.suppliers.get(name):
                who = words.person(person_name(view.table, supplier.user_id, supplier.name))
                lines.append(_labelled(words, name, words("lobby-supplied", who=who)))
        elif domain:
            lines.append(_labelled(words, name, words.value(slots(form.kind)[name], values[name])))
    return lines


def _labelled(words: Words, name: str, value: str) -> str:
    return words("labelled", label=field_name(words, name), value=value)


def option_controls(
    message: Message,
    words: Words,
    form: Form[Any],
    values: Values,
    base: Control,
    asking: str,
    files: bool = True,
) -> tuple[list[str], list[Item]]:
    """Add the menus of a game's options, and return the notes and buttons of the others.

    Each control is made from `base`. One that opens a modal has the action `asking`.
    """
    notes, buttons = list[str](), list[Item]()
    for name in form.fields:
        domain, slot, about = form.domain(name, values), slots(form.kind)[name], field_about(words, name)
        if isinstance(domain, File) and not files:
            continue
        control = base.then(base.action, place_of(form.kind, name))
        if isinstance(domain, File) or (domain and slot.base is bool):
            notes.append("-# " + _labelled(words, name, about))  # a button has no room for it
        if isinstance(domain, File):
            buttons.append(button(f"{field_name(words, name)}…", replace(control, action=asking)))
            if values[name]:
                buttons.append(
                    button(_labelled(words, name, words("button-clear")), replace(control, values="+"))
                )
        elif isinstance(domain, Several):
            options = [
                option(capital(words.value(slot, (item,))), pack_value(item), chosen=item in values[name])
                for item in domain.options
            ]
            message.row(menu(about, control, options, domain.least, domain.most))
        elif domain and slot.base is bool:
            label = _labelled(words, name, words.value(slot, values[name]))
            style = Style.primary if values[name] else Style.secondary
            buttons.append(button(label, replace(control, values=pack_value(not values[name])), style))
        elif isinstance(domain, Choice) or (isinstance(domain, Number) and len(domain.options) <= 2 * LIST):
            options = [
                option(
                    _labelled(words, name, words.value(slot, value)),
                    pack_value(value),
                    about if value == domain.options[0] else "",
                    value == values[name],
                )
                for value in domain.options
            ]
            for start in range(0, len(options), LIST):
                part = replace(control, arg=f"{control.arg}.{start}")
                listed = options[start : start + LIST]
                # A menu that holds no chosen value says which part of the range it offers.
                last = words.value(slot, domain.options[start + len(listed) - 1])
                message.row(menu(f"{listed[0].label} – {last}", part, listed))
        elif domain:
            label = _labelled(words, name, words.value(slot, values[name]))
            buttons.append(button(label, replace(control, action=asking)))
    return notes, buttons


def set_up_message(view: TableView) -> Message:
    words, table = view.words.plain, view.table
    form, values = view.loaded.game.options_form, values_of(view.loaded.options)
    message = view.message().text(words("set-up-title", game=words("game-title")))
    notes, buttons = option_controls(message, words, form, values, view.control("option"), "upload")
    paces = [option(words(f"pace-{pace}"), pace, chosen=pace is table.pace) for pace in Pace]
    message.row(menu(capital(words("parameter-pace")), view.control("pace"), paces))
    message.row(_size_menu(view))
    hints = view.control("hints", "off" if table.hints else "on")
    style = Style.primary if table.hints else Style.secondary
    message.text(*notes).row(
        *buttons,
        button(words("hints-on" if table.hints else "hints-off"), hints, style),
        *_seat_switches(view),
    )
    message.row(
        ui.UserSelect(custom_id=view.control("invite").id, placeholder=words("set-up-invite"), max_values=10)
    )
    seated = {handle(player): words.name(seat) for seat, player in enumerate(table.players)}
    options = [option(name, who) for who, name in seated.items()]
    message.row(*[menu(words("set-up-remove"), view.control("remove"), options)] * bool(options))
    return message.row(
        *(button(words(f"level-{level}"), view.control("robot", level)) for level in LEVELS),
        button(words("button-cancel-table"), view.control("cancel"), Style.danger),
        _start_button(view),
    )


def _size_menu(view: TableView) -> Item:
    words, lobby, seats = view.words.plain, view.table.lobby, view.loaded.game.seats
    size = (lobby.size or seats[-1]) if lobby.starts_itself else None
    options = [option(words("set-up-size", count=count), str(count), chosen=count == size) for count in seats]
    options.append(option(words("set-up-size.manual"), MANUAL, chosen=size is None))
    return menu(words("parameter-size.about"), view.control("size"), options)


def _seat_switches(view: TableView) -> list[Item]:
    """Make the switches for who may join, and for whether the opener plays."""
    words, only, playing = view.words.plain, view.table.lobby.invited_only, view.seat is not None
    guests = button(
        words("set-up-guests.invited" if only else "set-up-guests"),
        view.control("guests", "anyone" if only else "invited"),
        Style.primary if only else Style.secondary,
    )
    plays = button(
        words("set-up-playing" if playing else "set-up-playing.no"),
        view.control("playing", "off" if playing else "on"),
        Style.secondary if playing else Style.primary,
    )
    return [guests, *[plays] * view.loaded.asker.opened_lobby]
