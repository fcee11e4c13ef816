"""The real bot hosts the example, with no code of its own in host/ or cogs/."""

import pytest

from docs.example import game as rules
from docs.example.game import Board, Play, State, Took
from host.records import Status
from rules.chance import Chance
from rules.contract import Step
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.ways import by_chat, by_controls, by_slash, play
from tests.example.conftest import GAME, registration
from tests.players.test_strong import Inline


def test_the_second_highest_card_scores_the_highest_and_leads():
    state = State(Board([[9], [20], []], [0, 0, 0], turn=2), [[1], [2], [3, 4]])
    step = GAME.play(state, 2, Play(4), Chance.named(0))
    assert step.events[-1] == Took(0, 20)
    assert (step.state.board.scores, step.state.board.turn) == ([20, 0, 0], 0)


@pytest.mark.parametrize(("way", "locale"), [(by_controls, "en-US"), (by_slash, "fr"), (by_chat, "fr")])
async def test_a_whole_game(club, way, locale):
    club.skip_pictures()
    club.locale = club.server_locale = locale
    await club.start(GAME.id, people=2, computers=1)
    loaded = await play(club, way)
    assert loaded.table.status is Status.FINISHED and loaded.state.board.done == rules.TRICKS
    assert "🏆" in club.table().text


async def test_chat_is_understood_with_no_word_of_the_games_own(club):
    club.skip_pictures()
    await club.start(GAME.id)
    person, before = await club.awaited(), await club.loaded()
    card = before.state.hands[before.awaited[0].seat][0]
    assert (await club.say(person, f"maybe the {card}", "dm")).labels[0].startswith(f"Play {card}")
    await club.say(person, f"ok I'll go with the {card} thanks", "dm")
    assert (await club.loaded()).state.board.played[before.awaited[0].seat] == [card]


async def test_a_first_game_is_finished_on_hints(club, monkeypatch):
    # A worker process imports the registries afresh, without the example.
    monkeypatch.setattr(club.host.worker, "run", Inline().run)
    club.skip_pictures()
    ann = club.people[0]
    await club.slash(ann, "learn", game=GAME.id)
    room = club.channel.threads[-1]
    shown = await club.click(ann, club.table(room), Action.PANEL)
    assert "Come second" in shown.text
    for _ in range(rules.TRICKS):
        hint = await club.click(ann, shown, Action.HINT)
        assert "A good move: **Play " in hint.text
        shown = await club.click(ann, hint, Action.SEND)
        assert "Come second" not in shown.text
    assert (await club.loaded(room)).table.status is Status.FINISHED


async def test_the_channel_sees_the_same_whatever_is_held(registered, tmp_path, monkeypatch):
    async def watch(kept):
        def deal(seats, options, chance):
            return Step(State(Board([[], []], [0, 0]), [[1, *kept[:4]], [2, *kept[4:]]]), [])

        monkeypatch.setattr(GAME, "deal", deal)
        (folder := tmp_path / str(kept[0])).mkdir()
        async with open_club(folder, monkeypatch) as club:
            await club.start(GAME.id)
            first, pictures = await club.awaited(), []
            panel = await club.click(first, club.table(), Action.PANEL)
            assert f"You hold 1, {kept[0]}, " in panel.text and await panel.files()
            assert any(f"You hold 1, {kept[0]}, " in dm.text for dm in club.dms(first))
            refusal = await club.say(first, f"{club.mention} play 24")
            assert "not hold the 24" in (await club.click(first, refusal, Action.WHY)).text
            for way, card in ((by_controls, 1), (by_slash, 2)):
                await way(club, await club.awaited(), Play(card))
                pictures += (await club.table().files()).values()
            assert pictures
            return club.public_requests(), pictures

    assert await watch(range(3, 11)) == await watch(range(13, 21))


async def test_it_is_offered_only_while_registered(tmp_path, monkeypatch):
    async def offered():
        async with open_club(tmp_path, monkeypatch) as club:
            tree = club.env.bot.tree
            commands = str([command.to_dict(tree) for command in tree.get_commands()])
            return GAME.id in commands, "Runner-up" in (await club.slash(club.people[0], "help")).labels

    with registration():
        assert await offered() == (True, True)
    assert await offered() == (False, False)
