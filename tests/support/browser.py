"""The viewer in a process of its own, and a browser that notes all that a page does."""

import asyncio
import subprocess
from contextlib import contextmanager

from support.runs import COMMAND


@contextmanager
def viewing(path):
    with subprocess.Popen([*COMMAND, "view", str(path)], stdout=subprocess.PIPE, text=True) as view:
        try:
            yield view.stdout.readline().strip()
        finally:
            view.kill()


class Chromium:
    """One browser for many tests.

    Playwright leaves its event loop marked as running, and `asyncio.run` then refuses to start.
    So the mark is set only while a test has a tab.
    """

    def __init__(self, program):
        from playwright.sync_api import sync_playwright

        self._driver = sync_playwright().start()
        self._loop = asyncio.get_running_loop()
        with self._running():
            self._browser = self._driver.chromium.launch(executable_path=program)

    @contextmanager
    def new_tab(self):
        with self._running(), self._browser.new_context() as context:
            yield Tab(context.new_page())

    def close(self):
        with self._running():
            self._browser.close()
            self._driver.stop()

    @contextmanager
    def _running(self):
        asyncio._set_running_loop(self._loop)
        try:
            yield
        finally:
            asyncio._set_running_loop(None)


class Tab:
    def __init__(self, page):
        self.page = page
        self.requests, self.errors = [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("dialog", lambda dialog: (self.errors.append("a dialog"), dialog.dismiss()))
