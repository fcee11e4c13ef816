"""Keeps a tap that crosses a refresh, which simcord would refuse.

The page names a control by its place, where an edit may have put another, so a tap follows the custom id.
"""

from collections.abc import Iterable

from simcord.backend.models import Message
from simcord.preview._action_plans import _component_key, _component_paths

Controls = dict[str, tuple[int, str]]  # by the page's key: the message's id and the custom id


def controls_of(messages: Iterable[Message]) -> Controls:
    return {
        key: (message.id, component["custom_id"])
        for message in messages
        for index, root in enumerate(message.components)
        for path, component in _component_paths(root, str(index))
        if "custom_id" in component and (key := _component_key(component, path, message.id))
    }


def follow(key: str, seen: Controls, current: Controls) -> str | None:
    """Find a control that the user saw: in the same message or in one posted since. None if it is gone."""
    if key not in seen:
        return None
    message_id, custom_id = seen[key]
    newest_seen = max(each for each, _ in seen.values())
    found = [
        (each, now)
        for now, (each, its_id) in current.items()
        if its_id == custom_id and (each == message_id or each > newest_seen)
    ]
    return min(found)[1] if found else None
