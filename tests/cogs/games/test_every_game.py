"""What the contract gives to any game with no Discord code of its own."""

import pytest

import notation
from host.records import Status
from render.registry import PRESENTERS
from render.words import dashed
from rules.facts import slots, tag
from tests.cogs.ways import as_option, by_chat, by_slash, play

games = pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)


async def by_slash_after_autocomplete(club, person, move):
    game = (await club.loaded()).game
    assert await club.suggest(person, "move", "move", "")
    words, earlier = (
        PRESENTERS[game.id].words("en", (await club.view(1)).words.names).plain,
        {},
    )
    for name, slot in slots(type(move)).items():
        value, option = getattr(move, name), dashed(name)
        if value is not None and not notation.is_text(slot):
            if slot.base is not bool:
                assert await club.suggest(person, f"{game.command} {tag(move)}", option, "", **earlier), (
                    move,
                    name,
                )
            earlier[option] = as_option(words, slot, value)
    await by_slash(club, person, move)


@games
@pytest.mark.parametrize(
    ("way", "locale"), [(by_slash_after_autocomplete, "fr"), (by_chat, "en-US"), (by_chat, "fr")]
)
@pytest.mark.parametrize("moves", [6, pytest.param(120, marks=pytest.mark.exhaustive)])
async def test_moves_can_be_typed(club, presenter, way, locale, moves):
    club.skip_pictures()
    club.locale = club.server_locale = locale
    await club.start(presenter.game.id, people=3)
    loaded = await play(club, way, moves, "random")
    assert loaded.table.rows > moves or loaded.table.status is Status.FINISHED


@games
async def test_every_page_opens_for_a_spectator(club, presenter):
    club.skip_pictures()
    await club.start(presenter.game.id, computers=1)
    for command in [
        "board",
        "log",
        "game status",
        "rules",
        *(f"{presenter.game.command} {p.name}" for p in presenter.pages),
    ]:
        assert "⚠️" not in (await club.slash(club.people[5], command)).text
