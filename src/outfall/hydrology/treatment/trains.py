"""The state's flat credits for TSS along the path that an area's runoff takes."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from outfall.hydrology.treatment.credits import Credit, reaches, shown
from outfall.hydrology.treatment.practices import Practice
from outfall.hydrology.treatment.tables import Tables
from outfall.readers.text import identifier


class Step(NamedTuple):
    label: str
    pct: float
    unverified: bool
    note: str


def train_pct(steps: Iterable[Step]) -> float:
    """Each step removes its share of what the last one left."""
    return 100 - 100 * prod(1 - one.pct / 100 for one in steps)


def sure_pct(steps: Iterable[Step], unverified_pct: float) -> float:
    """The train's credit if each unverified one were ``unverified_pct``."""
    return train_pct(one._replace(pct=unverified_pct) if one.unverified else one for one in steps)


def working(steps: Sequence[Step]) -> str:
    listed = ", then ".join(f"{one.label} {one.pct:g}% ({one.note})" for one in steps) or "no credit"
    terms = " × ".join(f"{1 - one.pct / 100:g}" for one in steps)
    return f"{listed}; together 1 - {terms} = {shown(train_pct(steps), 2)}%" if len(steps) > 1 else listed


def devices(practice: Practice, tables: Tables) -> list[Step]:
    """Its pretreatment."""
    steps = []
    for one in practice.pretreatment or ():
        name = identifier(one.kind)
        if one.tss_pct is not None:
            steps.append(Step(one.kind.replace("_", " "), one.tss_pct, True, "as the plan gives it; unverified"))
        elif name != "none":
            row = tables.curve("state_tss_credits", name)
            steps.append(Step(name.replace("_", " "), row.value, row.unverified, row.status))
    return steps


def wants_pretreatment(practice: Practice) -> bool:
    """Whether its credit depends on some."""
    return practice.fact("needs_pretreatment") == "yes" and not practice.roof_only


def train(path: Sequence[Credit], tables: Tables) -> list[Step]:
    """Every device and practice on a path, in order."""
    steps: list[Step] = []
    for one in path:
        practice = one.practice
        steps += devices(practice, tables)
        if not practice.fact("state_bmp"):
            continue
        row = tables.curve("state_tss_credits", practice.fact("state_bmp"))
        if wants_pretreatment(practice) and not any(step.pct for step in steps):
            steps.append(Step(practice.id, 0, row.unverified, f"its {row.value:g}% needs pretreatment"))
        elif one.rate_in_hr is not None and not reaches(one.rate_in_hr, tables.rates(practice.curve)[0]):
            steps.append(Step(practice.id, 0, False, "its soil is too slow for infiltration"))
        elif practice.volume_cuft == 0:
            steps.append(Step(practice.id, 0, False, "it has no storage"))
        else:
            steps.append(Step(practice.id, row.value, row.unverified, row.status))
    return steps
