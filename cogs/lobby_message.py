"""The lobby's public message, and the private one where its opener sets it up."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ui

from cogs.card import Card, Item, Style, button, menu, option
from cogs.controls import field_about, field_name, place_of
from cogs.ids import Action, pack_value
from cogs.stage import Stage
from host.lobby import handle
from host.records import Pace, Status
from players.registry import LEVELS
from render.menus import LIST
from render.names import LETTERS
from render.words import Words, capital
from rules.chance import Chance
from rules.facts import slots
from rules.forms import Choice, File, Number, Several, values_of


def lobby_card(stage: Stage, ping: Sequence[int], role: int | None = None) -> Card:
    table, words, seats = stage.table, stage.words, stage.sitting.game.seats
    card = stage.card().text(f"### {words('game-title')}")
    if table.status is not Status.LOBBY:
        expired = table.expires + table.shift <= stage.services.host.clock()
        return card.text(words("lobby-expired" if expired else "lobby-cancelled"))
    card.text(f"<@&{role}>" if role else "")
    count = len(table.players)
    card.text(
        words("game-title.about") + ".", "", words("lobby-seats", count=count, least=seats[0], most=seats[-1])
    )
    card.text(*(f"`{LETTERS[seat]}` {words.name(seat)}" for seat in range(count)))
    if waiting := [f"<@{user}>" for user in table.invited if table.seat_of(user) is None]:
        card.text(words("lobby-invited", who=words.join(waiting)))
    opener = f"<@{table.opener_id}>" if table.opener_id in ping else words.person(table.opener_name)
    state = "full" if count == seats[-1] else "ready" if count in seats else "short"
    card.text(words(f"lobby-{state}", opener=opener), "-# " + " · ".join(option_lines(stage, words)))
    full, dealt = count == seats[-1], sends_hands(stage)
    card.text(words("lobby-dm") if dealt else "")
    card.row(
        button(words("button-join"), stage.control(Action.JOIN), Style.primary, disabled=full),
        button(words("button-leave"), stage.control(Action.LEAVE)),
        button(words("button-computer"), stage.control(Action.COMPUTER, LEVELS[0]), disabled=full),
        button(
            words("button-start"), stage.control(Action.START), Style.success, disabled=count not in seats
        ),
    )
    return card.row(
        button(words("button-set-up"), stage.control(Action.SET_UP)),
        button(words("button-rules"), stage.control(Action.RULES)),
        *[button(words("button-dm"), stage.control(Action.DM))] * dealt,
    )


def sends_hands(stage: Stage) -> bool:
    game, state = stage.sitting.game, stage.sitting.state
    if state is None:
        state = game.deal(game.seats[0], stage.sitting.options, Chance.named("lobby")).state
    return stage.services.dm_hands and not stage.table.learning and game.hand(game.view(state, 0)) is not None


def option_lines(stage: Stage, words: Words) -> list[str]:
    form, values = stage.sitting.game.options_form, values_of(stage.sitting.options)
    lines = [words(f"pace-{stage.table.pace}"), *[words("hints-on")] * stage.table.hints]
    for name in form.fields:
        domain = form.domain(name, values)
        if isinstance(domain, File):
            # The file is a secret; who has read it is not.
            if supplier := stage.table.suppliers.get(name):
                lines.append(_labelled(words, name, words("lobby-supplied", who=words.person(supplier.name))))
        elif domain:
            lines.append(_labelled(words, name, words.value(slots(form.kind)[name], values[name])))
    return lines


def _labelled(words: Words, name: str, value: str) -> str:
    return words("labelled", label=field_name(words, name), value=value)


def set_up_card(stage: Stage) -> Card:
    words, table = stage.words.plain, stage.table
    form, values = stage.sitting.game.options_form, values_of(stage.sitting.options)
    card, buttons = stage.card().text(words("set-up-title", game=words("game-title"))), list[Item]()
    notes = []
    for name in form.fields:
        domain, slot, about = form.domain(name, values), slots(form.kind)[name], field_about(words, name)
        control = stage.control(Action.OPTION, place_of(form.kind, name))
        if isinstance(domain, File) or (domain and slot.base is bool):
            notes.append("-# " + _labelled(words, name, about))  # a button has no room for it
        if isinstance(domain, File):
            buttons.append(button(f"{field_name(words, name)}…", replace(control, action=Action.UPLOAD)))
            if values[name]:
                buttons.append(
                    button(_labelled(words, name, words("button-clear")), replace(control, values="+"))
                )
        elif isinstance(domain, Several):
            options = [
                option(capital(words.value(slot, (item,))), pack_value(item), chosen=item in values[name])
                for item in domain.options
            ]
            card.row(menu(about, control, options, domain.least, domain.most))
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
                card.row(menu(f"{listed[0].label}…", part, listed))
        elif domain:
            label = _labelled(words, name, words.value(slot, values[name]))
            buttons.append(button(label, replace(control, action=Action.UPLOAD)))
    paces = [option(words(f"pace-{pace}"), pace, chosen=pace is table.pace) for pace in Pace]
    card.row(menu(words("parameter-pace"), stage.control(Action.PACE), paces))
    hints = stage.control(Action.HINTS, "off" if table.hints else "on")
    style = Style.primary if table.hints else Style.secondary
    card.text(*notes).row(*buttons, button(words("hints-on" if table.hints else "hints-off"), hints, style))
    card.row(
        ui.UserSelect(
            custom_id=stage.control(Action.INVITE).id, placeholder=words("set-up-invite"), max_values=10
        )
    )
    seated = {handle(player): words.name(seat) for seat, player in enumerate(table.players)}
    options = [option(name or who, who) for who, name in seated.items()]
    card.row(menu(words("set-up-remove"), stage.control(Action.REMOVE), options))
    return card.row(
        *(button(words(f"level-{level}"), stage.control(Action.COMPUTER, level)) for level in LEVELS),
        button(words("button-cancel-table"), stage.control(Action.CANCEL), Style.danger),
        button(
            words("button-start"),
            stage.control(Action.START),
            Style.success,
            len(table.players) not in stage.sitting.game.seats,
        ),
    )
