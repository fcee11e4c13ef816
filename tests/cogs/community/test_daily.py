"""The daily challenge through the real bot."""

import itertools

import pytest

from cogs.runtime.render_pool import RenderPool
from host.hours import DAY, HOUR
from rules.chance import Chance
from tests.cogs.community.test_hub import SILENT, hub, said


@pytest.fixture(autouse=True)
def known_days(monkeypatch):
    async def run(_, work, *args):
        return work(*args)

    seeds = (Chance.named("day", number).seed for number in range(99))
    monkeypatch.setattr("host.community.daily.days.new_seed", seeds.__next__)
    monkeypatch.setattr("host.jobs.workers.Worker.run", run)
    real, count = RenderPool.draw, itertools.count()

    async def draw(pool, paint):
        """Of the turns, only the first few are drawn."""
        is_turn = paint.func.__name__ == "draw_attempt"
        return [b"turn"] if is_turn and next(count) > 1 else await real(pool, paint)

    monkeypatch.setattr(RenderPool, "draw", draw)


async def today(club):
    return await club.host.store.daily.latest(club.guild.id)


def heading(panel, choice):
    return next(control.id for control, _ in panel.controls if control.arg == choice)


async def test_a_day_from_the_hubs_button_to_the_review(club):
    (ann, cleo), bob = club.people[:3:2], club.member("@everyone **Bob**")
    await club.slash(club.member("Boss", manage_guild=True), "server hub")
    panel = await club.click(ann, hub(club), "Daily challenge")
    day, since = await today(club), len(club.env.http_requests)
    assert panel.private and "Daily regatta" in panel.text and "daily.png" in await panel.files()
    for step, choice in enumerate(day.best):
        panel = await club.click(ann, panel, tap := heading(panel, choice))
        if step == 2:
            assert "**Turn 4.**" in (await club.click_gone(ann, panel, tap)).text
            await club.restart()
            panel = await club.slash(ann, "daily")
    assert f"Finished: error 0.00, {len(day.best)} turns" in panel.text and not panel.labels
    left = await club.slash(bob, "daily")
    left = await club.click(bob, left, heading(left, next(way for way in ("e", "w") if way != day.best[0])))
    download = await club.click(ann, await club.slash(ann, "privacy"), "Download")
    assert b'"choices": null' in (await download.files())["tablee-my-data.json"]
    assert [method for method, body in club.public_requests(since) if body["components"]] in ([], ["PATCH"])
    assert day.seed.hex() not in str([request.json for request in club.env.http_requests])

    await club.wait(day.closes - club.now + 1)
    await club.restart()
    [results] = said(club, day.seed.hex())
    assert "🥇 **Ann** · error 0.00" in results.text and "2 sailed, 1 finished" in results.text
    assert results.raw.flags & SILENT and not results.pinged and "daily.png" in await results.files()
    assert "That day has closed" in (await club.click(bob, left, heading(left, "e"))).text
    review = await club.click(bob, results, "My review")
    assert review.private and "Not finished" in review.text and "was better than your" in review.text
    assert "No heading lost anything" in (await club.click(ann, results, "My review")).text
    assert "no attempt" in (await club.click(cleo, results, "My review")).text
    assert "**Ann** · **10** points" in (await club.click(cleo, results, "The month")).text
    await club.wait(2 * DAY)
    assert said(club, "Daily regatta") == [results] and not club.channel.threads


async def test_a_french_server_with_no_hub_sets_its_hour_and_finds_its_results(club):
    club.locale, ann, boss = "fr", club.member("*Anne*"), club.member("Boss", manage_guild=True)
    assert "⚠️" in (await club.slash(ann, "daily", "dm")).text
    assert "pas de fuseau" in (await club.slash(boss, "server daily", zone="Xyzzy")).text
    which = await club.slash(boss, "server daily", hour=6, zone="5:30")
    assert "**6 h**" in (await club.choose(boss, which, "dailyzone", "UTC+05:30")).text
    assert "Europe/Paris" in (await club.slash(boss, "server daily", zone=" PARIS ")).text
    for _ in range(2):
        panel = await club.slash(ann, "daily")
        for choice in (day := await today(club)).best:
            panel = await club.click(ann, panel, heading(panel, choice))
        assert day.closes % DAY == 5 * HOUR  # in winter
        await club.wait(day.closes - club.now + 1)
    results = await club.click(ann, await club.slash(ann, "daily"), "Derniers résultats")
    assert "🥇 **\\*Anne\\*** · erreur 0,00" in results.text and "2 jours" in results.text
    assert day.seed.hex() in results.text and not club.messages()
    assert day.seed.hex() not in (await club.click(ann, results, "Journée précédente")).text
