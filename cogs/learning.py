"""`/learn`, and the Hint button."""

import discord
from msgspec import structs

import notation
from cogs import opening
from cogs.card import Card, Style, button, tail
from cogs.controls import Controls
from cogs.ids import Action, Control
from cogs.panel import back
from cogs.visit import Interacting
from host import lobby, refusals
from host.records import Status
from host.thinking import think
from render.registry import PRESENTERS
from render.words import capital
from rules.facts import Illegal
from rules.forms import values_of


async def learn(visit: Interacting, game: str, replacing: int | None = None) -> None:
    interaction, host, presenter = visit.interaction, visit.host, PRESENTERS[game]
    person = structs.replace(visit.person, name=interaction.user.display_name)
    words, channel_id = presenter.words(visit.words.language), interaction.channel_id or 0
    if table_id := await host.store.live_table_in(channel_id):
        table = (await host.load(table_id)).table
        if table.learning and table.seat_of(person.id) is not None:
            if table_id != replacing:
                await _ask_first(visit, table_id, game)
                return
            async with host.change(table_id) as change:
                change.check_running()
                change.close(Status.ENDED)
    if interaction.guild_id:
        apart = not isinstance(interaction.channel, discord.Thread)
        channel_id = await opening.find_room(visit, words, apart)
    async with host.opening(game, interaction.guild_id or 0, channel_id, words.language, person) as change:
        lobby.teach(change, person, presenter.first_game, presenter.first_rivals)
    await visit.show(
        Card(presenter.accent).text(words("learn-opened", channel=(await visit.stage(change.table.id)).place))
    )


async def _ask_first(visit: Interacting, table_id: int, game: str) -> None:
    stage = await visit.stage(table_id)
    words, title = stage.words, PRESENTERS[game].words(stage.words.language)("game-title")
    go_on = button(words("learn-running.stay"), stage.control(Action.PANEL), Style.success)
    switch = button(words("learn-running.leave", game=title), stage.control(Action.LEARN, game), Style.danger)
    await visit.show(stage.card().text(words("learn-running", game=words("game-title"))).row(go_on, switch))


async def learn_again(visit: Interacting, control: Control) -> None:
    if control.arg not in PRESENTERS:
        raise Illegal(refusals.Stale())
    await learn(visit, control.arg, control.table)


async def show_hint(visit: Interacting, control: Control) -> None:
    stage = await visit.stage(control.table)
    sitting, words, presenter, scene = stage.sitting, stage.words, stage.presenter, stage.scene
    seat = sitting.seat(visit.person)
    if not stage.table.hints:
        raise Illegal(refusals.NoHints())
    if not sitting.waits_for(visit.person.id):
        raise Illegal(refusals.NothingToHint())
    given = values_of(move := await think(visit.host.thinkers, sitting, seat, "strong"))
    form = sitting.game.form_for(sitting.state, seat, type(move), given)
    values = form.advance(given, defaults=True)[0]
    events = sitting.game.preview(scene.view, seat, move := form.build(values))
    label, typed = presenter.label(scene.plain, form, values, ()), notation.write(presenter, scene, move)
    if values and label == capital(words(f"move-{form.verb}")):
        label = capital(typed)  # the bare verb would not say which move
    effect = presenter.effect(scene, move, events)
    card = stage.card().text(words("hint", move=words.quote(label)) + (f" ({effect})" if effect else ""))
    if lines := tail(presenter.lines(words, events), 8, 1500):
        card.text(words("hint.result"), *(f"> {line}" for line in lines))
    card.text(words("hint.typed", text=typed))
    play = button(words("hint.play"), Controls(stage, card).control(form, values, Action.SEND), Style.success)
    await visit.show(card.row(play, back(stage)))
