from cogs.runtime.table_view import TableView
from rules.energy.facts import Roll
from tests.cogs.actions import Action
from tests.cogs.ways import by_controls, play


async def test_the_board_comes_as_a_picture_or_in_words(club):
    assert "no table here" in (await club.slash(club.people[5], "board")).text
    await club.start()
    full = await club.click(club.people[5], club.table(), "Full board")
    assert await (await club.slash(club.people[5], "board")).files() == await full.files() != {}
    words = await club.slash(club.people[5], "board", text=True)
    assert "**Ann**: 25 cash, 3 cards; oil 0/6" in words.text and not await words.files()
    hand = await club.slash(club.people[0], "hand", text=True)
    assert "\n3. " in hand.text and not await hand.files()


async def test_the_log_is_paged_and_shows_your_secrets_to_you_alone(club):
    club.skip_pictures()
    await club.start()
    await play(club, by_controls, moves=45)
    log = await club.slash(club.people[0], "log")
    assert "page 1 of" not in log.text
    while "page 1 of" not in log.text:
        await club.click(club.people[0], log, "Earlier")
    assert log.text.count("You are dealt") == 1


async def test_rules_are_searched_and_browsed_and_help_leads_to_them(club):
    ann = club.people[0]
    [first, *_] = await club.suggest(ann, "rules", "topic", "PAYOUTS", game="energy")
    assert "Prices and payouts past 10" in (await club.slash(ann, "rules", topic=first["value"])).text
    rules = await club.slash(ann, "rules", topic="boom-krach")
    assert "### Cards" in rules.text
    await club.choose(ann, rules, Action.RULES, "topic-trading")
    assert "Three coal at 5" in rules.text
    assert "found nothing for “zebra”" in (await club.slash(ann, "rules", topic="zebra")).text
    assert "### How to win" in (await club.click(ann, await club.slash(ann, "help"), "Le Jeu")).text


async def test_the_table_speaks_its_language_and_private_messages_the_readers(club):
    club.server_locale = "fr"
    await club.start()
    assert "Lancer les dés" in club.table().labels
    person = await club.awaited()
    assert "Roll the dice" in club.dms(person)[0].labels
    assert "Roll the dice" in (await club.slash(person, "hand")).labels
    club.locale = "fr"
    assert "Lancer les dés" in (await club.slash(person, "hand")).labels
    assert "Je ne reconnais pas" in (await club.say(person, "zzz", "dm")).text


async def test_autocomplete_offers_only_your_own_legal_moves(club):
    await club.start()
    person = await club.awaited()
    cards = await club.suggest(person, "energy play", "card", "")
    assert 0 < len(cards) <= 3 and await club.suggest(club.people[5], "energy play", "card", "") == []
    assert (await club.suggest(person, "move", "move", ""))[0]["value"] == "roll"
    await by_controls(club, person, Roll())
    while (await club.loaded()).state.board.phase != "trade":
        await play(club, by_controls, moves=1)
    assert [choice["value"] for choice in await club.suggest(person, "energy buy", "units", "")] == [1, 2, 3]
    [choice] = await club.suggest(person, "move", "move", "achete 2")
    assert choice["name"].startswith("buy 2 ") and "(−" in choice["name"]
    await club.slash(person, "move", move=choice["value"])
    assert "buys 2" in club.table().text


def holding(card):
    def deal(state):
        state.hands[state.board.active] = [card]

    return deal


async def arrange(club, change):
    table_id = (await club.loaded()).table.id
    async with club.as_bot(), club.host.tables.change(table_id) as table:
        change(table.state)
        table.announce(None)


async def test_an_unfinished_slash_move_opens_at_the_missing_choice(club):
    await club.start()
    person = await club.awaited()
    await arrange(club, holding("treaty"))
    step = await club.slash(person, "energy play", card="1")
    assert "Add: energy" in step.text
    await club.click(person, step, "Gas (+1 gas)")
    assert "plays “Friendship treaty”. +1 gas." in club.table().text


async def test_playing_a_card_leaves_the_roll_button_good(club):
    await club.start()
    person = await club.awaited()
    await arrange(club, holding("tax"))
    panel = await club.slash(person, "hand")
    await club.slash(person, "energy play", card="tax")
    assert "rolls" in (await club.click(person, panel, "Roll")).text


async def test_a_move_that_hands_someone_the_win_asks_first(club):
    def nearly_won(state):
        board = state.board
        rival = board.nations[1 - board.active]
        rival.units, rival.cash, state.hands[1 - board.active] = rival.plan, 99, []
        board.phase, board.dice, board.prices["oil"] = "fluctuate", (3,), 10

    await club.start()
    person = await club.awaited()
    await arrange(club, nearly_won)
    public = await club.say(person, f"{club.mention} fluctuate oil +3")
    assert "win" not in public.text and "win the game" in (await club.click(person, public, "Confirm")).text
    question = await club.slash(person, "move", move="fluctuate oil +3")
    assert "win the game" in question.text and (await club.loaded()).awaited
    await club.click(person, question, Action.SURE)
    assert "wins!" in club.table().text


async def test_asking_first_about_a_card_does_not_show_the_channel_that_it_is_held(club):
    def nearly_won(state):
        board = state.board
        rival = board.nations[1 - board.active]
        rival.units, rival.cash, state.hands[1 - board.active] = rival.plan, 99, []
        state.hands[board.active], board.prices["oil"] = ["panic"], 10

    await club.start()
    person = await club.awaited()
    await arrange(club, nearly_won)
    held, other = [
        await club.say(person, f"{club.mention} play {card} oil +5 coal +4") for card in ("panic", "summit")
    ]
    assert (held.text, held.labels) == (other.text, other.labels)
    assert "win the game" in (await club.click(person, held, "Why?")).text


async def test_a_click_is_acknowledged_before_anything_is_drawn(club, monkeypatch):
    await club.start()
    draw, before, seen = TableView.draw, len(club.env.http_requests), []

    async def watched(*args):
        seen.append([request.path for request in club.env.http_requests[before:]])
        return await draw(*args)

    monkeypatch.setattr(TableView, "draw", watched)
    await club.click(await club.awaited(), club.table(), Action.PANEL)
    assert seen[0][0].endswith("/callback")
