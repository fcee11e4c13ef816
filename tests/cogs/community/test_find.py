"""`/game find`, from a search to a table that starts by itself."""

import pytest

from host.hours import DAY, HOUR
from host.records import Status
from tests.cogs.actions import Action
from tests.cogs.people.test_privacy import erase, found_in_files
from tests.cogs.tables.test_clocks import setting
from tests.cogs.ways import by_controls, play


@pytest.fixture(autouse=True)
def quick(club):
    club.skip_pictures()


async def search(club, *people, game="energy", **options):
    return [await club.slash(person, "game find", game=game, **options) for person in people][-1]


async def tables(club):
    return [await club.loaded(thread) for thread in club.channel.threads]


async def wait_past(club, days):
    """A day at a time: on a busy machine, a week of the queue's rounds outlasts simcord's patience."""
    for seconds in [*[DAY] * days, HOUR]:
        await club.wait(seconds)


def ids(*people):
    return {person.id for person in people}


async def searching(club):
    return {each.user_id for each in await club.host.store.searches.on_server(club.guild.id)}


async def avoid(club, person, other):
    panel = await club.click(person, await club.slash(person, "game find"), "Avoid")
    await club.choose(person, panel, "find", other)


async def test_three_taps_make_a_search_and_the_fourth_searcher_starts_a_game(club):
    ann, *others = club.people[:4]
    panel = await club.slash(ann, "game find")
    assert "at least one game" in (await club.click(ann, panel, "Search")).text
    await club.choose(ann, panel, "find", "sail-race", "energy")
    await club.click(ann, panel, "Search")
    assert "Searching" in panel.text and "Nobody else" in panel.text
    assert "2 other people are waiting" in (await search(club, *others[:2], game="sail-race")).text
    assert "✅" in (await search(club, others[2], game="sail-race")).text
    [loaded], [thread] = await tables(club), club.channel.threads
    assert loaded.table.status is Status.RUNNING and {*club.table(thread).pinged} == ids(ann, *others)
    assert loaded.options.photo_finish and loaded.options.start_line and not await searching(club)
    again = await club.click(ann, await club.slash(ann, "game find"), "Search")
    assert "Le Jeu de l’Énergie or Sail Race" in again.text
    assert "over" in (await club.click(ann, again, "Stop")).text and not await searching(club)


@pytest.mark.exhaustive
async def test_a_lone_searcher_is_offered_computers_then_asked_again_and_at_last_let_go(club):
    ann, bob = club.people[:2]
    await search(club, ann)
    await search(club, bob, game="ssii")
    await club.wait(DAY + HOUR)
    assert club.dms(ann)[-1].raw.content.startswith("There is no full table yet")
    await club.click(bob, club.dms(bob)[-1], "Play with computers")
    [loaded] = await tables(club)
    assert [player.user_id or player.computer for player in loaded.table.players] == [bob.id, *["casual"] * 3]
    await club.wait(DAY)
    question = club.dms(ann)[-1]
    await search(club, *club.people[2:5])
    assert "still want" in question.text and len(await tables(club)) == 1
    await club.click(ann, question, "Keep searching")
    assert ann.id in (await tables(club))[1].table.people.values()
    await search(club, club.people[5], game="sail-race")
    await wait_past(club, days=7)
    assert "ended after a week" in club.dms(club.people[5])[-1].text
    # Nobody has moved at Ann's table, so its last player has been left alone, and is back in the queue.
    [alone] = (await tables(club))[1].table.people.values()
    assert await searching(club) == {alone}


async def test_someone_who_takes_no_dms_is_asked_in_the_channel(club):
    await setting(club, club.people[0], "dm", "off")
    await search(club, club.people[0])
    await club.wait(DAY + HOUR)
    assert club.messages()[-1].pinged == [club.people[0].id] and not club.dms(club.people[0])


@pytest.mark.exhaustive
async def test_a_search_sleeps_through_a_holiday(club):
    ann = club.people[0]
    await setting(club, ann, "holiday", "9")
    assert "holiday" in (await search(club, ann)).text
    await search(club, *club.people[1:4])
    assert not await tables(club)
    await wait_past(club, days=10)
    assert "still want" in club.dms(ann)[-1].text and len(club.dms(ann)) == 1


@pytest.mark.parametrize("why", ["avoided", "barred", "left", "erased"])
async def test_some_people_are_never_matched(club, why):
    ann, *others = club.people[:5]
    await search(club, ann)
    if why == "avoided":
        await avoid(club, others[1], ann)
    elif why == "barred":
        async with club.as_bot(), club.host.store.writing() as batch:
            batch.update_server(club.guild.id, barred=[ann.id])
    elif why == "left":
        club.env.backend.remove_member(club.guild.id, ann.id)
    else:
        await erase(club, ann)
        assert found_in_files(club, ann.id) == []
    shown = await search(club, *others[:3])
    assert not await tables(club) and "avoid" not in shown.text
    await search(club, others[3])
    [loaded] = await tables(club)
    apart = others[1] if why == "avoided" else ann
    assert {*loaded.table.people.values()} == ids(ann, *others) - ids(apart)
    assert await searching(club) == (ids(apart) if why == "avoided" else set())


@pytest.mark.parametrize("kind", ["ordinary", "hints", "pace", "options", "avoided"])
async def test_a_search_fills_an_ordinary_public_lobby(club, kind):
    ann, bob = club.people[:2]
    await club.lobby(people=1, **{"round_limit": 40} if kind == "options" else {})
    if kind == "hints":
        await club.click(ann, await club.click(ann, club.table(), Action.SET_UP), Action.HINTS)
    if kind == "avoided":
        await avoid(club, ann, bob)
    await search(club, bob, pace="relaxed" if kind == "pace" else "daily")
    assert ((await club.loaded()).table.seat_of(bob.id) is not None) == (kind == "ordinary")
    if kind == "ordinary":
        await club.wait(2 * DAY + HOUR)  # so that no clock starts on someone who has forgotten
        assert (await club.loaded()).table.seat_of(bob.id) is None and "still want" in club.dms(bob)[-1].text


async def test_a_search_fills_a_large_lobby_until_it_starts_but_never_a_rematch(club):
    await club.lobby("ssii", people=4)
    await search(club, *club.people[4:6], game="ssii")
    assert (await club.loaded()).table.status is Status.RUNNING
    await club.click(
        mod := club.member("Mo", manage_threads=True), await club.slash(mod, "game end"), Action.END
    )
    room = club.guild.create_text_channel("more")
    await club.start(where=room)
    await club.click(mod, await club.slash(mod, "game end", room), Action.END)
    await club.click(club.people[0], club.table(room), Action.REMATCH)
    await search(club, club.people[6])
    assert len((await club.loaded(room)).table.players) == 1


async def test_a_no_show_is_replaced_and_nothing_is_rated(club):
    await search(club, *club.people[:4])
    [club.channel], spare = club.channel.threads, club.people[4]
    first, absent = await club.loaded(), await club.awaited()
    await club.wait(DAY / 2)
    await search(club, spare)
    await club.wait(DAY / 2 + 60)
    second = await club.loaded()
    assert second.table.id != first.table.id and second.table.status is Status.RUNNING
    assert {*second.table.people.values()} == ids(*club.people[:5]) - ids(absent)
    assert {control.table for control, _ in club.messages()[-1].controls} == {second.table.id}
    assert await club.host.store.read("SELECT * FROM results") == []
    assert (await club.host.accounts.get(absent.id)).abandoned == 1
    absent = await club.awaited()
    await club.wait(DAY + DAY / 2 + 120)  # with nobody in the queue, the others play on their own
    third = (await club.loaded()).table
    assert (
        third.status is Status.RUNNING and len(third.players) == 3 and absent.id not in third.people.values()
    )


async def test_someone_whom_a_no_show_leaves_alone_goes_back_to_the_queue(club):
    pair = club.people[:2]
    await search(club, *pair)
    await club.wait(DAY + HOUR)
    for person in pair:
        await club.click(person, club.dms(person)[-1], "A table of two")
    absent = await club.awaited(*club.channel.threads)
    await club.wait(DAY + DAY / 2 + HOUR)
    assert await searching(club) == ids(*pair) - ids(absent)
    await search(club, *club.people[2:5])
    assert {*(await tables(club))[1].table.people.values()} == ids(*club.people[:5]) - ids(absent)


async def test_whoever_keeps_abandoning_is_matched_to_fewer_and_earns_it_back(club):
    ann, bob = club.people[:2]
    for _ in range(3):
        await club.start()
        for person in (ann, bob):
            await club.click(person, await club.slash(person, "game resign"), Action.RESIGN)
    await club.start(round_limit=10)
    shown = (await search(club, ann)).text
    assert "waits until you have no game" in shown and "left 3 more games" in shown
    await play(club, by_controls)
    shown = (await club.slash(ann, "game find")).text
    assert "Searching" in shown and "2 games at a time" in shown


async def test_a_seat_left_at_a_table_of_strangers_is_offered_to_searchers(club):
    await search(club, *club.people[:4])
    await search(club, keen := club.people[4])
    [thread] = club.channel.threads
    await club.click(club.people[0], await club.slash(club.people[0], "game resign", thread), Action.RESIGN)
    [offer] = club.dms(keen)
    await club.click(keen, offer, "dmseat")
    assert (await club.loaded(thread)).table.seat_of(keen.id) == 0 and not await searching(club)


async def test_a_table_that_loses_a_player_before_it_has_a_thread_starts_only_once_it_has_one(club):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=503)
    await search(club, *club.people[:4])
    await club.click(club.people[0], await club.slash(club.people[0], "game find"), "Stop")
    await search(club, club.people[4])
    await club.wait(HOUR)
    [loaded] = await tables(club)
    assert loaded.table.status is Status.RUNNING and {*loaded.table.people.values()} == ids(*club.people[1:5])


async def test_a_thread_that_is_refused_drops_nobody_and_is_told_to_the_owner(club):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=400, code=160006)
    await search(club, *club.people[:4])
    assert not await tables(club) and await searching(club) == ids(*club.people[:4])
    assert any("could not open a thread" in str(request.json) for request in club.env.http_requests)
    await club.wait(7 * HOUR)
    [loaded] = await tables(club)
    assert loaded.table.status is Status.RUNNING
