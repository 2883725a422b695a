"""Times the map in a very large town: ``python -m benchmarks.map FOLDER``.

First the server's answers, through Django's whole stack, and then Chromium from a pan until the new view is drawn.
"""

import os
import shutil
import sys
import time
from itertools import product
from math import cos, radians
from pathlib import Path
from queue import Queue
from statistics import median
from threading import Thread
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.town.home import LAT, LON, open_town
from outfall.web import site

WINDOW = (1280, 800)
ASKED_PIXELS = (1200, 730)
"""The map in that window, with the margin that its script adds."""
ZOOMS = (12, 14, 15, 16, 17, 19)
RUNS = 7
ROOT = "/t/bigbury/map/"

PAN = """async (keyCode) => {
    const map = document.querySelector(".map");
    const until = (busy) => new Promise((done) => {
        const look = () => (map.ariaBusy === busy ? done() : setTimeout(look, 1));
        look();
    });
    const started = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", {keyCode, shiftKey: true}));
    await until("true");
    await until("false");
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - started;
}"""


def sign_in() -> Any:
    from django.test import Client

    from outfall.web.accounts.models import User

    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.earliest("pk"), "django.contrib.auth.backends.ModelBackend")
    return client


def timed(client: Any, path: str, **query: Any) -> str:
    elapsed, cpu = [], []
    for _ in range(RUNS):
        started, used = time.perf_counter(), time.process_time()
        response = client.get(ROOT + path, query)
        elapsed.append(time.perf_counter() - started)
        cpu.append(time.process_time() - used)
        assert response.status_code == 200, path
    return f"{median(elapsed) * 1000:5.0f} ms{median(cpu) * 1000:5.0f} ms CPU{len(response.content) / 1000:6.0f} kB"


def measure_answers(client: Any) -> None:
    for zoom, layer in product(ZOOMS, ("outfalls", "structures", "pipes", "parcels")):
        across, up = (pixels / 2 * 360 / 256 / 2**zoom for pixels in ASKED_PIXELS)
        up *= cos(radians(LAT))
        box = f"{LON - across},{LAT - up},{LON + across},{LAT + up}"
        print(f"zoom {zoom} {layer:<34}{timed(client, f'layers/{layer}/', box=box, zoom=zoom)}")
    for query in ("S100-250", "100-25", "Belmar", "nothing like it"):
        print(f"{'search: ' + query:<42}{timed(client, 'found/', q=query)}")
    for path in ("", "structures/", "pipes/", "parcels/", "points/50000/", "pipes/50000/"):
        print(f"{'page: map/' + path:<42}{timed(client, path)}")
    print(f"{'page: the last of the structures':<42}{timed(client, 'structures/', page=9999)}")


def measure_pans(client: Any, chromium: str) -> None:
    ready: Queue[str] = Queue()
    Thread(target=site.serve, args=("127.0.0.1", 0, ready.put), daemon=True).start()
    address = ready.get()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        context = browser.new_context(viewport={"width": WINDOW[0], "height": WINDOW[1]}, reduced_motion="reduce")
        context.add_cookies(
            [{"name": name, "value": one.value, "url": address} for name, one in client.cookies.items()]
        )
        page = context.new_page()
        for zoom in ZOOMS:
            page.goto(f"{address}{ROOT}?at={LAT},{LON}&zoom={zoom}")
            page.locator(".map[aria-busy=false]").focus()
            pans = [page.evaluate(PAN, 37 if run % 2 else 39) for run in range(RUNS)]  # The left and right arrows.
            print(f"{f'zoom {zoom} pan until drawn':<42}{median(pans):5.0f} ms")


if __name__ == "__main__":
    open_town(Path(sys.argv[1]), 50_000)
    signed_in = sign_in()
    print(f"Medians of {RUNS}.")
    measure_answers(signed_in)
    names = (os.environ.get("OUTFALL_CHROMIUM", ""), "chromium-headless-shell", "chromium", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        sys.exit("No Chromium was found for the pans. Install it, or set OUTFALL_CHROMIUM to its path.")
    measure_pans(signed_in, path)
