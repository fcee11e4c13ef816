"""The controls of a lobby."""

from typing import Any

from discord import ui

import notation
from cogs.card import Card, dialogue
from cogs.controls import field_about, field_at, field_name, typing_dialogue
from cogs.ids import Action, Control, unpack_value
from cogs.lobby_message import set_up_card
from cogs.stage import Stage
from cogs.visit import Interacting
from host import lobby, refusals
from host.records import Pace, Status
from players.registry import LEVELS
from rules.facts import Illegal, slots
from rules.forms import File, values_of


async def change_lobby(visit: Interacting, control: Control) -> None:
    stage, person = await visit.stage(control.table), visit.person
    if control.action is Action.OPTION:
        lobby.check_in_charge(stage.sitting, person)
        name = field_at(stage.sitting.game.options_form.kind, control.arg)
        value = await _option_value(visit, stage, control, name)
    barred = visit.server.barred
    async with visit.host.change(control.table) as change:
        match control.action:
            case Action.JOIN:
                lobby.join(change, person)
            case Action.LEAVE:
                lobby.leave(change, person)
            case Action.START:
                lobby.start(change, person)
            case Action.CANCEL:
                lobby.cancel(change, person)
            case Action.COMPUTER if control.arg in LEVELS:
                lobby.add_computer(change, person, control.arg)
            case Action.REMOVE:
                lobby.remove(change, person, (visit.chosen or [""])[0])
            case Action.INVITE:
                users = visit.data.get("resolved", {}).get("users", {})
                lobby.invite(
                    change,
                    person,
                    [int(id) for id, user in users.items() if not user.get("bot") and int(id) not in barred],
                )
            case Action.PACE:
                lobby.set_pace(change, person, Pace((visit.chosen or [""])[0]))
            case Action.HINTS:
                lobby.allow_hints(change, person, control.arg == "on")
            case Action.OPTION:
                lobby.set_option(change, person, name, value)
            case _:
                raise Illegal(refusals.Stale())
    if not visit.answers_on_table:
        stage = await visit.stage(control.table)
        if stage.table.status is Status.LOBBY:
            await visit.show(set_up_card(stage))
        else:
            await visit.show(
                Card().text(stage.words("lobby-started" if stage.table.rows else "lobby-cancelled"))
            )


def _domain(stage: Stage, name: str) -> object:
    return stage.sitting.game.options_form.domain(name, values_of(stage.sitting.options))


async def _option_value(visit: Interacting, stage: Stage, control: Control, name: str) -> Any:
    slot, domain = slots(stage.sitting.game.options_form.kind)[name], _domain(stage, name)
    if isinstance(domain, File):
        if not (upload := visit.upload):
            return domain.default
        domain.check_size(upload.size)
        return domain.read(await upload.read())
    if visit.typed is not None:
        return notation.read_option(stage.presenter, slot, visit.typed)
    return unpack_value(slot, control.values if visit.chosen is None else "+".join(visit.chosen))


async def show_set_up(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    lobby.check_in_charge(stage.sitting, visit.person)
    await visit.show(set_up_card(stage))


async def ask_option(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    lobby.check_in_charge(stage.sitting, visit.person)
    words, name = stage.words.plain, field_at(stage.sitting.game.options_form.kind, control.arg)
    title, answer, domain = (
        words("game-title"),
        control.then(Action.OPTION, control.arg),
        _domain(stage, name),
    )
    if isinstance(domain, File):
        box: ui.FileUpload[Any] = ui.FileUpload(custom_id="file")
        modal = dialogue(title, answer, field_name(words, name), field_about(words, name), box)
    else:
        modal = typing_dialogue(words, title, answer, name, domain)
    await visit.interaction.response.send_modal(modal)
