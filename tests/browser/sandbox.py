"""The sandbox in Chromium, at the width of a phone."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

# A shell's background job inherits a deaf ear to Ctrl+C, which is how the sandbox is stopped.
SEEDED = (
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    " import cli.main, cli.sandbox.clock as clock, host.tables.changes.lobby as lobby;"
    " lobby.new_seed = lambda: bytes(16);"
    " clock.HEARTBEAT = {heartbeat} or clock.HEARTBEAT; cli.main.app()"
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=30_000)


class Phone:
    def __init__(self, page):
        self.page, self.timeline = page, page.locator("#channel-message-list")

    def button(self, name):
        return self.timeline.get_by_role("button", name=name).last

    def press(self, name):
        with self.page.expect_response("**/api/action"):
            self.button(name).click()
        self.wait()

    def wait(self):
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        while not self.page.evaluate("window.simcordPreview.ready"):
            self.page.wait_for_timeout(50)

    def say(self, text):
        self.page.locator("#channel-composer-input").fill(text)
        with self.page.expect_response("**/api/action"):
            self.page.locator("#send-message").click()
        self.wait()

    def new_game(self, title, command="/game new"):
        page = self.page
        page.locator("#channel-composer-input").press_sequentially(command)
        page.get_by_role("option", name=command).first.click()
        page.get_by_role("option", name=title).first.click()
        with page.expect_response("**/api/action"):
            page.locator("#send-message").click()
        self.wait()

    def view_as(self, name):
        with self.page.expect_response("**/api/action"):
            picker = self.page.locator("#bar-viewer")
            picker.select_option(picker.locator("option", has_text=name).get_attribute("value"))
        self.wait()

    def tab(self, name):
        return self.page.locator("#bar-channels").get_by_role("button", name=name).first

    def open(self, name):
        with self.page.expect_response("**/api/action"):
            self.tab(name).click()
        self.wait()
        expect(self.tab(name)).to_have_attribute("aria-current", "true")

    def skip(self, label):
        with self.page.expect_response(lambda response: '"viewer"' in (response.request.post_data or "")):
            self.page.get_by_role("button", name=label).click()
        self.wait()


@contextmanager
def sandbox(folder, *flags, size=(390, 844), scale=1, heartbeat=None):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert chromium, "this test needs Chromium on the PATH"
    command = [sys.executable, "-c", SEEDED.format(heartbeat=heartbeat), "sandbox", "--no-browser", *flags]
    settings = {"TABLEE_SANDBOX_DATABASE": str(Path(folder) / "sandbox.sqlite3")}
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[2], env=os.environ | settings, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
                page = browser.new_page(
                    viewport={"width": size[0], "height": size[1]}, device_scale_factor=scale
                )
                page.goto(url)
                phone = Phone(page)
                phone.wait()
                yield phone
        finally:
            server.send_signal(signal.SIGINT)
            try:
                assert server.wait(20) == 0
            finally:
                server.kill()
