"""Changes to what simcord's page shows and does. Its style is mended in static/page.css."""

from pathlib import Path
from typing import Any

from simcord.preview import _messages

STATIC = Path(__file__).with_name("static")
# One of simcord's files, a piece of its text, and what replaces that.
MENDS = [
    ("/", "<body>", "<body>" + (STATIC / "bar.html").read_text("utf-8")),
    # Open a channel at its end, follow new messages, and stay there while pictures load.
    (
        "/timeline.js",
        "state.scrollIntent = snapshot.targetId &&",
        "state.scrollIntent = !previousIds.length || (hasNewTail && !snapshot.history?.hasAfter)"
        ' ? { policy: "bottom" } : snapshot.targetId &&',
    ),
    (
        "/timeline.js",
        'if (!state.ready && state.scrollIntent?.policy === "target") return;',
        "const upwards = ui.timeline.scrollTop < state.top; state.top = ui.timeline.scrollTop;"
        ' if (!(state.ready && upwards) && state.scrollIntent?.policy === "bottom") return;',
    ),
    ("/timeline.js", '?.policy !== "target")', '?.policy !== "bottom")'),
    # Put a message's pictures above its embeds and buttons, as Discord does.
    (
        "/messages.js",
        "    root.append(list);",
        '    root.insertBefore(list, root.querySelector(":scope > :is(.embed-card, .message-components)"));',
    ),
    # Keep a picture's room while it is drawn again. Otherwise the page jumps, and a menu below it closes.
    (
        "/media.js",
        'image.loading = "eager";',
        'image.loading = "eager"; const ratios = (renderMedia.ratios ??= {});'
        ' const keepRoom = () => trigger.style.setProperty("--ratio", ratios[assetId] ?? 1); keepRoom();'
        " image.onload = () => { ratios[assetId] = image.naturalWidth / image.naturalHeight; keepRoom(); };",
    ),
    # Let the bar see which channel a mention names.
    (
        "/text.js",
        '"command-mention", token.label || ""));',
        '"command-mention", token.label || ""));'
        ' if (token.kind === "channel") target.lastChild.dataset.channel = token.id;',
    ),
    # Ask for suggestions before anything is typed, as Discord does.
    (
        "/commands.js",
        'const current = String(field.value || "");',
        'const current = String(field.value || ""); if (!current) queryAutocomplete(option, current);',
    ),
    # Find a command by its English name too, and without its accents.
    (
        "/commands.js",
        "else if (lowered.includes(needle))",
        r'else if ([lowered, lowered.normalize("NFD").replace(/\p{M}/gu, ""), entry.english]'
        ".some((name) => name.includes(needle)))",
    ),
]


def name_channels_in_dms() -> None:
    """Name a mentioned channel in a DM too. simcord still hides those that the reader cannot see."""
    markdown_context = _messages._markdown_context

    def with_channels(preview: Any, *args: Any, **more: Any) -> Any:
        names = {str(each.id): each.name for each in preview.env.backend.channels.values() if each.guild_id}
        return markdown_context(preview, *args, **more) | {"channels": names}

    _messages._markdown_context = with_channels
