"""The defects and warnings of a docket, in words."""

from collections.abc import Iterable, Iterator
from datetime import date

from outfall.law import words
from outfall.law.ranges import date_range
from outfall.law.results import Caution, Defect
from outfall.law.schema.procedure import WarningRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.timeline import Point, Step
from outfall.law.values import day_of


def defects(standing: Standing) -> Iterator[tuple[Step, str, Defect]]:
    """Each defect, after its step and the name of its rule."""
    for step in standing.state.steps:
        inherited = {name for above in step.lineage() if above is not step for name in above.defects}
        yield from ((step, name, _defect(standing, step, name)) for name in step.defects if name not in inherited)


def _defect(standing: Standing, step: Step, name: str) -> Defect:
    rule, scope = standing.book.on(step.day).defects[name], standing.scope(step)
    scope.readings.update(dict.fromkeys(step.defects[name]))
    why = [words.sentence(standing.state.describe(step)), rule.text]
    first, working = scope.time(rule.stands_from), scope.time(rule.working)
    why += [line for found in (working, first) if found for line in found.why]
    # A moment that was already behind the step is not what it lacks.
    stands_from = first.value if isinstance(first, Point) and first.end > step.earliest else None
    if stands_from:
        why.append(words.sentence(f"The first moment at which it could stand is {words.deadline(stands_from)}"))
    lines = tuple(dict.fromkeys([*why, *standing.book.version_used("defects", name, step.day), *scope.explained()]))
    return Defect(
        rule.id or name, rule.label, rule.cite, lines, tuple(scope.readings), rule.remedy, stands_from, step.event.id
    )


def warnings(standing: Standing) -> Iterator[Caution]:
    for name, rule in _warning_rules(standing.book):
        for scope in standing.chosen_by(rule.on):
            if standing.book.on(day := scope.anchor.day).warnings.get(name) is not rule:
                continue
            version = standing.book.version_used("warnings", name, day)
            why = (words.sentence(standing.state.describe(scope.anchor)), rule.text, *version, *scope.explained())
            yield Caution(name, rule.label, rule.kind, rule.cite, why, scope.anchor.event.id)
    for step in standing.state.steps:
        for name, label, text in () if step.presumed else _oddities(standing, step):
            why = (words.sentence(standing.state.describe(step)), words.sentence(text))
            yield Caution(name, label, "caution", "", why, step.event.id)


def _warning_rules(book: Rulebook) -> Iterable[tuple[str, WarningRule]]:
    """Each version of each warning."""
    if book.history is None:
        return book.warnings.items()
    books = (book.history.original, *(one.book for one in book.history.versions))
    return dict.fromkeys((name, one.warnings[name]) for name in book.every("warnings") for one in books)


def _oddities(standing: Standing, step: Step) -> Iterator[tuple[str, str, str]]:
    """What is worth a warning under any ordinance."""
    state = standing.state
    cause = next((above for above in step.lineage() if above.defects), None)
    if step.void and cause and cause is not step:
        text = f"It meets and starts no deadline, as this does not stand: {words.lower_first(state.describe(cause))}"
        yield "follows_defect", "It follows a step that does not stand", text
    if step.late:
        yield "right_used_late", "A right was used late", "It starts and stays nothing, unless the town accepts it"
    if step.rule.instrument and (fall := state.annulment(step)) and fall.index < step.index:
        text = f"It has nothing to rest on: {words.lower_first(state.describe(fall))}"
        yield "follows_withdrawal", "It follows a withdrawal or reversal", text
    for name, rule in step.rule.fields.items():
        value = step.event.values.get(name)
        if rule.lies and isinstance(value, date) and misplaced(rule.lies, day_of(value), step.day):
            side = "before" if rule.lies == "ahead" else "after"
            yield (
                "odd_date",
                "A date looks wrong",
                f"Its date ({words.lower_first(rule.label)}) is {side} the step itself",
            )
        elif isinstance(value, date) and not step.defects and (rule.earliest or rule.latest):
            lawful = date_range(standing.scope(step), rule)
            if lawful is not None and day_of(value) not in lawful and not _replaced(standing, step):
                yield (
                    "outside_range",
                    "A date is outside the lawful range",
                    " ".join((f"Lawful dates: {lawful}.", *lawful.why)),
                )


def _replaced(standing: Standing, step: Step) -> bool:
    """Whether a later step of its kind has set the date anew."""
    return any(one.index > step.index and one.parent is step.parent for one in standing.state.named(step.name))


def misplaced(lies: str, value: date, own_day: date) -> bool:
    """Whether a date that should lie ``ahead`` of its event, or ``behind`` it, is on the other side."""
    return value < own_day if lies == "ahead" else value > own_day
