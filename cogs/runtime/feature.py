"""The base of every extension, and the decorators with which it declares its commands and controls."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control
from cogs.runtime.limits.rate_limit import RateLimit
from cogs.runtime.router import Route, Router
from cogs.runtime.services import Services
from cogs.runtime.slash.commands import MOST_TABLES, Parameter, at_table, build_command
from cogs.runtime.slash.translator import keyword, phrase
from host.host import Host
from host.jobs.outbox import Delivery
from host.records.jobs import Job, OwnerKind
from rules.contract import AnyGame

Method = TypeVar("Method", bound=Callable[..., Awaitable[None]])


class Bot(commands.AutoShardedBot):
    """What a feature can count on in the client."""

    services: Services
    router: Router
    rate_limit: RateLimit
    senders: dict[tuple[type[Job], OwnerKind | None], Callable[[Delivery, Any], Awaitable[None]]]


@dataclass(frozen=True)
class _Control:
    actions: tuple[str, ...]
    quiet: bool
    modal: bool


@dataclass(frozen=True)
class _Command:
    path: str
    parameters: tuple[Parameter, ...] = ()
    key: str = ""
    for_managers: bool = False
    like: str = ""  # the action that it stands for, at the table meant
    over: bool = False


@dataclass(frozen=True)
class _Sender:
    job: type[Job]
    owner: OwnerKind | None


def _declare(declaration: _Control | _Command | _Sender) -> Callable[[Method], Method]:
    def decorate(method: Method) -> Method:
        method.__dict__.setdefault("declarations", []).append(declaration)
        return method

    return decorate


def control(*actions: str, quiet: bool = False, modal: bool = False) -> Callable[[Method], Method]:
    """Declare the handler of the buttons, menus and modals with these actions. It gets the `Control`.

    `quiet`: on the table's message, the table is answer enough. `modal`: it answers with a modal, which has
    to be the first response, so the click is not acknowledged beforehand.
    """
    return _declare(_Control(actions, quiet, modal))


def sends(job: type[Job], to: OwnerKind | None = None) -> Callable[[Method], Method]:
    """Declare the sender of one kind of outbox item, for one kind of owner or any.

    It gets the `Delivery` and the job.
    """
    return _declare(_Sender(job, to))


def command(
    path: str, *parameters: Parameter, key: str = "", for_managers: bool = False
) -> Callable[[Method], Method]:
    """Declare a slash command, such as "game new". Its words are `command-<key>`, by default its name's."""
    return _declare(_Command(path, parameters, key, for_managers))


def table_command(
    path: str, action: str, *parameters: Parameter, over: bool = False
) -> Callable[[Method], Method]:
    """Declare a slash command that does what a control does, at the table meant, or with `over` the last.

    A switch that is turned on gives its name as the control's `arg`.
    """
    return _declare(_Command(path, parameters, like=action, over=over))


class Feature(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    @property
    def services(self) -> Services:
        return self.bot.services

    @property
    def host(self) -> Host:
        return self.bot.services.host

    async def cog_load(self) -> None:
        for name, function in inspect.getmembers(type(self), inspect.isfunction):
            method = getattr(self, name)
            for declared in getattr(function, "declarations", ()):
                if isinstance(declared, _Sender):
                    self.bot.senders[declared.job, declared.owner] = method
                if isinstance(declared, _Command):
                    self._add_command(declared, method)
                for action in declared.actions if isinstance(declared, _Control) else ():
                    self.bot.router.add(action, Route(method, declared.quiet, declared.modal))

    def game_group(self, game: AnyGame) -> app_commands.Group:
        """Find or make the group of a game's own commands."""
        return self._group(game.command, game.command, phrase("game-title", game.id))

    def _add_command(self, declared: _Command, method: Any) -> None:
        group_name, _, name = declared.path.rpartition(" ")
        key = f"command-{declared.key or name}"
        run = partial(_like_control, declared, method) if declared.like else method
        made = build_command(keyword(name, key), phrase(f"{key}.about"), run, declared.parameters)
        top: app_commands.Group | app_commands.Command[Any, ..., None] = made
        if group_name:
            group_key = f"command-{group_name}"
            top = self._group(group_name, keyword(group_name, group_key), phrase(f"{group_key}.about"))
        if declared.for_managers:
            top.default_permissions, top.guild_only = discord.Permissions(manage_guild=True), True
            top.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)
        (top if isinstance(top, app_commands.Group) else self.bot.tree).add_command(made)

    def _group(self, name: str, shown: str | locale_str, about: locale_str) -> app_commands.Group:
        """Find or make a group, which several features may share."""
        if not isinstance(group := self.bot.tree.get_command(name), app_commands.Group):
            group = app_commands.Group(name=shown, description=about)
            self.bot.tree.add_command(group)
        return group


async def _like_control(declared: _Command, method: Any, ctx: InteractionContext, **switches: bool) -> None:
    tables = await ctx.host.tables.meant_by(ctx.person, over=MOST_TABLES * declared.over)
    arg = next((name for name, on in switches.items() if on), "")
    await at_table(ctx, tables, Control(0, declared.like, arg=arg), method)
