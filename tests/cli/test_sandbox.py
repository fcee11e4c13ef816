from pathlib import Path

import discord
import pytest
import simcord.preview
from simcord.backend.models import Message

from cli.sandbox import taps
from cli.sandbox.guild import Guild
from cli.sandbox.history import History
from cli.sandbox.mends import MENDS


def new_guild():
    env = simcord.Env(discord.Client(intents=discord.Intents.none()))
    return Guild(env, "en-US"), env.backend


@pytest.mark.parametrize(("path", "old"), [mend[:2] for mend in MENDS])
def test_each_mend_finds_its_place_in_simcord(path, old):
    file = Path(simcord.preview.__file__).with_name("static") / (path[1:] or "index.html")
    assert file.read_text("utf-8").count(old) == 1


def test_ids_are_those_that_the_first_release_saved_games_under():
    guild, _ = new_guild()
    ids = [guild.handle.id, guild.first_channel.id, *(member.id for member in guild.members)]
    assert [each - 1456074443980800000 for each in ids] == [2, *range(5, 14)]


def test_history_keeps_threads_pictures_and_the_clock_until_the_database_is_deleted(tmp_path):
    (database := tmp_path / "sandbox.sqlite3").touch()
    guild, backend = new_guild()
    history, bot_id = History(database, backend), backend.bot_user.id
    thread = backend.create_thread(guild.first_channel.id, "Race", bot_id)
    files = backend.store_attachments(thread.id, [("board.png", b"picture")])
    kept = backend.create_message(thread.id, bot_id, "kept", attachments=files)
    deleted = backend.create_message(thread.id, bot_id, "deleted")
    history.save()
    backend.delete_message(thread.id, deleted.id)
    kept.content, history.state.lead = "edited", 3600
    history.save()

    guild, backend = new_guild()
    (history := History(database, backend)).load()
    assert [each.name for each in guild.channels_of(guild.manager.id)] == [
        None,
        "table",
        "Race",
        "club",
        "café",
    ]
    assert backend.messages[thread.id] == {kept.id: kept}
    assert (backend.cdn.get(files[0]["url"]), history.state.lead) == (b"picture", 3600)

    database.unlink()
    guild, backend = new_guild()
    History(database, backend).load()
    assert thread.id not in backend.channels


def test_a_late_tap_follows_its_button_and_never_lands_on_another():
    def controls(**rows):
        return taps.controls_of(
            Message(int(name[1:]), 0, 0, components=[{"type": 1, "components": buttons}])
            for name, ids in rows.items()
            for buttons in [[{"type": 2, "custom_id": each} for each in ids]]
        )

    seen = controls(m1=["pass"], m2=["buy", "pass"])
    _, buy, passing = seen
    assert taps.follow(passing, seen, seen) == passing
    swapped = controls(m1=["pass"], m2=["pass", "buy"])
    assert taps.follow(passing, seen, swapped) == buy
    reposted = controls(m1=["pass"], m3=["buy", "pass"])
    assert reposted[taps.follow(passing, seen, reposted)] == (3, "pass")
    assert taps.follow(passing, seen, controls(m1=["pass"], m2=["buy", "sell"])) is None
