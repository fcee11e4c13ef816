from tests.cogs.actions import Action


async def stored(club, person):
    return (await club.host.accounts.get(person.id)).zone


async def test_a_zone_is_confirmed_with_its_time_and_a_doubt_is_settled_by_a_button(club):
    ann = club.people[0]  # it is midnight in London, in January
    card = await club.slash(ann, "settings", zone="GMT+2")
    assert "where it is now 02:00" in card.text and "same all year" in card.text
    question = await club.slash(ann, "settings", zone="ist")
    assert question.labels == [
        "05:30 · Kolkata, India",
        "00:00 · Dublin, Ireland",
        "02:00 · Jerusalem, Israel",
        "Another…",
    ]
    assert await stored(club, ann) == "UTC+02:00"
    await club.restart()
    card = await club.click(ann, question, "05:30")
    assert "Asia/Kolkata, where it is now 05:30" in card.text and "same all year" not in card.text

    club.locale = "fr"
    for typed, label, zone in [
        ("Russie", "03:00 · Moscou, Russie", "Europe/Moscow"),
        ("l", "00:00 · Londres, Royaume-Uni", "Europe/London"),
        ("utc 3:30", "20:30 · UTC-03:30", "UTC-03:30"),
    ]:
        await club.submit(ann, await club.click(ann, card, Action.ZONE), card, value=typed)
        assert "Quel fuseau" in card.text
        await club.click(ann, card, label)
        assert await stored(club, ann) == zone and f"où il est {label[:5]}" in card.text
    assert "UTC−12 à UTC+14" in (await club.slash(ann, "settings", zone="UTC+20")).text


async def test_a_suggestion_means_the_same_by_its_label_as_by_its_value(club):
    ann = club.people[0]
    for typed in ("", "londr", "gmt-5", "Canada"):
        last = (await club.suggest(ann, "settings", "zone", typed))[-1]
        await club.slash(ann, "settings", zone=last["name"])
        assert await stored(club, ann) == last["value"]
    [london] = await club.suggest(ann, "settings", "zone", "Londres")
    assert london["name"] == "Europe/London · 00:00 · London, United Kingdom"
    assert await club.suggest(ann, "settings", "zone", "Atlantis") == []


async def test_a_zone_that_is_already_stored_keeps_its_meaning(club):
    ann = club.people[0]
    for zone, time in (("Etc/GMT+2", "22:00"), ("EST", "19:00"), ("Egypt", "02:00")):
        async with club.as_bot():
            await club.host.accounts.change_setting(ann.id, "zone", zone)
        assert f"{zone}, where it is now {time}" in (await club.slash(ann, "settings")).text
        assert await stored(club, ann) == zone
