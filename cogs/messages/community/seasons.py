"""A season's card, its standings, its announcements, and its part of the hub."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from babel.dates import format_timedelta
from babel.numbers import format_decimal

from cogs.messages.forms import field_name
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Picture, Style, button, menu, option
from cogs.runtime.services import Services
from cogs.runtime.table_view import TableView
from host.community.seasons import scoring
from host.community.seasons.report import Report
from host.community.seasons.schedule import LEAST_MEMBERS
from host.records import LIVE
from host.records.jobs import TellSeason
from host.records.seasons import Member, Season, SeasonNews, Stage
from host.tables.changes import last_day
from render.community.standings import Standings, StandingsRow, standings_picture, standings_text
from render.menus import LIST
from render.names import Name
from render.registry import PRESENTERS
from render.words import Words
from rules.facts import slots
from rules.forms import File, Values, values_of
from rules.registry import GAMES
from rules.saving import codec

MOST_NAMED = 20  # of those who have signed up
FOR_MEMBERS = ("join", "leave", "card", "standings", "csv")  # the steps that take no moderator
log = logging.getLogger(__name__)


def step(season: Season, name: str, about: object = "") -> Control:
    return Control(
        0, "season" if name in FOR_MEMBERS else "organise", form=str(about), values=name, arg=str(season.id)
    )


def words_for(season: Season, language: str | None = None) -> Words:
    return PRESENTERS[season.game].words(language or season.language)


def title(words: Words, season: Season) -> str:
    return f"**{words.quote(season.name)}**"


def when(at: float) -> str:
    """Write a moment, which Discord shows in its reader's own zone."""
    return f"<t:{int(at)}:f> (<t:{int(at)}:R>)"


def option_values(season: Season) -> Values:
    return values_of(codec(GAMES[season.game]).options.decode(season.options))


def _message(season: Season, classic: bool = False) -> Message:
    return Message(PRESENTERS[season.game].accent, classic=classic)


def _settings(words: Words, season: Season) -> list[str]:
    form, values = GAMES[season.game].options_form, option_values(season)
    options = [
        words(
            "labelled", label=field_name(words, name), value=words.value(slots(form.kind)[name], values[name])
        )
        for name in form.fields
        if (domain := form.domain(name, values)) and not isinstance(domain, File)
    ]
    game = words("season-game", game=words("game-title"), size=season.size, pace=words(f"pace-{season.pace}"))
    return [game, *["-# " + " · ".join(options)] * bool(options)]


def _names(words: Words, members: Sequence[Member]) -> str:
    more = [words("season-more", count=len(members) - MOST_NAMED)] * (len(members) > MOST_NAMED)
    return words.join([*(words.person(member.name) for member in members[:MOST_NAMED]), *more])


def status_line(words: Words, report: Report) -> str:
    season, champions = report.season, [m for m in report.members.values() if m.champion]
    match season.stage:
        case Stage.SIGN_UP:
            return words("season-status.sign-up", at=when(season.sign_up_ends), count=len(report.entrants))
        case Stage.RUNNING:
            over = sum(bool(each.fixture and each.fixture.status not in LIVE) for each in report.pairings)
            return words(
                "season-status.running", over=over, games=len(report.pairings), at=when(season.last_day)
            )
        case Stage.FINISHED:
            return words("season-status.finished", who=_names(words, champions), count=len(champions))
    return words(f"season-status.{season.stage}", least=LEAST_MEMBERS)


def _buttons(words: Words, season: Season) -> list[Item]:
    if season.stage is Stage.SIGN_UP:
        join = button(words("season-button.join"), step(season, "join"), Style.success)
        return [join, button(words("season-button.leave"), step(season, "leave"))]
    standings = button(words("season-button.standings"), step(season, "standings"), Style.primary)
    again = button(words("season-button.next"), step(season, "next"))
    return [*[standings] * bool(season.divisions), *[again] * (not season.is_live)]


def card(words: Words, report: Report, note: str = "") -> Message:
    """Say what a season is, where it stands and how it is scored."""
    season = report.season
    message = _message(season).text(note, f"## 🏆 {words.quote(season.name)}", *_settings(words, season))
    message.paragraph(status_line(words, report))
    if season.stage is Stage.SIGN_UP:
        message.text(_names(words, report.entrants), words("season-last-day", at=when(season.last_day)))
    if season.is_live or season.stage is Stage.FINISHED:
        points = words.join(map(str, scoring.POINTS[season.size]))
        message.paragraph(words("season-rules", size=season.size, points=points, movers=scoring.MOVERS))
    rules = button(words("button-rules"), Control(0, "rules", values=season.game))
    return message.row(*_buttons(words, season), rules)


def fit_line(words: Words, season: Season, usual_seconds: int) -> str:
    """Tell the organiser how long a game takes, and warn if that is more than the season gives it."""
    spans = {"usual": usual_seconds, "given": season.last_day - season.sign_up_ends}
    said = {
        name: format_timedelta(timedelta(seconds=seconds), threshold=3, locale=words.language)
        for name, seconds in spans.items()
    }
    return words("season-fit.short" if spans["usual"] > spans["given"] else "season-fit", **said)


def standings_of(words: Words, report: Report, division: int) -> Standings:
    rows = [
        StandingsRow(
            each.place,
            Name(each.member.name, each.member.username),
            float(each.points),
            *(each.played, each.games, each.tie_break, each.mark),
        )
        for each in report.standings(division)
    ]
    return Standings(report.season.name, words("season-division", number=division + 1), rows)


async def show_standings(
    services: Services, message: Message, language: str, report: Report, division: int
) -> None:
    """Add a division's picture and its text twin."""
    words = Words(language)
    table = standings_of(words, report, division)
    try:
        [png] = await services.render_pool.draw(partial(standings_picture, words, table))
    except Exception:
        log.exception("Season %s: the standings could not be drawn", report.season.id)
    else:
        message.show([Picture("standings.png", png, "\n".join(standings_text(words.plain, table)))])
    message.text(*standings_text(words, table))


async def standings_message(services: Services, words: Words, report: Report, division: int) -> Message:
    season, message = report.season, _message(report.season)
    await show_standings(services, message, words.language, report, division)
    message.paragraph(status_line(words, report))
    divisions = [
        option(words("season-division", number=n + 1), str(n), chosen=n == division)
        for n in range(len(season.divisions))
    ]
    for start in range(0, len(divisions), LIST) if len(divisions) > 1 else ():
        listed = divisions[start : start + LIST]
        message.row(menu(f"{listed[0].label}…", step(season, "standings", f"menu-{start}"), listed))
    return message.row(
        button(words("season-button.card"), step(season, "card")),
        button(words("season-button.csv"), step(season, "csv")),
        *[button(words("season-button.next"), step(season, "next"))] * (not season.is_live),
    )


async def announcement(
    services: Services, report: Report, job: TellSeason, place: str
) -> tuple[Message, list[int]]:
    """Build an announcement, with whom it pings. `place` is the channel of the table that it is about."""
    season, words, named = report.season, words_for(report.season), list[Member]()
    key, more = f"season-news.{job.news}", dict[str, object]()
    match job.news:
        case SeasonNews.STARTED:
            more = {"players": sum(map(len, season.divisions)), "divisions": len(season.divisions)}
        case SeasonNews.TOO_FEW:
            named, more = report.entrants, {"least": LEAST_MEMBERS}
        case SeasonNews.EXTENDED if season.stage is Stage.SIGN_UP:
            key, more = "season-news.rescheduled", {"closes": when(season.sign_up_ends)}
        case SeasonNews.REMOVED:
            named = [report.members.get(job.about, Member(0, None, "", ""))]
        case SeasonNews.VOIDED:
            more = {"place": place, "replay": "yes" if job.about in season.replayed else "no"}
        case SeasonNews.FINISHED:
            named = [member for member in report.members.values() if member.champion]
    who = words.join(f"<@{member.user_id}>" if member.user_id else words.person("") for member in named)
    text = words(
        key, season=title(words, season), who=who, count=len(named), at=when(season.last_day), **more
    )
    message = _message(season, classic=True).text(text)
    if job.news is SeasonNews.FINISHED:
        await show_standings(services, message, words.language, report, 0)
    return message.row(*_buttons(words, season)), [member.user_id for member in named if member.user_id]


async def add_to_hub(services: Services, message: Message, words: Words, reports: Sequence[Report]) -> None:
    """Add a line and a button for each season, and the top division of the first that has one."""
    buttons = []
    for report in reports:
        season, game = report.season, words_for(report.season, words.language)("game-title")
        message.text(f"### 🏆 {words.quote(season.name)} · {game}", status_line(words, report))
        name, style = (
            ("join", Style.success) if season.stage is Stage.SIGN_UP else ("standings", Style.primary)
        )
        label = words("labelled", label=words(f"season-button.{name}"), value=words.plain.quote(season.name))
        buttons.append(button(label, step(season, name), style))
    if shown := next((report for report in reports if report.season.divisions), None):
        await show_standings(services, message, words.language, shown, 0)
    message.fill(buttons)


def table_lines(view: TableView) -> list[str]:
    """Say of a running table which season it counts for, and until when."""
    words, game, at = view.words, view.table.season, last_day.of(view.loaded)
    if not (game and at):
        return []
    key = "season-table.near" if game.warned else "season-table"
    return [words(key, season=words.quote(game.name), division=game.division + 1, at=when(at))]


def points_lines(view: TableView) -> list[str]:
    """Give the season's points for a game that has counted."""
    words, game = view.words, view.table.season
    if not game or game.places is None:
        return []
    seats = range(len(view.table.players))
    won = scoring.points(game.places, len(seats))
    shares = [
        f"{words.name(seat)} {format_decimal(float(won.get(seat, 0)), '0.##', locale=words.language)}"
        for seat in sorted(seats, key=lambda seat: -won.get(seat, 0))
    ]
    return [words("season-points", season=words.quote(game.name), points=" · ".join(shares))]
