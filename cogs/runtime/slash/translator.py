"""Slash commands take their names and descriptions from the same Fluent files as everything else."""

import re

import discord
from discord import app_commands
from discord.app_commands import locale_str

from render.locale import LANGUAGES
from render.names import shorten
from render.words import Words


def phrase(key: str, game_id: str | None = None) -> locale_str:
    return locale_str(_text(LANGUAGES[0], key, game_id), key=key, game_id=game_id)


def keyword(name: str, key: str, game_id: str | None = None) -> locale_str:
    """Name a command or an option. The English one is part of the interface, so code gives it."""
    return locale_str(name, key=key, game_id=game_id, keyword=True)


def _text(language: str, key: str, game_id: str | None) -> str:
    return shorten(Words(language, game_id)(key), 100)


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale.value not in LANGUAGES or "key" not in string.extras:
            return None
        text = _text(locale.value, string.extras["key"], string.extras["game_id"])
        return re.sub(r"\W+", "-", text.lower()).strip("-")[:32] if string.extras.get("keyword") else text
