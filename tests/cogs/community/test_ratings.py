"""No rating is gained by moderating, by knowing the winds, or by leaving at once."""

import pytest

from host.access import Person
from host.records import Status
from tests.cogs.access.cast import change_server
from tests.cogs.actions import Action
from tests.cogs.games.test_sail_race import upload
from tests.cogs.messages.test_ending import finish, play_turns, resign
from tests.rules.sail_race.test_sheets import SHEET


@pytest.fixture(autouse=True)
def few_pictures(club):
    club.skip_pictures()


async def ratings(club, game_id="energy"):
    board = await club.host.ratings.leaderboard(Person(1, "", "", club.guild.id), game_id)
    return {rated.name: rated.rating for rated in board.rated.values()}


def seat_moderator(club, place=0):
    club.people[place] = club.member("Mod", manage_threads=True)
    return club.people[place]


async def end(club, person):
    return await club.click(person, await club.slash(person, "game end"), Action.END)


@pytest.mark.parametrize("way", ["caretaker", "substitute"])
async def test_a_moderator_gains_nothing_by_unseating_their_opponent(club, way):
    moderator = seat_moderator(club)
    await club.start()
    await play_turns(club, 2)
    await club.click(moderator, await club.slash(moderator, f"game {way}"), "Bob")
    if way == "substitute":
        await club.click(club.people[2], club.table(), "Take over from Bob")
    assert "has ended" in (await end(club, moderator)).text
    assert await ratings(club) == {}


async def test_a_moderator_gains_nothing_by_ending_a_game_that_someone_has_left(club):
    moderator = seat_moderator(club)
    await club.start(people=3)
    await play_turns(club, 2)
    await resign(club, club.people[1])
    await end(club, moderator)
    found = await ratings(club)
    assert found["Cléo"] > found["Mod"] == 1000 > found["Bob"]


async def test_a_moderator_gains_nothing_by_moving_the_table_out_of_their_opponents_sight(club):
    moderator, elsewhere = seat_moderator(club), club.guild.create_text_channel("elsewhere")
    await club.start()
    await play_turns(club, 2)
    await club.slash(moderator, "game move", elsewhere, table="1")
    club.channel = elsewhere
    await resign(club, club.people[1])
    await resign(club, moderator)  # the last to leave comes first
    assert (await ratings(club))["Mod"] == 1000


async def test_a_barred_player_loses_by_resigning_but_not_by_being_kept_from_coming_back(club):
    bob = club.people[1]
    await club.start(people=3)
    await play_turns(club, 2)
    await resign(club, club.people[2])
    await change_server(club, "barred", club.people[2])
    await club.click(bob, await club.slash(bob, "game caretaker"), "Bob")
    await change_server(club, "barred", bob)
    await end(club, club.people[0])
    assert (await club.loaded()).table.status is Status.ENDED
    assert await ratings(club) == {"Ann": 1105, "Cléo": 895}


async def test_a_moderators_offer_that_comes_to_nothing_does_not_excuse_a_later_resignation(club):
    moderator = seat_moderator(club)
    await club.start(people=3)
    await play_turns(club, 2)
    offered = await club.click(moderator, await club.slash(moderator, "game substitute"), "Bob")
    await club.click(moderator, offered, Action.WITHDRAW)
    await resign(club, club.people[1])
    await end(club, moderator)
    assert (await ratings(club))["Bob"] < 1000


async def test_a_moderator_who_only_plays_is_rated_like_anyone(club):
    moderator = seat_moderator(club)
    await club.start()
    await play_turns(club, 2)
    await resign(club, club.people[1])
    await resign(club, moderator)
    assert await ratings(club) == {"Mod": 1105, "Bob": 895}


async def test_a_race_on_an_uploaded_sheet_is_not_rated_nor_is_its_rematch(club):
    ann, bob = club.people[:2]
    await club.lobby("sail-race", course="sprint")
    await upload(club, SHEET.encode())
    await club.click(ann, club.table(), Action.START)
    for is_last in (False, True):
        assert (await finish(club)).table.status is Status.FINISHED
        assert await ratings(club, "sail-race") == {}
        ending = club.table()
        await club.click(ann, ending, Action.REMATCH)
        if is_last:
            await club.click(ann, await club.click(ann, club.table(), Action.SET_UP), "Wind sheet: remove")
        await club.click(bob, ending, Action.REMATCH)
    await finish(club)
    assert (await ratings(club, "sail-race")).keys() == {"Ann", "Bob"}


async def test_leaving_before_ones_second_turn_moves_no_rating(club):
    ann, bob = club.people[:2]
    for turns, played_out in ((0, False), (1, False), (1, True), (2, False)):
        assert await ratings(club) == {}
        await club.start()
        await play_turns(club, turns)
        await resign(club, bob)
        await (finish(club) if played_out else end(club, ann))
    assert await ratings(club) == {"Ann": 1105, "Bob": 895}


async def test_the_leaderboard_has_todays_names_and_nobody_who_has_left(club):
    ann, bob, cleo, dan = club.people[:4]
    await club.start(people=3)
    await finish(club)
    club.env.backend.get_guild(club.guild.id).members[ann.id].nick = "Annette"
    club.guild.remove_member(bob)
    lines = (await club.slash(dan, "leaderboard")).text.splitlines()[1:-1]
    assert [line[:4] for line in lines] == ["` 1`", "` 2`"]
    assert {line.split("**")[1] for line in lines} == {"Annette", "Cléo"}
    club.env.inject_error("GET", f"/guilds/*/members/{cleo.id}", status=403, code=50001)
    assert "Cléo" in (await club.slash(dan, "leaderboard", game="energy")).text


@pytest.mark.parametrize("where", ["dm", None])
async def test_a_finished_lesson_counts_in_its_learners_stats(club, where):
    ann, hall = club.people[0], club.channel
    await club.slash(ann, "learn", where, game="sail-race")
    club.channel = ann.user.dm_channel if where else hall.threads[-1]
    await finish(club)
    for place in ("dm", hall):
        stats = (await club.slash(ann, "stats", place)).text
        assert "1 game" in stats and "rating" not in stats
    assert ("1 game" in (await club.slash(club.people[1], "stats", hall, player=ann)).text) == (not where)
