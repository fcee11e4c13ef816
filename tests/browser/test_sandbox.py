import re

import pytest
from playwright.sync_api import expect

from tests.browser.sandbox import sandbox

pytestmark = pytest.mark.browser
PLAY = re.compile("^Play$")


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
        expect(phone.timeline).to_contain_text("How to win")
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
    with sandbox(tmp_path) as phone:
        phone.new_game("Sail Race", "/learn")
        phone.press(PLAY)
        expect(phone.timeline).to_contain_text("🎓 Race around the buoys")
        for _ in range(40):
            phone.press("Hint")
            phone.press("Play it")
            expect(phone.button("Play it")).to_have_count(0)
            if phone.timeline.get_by_text("The race took").count():
                break
        expect(phone.timeline.get_by_role("img", name="A chart")).to_have_js_property("naturalWidth", 1200)
