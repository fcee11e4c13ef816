"""Every button, menu and dialogue comes here, and is routed by its id alone."""

from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from cogs import (
    governing,
    learning,
    moves,
    opening,
    pages,
    personal,
    privacy,
    reading,
    replay,
    seating,
    server,
)
from cogs.ids import Action, Control
from cogs.stage import Services
from cogs.visit import Interacting
from host.refusals import Stale
from rules.facts import Illegal

Handler = Callable[[Interacting, Control], Awaitable[None]]
_LOBBY = (Action.JOIN, Action.LEAVE, Action.START, Action.COMPUTER)
_SET_UP = (Action.OPTION, Action.PACE, Action.HINTS, Action.INVITE, Action.REMOVE, Action.CANCEL)
_FORM = (Action.TAP, Action.PICK, Action.SEND, Action.SURE, Action.EDIT, Action.TYPE)
HANDLERS: dict[Action, Handler] = {
    **dict.fromkeys(_FORM, moves.press),
    **dict.fromkeys(_LOBBY + _SET_UP, seating.change_lobby),
    Action.PANEL: reading.show_panel,
    Action.BOARD: reading.show_board,
    Action.LOG: reading.show_log,
    Action.RULES: reading.show_rules,
    Action.PAGE: pages.show_page,
    Action.STATUS: reading.show_status,
    Action.EXPORT: reading.send_export,
    Action.WHY: reading.show_reason,
    Action.DM: reading.set_dm,
    Action.SET_UP: seating.show_set_up,
    Action.UPLOAD: seating.ask_option,
    Action.CHANGES: reading.show_changes,
    Action.RESIGN: governing.resign,
    Action.END: governing.end,
    **dict.fromkeys((Action.UNDO, Action.PAUSE, Action.RESUME, Action.CARETAKER), governing.propose),
    **dict.fromkeys((Action.AGREE, Action.REFUSE), governing.vote),
    **dict.fromkeys((Action.SUBSTITUTE, Action.WITHDRAW), governing.offer_seat),
    **dict.fromkeys((Action.ORDERS, Action.CANCEL_ORDER), governing.show_orders),
    Action.COME_BACK: governing.come_back,
    Action.TAKE_SEAT: governing.take_seat,
    **dict.fromkeys((Action.NOTES, Action.WRITE_NOTES), personal.show_notes),
    Action.SETTING: personal.change_setting,
    Action.ZONE: personal.ask_zone,
    Action.SERVER: server.change_server,
    Action.HINT: learning.show_hint,
    Action.LEARN: learning.learn_again,
    Action.REMATCH: opening.rematch,
    Action.REPLAY: replay.show_position,
    Action.FILM: replay.show_film,
    Action.PRIVACY: privacy.press,
}
# A dialogue has to be the first response, so these cannot be acknowledged beforehand.
_OPENS_DIALOGUE = (Action.TYPE, Action.UPLOAD, Action.WRITE_NOTES, Action.ZONE)
_ANSWERED_ON_THE_TABLE = (Action.TAP, Action.AGREE, Action.REFUSE, Action.RESUME, Action.REMATCH, *_LOBBY)


class Clicks(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        visit = Interacting(self.services, interaction)
        async with visit.guard():
            control = Control.parse(visit.data["custom_id"])
            if control is None:
                raise Illegal(Stale())
            visit.table_id = control.table or None
            visit.admit()
            if control.action not in _OPENS_DIALOGUE:
                await visit.acknowledge(quietly=control.action in _ANSWERED_ON_THE_TABLE)
            await visit.identify()
            await HANDLERS[control.action](visit, control)
