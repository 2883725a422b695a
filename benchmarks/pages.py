"""Opens the other pages of the large town, each once in a new process: ``python -m benchmarks.pages FOLDER [PAGE...]``.

The town is built in FOLDER unless it is there. A PAGE is an address within the town, such as ``money/``.
"""

import os
import resource
import sys
import time
from pathlib import Path

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from benchmarks.town.home import open_town

MATTERS = 50_000
BELOW = ("letters/?show=unserved", "money/treasurer/", "settings/log/")
OF_A_REPORT = ("", "draft.pdf", "draft.docx", "draft.xlsx", "file/")


def timed(client: Client, address: str) -> None:
    start = time.process_time()
    with CaptureQueriesContext(connection) as queries:
        status = client.get(address).status_code
    seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{address}: {status}, {seconds:.2f} s of work, {len(queries)} queries, {peak:.0f} MB", flush=True)


def main(folder: str, *pages: str) -> None:
    town = open_town(Path(folder), MATTERS)

    from outfall.web.accounts.models import User
    from outfall.web.ui import menu

    client, root = Client(headers={"host": "localhost"}), town.get_absolute_url()
    client.force_login(User.objects.earliest("pk"), "django.contrib.auth.backends.ModelBackend")
    client.get(f"{root}settings/")
    offered = (page for group in (menu.FIRST[3:], menu.DESK, *menu.MORE.values()) for page in group)
    every = [reverse(page.route, args=[town.slug]).removeprefix(root) for page in offered]
    every += [*BELOW, *(f"reports/{timezone.now().year - 1}/{page}" for page in OF_A_REPORT)]
    connection.close()
    for page in pages or every:
        if child := os.fork():
            os.waitpid(child, 0)
        else:
            timed(client, root + page)
            os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
