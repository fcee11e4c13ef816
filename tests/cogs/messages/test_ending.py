import io

import pytest
from PIL import Image

from host.access import Person
from host.records import Pace, Status
from players.registry import decide
from rules.chance import Chance
from rules.energy.state import Programme
from rules.forms import values_of
from tests.cogs.actions import Action
from tests.cogs.ways import by_chat, play


async def finish(club, seconds=0):
    """Below Discord, where a whole game is quick."""
    table_id = (await club.loaded()).table.id
    async with club.as_bot():
        while (loaded := await club.host.tables.load(table_id)).awaited:
            seat, table, game = loaded.awaited[0].seat, loaded.table, loaded.game
            if seat not in table.people:
                await club.host.wait_for_computers(table_id)
                continue
            move = decide(game.id, "casual", loaded.view(seat), Chance.named(table.rows))
            key = game.form_for(loaded.state, seat, type(move), values_of(move)).key
            club.env.backend.advance_clock(seconds)
            await club.host.moves.play(
                table_id, Person(table.people[seat], "", "user"), move, key, table.undos
            )
    return loaded


async def play_turns(club, turns):
    """Until everyone has played that many whole turns."""
    for _ in range(turns * len((await club.loaded()).table.people)):
        mover = await club.awaited()
        while await club.awaited() == mover:
            await play(club, by_chat, moves=1)
        await club.wait(1)


async def results(club, game_id="energy"):
    return {result.name: result for result in await club.host.store.results.on_server(club.guild.id, game_id)}


async def resign(club, person):
    await club.click(person, await club.slash(person, "game resign"), Action.RESIGN)


@pytest.fixture(autouse=True)
def few_pictures(club):
    club.skip_pictures()


async def test_the_ending_has_standings_ratings_a_chart_and_the_seed_and_counts_once(club):
    await club.start()
    loaded = await finish(club)
    winner = loaded.game.outcome(loaded.state).winners[0]
    won, lost = ("Ann", "Bob")[winner], ("Bob", "Ann")[winner]
    table = club.table()
    assert f"**{won}** 1105 (+105)" in table.text and f"**{lost}** 895 (−105)" in table.text
    assert loaded.table.seed.hex() in table.text and set(await table.files()) == {"board.png"}
    assert list(await (await club.click(club.people[5], table, "Chart")).files()) == ["chart.png"]
    assert table.labels[:3] == ["Rematch", "Replay", "Export"]
    await club.restart()
    async with club.as_bot(), club.host.tables.change(loaded.table.id) as change:
        change.show(fresh=True)
    board = (await club.slash(club.people[4], "leaderboard")).text
    assert f"` 1` **{won}** · 1105? · 1 game, 1 win\n` 2` **{lost}** · 895? · 1 game, 0 wins" in board
    stats = (await club.slash(club.people[4], "stats", player=club.people[winner])).text
    assert "1 game, 1 win · rating 1105? · usually moves in" in stats
    assert "1 game, 1 win · usually" in (await club.slash(club.people[winner], "stats", "dm")).text
    assert "has not finished" in (await club.slash(club.people[4], "stats")).text


async def test_the_usual_time_runs_from_the_start_of_a_turn_to_its_last_move(club):
    await club.start("sail-race", people=1)
    await finish(club, seconds=60)
    assert (await results(club, "sail-race"))["Ann"].seconds == pytest.approx(60, abs=1)


@pytest.mark.parametrize("why", ["hints", "alone"])
async def test_hints_and_games_against_computers_are_unrated(club, why):
    await club.lobby(people=2 if why == "hints" else 1, computers=1)
    if why == "hints":
        await club.click(
            club.people[0], await club.click(club.people[0], club.table(), Action.SET_UP), Action.HINTS
        )
    await club.click(club.people[0], club.table(), Action.START)
    await finish(club)
    assert {result.place for result in (await results(club)).values()} == {None}
    assert "Ratings" not in club.table().text
    assert "No rated game" in (await club.slash(club.people[0], "leaderboard")).text


async def test_a_seat_counts_against_whoever_left_it_and_not_against_a_substitute(club):
    ann, bob, _, dan = club.people[:4]
    await club.start(people=3)
    await play_turns(club, 2)
    await resign(club, ann)
    offering = await club.slash(bob, "game substitute")
    await club.click(
        bob, offering, next(control.id for control, _ in offering.controls if control.arg == "1")
    )
    await club.click(dan, club.table(), Action.TAKE_SEAT)
    await finish(club)
    found = await results(club)
    assert {name: r.place for name, r in found.items()} == {"Cléo": 1, "Bob": 2, "Ann": 3, "Dan": None}
    assert not found["Ann"].won and not found["Bob"].won


async def test_a_game_ended_early_counts_only_against_those_who_left_it(club):
    ann, bob = club.people[:2]
    await club.start()
    for person in (ann, bob):
        await club.click(person, await club.slash(person, "game end"), Action.END)
    assert (await club.loaded()).table.status is Status.ENDED and not await results(club)
    await club.start()
    await play_turns(club, 2)
    await resign(club, bob)
    await resign(club, ann)
    assert {name: (r.place, r.won) for name, r in (await results(club)).items()} == {
        "Ann": (1, False),
        "Bob": (2, False),
    }


async def test_a_rematch_keeps_the_options_and_pings_the_others_once(club):
    ann, bob, cleo, dan = club.people[:4]
    await club.start(people=3, computers=1, programme=Programme.FREE)
    old, ending = await finish(club), club.table()
    assert "no seat" in (await club.click(dan, ending, Action.REMATCH)).text
    since = len(club.env.http_requests)
    await club.click(bob, ending, Action.REMATCH)
    await club.click(ann, ending, Action.REMATCH)
    new = await club.loaded()
    assert (new.table.status, new.options, new.table.pace) == (Status.LOBBY, old.options, Pace.DAILY)
    assert [player.user_id or player.computer for player in new.table.players] == [bob.id, "casual", ann.id]
    await club.click(bob, await club.click(bob, club.table(), Action.SET_UP), Action.CANCEL)
    await club.click(bob, ending, Action.REMATCH)
    mentions = [
        body.get("allowed_mentions", {}) for way, body in club.public_requests(since) if way == "POST"
    ]
    assert [user for each in mentions for user in each.get("users", ())] == [ann.id, cleo.id]


async def test_a_finished_game_can_be_stepped_through_and_filmed_but_a_running_one_cannot_be_filmed(club):
    await club.start()
    watcher = club.people[5]
    assert "Replay" not in (await club.slash(watcher, "game replay")).labels
    forged = club.table().find(Action.LOG).replace(":log:", ":film:")
    assert "game that is over" in (await club.click_gone(watcher, club.table(), forged)).text
    moves = (await finish(club)).table.rows - 1
    shown = await club.slash(watcher, "game replay")
    first = await shown.files()
    assert f"move 1 of {moves}" in (await club.click(watcher, shown, "›")).text
    assert f"move {moves} of {moves}" in (await club.click(watcher, shown, "End")).text
    assert await shown.files() != first
    club.env.settle_timeout = 60  # a worker has to start, and draw
    film = await club.click(watcher, club.table(), "Replay")
    assert film.private and Image.open(io.BytesIO((await film.files())["replay.gif"])).n_frames == 40
