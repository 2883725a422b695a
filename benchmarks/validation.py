"""Prints the table of ``docs/validation.md``: ``python -m benchmarks.validation``. It needs ``../shared``."""

import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from tests.hydrology import test_published as published
from tests.hydrology.test_swmm import compared

SMALL_CFS = 0.5
"""Below this, the two decimals of a printed peak are too few for a percentage."""


def row(label: str, peaks: Iterable[tuple[float, float]], levels: Iterable[tuple[float, float]] = ()) -> None:
    pairs = list(peaks)
    off = [abs(ours / theirs - 1) for ours, theirs in pairs if theirs >= SMALL_CFS]
    feet = [abs(ours - theirs) for ours, theirs in levels]
    print(f"| {label} | {len(pairs)} | {median(off):.2%} | {max(off):.2%} | {f'{max(feet):.3f} ft' if feet else ''} |")


def main() -> None:
    for label, runoff, ponds in (
        ("WinTR-20 3.30", published.wintr20_runoff, published.wintr20_ponds),
        ("Filed reports", published.published_runoff, published.published_ponds),
    ):
        row(f"{label}, runoff", ((flow.peak_cfs, float(case["peak_cfs"])) for case, flow in runoff()))
        peaks = ((flow.peak_cfs, case["outflow_cfs"]) for case, flow in ponds())
        row(f"{label}, ponds", peaks, ((flow.peak_elev_ft, case["peak_elev_ft"]) for case, flow in ponds()))
    with tempfile.TemporaryDirectory() as folder:
        found = [one for storm in ("2", "10", "100") for one in compared(Path(folder), storm)]
    row(
        "SWMM, a branching network of five ponds",
        *([one[1:] for one in found if one[0].endswith(unit)] for unit in ("cfs", "ft")),
    )


if __name__ == "__main__":
    main()
