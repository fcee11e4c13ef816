"""A person's settings, each as a menu."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from babel.dates import format_date

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, Style, button, menu, option
from host import hours
from host.records import Dm, User
from notation.zones import SEPARATOR, place_of, suggest_zones
from render.locale import LANGUAGES
from render.names import shorten
from render.words import Words


def setting_control(name: str, value: str = "") -> Control:
    return Control(0, "setting", values=value, arg=name)


def _time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, hours.time_zone(zone)):%H:%M}"


def zone_label(words: Words, zone: str, now: float, in_full: bool = False) -> str:
    """Name a zone with its present time. In full, the label can be typed back as that zone."""
    time, place = _time_in(zone, now), place_of(zone, words.language)
    return SEPARATOR.join(filter(None, [zone, time, place] if in_full else [time, place or zone]))


async def zone_suggestions(ctx: InteractionContext, typed: str) -> Iterable[tuple[str, str]]:
    """Suggest zones. Discord may send a label in place of its value, so each label starts with its value."""
    now = ctx.host.now()
    return [(zone_label(ctx.words, zone, now, in_full=True), zone) for zone in suggest_zones(typed, now)]


def zone_question(words: Words, typed: str, zones: Sequence[str], now: float) -> Message:
    """Offer the zones that fit what was typed."""
    message = Message().text(words("settings-zone.which", typed=words.quote(shorten(typed, 40))))
    # A control's id cannot hold a colon, and an offset reads the same without it.
    controls = {zone: setting_control("zone", zone.replace(":", "")) for zone in zones}
    message.row(*(button(zone_label(words, zone, now), controls[zone], Style.primary) for zone in zones))
    return message.row(button(words("settings-zone.other"), Control(0, "zone")))


def settings_message(words: Words, user: User, now: float) -> Message:
    zone, message = hours.time_zone(user.zone), Message()
    limits = {
        "hours": hours.MOST_QUIET_HOURS,
        "days": hours.MOST_HOLIDAY_DAYS,
        "delay": hours.LONGEST_DELAY // hours.DAY,
    }
    message.text(words("settings-title", zone=words.quote(user.zone), time=_time_in(user.zone, now)))
    if user.zone.startswith(("UTC+", "UTC-")):
        message.text(words("settings-zone.fixed"))
    message.text(words("settings-title.limits", **limits))

    def choice(name: str, labels: dict[Any, str], chosen: object) -> None:
        message.row(
            menu(
                words(f"settings-menu.{name}"),
                setting_control(name),
                [option(text, str(v), chosen=v == chosen) for v, text in labels.items()],
            )
        )

    languages = {code: words("settings-language", language=words(f"language-{code}")) for code in LANGUAGES}
    choice("language", {"auto": words("settings-language.auto"), **languages}, user.language or "auto")
    starts = {hour: words("settings-quiet", hour=hour) for hour in [*range(18, 24), *range(18)]}
    choice("from", {"none": words("settings-quiet.none"), **starts}, user.quiet[0] if user.quiet else "none")
    if user.quiet:
        first, last = user.quiet
        lengths = range(1, hours.MOST_QUIET_HOURS + 1)
        choice(
            "length",
            {n: words("settings-quiet.until", hour=(first + n) % 24) for n in lengths},
            (last - first) % 24,
        )
    ends = {days: hours.holiday(user, now, days)[1] for days in range(hours.MOST_HOLIDAY_DAYS + 1)}
    dates = {
        days: words(
            "settings-holiday",
            date=format_date(datetime.fromtimestamp(end - 1, zone), "EEE d MMM", words.language),
        )
        for days, end in ends.items()
    }
    away = user.holiday[1] if user.holiday and user.holiday[1] > now else None
    nearest = min(ends, key=lambda days: abs(ends[days] - away)) if away else "none"
    choice("holiday", {"none": words("settings-holiday.none"), **dates}, nearest)
    choice(
        "alerts",
        {way: words(f"settings-alerts.{way}") for way in ("mention", "dm")},
        "dm" if user.alert_by_dm else "mention",
    )
    choice(
        "pings",
        {way: words(f"settings-pings.{way}") for way in ("fewer", "every")},
        "every" if user.every_turn else "fewer",
    )
    choice(
        "dm",
        {way: words(f"settings-hands.{way}") for way in (Dm.ON, Dm.OFF)},
        Dm.ON if user.dm is Dm.ON else Dm.OFF,
    )
    return message.row(button(words("settings-zone"), Control(0, "zone"), Style.primary))
