"""What belongs to one person: their settings, their tables and their notes."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_date
from discord import TextStyle, ui

from cogs.card import Card, Item, Style, button, dialogue, menu, option
from cogs.ids import Action, Control
from cogs.panel import back
from cogs.visit import Interacting
from host import hours, refusals
from host.records import LIVE, Dm, Status, User
from host.sitting import Sitting
from notation.refusals import SeveralValues, Typed
from render.locale import LANGUAGES
from render.names import fold, shorten
from render.words import Words
from rules.facts import Ambiguous, Illegal, Refusal, Unreadable
from rules.forms import Text

NOTES = Text(1500)
MOST_LISTED, MOST_OPENED = 30, 10


class UnknownZone(Refusal):
    typed: Typed


def _setting(name: str, value: object = "") -> Control:
    return Control(0, Action.SETTING, values=str(value), arg=name)


@cache
def _zones() -> dict[str, str]:
    return {fold(zone).replace("_", " "): zone for zone in sorted(available_timezones())}


def find_zones(typed: str) -> list[str]:
    """By a zone's name or its city, exactly if possible."""
    wanted = " ".join(fold(typed).replace("_", " ").split())
    if wanted in _zones():
        return [_zones()[wanted]]
    cities = [zone for key, zone in _zones().items() if key.rpartition("/")[2] == wanted]
    return cities or [zone for key, zone in _zones().items() if wanted in key]


async def suggest_zones(visit: Interacting, typed: str) -> Iterable[tuple[str, str]]:
    return [(zone, zone) for zone in find_zones(typed)]


def _zone(typed: str) -> str:
    found = find_zones(typed) if typed.strip() else []
    if not found:
        raise Unreadable(UnknownZone(shorten(typed, 40)))
    if len(found) > 1:
        raise Ambiguous(SeveralValues(shorten(typed, 40), tuple(found[:6])))
    return found[0]


async def show_settings(visit: Interacting, zone: str | None = None) -> None:
    if zone:
        await visit.host.update_user(visit.person.id, zone=_zone(zone))
    user = await visit.host.store.user(visit.person.id)
    await visit.show(settings_card(Words(user.language or visit.locale), user, visit.host.clock()))


async def change_setting(visit: Interacting, control: Control) -> None:
    user, now = await visit.host.store.user(visit.person.id), visit.host.clock()
    value, changes = (visit.chosen or [control.values])[0], dict[str, Any]()
    match control.arg:
        case "language":
            changes["language"] = value if value in LANGUAGES else None
        case "zone":
            changes["zone"] = _zone(visit.typed or "")
        case "from" if value == "none":
            changes["quiet"] = None
        case "from":
            length = (user.quiet[1] - user.quiet[0]) % 24 if user.quiet else 9
            changes["quiet"] = (int(value) % 24, (int(value) + length) % 24)
        case "length" if user.quiet:
            changes["quiet"] = (
                user.quiet[0],
                (user.quiet[0] + max(1, min(int(value), hours.MOST_QUIET_HOURS))) % 24,
            )
        case "holiday" if value == "none":
            changes["holiday"] = None
        case "holiday":
            start, end = hours.holiday(user, now, min(int(value), hours.MOST_HOLIDAY_DAYS))
            # A holiday that is changed while it runs keeps its start.
            changes["holiday"] = (user.holiday[0] if user.holiday and user.holiday[1] > now else start, end)
        case "dm":
            changes["dm"] = Dm.ON if value == Dm.ON else Dm.OFF
        case "alerts":
            changes["alert_by_dm"] = value == "dm"
            if value == "dm" and user.dm in (Dm.REFUSED, Dm.CLOSED):
                changes["dm"] = Dm.ON  # they ask for DMs, so try again
    await visit.host.update_user(visit.person.id, **changes)
    await show_settings(visit)


async def ask_zone(visit: Interacting, control: Control) -> None:
    box: ui.TextInput[Any] = ui.TextInput(custom_id="value", max_length=60, placeholder="Paris")
    title = visit.words("settings-zone.title")
    await visit.interaction.response.send_modal(
        dialogue(title, _setting("zone"), title, visit.words("settings-zone.about"), box)
    )


def settings_card(words: Words, user: User, now: float) -> Card:
    zone, card = ZoneInfo(user.zone), Card()
    limits = {
        "hours": hours.MOST_QUIET_HOURS,
        "days": hours.MOST_HOLIDAY_DAYS,
        "delay": hours.LONGEST_DELAY // hours.DAY,
    }
    card.text(
        words(
            "settings-title", zone=words.quote(user.zone), time=f"{datetime.fromtimestamp(now, zone):%H:%M}"
        )
    )
    card.text(words("settings-title.limits", **limits))

    def choice(name: str, labels: dict[Any, str], chosen: object) -> None:
        card.row(
            menu(
                name, _setting(name), [option(text, str(v), chosen=v == chosen) for v, text in labels.items()]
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
            date=format_date(datetime.fromtimestamp(end - 1, zone), "EEEE d MMMM", words.language),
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
        "dm",
        {way: words(f"settings-hands.{way}") for way in (Dm.ON, Dm.OFF)},
        Dm.ON if user.dm is Dm.ON else Dm.OFF,
    )
    return card.row(button(words("settings-zone"), Control(0, Action.ZONE), Style.primary))


def _urgency(sitting: Sitting, user_id: int) -> tuple[int, float]:
    seat, table = sitting.table.seat_of(user_id), sitting.table
    assert seat is not None
    if sitting.waits_for(user_id):
        return 0, sitting.deadline(seat) or float("inf")
    return (1 if table.players[seat].away or table.pause else 2 if table.status is Status.RUNNING else 3), 0


async def show_games(visit: Interacting) -> None:
    user_id = visit.person.id
    sittings = await visit.host.load_all(await visit.host.store.tables_of(user_id, *LIVE))
    sittings.sort(key=lambda sitting: _urgency(sitting, user_id))
    card, buttons = Card().text(visit.words("games-title", count=len(sittings))), list[Item]()
    for number, sitting in enumerate(sittings[:MOST_LISTED], 1):
        stage = await visit.stage(sitting.table.id)
        table, words, (rank, deadline) = stage.table, stage.words, _urgency(sitting, user_id)
        state = words(
            f"games-state.{'paused' if table.pause else ('yours', 'kept', 'others', 'lobby')[rank]}"
        )
        until = words("table-deadline", at=f"<t:{int(deadline)}:R>") if 0 < deadline < float("inf") else ""
        title = f"**{number}.** [{words('game-title')}]({stage.url})"
        card.text(" · ".join(filter(None, [title, state, until])))
        if rank < 2 and len(buttons) < MOST_OPENED:
            buttons.append(
                button(f"{number}. {words('game-title')}", stage.control(Action.PANEL), Style.primary)
            )
    more = visit.words("list-more", count=len(sittings) - MOST_LISTED) if len(sittings) > MOST_LISTED else ""
    await visit.show(card.text(more).row(*buttons))


async def show_notes(visit: Interacting, control: Control) -> None:
    stage, host, user_id = await visit.stage(control.table), visit.host, visit.person.id
    if stage.seat is None:
        raise Illegal(refusals.NotSeated())
    if (typed := visit.typed) is not None:
        NOTES.check(typed)
        await host.write(lambda batch: batch.save_note(control.table, user_id, typed.strip()))
    note, words = await host.store.note(control.table, user_id), stage.words
    if control.action is Action.WRITE_NOTES:
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id="value", default=note or None, max_length=NOTES.most, required=False
        )
        box.style, title = TextStyle.paragraph, words("button-notes")
        await visit.interaction.response.send_modal(
            dialogue(title, control.then(Action.NOTES), title, "", box)
        )
        return
    lines = [f"> {words.quote(line)}" for line in note.splitlines() if line.strip()]
    card = stage.card().text(words("notes-title"), *(lines or [words("notes-empty")]))
    write = button(words("button-write"), control.then(Action.WRITE_NOTES), Style.primary)
    await visit.show(card.row(write, *[back(stage)] * bool(stage.table.rows)))
