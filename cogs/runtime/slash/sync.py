"""Gives Discord the slash commands, but only when they have changed: it rations such changes."""

import hashlib

from discord import app_commands
from msgspec import json

from host.host import Host


async def sync_if_changed(tree: app_commands.CommandTree, host: Host) -> None:
    assert tree.translator
    wanted = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.encode([tree.client.application_id, wanted], order="sorted")).hexdigest()
    if digest == await host.commands_digest():
        # Something else may have used the same application since.
        there = {command.name for command in await tree.fetch_commands()}
        if there == {command["name"] for command in wanted}:
            return
    await tree.sync()
    await host.save_commands_digest(digest)
