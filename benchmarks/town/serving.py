"""A server in a process of its own, whose processor time and memory Linux gives, and a person at a browser."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.town.home import PASSWORD


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def processor_seconds(self) -> float:
        return time.clock_gettime(~self.pid << 3 | 2)  # The clock that clock_getcpuclockid(3) gives.

    def peak_megabytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) * 1024 / 1e6


@contextmanager
def serving(*arguments: str, **environment: str) -> Iterator[Server]:
    """Runs ``python -m`` with these arguments."""
    own = {name: value for name, value in os.environ.items() if not name.startswith("OUTFALL_")} | environment
    with subprocess.Popen([sys.executable, "-m", *arguments], env=own, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (port := re.search(r":(\d+)/", process.stdout.readline())):
                sys.exit("The server did not start.")
            yield Server(process.pid, int(port[1]))
        finally:
            process.terminate()


class WrongAnswer(Exception):
    pass


class Browser:
    def __init__(self, server: Server, root: str = "/") -> None:
        self.server, self.root, self.cookies = server, root, SimpleCookie()
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=300)

    def sign_in(self, number: int) -> "Browser":
        self.send("/sign-in/", username=f"staff{number}@example.org", password=PASSWORD)
        return self

    def get(self, path: str) -> str:
        return self._ask("GET", path, None, 200)

    def send(self, path: str, **typed: str) -> str:
        """Opens a form and sends it, with its hidden fields. Gives the address to which that leads."""
        hidden = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', self.get(path))
        return self._ask("POST", path, urlencode(dict(hidden) | typed), 302)

    def _ask(self, method: str, path: str, body: str | None, expected: int) -> str:
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request(method, path if path.startswith("/") else self.root + path, body, headers)
        answer = self.connection.getresponse()
        content = answer.read().decode()
        for cookie in answer.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if answer.status != expected:
            raise WrongAnswer(f"{method} {path} gave {answer.status}")
        return answer.headers.get("Location", content)

    def timed(self, paths: list[str]) -> tuple[float, float]:
        """Milliseconds on the clock and of the server's processor, for all of them in turn."""
        processor, clock = self.server.processor_seconds(), time.perf_counter()
        for path in paths:
            self.get(path)
        return 1000 * (time.perf_counter() - clock), 1000 * (self.server.processor_seconds() - processor)
