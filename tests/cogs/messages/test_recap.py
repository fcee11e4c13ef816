from render.canvas import Canvas
from render.history.changes import changed_marks, mark_changes
from rules.energy.facts import Buy, Pass
from tests.cogs.actions import Action
from tests.cogs.sending.test_delivery import finish_turn
from tests.cogs.tables.test_undo import until_trade
from tests.cogs.ways import by_controls


async def test_the_recap_folds_passes_gives_your_changes_and_marks_the_board(club):
    await club.start(people=4)
    person = await until_trade(club)
    await by_controls(club, person, Pass())
    await by_controls(club, await until_trade(club), Pass())
    assert (await club.slash(person, "hand")).text.count("passes.") == 2
    await by_controls(club, await until_trade(club), Pass())
    await by_controls(club, await until_trade(club), Buy(1))
    panel = await club.slash(person, "hand")
    assert panel.text.count("passes.") == 1 and "2 passes not shown" in panel.text and "buys 1" in panel.text
    assert "**For you:**" in panel.text and "place 1 → " in panel.text
    plain = await (await club.slash(person, "board")).files()
    marked = await club.click(person, panel, "What changed")
    [before], [framed] = plain.values(), (await marked.files()).values()
    assert "Framed" in marked.text and framed != before


def test_only_what_differs_is_framed():
    def board(price):
        canvas = Canvas(1000, "white")
        canvas.text((100, 300), "Oil", 40, "black")
        canvas.text((700, 300), price, 40, "black")
        return canvas

    marked, plain = mark_changes(board("4"), board("7")).image, board("7").image
    assert marked.crop((0, 0, 600, 1000)) == plain.crop((0, 0, 600, 1000)) and marked != plain


def test_a_label_is_not_framed_for_being_lit_up_or_pushed_down_but_a_card_that_moves_is():
    def board(ground, down, cash, card_at):
        canvas = Canvas(1000, ground)
        row = ("Cash", cash, "Units", "12")
        for index, text in enumerate(row):
            canvas.text((100 + 150 * index, 200 + down), text, 40, "black")
        canvas.text((card_at, 800), "BME", 40, "black")
        canvas.text((card_at + 100, 800), "+1", 40, "black")
        return canvas

    def framed(*after):
        return [mark.what for mark in changed_marks(board("white", 0, "4", 100), board(*after))]

    assert framed("yellow", 0, "4", 100) == framed("white", 200, "4", 100) == []
    assert framed("yellow", 200, "7", 100) == ["7"] and framed("white", 0, "4", 700) == ["+1"]


async def test_games_lists_those_waiting_for_you_first_and_the_panel_offers_the_next(club):
    club.skip_pictures()
    first, second = club.channel, club.guild.create_text_channel("second")
    for where in (first, second):
        await club.start(where=where)
    person = await club.awaited()
    await finish_turn(club)
    lines = (await club.slash(person, "games", "dm")).text.splitlines()
    assert (
        f"/{second.id}) · ▶ **your turn** · deadline: <t:" in lines[1]
        and f"/{first.id}) · waiting" in lines[2]
    )
    panel = await club.click(person, await club.slash(person, "hand"), "Next table")
    assert f"<#{second.id}>" in panel.text and "Roll the dice" in panel.labels
    assert "no table" in (await club.slash(club.people[5], "games")).text


async def test_notes_are_private_to_a_person_and_a_table_and_stay_text(club):
    await club.start()
    ann, bob = club.people[:2]
    pad = await club.slash(ann, "notes")
    await club.submit(
        ann, await club.click(ann, pad, Action.WRITE_NOTES), pad, value="# sell gas\r\n@everyone"
    )
    await club.restart()
    assert "> \\# sell gas\n> @\u200beveryone" in (await club.slash(ann, "notes")).text
    assert "Nothing yet" in (await club.slash(bob, "notes")).text
    assert "no seat" in (await club.slash(club.people[5], "notes")).text
