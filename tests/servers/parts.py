"""A real PostgreSQL, a real S3 server and Outfall's own servers, all on 127.0.0.1, and a visitor of their pages."""

import json
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from outfall.web.servers.bucket import Bucket
from outfall.web.servers.storage import bucket_settings

KEY, SECRET = "townkey", "s3/secret+of-the-test"
INSTALLED = bool(shutil.which("weed") and list(Path("/usr/lib/postgresql").glob("*/bin/initdb")))
EAGER = """
from outfall.cli import main, site
from outfall.web import site as web
serve = web.serve
def eager(*arguments):
    from outfall.web.reminders import worker
    from outfall.web.servers import health
    worker.PAUSE_SECONDS, health.FRESH_SECONDS = 0.2, 0
    serve(*arguments)
web.serve = eager
main()
"""
"""``outfall``, with no long waits between its rounds."""


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


@contextmanager
def postgres():
    """Gives its address."""
    command = ["bash", Path(__file__).parents[2] / ".ci/with-postgres", "bash", "-c", "echo $OUTFALL_DATABASE_URL; cat"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()


class Seaweed:
    """Its bucket ``records`` takes only the key. Anyone may read its bucket ``open``."""

    def __init__(self, folder):
        folder.mkdir()
        owner = {"name": "town", "credentials": [{"accessKey": KEY, "secretKey": SECRET}], "actions": ["Admin"]}
        identities = [owner, {"name": "anonymous", "actions": ["Read:open"]}]
        (folder / "s3.json").write_text(json.dumps({"identities": identities}))
        parts = ("master", "volume", "filer", "s3")
        names = [f"{part}.port{kind}" for part in parts for kind in ("", ".grpc")]
        with ExitStack() as held:
            ports = {
                name: held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for name in names
            }
        self.port = ports["s3.port"]
        self.sockets = [f"/tmp/seaweedfs-{part}-grpc-{ports[f'{part}.port.grpc']}.sock" for part in parts]
        options = ports | {"ip": "127.0.0.1", "ip.bind": "127.0.0.1", "dir": ".", "master.telemetry": "false"}
        options |= {"master.peers": "none", "master.volumeSizeLimitMB": 64, "volume.max": 30, "volume.minFreeSpace": 0}
        options |= {"s3": "true", "s3.config": "s3.json", "s3.iam": "false", "s3.port.iceberg": 0}
        options |= {"filer.localSocket": "filer.sock", "s3.localSocket": "s3.sock"}
        command = [shutil.which("weed"), "server", *(f"-{name}={value}" for name, value in options.items())]
        with (folder / "log").open("w") as log:
            self.process = subprocess.Popen(command, cwd=folder, env={"HOME": str(folder)}, stdout=log, stderr=log)

    def url(self, bucket="records/outfall", key=KEY, secret=SECRET):
        return f"http://{key}:{secret}@127.0.0.1:{self.port}/{bucket}"

    def storage(self, **parts):
        return Bucket(**bucket_settings(self.url(**parts))["OPTIONS"])

    def make_buckets(self):
        def listening():
            assert self.process.poll() is None, "SeaweedFS has ended."
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return True

        until(listening)
        for name in ("records", "open"):
            self.storage(bucket=name).bucket.create()

    def stop(self):
        self.process.kill()
        self.process.wait()
        for left_behind in self.sockets:
            Path(left_behind).unlink(missing_ok=True)


class Server:
    """``outfall serve`` in a process and a data folder of its own."""

    def __init__(self, home, env):
        self.home, self.printed, self.errors = home, "", home.with_suffix(".errors")
        command, env = [sys.executable, "-c", EAGER, "serve", "--port", "0"], env | {"OUTFALL_HOME": str(home)}
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=errors, text=True)

    @property
    def address(self):
        while "Ctrl+C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.errors.read_text()
            self.printed += line
        return re.search(r"http://127\.0\.0\.1:\d+", self.printed)[0]

    @property
    def log(self):
        return (self.home / "logs/outfall.log").read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Visitor:
    def __init__(self):
        self.cookies = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def get(self, server, path, data=None, **headers):
        """The answer, with its ``body``, and the ``path`` that any redirect led to."""
        try:
            answer = self.opener.open(Request(server.address + path, data, headers), timeout=90)
        except HTTPError as error:
            answer = error
        with answer:
            answer.body, answer.path = answer.read(), answer.url.removeprefix(server.address)
        return answer

    def post(self, server, path, form_from=None, **fields):
        """Sends the hidden fields of the page too, which may come from another server."""
        page = self.get(form_from or server, path).body.decode()
        hidden = dict(re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page))
        return self.get(
            server, path, encode_multipart(BOUNDARY, hidden | fields), **{"Content-Type": MULTIPART_CONTENT}
        )
