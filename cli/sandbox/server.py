"""Serves simcord's page with the bar around it."""

from collections.abc import Callable
from typing import Any, ClassVar

from aiohttp import web
from simcord.backend.errors import SetupError
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from cli.sandbox.mends import MENDS, STATIC

OURS = {"/bar.js": "application/javascript", "/bar.css": "text/css", "/page.css": "text/css"}


class Server(PreviewServer):
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | dict.fromkeys([*OURS, "/api/bar"], "")

    def __init__(self, preview: Preview, port: int, bar_state: Callable[[str], dict[str, Any]]) -> None:
        super().__init__(preview, port)
        self._bar_state = bar_state

    async def _static(self, request: web.Request) -> Any:
        if request.path == "/api/bar":
            return self._bar(request)
        if content_type := OURS.get(request.path):
            text = (STATIC / request.path[1:]).read_text("utf-8")
            return web.Response(text=text, content_type=content_type, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        for path, old, new in MENDS:
            if path == request.path:
                response.text = response.text.replace(old, new)
        return response

    def _bar(self, request: web.Request) -> web.Response:
        if not self._authorized(request):
            raise web.HTTPUnauthorized
        try:
            state = self._bar_state(request.headers.get("X-Simcord-Context", ""))
        except SetupError:
            raise web.HTTPGone from None
        return web.json_response(state, headers=self._SECURITY_HEADERS)
