"""The clerks of ``crashes.py``. Each sends the same thing again, with the same key, until it is acknowledged."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from http.client import HTTPConnection, HTTPException
from itertools import count
from random import Random
from threading import Event, Lock, Thread
from typing import Any

CLERKS = ("case", "note", "upload", "upload", "form", "form")
SIZES = (2_000, 30_000, 30_000, 150_000, 150_000, 700_000)
"""Waitress puts a request of over 512 KB in a temporary file."""
LARGE = 3_000_000
"""Django does so too, above 2.5 MB."""
EMAIL, PASSWORD, CSRF = "pat@example.org", "culvert heron lantern", "c" * 32


@dataclass
class Job:
    kind: str
    text: str
    content: bytes
    case: int


class NotYet(Exception):
    pass


class Office:
    def __init__(self, token: str, cases: list[int], pages: dict[str, str], cookies: dict[str, str], seed: int) -> None:
        self.token, self.cases, self.pages, self.cookies, self.port = token, cases, pages, cookies, 0
        self.random, self.numbers, self.lock = Random(seed), count(1), Lock()
        self.jobs: list[Job | None] = [None] * len(CLERKS)
        self.sent: dict[str, str] = {}
        """By the text of each note and case, the hash of its file."""
        self.acknowledged: dict[str, str] = {}
        """The same, and the hash of each upload by its name."""
        self.saved_unanswered: set[str] = set()
        self.counts, self.faults = Counter[str](), list[str]()

    @staticmethod
    def hashed(content: bytes) -> str:
        return sha256(content).hexdigest() if content else ""

    @contextmanager
    def at_work(self) -> Iterator[None]:
        stop = Event()

        def work(desk: int) -> None:
            while not stop.is_set():
                self.jobs[desk] = self.jobs[desk] or self._new(CLERKS[desk])
                if not (self.port and self._try(desk)):
                    stop.wait(0.05)

        clerks = [Thread(target=work, args=[desk]) for desk in range(len(CLERKS))]
        for clerk in clerks:
            clerk.start()
        try:
            yield
        finally:
            stop.set()
            for clerk in clerks:
                clerk.join()

    def wait_for(self, what: str, more: int) -> None:
        goal, patience = self.counts[what] + more, time.monotonic() + 120
        while self.counts[what] < goal:
            assert not self.faults, self.faults
            assert time.monotonic() < patience, f"Too little was {what}: {self.counts}"
            time.sleep(0.005)

    def finish(self) -> None:
        assert all(self._try(desk) for desk, job in enumerate(self.jobs) if job), self.faults

    def sign_in_fails_plainly(self) -> None:
        """Or works, if there happens to be room for a session."""
        try:
            self._form(self.pages["sign_in"], {"username": EMAIL, "password": PASSWORD}, self.cookies["csrf"])
        except NotYet:
            self._count("sign-ins refused for lack of room")

    def _new(self, kind: str) -> Job:
        with self.lock:
            size = LARGE if self.random.random() < 0.03 else self.random.choice(SIZES)
            content = self.random.randbytes(size) if kind in ("upload", "form") else b""
            job = Job(kind, f"Trial {kind} {next(self.numbers)}", content, self.random.choice(self.cases))
            self.sent[job.text] = self.hashed(content)
        return job

    def _try(self, desk: int) -> bool:
        job = self.jobs[desk]
        assert job
        try:
            if job.kind == "case":
                self._api("cases", job, {"address": "2 Pretend Road", "summary": job.text})
            elif job.kind == "form":
                fields = {"key": job.text.replace(" ", "-"), "note": job.text}
                self._form(self.pages[str(job.case)], fields, "; ".join(self.cookies.values()), job)
            else:
                files = [self._upload(job)] if job.content else []
                self._api(f"cases/{job.case}/notes", job, {"note": job.text, "files": files})
        except NotYet:
            return False
        self._acknowledge(job.text, job, "entries and cases")
        self.jobs[desk] = None
        return True

    def _upload(self, job: Job) -> int:
        body, headers = _multipart({}, "file", job)
        answer = self._post("/api/v1/files", body, headers | {"Authorization": f"Bearer {self.token}"}, 201)
        self._acknowledge(f"{job.text}.bin", job, "uploads by the API")
        return int(json.loads(answer)["id"])

    def _api(self, path: str, job: Job, data: dict[str, Any]) -> None:
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": job.text}
        self._post(f"/api/v1/{path}", json.dumps(data).encode(), headers | {"Content-Type": "application/json"}, 201)

    def _form(self, path: str, fields: dict[str, str], cookies: str, job: Job | None = None) -> None:
        body, headers = _multipart(fields | {"csrfmiddlewaretoken": CSRF}, "files", job)
        self._post(path, body, headers | {"Cookie": cookies}, 302)

    def _post(self, path: str, body: bytes, headers: dict[str, str], success: int) -> bytes:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=90)
        try:
            connection.request("POST", path, body, headers)
            response = connection.getresponse()
            answer = response.read()
        except ConnectionRefusedError:
            raise NotYet from None
        except (OSError, HTTPException):
            self._count("requests cut off")
            raise NotYet from None
        finally:
            connection.close()
        if response.status == success:
            return answer
        if response.status == 507 and b"disk" in answer:
            self._count("refused for lack of room")
        else:
            self.faults.append(f"{path} answered {response.status}: {answer[-1500:]!r}")
        raise NotYet

    def _acknowledge(self, name: str, job: Job, kind: str) -> None:
        if name not in self.acknowledged:
            self.acknowledged[name] = self.hashed(job.content)
            self._count("acknowledged", f"acknowledged: {kind}")

    def _count(self, *names: str) -> None:
        with self.lock:
            self.counts.update(names)


def _multipart(fields: dict[str, str], part: str, job: Job | None) -> tuple[bytes, dict[str, str]]:
    line = "--a-boundary-that-no-file-holds"
    head = f"{line}\r\nContent-Disposition: form-data; name="
    body = "".join(f'{head}"{name}"\r\n\r\n{value}\r\n' for name, value in fields.items()).encode()
    if job:
        body += f'{head}"{part}"; filename="{job.text}.bin"\r\n\r\n'.encode() + job.content + b"\r\n"
    return body + f"{line}--\r\n".encode(), {"Content-Type": f"multipart/form-data; boundary={line[2:]}"}
