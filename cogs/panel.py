"""The private panel: a player's hand, what they missed and what they can do. A DM adds the board."""

from collections.abc import Sequence
from functools import partial

from discord import ui

from cogs.card import Card, Item, Style, button, tail
from cogs.controls import Controls, field_about
from cogs.ending import result_lines
from cogs.ids import Action, Control
from cogs.lessons import lesson_lines
from cogs.lobby_message import sends_hands
from cogs.recap import last_row, recap_lines
from cogs.stage import Stage
from cogs.standing_orders import order_forms, stopped_lines
from cogs.table_affairs import affairs
from cogs.table_message import awaited_lines
from host.records import Dm, Status
from render import menus
from render.menus import Pick
from render.words import capital
from rules.facts import Move, slots
from rules.forms import Form, Values

BLOCKED_LINES = 8


async def panel_card(
    stage: Stage, note: str = "", afar: bool = False, page: int = 0, in_words: bool = False
) -> Card:
    """`afar` is away from the table's channel, where the board is not in sight."""
    seat, words, card = stage.seat, stage.words, stage.card()
    assert seat is not None
    player, running = stage.table.players[seat], stage.table.status is Status.RUNNING
    if afar:
        card.text(words("panel-title", game=words("game-title"), channel=stage.place))
    if not player.briefed and running and not stage.table.learning:
        card.text(words("panel-goal"), *(f"- {line}" for line in words("game-title.goal").splitlines()))
    card.text(*await recap_lines(stage))
    if afar:
        await stage.board(card)
    drawn = not in_words and await _hand(stage, card)
    card.text(*(stage.presenter.hand_text if drawn else stage.presenter.hand_twin)(stage.scene))
    if not running:
        return card.text(note, *result_lines(stage)).row(*_ways_out(stage, afar))
    lines, buttons = affairs(stage)
    card.text(*stopped_lines(stage), *lines)
    more = _moves(stage, card, note, page)
    return card.fill([*more, *buttons, *await _aids(stage), *_ways_out(stage, afar)])


async def _aids(stage: Stage) -> list[Item]:
    assert stage.seat is not None
    words, player, host, buttons = (
        stage.words,
        stage.table.players[stage.seat],
        stage.services.host,
        list[Item](),
    )
    assert player.user_id
    if stage.table.hints and stage.sitting.waits_for(player.user_id):
        buttons.append(button(words("button-hint"), stage.control(Action.HINT)))
    # A first game is played move by move, unless an order is already standing.
    if stage.sitting.game.orders and (player.orders or not stage.table.learning):
        # On a player's own turn, only moves are blue.
        quiet = stage.sitting.waits_for(player.user_id) or all(form.quiet for form in order_forms(stage))
        style = Style.secondary if quiet else Style.primary
        buttons.append(
            button(words("button-orders", count=len(player.orders)), stage.control(Action.ORDERS), style)
        )
    if not stage.sitting.waits_for(player.user_id):
        others = [
            id for id in await host.store.tables_of(player.user_id, Status.RUNNING) if id != stage.table.id
        ]
        waiting = [s.table.id for s in await host.load_all(others[::-1]) if s.waits_for(player.user_id)]
        buttons += [
            button(words("button-next-table"), Control(id, Action.PANEL), Style.success) for id in waiting[:1]
        ]
    if page := next((page for page in stage.presenter.pages if not page.file), None):
        buttons.append(button(words("button-look-up"), stage.control(Action.PAGE, page.name)))
    if player.last_row > player.first_row and not stage.table.pause:
        buttons.append(button(words("button-undo"), stage.control(Action.UNDO, player.last_row)))
    if not stage.table.learning and any(entry.number > last_row(stage) for entry in stage.recent):
        buttons.append(button(words("button-changes"), stage.control(Action.CHANGES)))
    return buttons


async def note_shown(stage: Stage) -> None:
    """Call once a panel has arrived: the goal is told only in the first."""
    if stage.seat is not None and not stage.table.players[stage.seat].briefed:
        async with stage.services.host.change(stage.table.id) as change:
            change.table.players[stage.seat].briefed = True


async def closed_dm_note(stage: Stage, user_id: int) -> str:
    host = stage.services.host
    if (await host.store.user(user_id)).dm is not Dm.REFUSED:
        return ""
    await host.write(lambda batch: batch.update_user(user_id, dm=Dm.CLOSED))
    return stage.words("dm-closed")


async def _hand(stage: Stage, card: Card) -> bool:
    scene, presenter = stage.scene, stage.presenter
    return await stage.draw(
        card, "hand", partial(presenter.hand, scene.drawn), presenter.hand_twin(scene.plain)
    )


def _moves(stage: Stage, card: Card, note: str, page: int) -> list[Item]:
    assert stage.seat is not None
    scene, words = stage.scene, stage.words
    forms = stage.sitting.game.forms(scene.view, stage.seat)
    blocked = [
        words(
            "labelled",
            label=stage.presenter.label(scene, form, form.fixed, ()),
            value=words.fact(form.blocked),
        )
        for form in forms
        if form.blocked
    ]
    card.text(*(f"-# 🚫 {line}" for line in list(dict.fromkeys(blocked))[:BLOCKED_LINES]))
    card.text(*lesson_lines(stage), note)
    mine = [
        words.fact(decision.ask, "you") for decision in stage.sitting.awaited if decision.seat == stage.seat
    ]
    card.text(*([words("panel-you", what=what) for what in mine] or awaited_lines(stage)))
    if mine and (deadline := stage.sitting.deadline(stage.seat)):
        card.text("-# ⏳ " + capital(words("table-deadline", at=f"<t:{int(deadline)}:R>")))
    following = Controls(stage, card).groups(menus.groups([] if stage.table.pause else forms), page)
    if following is None:
        return []
    return [button(words("button-more"), stage.control(Action.PANEL, following), Style.primary)]


def _ways_out(stage: Stage, afar: bool) -> list[Item]:
    words = stage.words
    buttons = [
        button(words("button-refresh"), stage.control(Action.PANEL)),
        button(words("button-rules"), stage.control(Action.RULES)),
    ]
    if afar:
        buttons.append(ui.Button(label=words("button-table"), url=stage.url))
    if afar and sends_hands(stage):
        buttons.append(button(words("button-dm"), stage.control(Action.DM)))
    return buttons


def back(stage: Stage) -> Item:
    return button(stage.words("button-back"), stage.control(Action.PANEL))


def _heading(stage: Stage, form: Form[Move]) -> str:
    return "**" + stage.words.quote(stage.presenter.label(stage.scene.plain, form, form.fixed, ())) + "**"


def _chosen(stage: Stage, form: Form[Move], values: Values) -> str:
    shown = [name for name in form.fields if values.get(name) is not None]
    return " ".join(stage.words.value(slots(form.kind)[name], values[name]) for name in shown)


async def step_card(stage: Stage, pick: Pick, note: str = "", page: int = 0) -> Card:
    """Part of the way through a move."""
    assert pick.open
    card, chosen = stage.card(), _chosen(stage, pick.form, pick.values)
    await _hand(stage, card)
    card.text(_heading(stage, pick.form) + (f" · {capital(chosen)}" if chosen else ""), note)
    card.text(*lesson_lines(stage), stage.words("panel-you", what=field_about(stage.words, pick.open)))
    Controls(stage, card).step(pick, page)
    return card.row(back(stage))


def sheet_card(stage: Stage, form: Form[Move], values: Values, note: str = "") -> Card:
    assert stage.seat is not None
    card, words = stage.card(), stage.words
    events = stage.sitting.game.preview(stage.scene.view, stage.seat, form.build(values))
    effect = stage.presenter.effect(stage.scene, form.build(values), events)
    card.text(_heading(stage, form), *(f"> {line}" for line in stage.presenter.lines(words, events)), effect)
    card.text(note, words("sheet-hint"))
    controls = Controls(stage, card)
    controls.sheet(form, values)
    send = button(words("button-send"), controls.control(form, values, Action.SEND), Style.success)
    return card.row(send, back(stage))


def edit_card(stage: Stage, form: Form[Move], values: Values, name: str, page: int) -> Card:
    card = stage.card().text(
        _heading(stage, form), stage.words("panel-you", what=field_about(stage.words, name))
    )
    controls = Controls(stage, card)
    controls.edit(form, values, name, page)
    return card.row(
        button(stage.words("button-back"), controls.control(form, values, Action.PICK).then(Action.PICK, "-"))
    )


def confirm_card(stage: Stage, form: Form[Move], values: Values, warnings: Sequence[str]) -> Card:
    assert stage.seat is not None
    card, words = stage.card(), stage.words
    events = stage.sitting.game.preview(stage.scene.view, stage.seat, form.build(values))
    card.text(*(f"⚠️ {warning}" for warning in warnings), words("confirm-result"))
    card.text(*(f"> {line}" for line in tail(stage.presenter.lines(words, events), 12, 2000)))
    sure = Controls(stage, card).control(form, values, Action.SURE)
    return card.row(button(words("button-confirm"), sure, Style.danger), back(stage))
