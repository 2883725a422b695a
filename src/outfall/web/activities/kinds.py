"""What each kind of entry in the log asks for."""

from typing import NamedTuple

from outfall.web.activities.models import Activity

Kind = Activity.Kind
MEASURES = ("people", "hours", "miles", "tons", "cubic_yards", "inspected", "cleaned", "screened", "pounds")


class Asks(NamedTuple):
    about: str
    columns: tuple[str, ...]
    one_of: tuple[str, ...] = ()
    """At least one of these must be given."""
    labels: tuple[tuple[str, str], ...] = ()


_TWICE = "Leave out any that have a visit of their own in Outfall, or they are counted twice."
ASKS: dict[str, Asks] = {
    Kind.EDUCATION: Asks(
        "A flyer, a post, a sign or a talk, for one audience.", ("audience", "people", "done_by"), ("audience",)
    ),
    Kind.MEETING: Asks(
        "A hearing on the program, a cleanup or another chance for the public to take part.",
        ("place", "people", "done_by"),
        labels=(("people", "People who came"),),
    ),
    Kind.TRAINING: Asks(
        "A session for staff, boards or contractors.",
        ("audience", "people", "hours", "done_by"),
        ("people",),
        (("people", "People trained"), ("done_by", "Given by")),
    ),
    Kind.SWEEPING: Asks(
        "A day's sweeping, or a season's.",
        ("miles", "tons", "cubic_yards", "done_by"),
        ("miles", "tons", "cubic_yards"),
    ),
    Kind.BASINS: Asks(
        f"A contractor's or a crew's count, with no list of basins. {_TWICE}",
        ("inspected", "cleaned", "cubic_yards", "tons", "done_by"),
        ("inspected", "cleaned"),
    ),
    Kind.SCREENING: Asks(
        f"A consultant's count, with no list of outfalls. {_TWICE}", ("screened", "done_by"), ("screened",)
    ),
    Kind.SEPTIC: Asks(
        "One system, as the health office reports it. Correct the entry when it is repaired.",
        ("place", "fixed_on", "done_by"),
        ("place",),
        (("day", "Date found"), ("title", "What is wrong"), ("place", "Address"), ("done_by", "Reported by")),
    ),
    Kind.PHOSPHORUS: Asks(
        "The credit for one structure or practice, as your engineer worked it out.",
        ("pounds", "place", "done_by"),
        ("pounds",),
    ),
    Kind.MAPPING: Asks("Work on the map of the system.", ("miles", "done_by"), labels=(("miles", "Miles mapped"),)),
    Kind.OTHER: Asks("Anything else that the report should mention.", ("place", "people", "done_by")),
}


def label_of(kind: str, column: str) -> str:
    usual = str(Activity._meta.get_field(column).verbose_name)  # type: ignore[union-attr]
    return dict(ASKS[kind].labels).get(column, usual[0].upper() + usual[1:])


def figure(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").removesuffix(".")


def measured(kind: str, values: dict[str, float | None]) -> list[tuple[str, str]]:
    """The label and figure of each measure that was given."""
    given = [(name, values.get(name)) for name in ASKS[kind].columns if name in MEASURES]
    return [(label_of(kind, name), figure(value)) for name, value in given if value is not None]
