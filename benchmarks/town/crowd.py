"""All the staff at once, with no pause between one click and the next."""

from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from threading import Barrier
from uuid import uuid4

from benchmarks.town.home import STAFF
from benchmarks.town.serving import Browser, Server, WrongAnswer
from benchmarks.town.views import VIEWS, Facts


def work_at_once(server: Server, facts: Facts, rounds: int) -> tuple[int, list[str]]:
    """How many things were done, and the errors. An entry that is not shown afterwards is one."""
    together, errors = Barrier(STAFF), []

    def work(number: int) -> int:
        browser, random, done = Browser(server, facts["root"]), Random(number), 0
        try:
            browser.sign_in(number)
        finally:
            together.wait()
        for _ in range(rounds):
            for task in random.sample([_read, _read, _read, _read, _add_note, _open_case], 6):
                done += 1
                try:
                    task(browser, facts, random)
                except (WrongAnswer, HTTPException, OSError) as error:
                    errors.append(str(error) or repr(error))
                    browser.connection.close()
        return done

    with ThreadPoolExecutor(STAFF) as pool:
        return sum(pool.map(work, range(1, STAFF + 1))), errors


def _read(browser: Browser, facts: Facts, random: Random) -> None:
    for path in random.choice(list(VIEWS.values()))(facts, random.randrange(1000)):
        browser.get(path)


def _add_note(browser: Browser, facts: Facts, random: Random) -> None:
    """To one of five cases, so that people meet."""
    mark = uuid4().hex
    _find(browser, browser.send(f"cases/{random.choice(facts['open'][:5])}/notes/", note=f"Seen again: {mark}"), mark)


def _open_case(browser: Browser, facts: Facts, random: Random) -> None:
    mark = uuid4().hex
    browser.send("cases/new/", place=random.choice(facts["addresses"]), summary=f"Suds {mark}")
    _find(browser, f"cases/?q={mark}", f"Suds {mark}")


def _find(browser: Browser, path: str, mark: str) -> None:
    if mark not in browser.get(path):
        raise WrongAnswer(f"{path} lacks what was just saved")
