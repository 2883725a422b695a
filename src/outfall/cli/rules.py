"""``outfall rules``."""

import json
from argparse import ArgumentParser

from outfall.cli.terminal import plain_errors


def show_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("town", metavar="TOWN", help="A shipped rulebook's name, or a rulebook's path.")
    parser.add_argument("--json", action="store_true", dest="as_json", help="Print one JSON object.")


def rules_show(town: str, as_json: bool) -> None:
    """List each section of an ordinance, and what Outfall does about it."""
    from outfall import law
    from outfall.cli.law_text import coverage_text
    from outfall.law.coverage import coverage

    with plain_errors():
        book = law.load_rulebook(town)
    sections = coverage(book)
    print(json.dumps({"town": book.id, "sections": law.plain(sections)}) if as_json else coverage_text(book, sections))
