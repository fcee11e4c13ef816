"""Gives users a language, as Discord does: they type translated commands, and the bot gets English names."""

from typing import Any

from simcord import interactions
from simcord.backend import Backend
from simcord.preview import _commands

Payload = dict[str, Any]


def locale_of(language: str) -> str:
    return {"en": "en-US"}.get(language, language)


def translated(node: Payload, locale: str) -> Payload:
    """Translate a command, an option or a choice, keeping its own name as `english`."""
    copy = node | {"english": node["name"]}
    for text in ("name", "description"):
        if local := (node.get(f"{text}_localizations") or {}).get(locale):
            copy[text] = local
    for children in ("options", "choices"):
        if node.get(children):
            copy[children] = [translated(child, locale) for child in node[children]]
    return copy


def in_english(data: Payload, command: Payload) -> Payload:
    """Name a use of a translated command as the bot declared it."""
    copy = data | {"name": command["english"]}
    if data.get("options"):
        declared = {option["name"]: option for option in command["options"]}
        copy["options"] = [in_english(option, declared[option["name"]]) for option in data["options"]]
    return copy


def set_locale(backend: Backend, locale: str) -> None:
    visible_commands, base_payload = backend.visible_commands, interactions.base_payload
    entry_for_leaf = _commands.entry_for_leaf
    by_id: dict[str, Payload] = {}

    def visible_translated(**where: Any) -> list[Payload]:
        commands = visible_commands(**where)
        by_id.update({each["id"]: translated(each, locale) for each in commands if each["id"] not in by_id})
        return [by_id[each["id"]] for each in commands]

    def localised_payload(*args: Any, **more: Any) -> Any:
        record, payload = base_payload(*args, **more)
        if "name" in (data := payload["data"]):
            payload["data"] = in_english(data, by_id[data["id"]])
        return record, payload | {"locale": locale, "guild_locale": locale}

    def entry_with_english(command: Any, path: list[str], leaf: Any) -> Payload:
        nodes = [command]
        for name in path[1:]:
            nodes += [option for option in nodes[-1]["options"] if option["name"] == name]
        return entry_for_leaf(command, path, leaf) | {"english": " ".join(node["english"] for node in nodes)}

    backend.visible_commands = visible_translated  # type: ignore[method-assign]
    interactions.base_payload = localised_payload
    _commands.entry_for_leaf = entry_with_english
