"""The law engine. These names are its public surface; everything in the modules beneath may change."""

from outfall.law.case import Case, Event
from outfall.law.casefile import CaseFile, read_case
from outfall.law.discharge import Verdict, judge_discharge, read_discharge
from outfall.law.docket import compute_docket
from outfall.law.results import Docket, plain
from outfall.law.rulebooks import load_rulebook, parse_rulebook, read_rulebook, shipped_rulebooks
from outfall.law.schema.rulebook import Rulebook

__all__ = [
    "Case",
    "CaseFile",
    "Docket",
    "Event",
    "Rulebook",
    "Verdict",
    "compute_docket",
    "judge_discharge",
    "load_rulebook",
    "parse_rulebook",
    "plain",
    "read_case",
    "read_discharge",
    "read_rulebook",
    "shipped_rulebooks",
]
