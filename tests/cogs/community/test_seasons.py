"""Seasons, as organisers and members meet them."""

import discord
import pytest

from cogs.runtime.control_ids import Control
from host.hours import DAY, HOUR
from host.records import Status
from tests.cogs.people.test_privacy import download, erase, found_in_files


@pytest.fixture(autouse=True)
def quick(club, monkeypatch):
    monkeypatch.setattr("host.community.seasons.runner.INTERVAL", 12 * HOUR)
    club.skip_pictures()
    club.boss = club.member("Boss", manage_guild=True)


def said(club, words):
    return [message for message in club.messages() if words in message.text]


def card(club):
    return said(club, "tables of")[-1]


async def sign_up(club, people):
    for person in people:
        assert "You are signed up" in (await club.click(person, card(club), "Sign up")).text


async def test_one_command_runs_a_season_to_its_champion_and_the_next(club):
    players, outsider = [*club.people[:4], club.member("=Zéphyrine")], club.people[5]
    await club.slash(club.boss, "server hub")
    options = {"name": "Cup *1*", "sign_up_ends": "2 hours", "last_day": "12 hours", "tables": "3"}
    opened = await club.slash(club.boss, "season new", game="sail-race", **options)
    assert "may not fit" in opened.text and "sheet" not in " ".join(opened.labels).lower()
    await club.click(club.boss, opened, "Cost for turning")
    assert "tie-break" in card(club).text and "Cup \\*1\\*" in card(club).text
    await sign_up(club, [*players[1:], players[1], outsider])
    await club.click(outsider, card(club), "Withdraw")
    await club.click(players[0], said(club, "Board games")[-1], "Sign up")
    assert "Signed up: **5**" in card(club).text
    await club.stop_for(3 * HOUR)
    await club.wait(5)
    tables = [await club.loaded(thread) for thread in club.channel.threads]
    assert [(each.table.status, each.options.turning_cost) for each in tables] == [(Status.RUNNING, True)] * 5
    assert len(said(club, "begins, with 5 players")) == 1
    assert "ranked as it stands" in club.table(club.channel.threads[0]).text
    await club.wait(13 * HOUR)
    assert "Points for" in club.table(club.channel.threads[0]).text
    [ending], hub = said(club, "share the title of"), said(club, "Board games")[-1]
    assert len(ending.pinged) == 5 and "16 points, 3 of 3 played" in hub.text
    assert (await hub.files())["standings.png"].startswith(b"\x89PNG")
    assert "Champion of" in (await club.slash(outsider, "stats", player=players[0])).text
    sheet = await club.click(outsider, await club.slash(outsider, "season standings"), "Download")
    assert ",'=Zéphyrine," in (await sheet.files())["standings.csv"].decode()
    [season] = (await download(club, players[4]))["seasons"]
    assert season["member"]["champion"] and len(season["places"]) == 3
    await erase(club, players[4])
    assert not found_in_files(club, players[4].id, "Zéphyrine")
    assert "Former player" in said(club, "Board games")[-1].text and "Zéphyrine" not in card(club).text
    assert "for moderators" in (await club.click(outsider, ending, "Next season")).text
    await club.click(club.boss, ending, "Next season")
    assert "Nobody has signed up" in card(club).text


async def test_moderation_is_announced_in_french_and_is_for_moderators(club):
    club.locale = club.server_locale = "fr"
    ann, boss = club.people[0], club.boss
    assert "modération" in (await club.slash(ann, "season new", game="energy")).text
    assert "⚠️" not in (await club.slash(boss, "season new", game="energy", sign_up_ends="demain")).text
    for person in club.people[:5]:
        await club.click(person, club.messages()[0], "S’inscrire")
    await club.slash(boss, "season extend", sign_up_ends="maintenant")
    thread = club.channel.threads[0]
    asked = [
        await club.slash(boss, "season void", thread),
        await club.slash(boss, "season remove", member=ann),
        await club.slash(boss, "season cancel", season="saison 1"),
    ]
    await club.slash(boss, "season extend")
    for question in asked:
        sure = question.find("organise")
        assert "réservé à la modération" in (await club.press(ann, club.messages()[0], sure)).text
        await club.click(boss, question, sure)
    for words in ("changé les dates", "prolongé", "invalidé", "sur décision", "a annulé"):
        assert len(said(club, words)) == 1, words
    assert "invalidé" in club.table(thread).text and not await club.host.store.tables.live_on(club.guild.id)
    assert "Forfait" in (await club.slash(ann, "season standings")).text


async def test_bad_dates_too_few_players_and_a_hidden_season(club):
    ann, boss = club.people[0], club.boss
    for options, words in [
        ({"sign_up_ends": "soon"}, "cannot read"),
        ({"sign_up_ends": "1 May 2001"}, "in the future"),
        ({"last_day": "tomorrow"}, "must come after"),
    ]:
        assert words in (await club.slash(boss, "season new", game="energy", **options)).text
    [suggested] = await club.suggest(boss, "season new", "sign_up_ends", "tomorrow 8pm")
    await club.slash(boss, "season new", game="energy", sign_up_ends=suggested["value"])
    await sign_up(club, club.people[:4])
    await club.wait(2 * DAY)
    [message] = said(club, "is called off")
    assert "at least 5" in message.text and len(message.pinged) == 4 and not club.channel.threads
    hidden = club.guild.create_text_channel(
        "staff", overwrites={ann: discord.PermissionOverwrite(view_channel=False)}
    )
    opened = await club.slash(boss, "season new", hidden, game="energy", name="Secret")
    await club.slash(boss, "server hub")
    join = Control.parse(club.messages(hidden)[0].find("Sign up")).id
    assert "Secret" in opened.text and not said(club, "Secret")
    assert "no such season" in (await club.press(ann, message, join)).text
    assert "Secret" not in (await club.slash(ann, "season standings")).text


async def test_a_season_whose_channel_is_deleted_goes_on_in_the_hub(club):
    old = club.guild.create_text_channel("old")
    await club.slash(club.boss, "season new", old, game="energy", sign_up_ends="1 hour")
    async with club.as_bot() as bot:
        await bot.get_channel(old.id).delete()
    await club.slash(club.boss, "server hub")
    await club.click(club.people[0], said(club, "Board games")[-1], "Sign up")
    await sign_up(club, club.people[1:5])
    await club.wait(HOUR + 1)
    assert len(club.channel.threads) == 5
