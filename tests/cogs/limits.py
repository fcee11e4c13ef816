"""Checks every request of the bot against Discord's schema, and against the limits that the schema misses."""

import json
import re
from copy import deepcopy
from functools import cache

from jsonschema import Draft202012Validator

from cogs.runtime.context import walk
from tests.shared import shared

V2 = 1 << 15
_validated = set()


@cache
def spec():
    return json.loads(shared("discord", "openapi.json").read_text("utf-8"))


@cache
def routes():
    """Those with the fewest blanks first, so that `@original` is not taken for an id."""
    paths = sorted(spec()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]


def shape(value):
    """What kinds of thing a payload holds, whatever their number and text."""
    if isinstance(value, dict):
        return frozenset((key, item if key == "type" else shape(item)) for key, item in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


def check_request(method, path, body):
    if body is None:
        return
    message = body.get("data") or body if isinstance(body, dict) else {}
    check_message(message)
    if path.endswith("/commands"):
        check_commands(body)
    route = next(route for pattern, route in routes() if pattern.fullmatch(path))
    if (kind := (method, route, shape(body))) not in _validated:
        schema = spec()["paths"][route][method.lower()]["requestBody"]["content"]["application/json"][
            "schema"
        ]
        Draft202012Validator({**schema, "components": spec()["components"]}).validate(with_string_ids(body))
        _validated.add(kind)


def with_string_ids(body):
    """discord.py sends these ids as integers, which Discord accepts and its schema does not."""
    body = deepcopy(body)
    message = body.get("data") or body if isinstance(body, dict) else {}
    for attachment in message.get("attachments") or ():
        attachment["id"] = str(attachment["id"])
    mentions = message.get("allowed_mentions") or {}
    mentions |= {key: list(map(str, mentions[key])) for key in ("users", "roles") if key in mentions}
    for part in walk({"components": message.get("components") or []}):
        for default in part.get("default_values", ()):
            default["id"] = str(default["id"])
    for holder in (message, message.get("message_reference") or {}):
        holder |= {key: str(value) for key, value in holder.items() if key.endswith("_id")}
    return body


def check_message(message):
    parts = list(walk({"components": message.get("components") or []}))
    text = "".join(part.get("content", "") for part in parts)
    assert len(parts) <= 40 and len(text) <= 4000 and len(text.encode()) + 12 * len(parts) <= 10_170
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids) and all(1 <= len(id) <= 100 for id in ids)
    assert not (message.get("flags", 0) & V2 and message.get("content"))
    mentions = message.get("allowed_mentions") or {}
    if "nonce" in message and (mentions.get("users") or mentions.get("roles")):
        assert re.match("\u2068?<@", message["content"]), "a notification must start with whom it is for"
    assert len(str(message.get("nonce", ""))) <= 25 and len(message.get("choices", ())) <= 25
    assert all(
        choice["name"] == str(choice["value"])  # Android rejects a number that is labelled with text
        for choice in message.get("choices", ())
        if not isinstance(choice["value"], str)
    )
    assert not (message.get("allowed_mentions") or {}).get("parse")
    for part in parts:
        assert len(part.get("label") or "") <= 80 and "emoji" not in part
        assert part["type"] != 1 or 1 <= len(part["components"]) <= 5
        values = [option["value"] for option in part.get("options", ())]
        assert len(set(values)) == len(values) <= 25
        assert all(
            1 <= len(option[key]) <= 100 for option in part.get("options", ()) for key in ("label", "value")
        )
        assert all(1 <= len(item["description"]) <= 1024 for item in part.get("items", ()))
    assert all(
        re.fullmatch(r"[\w.-]+", file["filename"], re.ASCII) for file in message.get("attachments") or ()
    )


def check_commands(commands):
    assert len(commands) <= 100
    _check_names(commands)
    assert all(_length(command) <= 8000 for command in commands)
    # Left out, these would be the application's, which allows installs on a user's account.
    assert all(command["integration_types"] == [0] for command in commands)
    assert all(command["contexts"] in ([0], [0, 1]) for command in commands)


def _spellings(node, key):
    return [node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()]


def _check_names(siblings):
    names = [name for node in siblings for name in set(_spellings(node, "name"))]
    assert len(set(names)) == len(names), names
    assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in names), names
    for node in siblings:
        assert "fr" in node["description_localizations"], node["name"]
        assert all(1 <= len(text) <= 100 for text in _spellings(node, "description"))
        options = node.get("options") or []
        required = [bool(option.get("required")) for option in options]
        assert len(options) <= 25 and required == sorted(required, reverse=True)
        _check_names(options)


def _length(node):
    own = sum(max(map(len, _spellings(node, key))) for key in ("name", "description")) + len(
        str(node.get("value", ""))
    )
    return own + sum(map(_length, [*(node.get("options") or ()), *(node.get("choices") or ())]))
