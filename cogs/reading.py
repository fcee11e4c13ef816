"""What can be looked at in private: the panel, board, log, rules, status and export."""

from cogs import moves, recap
from cogs.card import Card, Item, button, menu, option, size
from cogs.ending import result_lines
from cogs.ids import Action, Control
from cogs.lobby_message import option_lines
from cogs.panel import back
from cogs.stage import Stage
from cogs.table_message import awaited_lines
from cogs.visit import Interacting
from host import refusals, story
from host.records import Dm, Status
from notation.refusals import Typed
from render import topics
from render.registry import PRESENTERS
from render.words import Words
from rules.chance import seed_hash
from rules.facts import Illegal, Refusal

LOG_LINES, LOG_CHARACTERS = 20, 3400


class NoSuchThing(Refusal):
    typed: Typed
    nearest: Typed | None


class NotYourReason(Refusal):
    pass


async def started(visit: Interacting, control: Control) -> Stage:
    stage = await visit.stage(control.table)
    if not stage.table.rows:
        raise Illegal(refusals.NotStarted())
    return stage


def way_back(stage: Stage) -> list[Item]:
    return [back(stage)] if stage.seat is not None and stage.table.rows else []


async def show_panel(visit: Interacting, control: Control) -> None:
    stage = await started(visit, control)
    if stage.seat is None:
        raise Illegal(refusals.NotSeated())
    page = int(control.arg) if control.arg.isdigit() else 0
    await visit.panel(stage, page=page, in_words=control.arg == "text")


async def show_board(visit: Interacting, control: Control) -> None:
    stage = await started(visit, control)
    card = stage.card()
    if control.arg:
        card.text(*stage.presenter.board_text(stage.scene_for(None, stage.recent)))
    else:
        await stage.board(card)
    await visit.show(card.text(*awaited_lines(stage)).row(*way_back(stage)))


async def show_changes(visit: Interacting, control: Control) -> None:
    stage = await started(visit, control)
    if stage.seat is None:
        raise Illegal(refusals.NotSeated())
    card = stage.card().text(*await recap.recap_lines(stage))
    await recap.show_changes(stage, card)
    await visit.show(card.row(*way_back(stage)))


async def show_log(visit: Interacting, control: Control) -> None:
    """Pages are counted from the start, so that they do not shift as the game goes on."""
    stage = await started(visit, control)
    pages: list[list[str]] = [[]]
    for line in stage.lines(await stage.story()):
        if len(pages[-1]) == LOG_LINES or size("\n".join([*pages[-1], line])) > LOG_CHARACTERS:
            pages.append([])
        pages[-1].append(line)
    # The newest page is never nearly empty: it keeps the one before it company if it can.
    if (
        len(pages) > 1
        and len(pages[-1]) < LOG_LINES // 2
        and size("\n".join(pages[-2] + pages[-1])) < LOG_CHARACTERS
    ):
        pages[-2:] = [pages[-2] + pages[-1]]
    number, words = max(1, min(int(control.arg or len(pages)), len(pages))), stage.words
    card = stage.card().text(words("log-title", page=number, pages=len(pages)), *pages[number - 1])
    earlier = button(words("button-earlier"), stage.control(Action.LOG, number - 1), disabled=number == 1)
    later = button(
        words("button-later"), stage.control(Action.LOG, number + 1), disabled=number == len(pages)
    )
    await visit.show(card.row(earlier, later, *way_back(stage)))


async def show_rules(visit: Interacting, control: Control) -> None:
    """Away from a table, the control's `values` names the game."""
    stage = await visit.stage(control.table) if control.table else None
    presenter = stage.presenter if stage else PRESENTERS[control.values]
    words = presenter.words(visit.words.language)
    names = topics.names(words)
    name = next((name for name in [*(visit.chosen or ()), control.arg] if name in names), names[0])
    card = Card(presenter.accent).text(f"### {words(name)}", words(f"{name}.text"))
    card.text(f"-# {words('game-title')} · {words('game-title.credit')}")
    options = [option(words(other), other, chosen=other == name) for other in names]
    card.row(menu(words("rules-topics"), control.then(Action.RULES, name), options))
    following = names[(names.index(name) + 1) % len(names)]
    onward = button(f"{words(following)} ›", control.then(Action.RULES, following))
    await visit.show(card.row(onward, *(way_back(stage) if stage else [])))


async def show_status(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    table, words = stage.table, stage.words
    card = stage.card().text(
        f"### {words('game-title')}",
        words("status-line", table=str(table.id), status=str(table.status), channel=stage.place),
        words("status-players", who=words.join(map(words.name, range(len(table.players))))),
        *option_lines(stage, words),
    )
    if table.rows:
        card.text(*(awaited_lines(stage) if table.status is Status.RUNNING else result_lines(stage)))
        card.text(words("table-seed-hash", hash=seed_hash(table.seed)))
    await visit.show(card.row(*way_back(stage)))


async def send_export(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    stage.sitting.check_over()
    export = await story.export(visit.host.store, stage.sitting, [name.display for name in stage.words.names])
    name = f"{stage.table.game}-{stage.table.id}.json"
    await visit.show(stage.card().text(stage.words("export-ready", file=name)).attach(name, export.write()))


async def show_reason(visit: Interacting, control: Control) -> None:
    reason = await visit.host.store.reason(int(control.arg), visit.person.id)
    if reason is None:
        raise Illegal(NotYourReason())
    if confirming := Control.parse(reason):
        await moves.press(visit, confirming)
        return
    stage = await visit.stage(control.table)
    if stage.seat is not None and stage.table.status is Status.RUNNING:
        await visit.panel(stage, reason)
    else:
        await visit.say(reason)


async def set_dm(visit: Interacting, control: Control) -> None:
    """With no `arg` it only shows the setting, so that a second tap cannot undo the first."""
    user_id, words = visit.person.id, visit.words
    if control.arg in (Dm.ON, Dm.OFF):
        await visit.host.write(lambda batch: batch.update_user(user_id, dm=control.arg))
    now = (await visit.host.store.user(user_id)).dm
    other = Dm.OFF if now is Dm.ON else Dm.ON
    card = Card().text(words(f"dm-{now}" if now in (Dm.ON, Dm.OFF) else "dm-closed"))
    change = button(words(f"button-dm-{other}"), control.then(Action.DM, other))
    await visit.show(card.row(change, *way_back(await visit.stage(control.table))))


def help_card(words: Words) -> Card:
    games = [presenter.words(words.language) for presenter in PRESENTERS.values()]
    lines = [
        words("labelled", label=f"- **{game('game-title')}**", value=game("game-title.about"))
        for game in games
    ]
    buttons = [
        button(game("game-title"), Control(0, Action.RULES, values=game_id))
        for game_id, game in zip(PRESENTERS, games, strict=True)
    ]
    return Card().text(words("help"), *lines, words("help.rules")).row(*buttons)
