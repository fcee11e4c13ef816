"""Every button, menu and modal comes here, and is routed by its id alone."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import BadControl, Control
from cogs.runtime.services import Services
from rules.facts import Illegal

CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


@dataclass(frozen=True)
class Route:
    handle: Callable[[InteractionContext, Control], Awaitable[None]]
    quiet: bool
    modal: bool


class Router:
    def __init__(self) -> None:
        self.routes: dict[str, Route] = {}

    def add(self, action: str, route: Route) -> None:
        if action in self.routes:
            raise ValueError(f"two features declare the control {action!r}")
        self.routes[action] = route

    async def dispatch(self, services: Services, interaction: discord.Interaction) -> None:
        if interaction.type not in CONTROLS:
            return
        ctx = InteractionContext(services, interaction)
        async with ctx.guard():
            pressed = Control.parse(ctx.data["custom_id"])
            if pressed is None or (route := self.routes.get(pressed.action)) is None:
                raise Illegal(BadControl())
            ctx.table_id = pressed.table or None
            ctx.admit()
            if not route.modal:
                await ctx.acknowledge(quietly=route.quiet)
            await ctx.identify()
            await route.handle(ctx, pressed)
