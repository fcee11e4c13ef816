import re

import pytest
from playwright.sync_api import expect

from tests.browser.sandbox import sandbox

pytestmark = pytest.mark.browser
PLAY, UNREAD = re.compile("^Play$"), re.compile("unread")
CHART, TABLE_PICTURE = 'img[alt^="A chart"]', 'img[alt^="Turn"]'
SKIP_AN_HOUR = """fetch("/api/action", {method: "POST", body: '{"kind": "skip_hour"}', headers: {
    "X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": window.simcordPreview.contextId,
}}).then((response) => response.json())"""


def test_a_table_is_opened_played_and_found_again_after_a_restart(tmp_path):
    with sandbox(tmp_path) as phone:
        expect(phone.timeline).to_contain_text("Welcome to the Tablée sandbox")
        phone.new_game("Le Jeu de l’Énergie")
        phone.view_as("Billie")
        phone.press("Join")
        phone.view_as("Alex")
        phone.press("Start")
        expect(phone.timeline).to_contain_text("rolled highest")
        starter = re.search(r"(\w+) rolled highest", phone.timeline.inner_text())[1]
        if starter != "Alex":
            phone.view_as(starter)
        phone.press(PLAY)
        expect(phone.timeline).to_contain_text("You are dealt")
        phone.say("@Tablée roll")
        expect(phone.timeline).to_contain_text(f"{starter} rolls")
        board = phone.timeline.get_by_role("img", name="Prices").last
        expect(board).to_have_js_property("naturalWidth", 1200)

    with sandbox(tmp_path) as phone:
        expect(phone.timeline).to_contain_text(f"{starter} rolls")
        if starter != "Alex":
            phone.view_as(starter)
        expect(phone.button(PLAY)).to_be_visible()
        if phone.button("Pass").count():
            phone.press("Buy 1")
            expect(phone.timeline).to_contain_text(f"{starter} buys 1")
        else:
            phone.press("→")
            expect(phone.timeline).to_contain_text("which other energy")
            phone.press("→")
            expect(phone.timeline).to_contain_text(f"{starter} moves the market")


def test_a_first_game_is_played_to_its_end_on_hints(tmp_path):
    # The heart beats fast, so that timers fall due in the middle of clicks.
    with sandbox(tmp_path, heartbeat=0.3) as phone:
        phone.new_game("Sail Race", "/learn")
        phone.open("Sail Race")
        phone.press(PLAY)
        expect(phone.timeline).to_contain_text("🎓 Race around the buoys")
        for _ in range(40):
            phone.press("Hint")
            phone.press("Play it")
            expect(phone.button("Play it")).to_have_count(0)
            if phone.button("Yes, go on").count():
                phone.press("Yes, go on")
            if phone.timeline.get_by_text("The race took").count():
                break
        phone.press("Chart")
        expect(phone.timeline.locator(CHART)).to_have_js_property("naturalWidth", 1200)

    with sandbox(tmp_path) as phone:
        phone.open("Sail Race")
        expect(phone.timeline).to_contain_text("The race took")
        expect(phone.timeline.locator(TABLE_PICTURE)).to_have_js_property("naturalWidth", 1200)
        phone.press("Chart")
        expect(phone.timeline.locator(CHART)).to_have_js_property("naturalWidth", 1200)


def test_moves_in_a_thread_and_from_a_dm_hand_then_a_reminder_all_outlive_a_restart(tmp_path):
    with sandbox(tmp_path) as phone:
        phone.new_game("Sail Race")
        phone.new_game("SSII")  # the channel is taken, so this one gets a thread
        expect(phone.tab("SSII")).to_have_class(UNREAD)
        phone.open("SSII")
        phone.view_as("Billie")
        phone.press("Join")
        phone.view_as("Alex")
        phone.press("Start")

        expect(phone.tab("DMs")).to_have_class(UNREAD)
        phone.open("DMs")
        expect(phone.tab("DMs")).not_to_have_class(UNREAD)
        expect(phone.timeline).to_contain_text("#SSII · Alex")
        phone.press("Interview beginner")
        phone.timeline.get_by_role("link", name="Go to the table").last.click()
        expect(phone.tab("SSII")).to_have_attribute("aria-current", "true")
        expect(phone.timeline).to_contain_text("Alex hires a beginner")
        phone.press("Visit")
        expect(phone.timeline).to_contain_text("Alex visits")

        phone.skip("+1 hour")  # Alex, who stopped in mid-turn, is pinged
        phone.open("club")
        for _ in range(18):
            phone.skip("+1 hour")
        expect(phone.tab("SSII")).not_to_have_class(UNREAD)
        phone.skip("+1 hour")  # four fifths of a day have passed
        expect(phone.tab("SSII").locator(".mark")).to_have_text("1")
        phone.open("SSII")
        expect(phone.timeline.locator("article").last).to_contain_text("⏰")
        phone.view_as("Billie")
        phone.open("DMs")
        expect(phone.timeline).to_contain_text("You are dealt")
        expect(phone.button("Visit")).to_have_count(0)

    with sandbox(tmp_path) as phone:
        phone.open("DMs")
        expect(phone.button("End my actions")).to_be_visible()
        phone.open("SSII")
        expect(phone.timeline.locator("article").last).to_contain_text("in 4 hours")
        phone.skip("+1 day")
        expect(phone.timeline).to_contain_text("Time ran out for Alex")


def test_french_commands_can_be_typed_and_a_tap_that_crosses_a_refresh_counts(tmp_path):
    with sandbox(tmp_path, "--language", "fr") as phone:
        page = phone.page
        page.locator("#channel-composer-input").press_sequentially("/settings")
        expect(page.get_by_role("option", name="/réglages").first).to_be_visible()
        page.locator("#channel-composer-input").fill("")
        phone.new_game("Sail Race", "/partie nouvelle")

        # The page hears nothing of a refresh, which the clock brings about, until after the tap.
        page.route("**/api/state", lambda route: None)
        shown = page.evaluate("window.simcordPreview.publishedRevision")
        page.evaluate(SKIP_AN_HOUR)
        with page.expect_response("**/api/action") as tap:
            phone.button("Ajouter un robot").click()
        assert tap.value.request.post_data_json["published_revision"] == shown
        page.unroute("**/api/state")
        page.reload()
        expect(phone.timeline).to_contain_text("Robot B")


def test_a_board_fills_its_message_and_the_menu_below_it_opens(tmp_path):
    with sandbox(tmp_path) as phone:
        phone.new_game("Rolling Stock Stars")
        phone.view_as("Billie")
        phone.press("Join")
        phone.view_as("Alex")
        phone.press("Start")
        phone.press("Auction AKE")
        phone.press("Auction AKE at 6")
        phone.view_as("Billie")
        message = phone.timeline.locator("article").last
        menu, board = message.get_by_role("combobox"), message.locator("img[alt*=AKE]").first
        expect(board).to_have_js_property("naturalWidth", 1200)
        box = board.bounding_box()
        assert box["width"] > 260 and box["y"] < menu.bounding_box()["y"]
        menu.click()
        phone.page.get_by_role("option", name="Bid 8").click()
        expect(phone.timeline).to_contain_text("Billie bids 8")
