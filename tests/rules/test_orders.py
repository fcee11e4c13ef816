"""The contract suite's part on standing orders: random ones, set at random, through the host's own flow."""

import pytest
from msgspec import Raw, json

from cogs.messages.orders import describe
from cogs.runtime.control_ids import Control, pack
from host.records import Agent, Player, Status, Table
from host.tables.changes import flow, orders
from host.tables.changes.change import Change
from players import random_player
from players.registry import player
from render import menus
from render.locale import LANGUAGES
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import tag
from rules.forms import values_of
from rules.registry import GAMES
from rules.saving import codec
from tests.cogs.actions import Action
from tests.rules.kits import kit
from tests.rules.test_contract import NAMES, variants


def table_of_people(game, seats, options, seed, chance=None):
    """A table in memory: its batch is never committed."""
    people = [Player(seat + 1, f"P{seat}") for seat in range(seats)]
    table = Table(1, 1, 1, game.id, "en", Raw(json.encode(options)), people, Status.RUNNING, seed=seed)
    change, chance = Change(table, game), chance or Chance(seed)
    flow.begin(change, game.setup(seats, options, chance), chance)
    return change


def cases():
    for game in (game for game in GAMES.values() if game.orders):
        for number, (label, options) in enumerate(variants(game).items()):
            seats, marks = game.seats[(number + 1) % len(game.seats)], [pytest.mark.exhaustive] * (number > 1)
            yield pytest.param(game, seats, options, id=f"{game.id}-{label}", marks=marks)


@pytest.mark.parametrize(("game", "seats", "options"), list(cases()))
def test_random_orders_have_words_make_legal_moves_and_never_stall_a_game(game, seats, options):
    presenter, chance = PRESENTERS[game.id], Chance.named("orders", seats)
    change = table_of_people(game, seats, options, chance.fork("table").seed)
    assert not {tag(kind) for kind in game.orders} & {tag(kind) for kind in game.moves}
    offered, followed = set(), 0
    for _ in range(20_000):
        if not change.awaited:
            break
        if flow.follow_an_order(change):
            followed += 1
            continue
        seat = chance.below(seats)
        words = presenter.words(chance.pick(LANGUAGES), NAMES[:seats])
        scene = presenter.scene(change.state, seat, words)
        forms = [form for form in game.order_forms(scene.view) if not form.blocked]
        assert len({form.mark for form in forms}) == len(forms)
        form = next((f for f in forms if f.kind not in offered), forms and chance.pick(forms))
        if form and (form.kind not in offered or not chance.below(6)):
            offered.add(form.kind)
            for group in menus.groups([form]):
                captions = [menus.caption(presenter, scene, seat, pick) for pick in group.picks[:10]]
                assert all(label for label, _ in captions) and len(set(captions)) == len(captions)
            order = random_player.fill(form, chance)
            assert (
                len(
                    Control(
                        10**7, Action.PICK, 999, form.mark, pack(form.kind, values_of(order)), "12.10."
                    ).id
                )
                <= 100
            )
            state = json.encode(change.state)
            orders.lodge(change, seat, order, form.key)
            assert json.encode(change.state) == state
        assert all(describe(words, order) for _, order in orders.standing(change, seat))
        for stopped in change.table.players[seat].orders.stopped:
            assert words.fact(codec(game).reason(stopped.family, stopped.reason))
        waiting = [d for d in change.awaited if d.seat not in orders.answers(change)]
        if waiting:
            mover = min(waiting, key=lambda decision: decision.blocking).seat
            level = "casual" if chance.below(4) else "random"
            flow.play(change, mover, player(game.id, level)(game, change.view(mover), chance), Agent.PERSON)
            kit(game).check(change.state)
    assert change.table.status is Status.FINISHED and followed


@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_order_and_recap_figure_has_words(presenter, language):
    game = presenter.game
    words = presenter.words(language, NAMES[: game.seats[1]])
    assert all(
        words(f"order-{tag(kind)}") and words.has(f"order-{tag(kind)}.standing") for kind in game.orders
    )
    state = game.setup(game.seats[1], game.options_form.kind(), Chance.named(0)).state
    assert presenter.figures(presenter.scene(state, 0, words))
