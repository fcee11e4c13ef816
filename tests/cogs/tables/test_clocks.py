import pytest

from host.hours import DAY, HOUR
from host.records import Pace, PauseReason, Status
from rules.energy.facts import Roll
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.cogs.sending.test_delivery import SILENT, finish_turn
from tests.cogs.ways import by_controls, play


@pytest.fixture(autouse=True)
def few_pictures(club):
    club.skip_pictures()


async def setting(club, person, name, value):
    card = await club.slash(person, "settings")
    [control] = [control for control, _ in card.controls if control.arg == name]
    return await club.choose(person, card, control.id, str(value))


async def start_at(club, pace, people=2):
    await club.lobby(people=people)
    await club.choose(
        club.people[0], await club.click(club.people[0], club.table(), Action.SET_UP), Action.PACE, pace
    )
    await club.click(club.people[0], club.table(), Action.START)


def about(time):
    return pytest.approx(time, rel=0, abs=2)


def story(club):
    return "\n".join(message.text for message in club.messages())


def pings(club):
    """Every mention that notified someone, in order."""
    sent = [body for method, body in club.public_requests() if method == "POST"]
    return [int(user) for body in sent for user in body.get("allowed_mentions", {}).get("users", ())]


async def deadline(club):
    loaded = await club.loaded()
    return loaded.deadline(loaded.awaited[0].seat)


@pytest.mark.parametrize(("pace", "seconds"), [(Pace.LIVE, 600), (Pace.DAILY, DAY), (Pace.RELAXED, 3 * DAY)])
async def test_the_table_shows_one_deadline_for_a_whole_turn(club, pace, seconds):
    await start_at(club, pace)
    shown = f"<t:{int(club.now + seconds)}:R>"
    assert shown in club.table().text
    await club.wait(60)
    await by_controls(club, await club.awaited(), Roll())
    assert shown in club.table().text


async def test_with_no_clock_nothing_happens_for_three_days(club):
    await start_at(club, Pace.NONE)
    before = club.table()
    await club.wait(3 * DAY - 60)
    assert club.table() == before and "<t:" not in before.text


async def test_one_reminder_then_one_miss_each_once_across_restarts(club):
    await club.start()
    late = await club.awaited()
    for hours in (19, 1, 1, 2):
        await club.wait(hours * HOUR)
        await club.restart()
    assert pings(club) == [late.id, late.id] and "⏰" in club.table().text
    await club.wait(HOUR + 5)
    await club.restart()
    await club.wait(HOUR)
    assert story(club).count("Time ran out") == 1 and "passes" in story(club)
    assert pings(club) == [late.id, late.id, (await club.awaited()).id] and await club.awaited() != late


async def test_two_misses_in_a_row_bring_a_caretaker_and_one_tap_takes_the_seat_back(club):
    await club.start()
    late = await club.awaited()
    seat = (await club.loaded()).table.seat_of(late.id)
    for misses in (True, False, True):
        await (club.wait_for_deadline() if misses else finish_turn(club))
        await finish_turn(club)
    assert not (await club.loaded()).table.players[seat].away
    await club.wait_for_deadline()
    await play(club, by_controls, moves=6)
    assert (await club.loaded()).table.players[seat].away and "keeping a seat" in club.table().text
    assert "no seat" in (await club.click(club.people[5], club.table(), Action.COME_BACK)).text
    await club.click(late, club.table(), Action.COME_BACK)
    await finish_turn(club)
    assert await club.awaited() == late and club.table().pinged == [late.id]


async def test_a_table_where_nobody_moves_pauses_at_the_third_deadline(club):
    await club.start(people=3)
    await club.wait(30 * DAY)
    table = (await club.loaded()).table
    assert table.pause is PauseReason.IDLE and story(club).count("Time ran out") == 2
    assert sorted(club.table().pinged) == [person.id for person in club.people[:3]]
    await club.click(club.people[2], club.table(), "Resume")
    assert await deadline(club) == about(club.now + DAY) and club.table().pinged


async def test_computers_do_not_play_out_a_game_whose_only_person_is_away(club):
    await club.start(people=1, computers=2)
    await club.wait(30 * DAY)
    loaded = await club.loaded()
    assert loaded.table.pause and loaded.state.board.round <= 3
    assert "Roll the dice" in (await club.click(club.people[0], club.table(), Action.COME_BACK)).labels


async def test_a_moderator_who_was_away_resumes_like_any_player(club):
    club.people[0] = boss = club.member("Boss", manage_threads=True)
    await club.start(people=1, computers=1)
    await club.wait(30 * DAY)
    await club.click(boss, club.table(), "Resume")
    assert (await club.loaded()).waits_for(boss.id)


async def test_quiet_hours_stop_the_clock_and_hold_the_ping_until_morning(club):
    await club.wait(-club.now % DAY + 22 * HOUR)  # 23:00 in Paris, in January
    for person in club.people[:2]:
        await club.slash(person, "settings", zone="  PARÎS ")
        assert "Europe/Paris, where it is now 23:00" in (await setting(club, person, "from", 22)).text
    await club.start()
    assert await deadline(club) == about(club.now + (8 + 15 + 9 + 9) * HOUR)
    await club.wait(8 * HOUR - 60)
    assert pings(club) == []
    await club.wait(120)
    assert pings(club) == [(await club.awaited()).id]


async def test_a_holiday_puts_off_the_turn_in_progress(club):
    await club.start()
    await club.wait(HOUR)
    await setting(club, await club.awaited(), "holiday", 5)
    assert await deadline(club) == about(club.now // DAY * DAY + 6 * DAY + 23 * HOUR)
    assert f"<t:{int(await deadline(club))}:R>" in club.table().text
    await club.wait(5 * DAY)
    assert len(pings(club)) == 1 and "Time ran out" not in story(club)


async def test_a_holiday_taken_during_a_pause_holds_the_clock_once_play_resumes(club):
    await club.start()
    moderator = club.member("Mod", manage_threads=True)
    await club.slash(moderator, "game pause")
    await club.wait(3 * DAY)
    await setting(club, await club.awaited(), "holiday", 5)
    await club.slash(moderator, "game resume")
    assert await deadline(club) == about(club.now // DAY * DAY + 7 * DAY)


async def test_a_holiday_holds_a_clock_that_was_put_by(club):
    await club.start()
    person = await club.awaited()
    await finish_turn(club)
    traveller = await club.awaited()
    await club.slash(person, "game undo")
    assert await club.awaited() == person
    await setting(club, traveller, "holiday", 5)
    await finish_turn(club)
    assert await deadline(club) == about(club.now // DAY * DAY + 7 * DAY)


async def test_downtime_does_not_push_a_deadline_into_the_night(club):
    await club.wait(-club.now % DAY + 21 * HOUR)
    await club.start()
    await club.wait(23 * HOUR)
    await setting(club, await club.awaited(), "from", 22)
    await club.wait(await deadline(club) - club.now - HOUR)
    await club.stop_for(-club.now % DAY - HOUR)  # until 23:00
    await club.wait(2 * HOUR)
    assert "Time ran out" not in story(club) and f"<t:{int(await deadline(club))}:R>" in club.table().text
    assert await deadline(club) == about(club.now // DAY * DAY + 9 * HOUR)


async def test_settings_choose_the_language_and_refuse_an_unknown_zone(club):
    ann = club.people[0]
    assert "Vos réglages" in (await setting(club, ann, "language", "fr")).text
    card = await club.slash(ann, "settings")
    answer = await club.submit(ann, await club.click(ann, card, Action.ZONE), card, value="Atlantis")
    assert "fuseau « Atlantis »" in answer.text
    await club.submit(ann, await club.click(ann, card, Action.ZONE), card, value="new york")
    assert "America/New\\_York" in card.text
    assert [choice["value"] for choice in await club.suggest(ann, "settings", "zone", "lisb")] == [
        "Europe/Lisbon"
    ]


async def test_an_alert_by_dm_replaces_the_mention_and_falls_back_to_it(club):
    for person in club.people[:2]:
        await setting(club, person, "alerts", "dm")
    await club.start()
    first = await club.awaited()
    [second] = [person for person in club.people[:2] if person != first]
    assert [[bool(dm.raw.flags & SILENT) for dm in club.dms(p)] for p in (first, second)] == [[False], [True]]
    assert pings(club) == []
    club.env.inject_error("POST", f"/channels/{second.user.dm_channel.id}/messages", status=403, code=50007)
    await finish_turn(club)
    assert pings(club) == [second.id]


async def test_an_alert_is_retried_when_dms_open_too_fast_and_is_otherwise_a_mention(club):
    for person in club.people[:2]:
        await setting(club, person, "alerts", "dm")
    await club.start()
    for code in (40003, 200000):
        [other] = set(club.people[:2]) - {await club.awaited()}
        count = len(club.dms(other))
        path = f"/channels/{other.user.dm_channel.id}/messages"
        club.env.inject_error("POST", path, status=400, code=code, times=1 if code == 40003 else None)
        await finish_turn(club)
        await club.wait(60)
        assert (len(club.dms(other)) - count, other.id in pings(club)) == (
            (1, False) if code == 40003 else (0, True)
        )


async def test_the_end_of_a_game_waits_for_the_morning_too(club):
    await club.start(round_limit=10)
    sleeper = await club.awaited()  # who starts is never the last to move
    await setting(club, sleeper, "holiday", 2)
    await play(club, by_controls, level="random")
    count = len(pings(club))
    assert "wins" in club.table().text and not club.table().pinged
    await club.wait(4 * DAY)
    assert pings(club)[count:] == [sleeper.id]


async def test_downtime_counts_against_nobody(club):
    await club.start()
    before = await deadline(club)
    await club.wait(23 * HOUR)
    await club.stop_for(3 * DAY)
    assert await deadline(club) == about(before + 3 * DAY) and "Time ran out" not in story(club)
    assert f"<t:{int(await deadline(club))}:R>" in club.table().text and len(pings(club)) == 2
    await club.wait(HOUR + 5)
    assert story(club).count("Time ran out") == 1


async def test_time_cut_off_from_discord_counts_against_nobody(club):
    await club.start()
    before = await deadline(club)
    for event, seconds in (("shard_disconnect", 2 * DAY), ("shard_resumed", 1)):
        async with club.as_bot() as bot:
            bot.dispatch(event, 0)
        await club.wait(seconds)
    assert await deadline(club) == about(before + 2 * DAY) and "Time ran out" not in story(club)


async def test_a_lobby_that_never_starts_expires(club):
    await club.lobby()
    await club.wait(7 * DAY + 5)
    assert (await club.loaded()).table.status is Status.ENDED and "within a week" in story(club)


@pytest.mark.parametrize(
    "game", [pytest.param(id, marks=[pytest.mark.exhaustive] * (id != "sail-race")) for id in GAMES]
)
async def test_a_game_ends_though_one_player_vanishes_and_one_leaves_and_returns(club, game):
    await club.start(game, people=3)
    stayer, wanderer, _ = club.people[:3]
    present, kept_at = [stayer], None
    while (loaded := await club.loaded()).table.status is Status.RUNNING:
        table = loaded.table
        assert not table.pause or table.pause is PauseReason.IDLE
        kept_at = kept_at or (table.players[1].away and table.rows)
        if kept_at and table.players[1].away and table.rows > kept_at + 10:
            await club.click(wanderer, club.table(), Action.COME_BACK)
            present.append(wanderer)
        elif table.pause:
            await club.click(stayer, club.table(), "Resume")
        elif here := [person for person in present if loaded.waits_for(person.id)]:
            await play(club, by_controls, moves=1, person=here[0])
        else:
            await club.wait_for_deadline()
    assert loaded.table.status is Status.FINISHED and wanderer in present
    assert [player.away for player in loaded.table.players] == [False, False, True]
