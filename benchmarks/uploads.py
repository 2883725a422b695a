"""The peak memory of ``outfall serve`` as it takes or refuses a file: ``python benchmarks/uploads.py``. Linux only."""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from http.client import HTTPConnection
from pathlib import Path

from outfall import law
from outfall.web import site

OUTFALL = Path(sys.executable).with_name("outfall")
MB = 2**20
HEAD = (
    b'--x\r\nContent-Disposition: form-data; name="sender"\r\n\r\nRobin Sample\r\n'
    b'--x\r\nContent-Disposition: form-data; name="files"; filename="plans.pdf"\r\n\r\n'
)
TAIL = b"\r\n--x--\r\n"
FILES = [(b"%PDF-", 1), (b"%PDF-", 210), (b"%PDF-", 260), (b"MZ", 210), (b"%PDF-", 600)]


def make_link(home: Path) -> str:
    site.start(home)

    from outfall.web.matters.actions import open_case
    from outfall.web.matters.parties import add_party
    from outfall.web.portal import links
    from outfall.web.towns.access import Actor
    from outfall.web.towns.actions import add_town

    now = datetime.now(UTC)
    actor = Actor.local(add_town(law.read_rulebook("chicopee-ma"), now)[0], now)
    matter = open_case(actor, place="1 Pretend Road", summary="A plan set")
    party = add_party(actor, matter, person={"name": "Robin Sample"}, role="owner")
    return links.make_link(actor, matter, party).path


def body(start: bytes, megabytes: int) -> Iterator[bytes]:
    yield HEAD + start.ljust(MB)
    yield from (bytes(MB) for _ in range(megabytes - 1))
    yield TAIL


def send(port: int, path: str, start: bytes, megabytes: int) -> str:
    headers = {"Content-Type": "multipart/form-data; boundary=x", "Accept": "application/json"}
    headers["Content-Length"] = str(len(HEAD) + megabytes * MB + len(TAIL))
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST", f"{path}send/", body(start, megabytes), headers)
    return " ".join(json.load(connection.getresponse()).get("errors", ["Taken."]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        path = make_link(Path(home))
        with subprocess.Popen([OUTFALL, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
            try:
                port = next(int(found[1]) for line in server.stdout or () if (found := re.search(r"\.1:(\d+)", line)))
                for start, megabytes in FILES:
                    started = time.perf_counter()
                    answer = send(port, path, start, megabytes)
                    peak = int(Path(f"/proc/{server.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
                    print(f"{megabytes:4} MB {time.perf_counter() - started:5.1f} s  peak {peak:6.1f} MB  {answer}")
            finally:
                server.terminate()
