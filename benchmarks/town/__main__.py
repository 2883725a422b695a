"""Holds ``outfall serve`` to its targets in towns of 5,000 and 50,000 matters. Exits with 1 if one is missed."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from math import ceil
from pathlib import Path

from benchmarks.town.crowd import work_at_once
from benchmarks.town.home import FACTS, STAFF
from benchmarks.town.serving import Browser, serving
from benchmarks.town.views import VIEWS, Facts

SIZES = {"small": 5000, "large": 50_000}
MOST_MS, MOST_GROWTH, MOST_REPORT_SECONDS, MOST_MEGABYTES = 100, 2, 5, 300
WARM_UP, CROWD_ROUNDS = 3, 3
CLOCK, PROCESSOR = 0, 1
Times = list[tuple[float, float]]


def p95(times: Times, which: int) -> float:
    return sorted(one[which] for one in times)[ceil(0.95 * len(times)) - 1]


def verdict(met: bool, line: str) -> bool:
    print(f"{line}  {'met' if met else 'MISSED'}", flush=True)
    return met


def time_views(browsers: dict[str, Browser], facts: dict[str, Facts], turns: int, which: int) -> list[bool]:
    """The three servers take turns, so that whatever else slows the machine slows each alike."""
    times: dict[str, dict[str, Times]] = {name: {size: [] for size in SIZES} for name in VIEWS}
    bare: Times = []
    for turn in range(-WARM_UP, turns):
        for name, view in VIEWS.items():
            bare.append(browsers["bare"].timed([""]))
            for size in SIZES:
                times[name][size].append(browsers[size].timed(view(facts[size], turn + WARM_UP)))
    floor = p95(bare[WARM_UP * len(VIEWS) :], which)
    print(f"\n95th percentile of {turns}, in ms of {('the clock', 'processor time')[which]}. A bare page: {floor:.2f}")
    other = ("processor", "clock")[which]
    print(
        f"{'':24}{'small':>7}{'large':>7}{'large/small':>13}{'small/bare':>12}{'large/bare':>12}{other:>11}{'first':>7}"
    )
    met = []
    for name, own in times.items():
        small, large = (p95(own[size][WARM_UP:], which) for size in SIZES)
        line = f"{name:24}{small:7.0f}{large:7.0f}{large / small:13.2f}{small / floor:12.0f}{large / floor:12.0f}"
        line += f"{p95(own['large'][WARM_UP:], 1 - which):11.0f}{own['large'][0][which]:7.0f}"
        met.append(verdict(large <= MOST_MS and large <= MOST_GROWTH * small, line))
    print(f"Targets: large within {MOST_MS} ms and {MOST_GROWTH} times small. The last two columns are of the large.\n")
    return met


def main(folder: Path, turns: int, processor: bool) -> bool:
    facts, which = {}, PROCESSOR if processor else CLOCK
    for size, matters in SIZES.items():
        subprocess.run([sys.executable, "-m", "benchmarks.town.home", folder / size, str(matters)], check=True)
        facts[size] = json.loads((folder / size / FACTS).read_text())
        print(f"The {size} town:", ", ".join(f"{count:,} {what}" for what, count in facts[size]["sizes"].items()))
    with ExitStack() as stack:
        browsers = {"bare": Browser(stack.enter_context(serving("benchmarks.town.bare")))}
        for size in SIZES:
            server = stack.enter_context(serving("outfall", "serve", "--port", "0", OUTFALL_HOME=str(folder / size)))
            browsers[size] = Browser(server, facts[size]["root"]).sign_in(1)
        met = time_views(browsers, facts, turns, which)
        small, large = (browsers[size].timed([f"reports/{facts[size]['last_year']}/"])[which] / 1000 for size in SIZES)
        line = f"The annual report: {large:.1f} s ({small:.1f} s in the small town). Target: {MOST_REPORT_SECONDS} s."
        met.append(verdict(large <= MOST_REPORT_SECONDS, line))
        done, errors = work_at_once(server, facts["large"], CROWD_ROUNDS)
        met.append(verdict(not errors, f"{STAFF} people at once: {done} views and entries, {len(errors)} errors."))
        print(*(f"  {error}\n" for error in errors[:10]), sep="", end="")
        peak = server.peak_megabytes()
        met.append(verdict(peak < MOST_MEGABYTES, f"Peak memory: {peak:.0f} MB. Target: under {MOST_MEGABYTES} MB."))
    return all(met)


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m benchmarks.town", description=__doc__)
    parser.add_argument("folder", type=Path, help="Where the two towns are, or are to be built and kept.")
    parser.add_argument("--turns", type=int, default=60, help="How often each view is asked for.")
    parser.add_argument("--processor", action="store_true", help="Judge by the server's processor time, not the clock.")
    sys.exit(not main(**vars(parser.parse_args())))
