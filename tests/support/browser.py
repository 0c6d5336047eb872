"""The viewer in a process of its own, and a browser that notes all that a page does."""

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


class Tab:
    def __init__(self, page):
        self.page = page
        self.requests, self.errors = [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("dialog", lambda dialog: (self.errors.append("a dialog"), dialog.dismiss()))
