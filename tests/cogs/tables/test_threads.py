"""A thread that cannot be made, or that gets no table."""

from types import SimpleNamespace as Stub

import discord
import pytest

from cogs.runtime.guilds.channels import ThreadRefused, _check_tags, _tags
from host import refusals
from rules.facts import Illegal, Refused

CAUSES = {
    (400, 160006): "as many active threads",
    (400, 200001): "AutoMod blocked the thread’s name",
    (400, 40067): "requires a tag",
    (403, 50013): "lack a permission",
    (400, 987654): "error code 987654",
    (503, 0): "no proper answer",
}
COMMANDS = {"game new": {"thread": "Ours"}, "learn": {}}


async def test_a_refused_thread_is_answered_with_its_cause_and_leaves_no_table(club):
    for person, ((status, code), cause) in zip(club.people, CAUSES.items(), strict=False):
        for command, options in COMMANDS.items():
            club.env.inject_error("POST", "/channels/*/threads", status=status, code=code)
            answer = await club.slash(person, command, game="energy", **options)
            assert cause in answer.text and "no table was opened" in answer.text
    assert not club.channel.threads and not await club.host.store.tables.on_server(club.guild.id)


async def test_a_thread_whose_table_does_not_open_says_so_and_is_archived(club, monkeypatch):
    async def full(*_):
        raise Illegal(refusals.ServerFull(1000))

    monkeypatch.setattr(club.host.lobbies, "open", full)
    monkeypatch.setattr(club.host.lobbies, "open_lesson", full)
    club.env.inject_error("DELETE", "/channels/" + "?" * 19, status=403, code=50013, times=None)
    for command, options in COMMANDS.items():
        assert "open tables" in (await club.slash(club.people[0], command, game="energy", **options)).text
    assert len(club.channel.threads) == 2 and not club.messages()
    for thread in club.channel.threads:
        assert "could not open" in thread.last_message.content
        assert club.env.backend.get_channel(thread.id).thread_metadata.archived


@pytest.mark.parametrize(
    ("moderated", "manages", "chosen"),
    [([True, False], False, 1), ([True, False], True, 1), ([True], True, 0), ([True], False, None)],
)
def test_a_forum_that_requires_a_tag_gets_one_that_the_bot_may_set(moderated, manages, chosen):
    tags = [discord.ForumTag(name=str(n), moderated=flag) for n, flag in enumerate(moderated)]
    forum = Stub(flags=Stub(require_tag=True), available_tags=tags)
    ctx = Stub(interaction=Stub(app_permissions=discord.Permissions(manage_threads=manages)))
    if chosen is None:
        with pytest.raises(Refused) as refused:
            _check_tags(ctx, forum)
        assert refused.value.refusal == ThreadRefused(40066)
    else:
        _check_tags(ctx, forum)
        assert [tag.name for tag in _tags(forum)] == [str(chosen)]
