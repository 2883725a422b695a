"""The lints and trial letters, for each dated version of a rulebook."""

from collections.abc import Iterator
from dataclasses import replace

from outfall.law.checking.findings import Fault
from outfall.law.checking.lints import lint
from outfall.law.checking.trials import try_letters
from outfall.law.schema.rulebook import Rulebook


def faults_of_versions(book: Rulebook) -> Iterator[Fault]:
    """A fault is laid to the amendment that first brings it. What any version uses is not unused."""
    found = {"": [*lint(book), *try_letters(book)]}
    for version in book.history.versions if book.history else ():
        found[version.name] = [*lint(version.book), *try_letters(version.book, version.amendment.effective)]
    seen: set[Fault] = set()
    for name, faults in found.items():
        for fault in faults:
            if fault in seen or (fault.kind.startswith("unused") and not all(fault in one for one in found.values())):
                continue
            seen.add(fault)
            yield replace(fault, key=f"amendments.{name}.changes.{fault.key}") if name else fault
