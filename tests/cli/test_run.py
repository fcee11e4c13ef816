import asyncio
import os
import re
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Loopback

from bot import Settings

ROOT = Path(__file__).parents[2]
# The child is pointed at the loopback server before anything can connect.
CHILD = "import sys, discord, cli.main; discord.http.Route.BASE = sys.argv[1]; cli.main.app(['run'])"


async def run(folder, **settings):
    async def refuse(request):
        tokens.append(request.headers["Authorization"])
        return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)

    tokens, app = [], web.Application()
    app.router.add_get("/users/@me", refuse)
    environment = {
        key: value for key, value in os.environ.items() if not key.startswith(("DISCORD", "TABLEE"))
    }
    environment |= {"PYTHONPATH": str(ROOT), "TABLEE_DATABASE": str(folder / "db"), **settings}
    async with Loopback(app, host="127.0.0.1") as server:
        command = (sys.executable, "-c", CHILD, f"http://127.0.0.1:{server.port}")
        child = await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment, stderr=-1)
        _, said = await child.communicate()
    assert child.returncode == 1 and b"Traceback" not in said and not (folder / "db").exists()
    return said.decode(), tokens


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "discord.com/developers"),
        ({"DISCORD_TOKEN": "x", "TABLEE_DM_HANDS": "perhaps"}, "TABLEE_DM_HANDS"),
    ],
)
async def test_a_missing_or_wrong_setting_is_explained(tmp_path, settings, cause):
    said, tokens = await run(tmp_path, **settings)
    assert cause in said and tokens == []


async def test_a_wrong_token_is_explained_and_never_printed(tmp_path):
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfDISCORD_TOKEN = not-a-real-token \r\n")
    said, tokens = await run(tmp_path)
    assert tokens == ["Bot not-a-real-token"]
    assert "Discord refused DISCORD_TOKEN" in said and "not-a-real-token" not in said


def test_the_example_file_lists_every_setting():
    listed = re.findall(r"(?m)^(\w+)=", (ROOT / ".env.example").read_text())
    assert listed == [
        "DISCORD_TOKEN" if name == "token" else f"TABLEE_{name.upper()}" for name in Settings.model_fields
    ]
