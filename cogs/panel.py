"""The private panel: a player's hand, what they missed and what they can do. A DM adds the board."""

from collections.abc import Sequence

from discord import ui

from cogs.card import Card, Item, Style, button, tail
from cogs.controls import Controls, field_about
from cogs.ids import Action
from cogs.lobby_message import sends_hands
from cogs.stage import Stage
from cogs.table_message import awaited_lines, result_lines
from host.records import Dm, Status
from render import menus
from render.menus import PANEL_BUTTONS, Pick
from render.words import capital
from rules.facts import Move, slots
from rules.forms import Form, Values

RECAP_LINES, RECAP_CHARACTERS, BLOCKED_LINES = 8, 1100, 8


async def panel_card(
    stage: Stage, note: str = "", direct: bool = False, page: int = 0, in_words: bool = False
) -> Card:
    seat, words, card = stage.seat, stage.words, stage.card()
    assert seat is not None
    player, running = stage.table.players[seat], stage.table.status is Status.RUNNING
    if direct:
        card.text(words("panel-title", game=words("game-title"), channel=f"<#{stage.table.channel_id}>"))
    if not player.briefed and running:
        card.text(words("panel-goal"), *(f"- {line}" for line in words("game-title.goal").splitlines()))
    if recap := tail(stage.lines(await stage.story(max(1, player.last_row))), RECAP_LINES, RECAP_CHARACTERS):
        card.text(*(f"> {line}" for line in recap))
    if direct:
        await stage.board(card)
    drawn = not in_words and await _hand(stage, card)
    card.text(*(stage.presenter.hand_text if drawn else stage.presenter.hand_twin)(stage.scene))
    more = []
    if running:
        more = _moves(stage, card, note, page)
    else:
        card.text(note, *result_lines(stage))
    return card.row(*more, *_ways_out(stage, direct))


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
        card, "hand", lambda: [presenter.hand(scene.drawn)], presenter.hand_twin(scene.plain)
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
    card.text(*(f"-# 🚫 {line}" for line in list(dict.fromkeys(blocked))[:BLOCKED_LINES]), note)
    mine = [
        words.fact(decision.ask, "you") for decision in stage.sitting.awaited if decision.seat == stage.seat
    ]
    card.text(*([words("panel-you", what=what) for what in mine] or awaited_lines(stage)))
    groups = menus.groups(forms)
    if not Controls(stage, card).groups(groups, page):
        return []
    following = page + 1 if (page + 1) * PANEL_BUTTONS < len([g for g in groups if not g.listed]) else 0
    return [button(words("button-more"), stage.control(Action.PANEL, following), Style.primary)]


def _ways_out(stage: Stage, direct: bool) -> list[Item]:
    words = stage.words
    buttons = [
        button(words("button-refresh"), stage.control(Action.PANEL)),
        button(words("button-rules"), stage.control(Action.RULES)),
    ]
    if direct:
        buttons.append(ui.Button(label=words("button-table"), url=stage.url))
    if sends_hands(stage):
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
    card.text(stage.words("panel-you", what=field_about(stage.words, pick.open)))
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
