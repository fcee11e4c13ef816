"""A client may send a suggestion's label in place of its value. Each must read back as that value."""

from itertools import pairwise, product
from types import SimpleNamespace

import pytest

import notation
from cogs.moves import suggestions
from cogs.people.help import _suggest_topics, _topics
from cogs.tables.pages import _choices, _choose
from notation import labels
from notation.chat import Position
from notation.lines import read_line
from render.locale import LANGUAGES
from render.names import Name, shorten
from render.registry import PRESENTERS
from rules.facts import slots
from rules.forms import values_of
from tests.cogs.actions import Action
from tests.notation.fuzzing import every_game, turns

# A name that is another seat's letter, one that holds the separator, and one too long to type.
NAMES = [Name("B"), Name("A · Bob (2)"), Name("Cléo" + " 7 ans" * 16)]


def read_suggested(view, text):
    position = Position(view.presenter, view.scene, view.seat, [view.words.language])
    line = read_line(position, labels.without_effect(view.presenter, view.scene, text))
    return line.move and made(view, line.move)


def read_move(view, text):
    return made(view, notation.read(view.presenter, view.scene, text))


def made(view, draft):
    forms = view.presenter.game.forms(view.scene.view, view.seat)
    [form] = [
        form for form in forms if form.kind is draft.kind and form.fits(draft.values) and not form.blocked
    ]
    return form.make(draft.values)


def views(presenter, language, each):
    """Yield a seeded game's positions, as whoever moved next saw them: up to `each` for a kind of move."""
    played, before = turns(presenter.game), {}
    for earlier, turn in pairwise(played):
        before.setdefault(type(turn.move), []).append((earlier.step.state, turn))
    words = presenter.words(language, NAMES)
    for found in before.values():
        for state, turn in found[:: -(-len(found) // each)]:
            scene = presenter.scene(state, turn.seat, words)
            yield SimpleNamespace(presenter=presenter, scene=scene, words=words, seat=turn.seat), turn.move


def asking(monkeypatch, view, filled=()):
    async def open_forms(ctx, game_id):
        forms = view.presenter.game.forms(view.scene.view, view.seat)
        return [(view, form) for form in forms if not form.blocked]

    monkeypatch.setattr(suggestions, "_open_forms", open_forms)
    return SimpleNamespace(interaction=SimpleNamespace(namespace=dict(filled)))


@every_game
@pytest.mark.parametrize(
    ("language", "each"),
    [("fr", 1), *(pytest.param(language, 8, marks=pytest.mark.exhaustive) for language in LANGUAGES)],
)
async def test_the_label_of_every_move_value_and_page_reads_back(monkeypatch, presenter, language, each):
    moves = values = 0
    for view, move in views(presenter, language, each):
        for label, text in await suggestions.suggest_moves(asking(monkeypatch, view), ""):
            if len(text) <= 100:
                assert read_suggested(view, shorten(label, 100)) == read_move(view, text), label
                moves += 1
        kind, filled = type(move), {}
        for name, slot in slots(kind).items():
            if slot.base is bool or notation.is_text(slot):
                continue
            ctx = asking(monkeypatch, view, filled)
            for label, value in await suggestions.suggest_value(presenter.game.id, kind, slot, ctx, ""):
                sent = shorten(label, 100) if isinstance(value, str) else int(label)
                drafts = [suggestions.draft_of(view, kind, {name: one}) for one in (sent, value)]
                assert drafts[0] == drafts[1], label
                values += 1
            if (given := values_of(move)[name]) is not None:
                is_number = suggestions.option_type(slot) is int
                filled[name.replace("_", "-")] = (
                    given if is_number else notation.spell(view.words.plain, slot, given)
                )
        for page in presenter.pages:
            offered = _choices(view, page)
            assert [_choose(offered, label) for label in offered] == list(offered.values())
    assert moves and values


def first_suggested(game_id):
    view, move = next(views(PRESENTERS[game_id], "en", 1))
    return view, move, notation.write(view.presenter, view.scene, move)


@pytest.mark.parametrize("length", range(80, 125, 4))
def test_a_label_that_is_cut_reads_back(monkeypatch, length):
    view, move, text = first_suggested("sail-race")
    monkeypatch.setattr(type(view.presenter), "effect", lambda *_: ("far (very) " * 20)[:length].strip())
    label = labels.of_move(view.presenter, view.scene, move, text)
    assert len(text) < len(label) <= 100 and read_suggested(view, label) == read_move(view, text)
    assert labels.of_move(view.presenter, view.scene, move, "x" * 98) == "x" * 98


def test_brackets_that_are_not_ours_are_still_read():
    view, _, text = first_suggested("sail-race")
    assert read_suggested(view, f"{text} (unless it rains)") is None


async def test_the_label_of_every_topic_reads_back(club):
    person = SimpleNamespace(id=club.people[0].id, guild_id=0)
    for (game_id, presenter), language in product(PRESENTERS.items(), LANGUAGES):
        interaction = SimpleNamespace(namespace=SimpleNamespace(game=game_id))
        words = presenter.words(language)
        ctx = SimpleNamespace(host=club.host, person=person, words=words, interaction=interaction)
        suggested = await _suggest_topics(ctx, "")
        assert suggested
        for label, value in suggested:
            assert await _topics(ctx, shorten(label, 100), None) == [tuple(value.split("/"))], label


async def test_each_command_takes_its_labels(club):
    club.skip_pictures()
    ann, elsewhere = club.people[0], club.guild.create_text_channel("elsewhere")
    await club.start("sail-race")
    [topic, *_] = await club.suggest(ann, "rules", "topic", "wind")
    by_label, by_value = [await club.slash(ann, "rules", topic=topic[key]) for key in ("name", "value")]
    assert by_label.text == by_value.text and "⚠️" not in by_label.text
    [zone] = await club.suggest(ann, "settings", "zone", "Londres")
    await club.slash(ann, "settings", zone=zone["name"])
    assert (await club.host.accounts.get(ann.id)).zone == zone["value"]

    rows, mover = (await club.loaded()).table.rows, await club.awaited()
    label = next(c["name"] for c in await club.suggest(mover, "move", "move", "") if "(" in c["name"])
    assert "⚠️" not in (await club.slash(mover, "move", move=label + "!")).text
    assert (await club.loaded()).table.rows == rows + 1

    async with club.as_bot():
        await club.host.channels.lose(1)
    [table] = await club.suggest(ann, "game move", "table", "bob")
    assert table["value"] == "1" and "Ann, Bob" in table["name"]
    assert "not a table’s number" in (await club.slash(ann, "game move", elsewhere, table="1 or 2")).text
    await club.slash(ann, "game move", elsewhere, table=table["name"])
    assert club.table(elsewhere).find(Action.LOG)
