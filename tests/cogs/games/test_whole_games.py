import pytest

from host.records import Status
from rules.energy.facts import Buy, Roll
from rules.energy.state import Programme
from rules.export import Export
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.ways import by_chat, by_controls, by_slash, play


async def assert_won_and_exported(club, wins):
    loaded = await club.loaded()
    outcome, table = loaded.game.outcome(loaded.state), club.table()
    assert loaded.table.status is Status.FINISHED and outcome.by_rules
    assert wins in table.text and loaded.table.seed.hex() in table.text
    # The channel reads as the story, with one live board at the bottom.
    assert [message for message in club.messages() if message.controls or message.raw.attachments] == [table]
    assert club.messages()[-1] == table
    [content] = (await (await club.slash(club.people[5], "game export")).files()).values()
    *_, last = Export.read(content).replay()
    assert last.state == loaded.state


async def test_a_whole_game_by_controls_alone(club):
    club.skip_pictures()
    await club.start(people=2, computers=1)
    await play(club, by_controls)
    await assert_won_and_exported(club, "wins!")


@pytest.mark.exhaustive
async def test_a_whole_game_by_slash_commands_alone(club):
    club.skip_pictures()
    await club.start(people=2, programme=Programme.FREE)
    await play(club, by_slash)
    await assert_won_and_exported(club, "wins!")


@pytest.mark.exhaustive
async def test_a_whole_game_by_chat_alone_in_french_with_a_restart_halfway(club):
    club.skip_pictures()
    club.locale = club.server_locale = "fr"
    await club.start(people=3)
    before = await play(club, by_chat, moves=50)
    await club.restart()
    assert before.table.status is Status.RUNNING and (await club.loaded()).state == before.state
    await play(club, by_chat)
    await assert_won_and_exported(club, "gagne !")


async def test_old_buttons_work_after_a_restart(club):
    await club.start()
    person = await club.awaited()
    panel = await club.click(person, club.table(), Action.PANEL)
    await club.restart()
    await club.click(person, panel, "Roll")
    await club.restart()
    assert (await play(club, by_controls, moves=1)).table.rows == 3


async def test_a_plain_turn_takes_two_taps_and_pings_only_the_next_player(club):
    await club.start()
    while True:
        person, posted = await club.awaited(), club.table()
        taps = await by_controls(club, person, Roll())
        if any(label.startswith("Buy 1") for label in club.table().labels):
            break
        while await club.awaited() == person:
            await play(club, by_controls, moves=1)
    assert club.table() == posted, "the roll edits the message in place"
    assert taps + await by_controls(club, person, Buy(1)) == 2
    following = await club.awaited()
    assert following != person and club.table().pinged == [following.id]
    assert "buys 1" in club.table().text and "rolls" in posted.text and not posted.controls


@pytest.mark.parametrize("hidden", ["hand", "deck"])
async def test_nothing_public_changes_when_only_a_hidden_card_does(tmp_path, monkeypatch, hidden):
    async def public_record(swap):
        async with open_club(tmp_path / str(swap), monkeypatch) as club:
            await club.lobby()
            game = (await club.loaded()).game
            deal = game.deal

            def dealt(*args):
                step = deal(*args)
                pile, deck = step.state.hands[0] if hidden == "hand" else step.state.deck, step.state.deck
                pile[0], deck[-1] = (deck[-1], pile[0]) if swap else (pile[0], deck[-1])
                return step

            async def by_fallback(club, person, _):
                loaded = await club.loaded()
                await by_controls(
                    club, person, game.fallback(game.view(loaded.state, loaded.table.seat_of(person.id)))
                )
                pictures.append(await club.table().files())

            club.monkeypatch.setattr(game, "deal", dealt)
            await club.click(club.people[0], club.table(), Action.START)
            pictures = [await club.table().files()]
            while "A double draws" not in club.table().text:
                await play(club, by_fallback, moves=1, level="random")
            loaded = await play(club, by_fallback, moves=3, level="random")
            return club.public_requests(), pictures, loaded.state.hands

    *first, first_hands = await public_record(False)
    *second, second_hands = await public_record(True)
    assert first_hands != second_hands
    assert first == second
