import asyncio
import os
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from benchmarks.crash import crash
from benchmarks.traffic import family
from tests.cogs.actions import Action
from tests.loopback.conftest import seated
from tests.loopback.process import TOKEN, until

pytestmark = pytest.mark.exhaustive  # each starts the real process


async def test_a_few_kills_lose_nothing(tmp_path):
    figures = await crash(3, "test", tmp_path)
    assert figures["confirmed"] and not any(
        figures[key] for key in ("lost", "doubled", "stuck", "errors_logged")
    )


async def test_the_crash_benchmark_catches_a_bot_that_confirms_before_it_commits(tmp_path):
    assert (await crash(6, "test", tmp_path, "confirm_before_committing"))["lost"]


async def test_a_second_process_refuses_to_start_and_commands_are_synced_only_when_they_differ(running):
    async with running() as bot:
        party = await seated(bot)
        assert await (await bot.spawn()).wait() == 1 and "another Tablée process" in bot.log.read_text()
        await party.move()
        await bot.start()
        assert bot.discord.count("PUT .*/commands") == 1
        await bot.stop()
        with closing(sqlite3.connect(bot.database)) as database, database:
            database.execute("UPDATE commands SET digest = 'of an earlier release'")
        await bot.start()
        assert bot.discord.count("PUT .*/commands") == 2


async def test_sigterm_finishes_the_move_in_hand(running):
    async with running("commit_slowly") as bot:
        party = await seated(bot)
        (user_id, custom_id), before = party.button(), party.table.text
        click = await party.send(user_id, 3, {"component_type": 2, "custom_id": custom_id}, party.table)
        await until(lambda: click.acknowledged)
        assert party.loaded.table.rows == 1
        bot.child.send_signal(signal.SIGTERM)
        await asyncio.sleep(0.1)
        assert "restarting" in (await party.click(user_id, party.table, Action.PANEL)).text
        assert await bot.child.wait() == 0 and not bot.errors
        assert party.loaded.table.rows == 2 and party.table.text != before


@pytest.mark.parametrize("fault", ["full disk", "locked database"])
async def test_a_move_that_cannot_be_saved_says_so_and_can_be_made_again(running, fault):
    async with running("retry_quickly") as bot:
        party = await seated(bot)
        (user_id, custom_id), before = party.button(), party.table.text
        with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
            if fault == "full disk":
                # No file of the bot's can grow past where the database's log now ends.
                room = bot.database.with_name(bot.database.name + "-wal").stat().st_size
                resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
            else:
                other.execute("BEGIN IMMEDIATE")
            answer = await party.click(user_id, party.table, custom_id)
        assert "cannot save anything" in answer.text
        assert party.loaded.table.rows == 1 and party.table.text == before
        resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await party.click(user_id, party.table, custom_id)
        await party.rest()
        assert party.loaded.table.rows == 2 and bot.read("PRAGMA integrity_check") == [("ok",)]
        log, table = bot.log.read_text(), party.loaded.table
        assert f"Table {table.id}: unexpected error" in log and "OperationalError" in log
        assert TOKEN not in log and table.seed.hex() not in log


def painter_of(bot):
    [pid] = family(bot.child.pid)[1:]
    return pid


@pytest.mark.parametrize(("how", "said"), [(signal.SIGKILL, "died"), (signal.SIGSTOP, "gave no answer")])
async def test_a_board_is_drawn_although_the_drawing_process_dies_or_hangs(running, how, said):
    async with running("give_up_on_pictures_sooner") as bot:
        party = await seated(bot)
        os.kill(painter := painter_of(bot), how)
        try:
            await party.move()
            await party.rest()
        finally:
            if painter in family(bot.child.pid):
                os.kill(painter, signal.SIGKILL)
        assert "board.png" in party.table.uploads and painter_of(bot) != painter
        assert f"The drawing process {painter} {said}" in bot.log.read_text() and not bot.errors
