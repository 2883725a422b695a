"""Nothing acknowledged is lost: ``python -m benchmarks.crashes kill|limit|volume``. Linux only."""

import json
import os
import re
import resource
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from subprocess import PIPE

from benchmarks.crashes_clerks import Office

UNLIMITED = resource.RLIM_INFINITY


class Trial:
    """A town of its own in ``folder``, which also takes the server's temporary files."""

    def __init__(self, folder: Path, seed: int = 1) -> None:
        self.home, self.random, self.figures = folder / "home", Random(seed), Counter[str]()
        self.read: set[Path] = set()
        (folder / "tmp").mkdir()
        self.folder = folder
        env = {name: value for name, value in os.environ.items() if not name.startswith(("OUTFALL_", "DJANGO_"))}
        env |= {"OUTFALL_HOME": str(self.home), "TMPDIR": str(folder / "tmp")}
        command, root = [sys.executable, "-m", "benchmarks.crashes_town"], Path(__file__).parents[1]
        self.town = subprocess.Popen(command, env=env, cwd=root, stdin=PIPE, stdout=PIPE, text=True)
        self.office = Office(**json.loads(self.town.stdout.readline()), seed=seed)

    def close(self) -> None:
        self.town.communicate()

    def _ask(self, request: object) -> int:
        print(json.dumps(request), file=self.town.stdin, flush=True)
        return int(self.town.stdout.readline())

    def _start(self, *arguments: str) -> tuple[int, Path]:
        (printed := self.folder / f"{arguments[0]}.txt").write_text("")
        return self._ask([arguments, str(printed)]), printed

    def run(self, *arguments: str) -> tuple[int, str]:
        """The exit status of an ``outfall`` command, and what it printed."""
        pid, printed = self._start(*arguments)
        return self._ask(pid), printed.read_text()

    @contextmanager
    def server(self) -> Iterator[int]:
        """Gives its process, and kills it without warning at the end."""
        (pid, printed), patience = self._start("serve", "--port", "0"), time.monotonic() + 120
        try:
            while not (found := re.search(r"serving at \S+:(\d+)/", printed.read_text())):
                assert time.monotonic() < patience, "The server did not start."
                time.sleep(0.02)
            self.office.port = int(found[1])
            yield pid
        finally:
            os.kill(pid, signal.SIGKILL)
            ended = self._ask(pid)
        assert ended == -signal.SIGKILL, "The server had already ended."

    def kill(self, times: int) -> None:
        for turn in range(1, times + 1):
            self.office.port = 0
            with self.office.at_work(), self.server():
                self.office.wait_for("acknowledged", self.random.randrange(3, 16))
                time.sleep(self.random.random() / 10)
            self.figures["kills"] += 1
            self.figures["files cut off as they were written"] = len(list(self.home.glob("files/.partial/*")))
            self.audit()
            if turn % 10 == 0:
                self.verify()
                print(f"Killed {turn} times", file=sys.stderr)
        with self.server():
            self.office.finish()
        self.audit(finished=True)
        self.verify()

    def starve(self, rounds: list[int], squeeze: Callable[[int, int], None], relieve: Callable[[int], None]) -> None:
        """One server throughout. Each round leaves it so many bytes until it refuses, then gives it room again."""
        with self.server() as pid:
            for room in rounds:
                with self.office.at_work():
                    self.office.wait_for("acknowledged", 8)
                    squeeze(pid, room)
                    self.office.wait_for("refused for lack of room", 25)
                    self.office.sign_in_fails_plainly()
                    relieve(pid)
                    self.office.wait_for("acknowledged", 8)
                self.figures["times out of room"] += 1
                self.office.finish()
                self.audit(finished=True)
                self.verify()

    def limit(self, rounds: list[int]) -> None:
        def squeeze(pid: int, room: int) -> None:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, UNLIMITED))

        self.starve(rounds, squeeze, lambda pid: squeeze(pid, UNLIMITED))

    def fill(self, rounds: list[int]) -> None:
        ballast = self.home.with_name("ballast")

        def squeeze(pid: int, room: int) -> None:
            with ballast.open("wb", buffering=0) as file:
                with suppress(OSError):
                    while file.write(bytes(2**20)):
                        pass
                file.truncate(max(file.tell() - room, 0))

        self.starve(rounds, squeeze, lambda pid: ballast.unlink())

    def audit(self, *, finished: bool = False) -> None:
        """Reads the database and the files directly."""
        acknowledged = dict(self.office.acknowledged)
        with closing(sqlite3.connect(self.home / "outfall.sqlite3")) as database:
            rows = database.execute(
                "SELECT note, coalesce(sha256, '') FROM matters_entry e "
                "LEFT JOIN matters_entry_files a ON a.entry_id = e.id "
                "LEFT JOIN files_storedfile f ON f.id = a.storedfile_id WHERE kind = 'note' AND note != '' "
                "UNION ALL SELECT summary, '' FROM matters_matter WHERE summary LIKE 'Trial%'"
            ).fetchall()
            stored = dict(database.execute("SELECT name, sha256 FROM files_storedfile"))
        kept = dict(rows)
        assert len(kept) == len(rows), "Something was recorded twice."
        assert kept.items() <= self.office.sent.items(), "Something was recorded without its file, or never sent."
        assert acknowledged.items() <= (kept | stored).items(), "Something that was acknowledged is lost."
        assert not finished or kept == self.office.sent, "Something that was sent again is not there."
        assert not self.office.faults, self.office.faults
        self.office.saved_unanswered |= kept.keys() - acknowledged.keys()
        on_disk = set(self.home.glob("files/*/??/*"))
        assert set(stored.values()) <= {path.name for path in on_disk}, "A record's file is not there."
        for path in on_disk if finished else on_disk - self.read:
            assert path.name == self.office.hashed(path.read_bytes()), f"{path} is half written."
        self.read = on_disk
        self.figures["audits passed"] += 1

    def verify(self) -> None:
        status, said = self.run("verify", "--json")
        assert status == 0 and json.loads(said)["towns"][0]["checked"]["records"], said
        self.figures["clean runs of outfall verify"] += 1

    def results(self) -> dict[str, int]:
        unanswered = {"saved but cut off before the answer": len(self.office.saved_unanswered)}
        return dict(sorted(self.office.counts.items())) | unanswered | self.figures


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=["kill", "limit", "volume"])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--folder", help="For volume: a small volume that holds nothing else, since it will be filled.")
    given = parser.parse_args()
    if given.trial == "volume" and not (given.folder and Path(given.folder).is_mount()):
        parser.error("volume needs --folder, at which a small volume is mounted.")
    with tempfile.TemporaryDirectory(dir=given.folder) as folder, closing(Trial(Path(folder))) as trial:
        rooms = [0, 4096, 20_000, 40_000, 100_000, 200_000, 400_000, 600_000]
        if given.trial == "kill":
            trial.kill(given.kills)
        else:
            (trial.limit if given.trial == "limit" else trial.fill)(rooms)
        for name, figure in trial.results().items():
            print(f"{figure:7,}  {name}")
