import discord
import pytest

from render.locale import LANGUAGES
from render.words import Words
from tests.cogs.access.cast import change_server

CODES = (0, 50001, 50013, 160005, 160006, 200000, 200001, 240000, 400001, 40004, 40066, 40067, 50007, 50278)


@pytest.fixture
def boss(club):
    return club.member("Boss", manage_guild=True)


def failures(report):
    return [line for line in report.text.splitlines() if line.startswith("❌")]


def assert_nothing_left(club, boss, channel):
    assert not club.messages(channel) and not club.dms(boss)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_code_has_its_own_remedy(language):
    said = {Words(language)("discord-refusal", code=code) for code in CODES}
    assert len(said) == len(CODES) and not any(map(str.isdigit, "".join(said)))
    assert "123456" in Words(language)("discord-refusal", code=123456)


async def test_it_passes_and_cleans_up_in_a_channel_a_thread_and_a_forum_post(club, boss):
    forum = club.guild.create_forum_channel("boards")
    await club.env.settle()
    async with club.as_bot() as bot:
        await bot.get_channel(forum.id).create_thread(name="Ours", content="Hello")
        await bot.get_channel(club.channel.id).create_thread(
            name="Ours", type=discord.ChannelType.public_thread
        )
    for place in (club.channel, *club.channel.threads, *forum.threads):
        before, since = [m.id for m in club.messages(place)], len(club.env.http_requests)
        report = await club.slash(boss, "server check", place)
        assert report.text.count("✅") == 7 and "Tablée works" in report.text and "🧹" not in report.text
        assert (await report.files())["board.png"].startswith(b"\x89PNG")
        assert [m.id for m in club.messages(place)] == before and not club.dms(boss)
        assert len(club.channel.threads) == len(forum.threads) == 1
        asked = [r for r in club.env.http_requests[since:] if r.path.startswith(f"/channels/{place.id}/mess")]
        assert [r.method for r in asked[:5]] == ["POST", "POST", "PATCH", "GET", "PUT"]
        assert all(r.json["content"] for r in asked[:3])  # classic, as a table's are


async def test_each_refusal_is_told_with_its_remedy_and_the_rest_is_still_tried(club, boss):
    here, dm = f"/channels/{club.channel.id}", f"/channels/{boss.user.dm_channel.id}"
    for method, path, code, step, remedy in [
        ("POST", f"{here}/messages", 200000, "Posting a message", "AutoMod settings"),
        ("PATCH", f"{here}/messages/*", 400001, "Editing", "Discord’s support"),
        ("PUT", f"{here}/messages/*/reactions/*", 50013, "reaction", "timeout"),
        ("POST", f"{here}/threads", 160006, "thread", "close some"),
        ("PUT", "/channels/*/thread-members/*", 50001, "thread", "View Channel"),
        ("PATCH", "/webhooks/*", 987654, "in private", "987654"),
        ("POST", f"{dm}/messages", 50007, "direct message", "Privacy Settings"),
    ]:
        club.env.inject_error(method, path, status=403, code=code)
        report = await club.slash(boss, "server check")
        [line] = failures(report)
        assert step in line and remedy in line and "One thing to mend" in report.text
        assert report.text.count("➖") == (3 if code == 200000 else 0)
        assert bool(await report.files()) == (step != "in private")
        assert_nothing_left(club, boss, club.channel)
        assert not club.channel.threads


async def test_missing_permissions_are_named_in_french_and_reactions_are_not_needed_to_play(club, boss):
    club.locale = "fr"
    denied = discord.PermissionOverwrite(attach_files=False, add_reactions=False)
    strict = club.guild.create_text_channel("strict", overwrites={club.guild.me: denied})
    await change_server(club, "channels", club.channel)
    report = await club.slash(boss, "server check", strict)
    picture, reaction = failures(report)
    assert "**Joindre des fichiers**" in picture and "**Ajouter des réactions**" in reaction
    assert "2 points à réparer" in report.text and f"<#{club.channel.id}>" in report.text
    assert_nothing_left(club, boss, strict)
    denied = discord.PermissionOverwrite(add_reactions=False)
    plain = club.guild.create_text_channel("plain", overwrites={club.guild.me: denied})
    await change_server(club, "channels", plain)
    await club.lobby(people=1, where=plain)
    assert await club.host.tables.live_in(plain.id)


async def test_what_cannot_be_deleted_is_pointed_out(club, boss):
    club.env.inject_error("DELETE", "/channels/*", status=403, code=50013, times=None)
    report = await club.slash(boss, "server check")
    [thread] = club.channel.threads
    assert f"<#{thread.id}>" in report.text and "can be deleted" in thread.last_message.content
    assert club.env.backend.get_channel(thread.id).thread_metadata.archived
    samples = [message for message in club.messages() if message.raw.components]
    assert [f"/{message.id}" in report.text for message in samples] == [True, True]


async def test_it_cleans_up_after_a_fault_of_ours(club, boss, monkeypatch, errors):
    async def fault(_):
        raise ValueError

    monkeypatch.setattr(club.env.bot.extensions["cogs.community.check"].Trial, "_send_dm", fault)
    assert "on our side" in (await club.slash(boss, "server check")).text
    assert not club.messages() and not club.channel.threads
    assert len(errors()) == 1


async def test_only_the_servers_commands_are_kept_out_of_dms(club):
    tree = club.env.bot.tree
    declared = {command.name: command.to_dict(tree) for command in tree.get_commands()}
    assert declared["server"]["default_member_permissions"] == discord.Permissions(manage_guild=True).value
    assert [name for name, command in declared.items() if command["contexts"] != [0, 1]] == ["server"]
