"""``outfall rules explain``."""

from argparse import ArgumentParser
from pathlib import Path

from outfall.cli.terminal import plain_errors, width


def explain_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("town", metavar="TOWN_OR_PATH", help="A shipped rulebook's name, or a rulebook's path.")
    parser.add_argument("--pdf", type=Path, metavar="FILE", help="Write a PDF, with flow charts, and print no text.")
    parser.add_argument("--on", metavar="DATE", help="Describe the rules in force on this day, and not today.")
    parser.add_argument(
        "--reading",
        action="append",
        default=[],
        dest="readings",
        metavar="NAME=OPTION",
        help="Take an option of a reading in place of its default. May be repeated.",
    )


def rules_explain(town: str, pdf: Path | None, on: str | None, readings: list[str]) -> None:
    """Put a rulebook in plain words, for the town attorney."""
    from outfall import law
    from outfall.cli.saving import check_target, save_pdf
    from outfall.law.casefile import read_readings
    from outfall.law.explaining.whole import account_of, as_text
    from outfall.law.fingerprints import fingerprint
    from outfall.law.rulebooks import read_rulebook
    from outfall.law.values import reading_field
    from outfall.readers.dates import read_date
    from outfall.readers.errors import InputError
    from outfall.readers.text import printable

    with plain_errors():
        if pdf:
            check_target(pdf)
        book = law.load_rulebook(town)
        with reading_field("--on"):
            day = book.today() if on is None else read_date(on)
        if any("=" not in one for one in readings):
            raise InputError("Write it as the reading's name, an equals sign and the option.", field="--reading")
        choices = read_readings(book, {"readings": dict(one.split("=", 1) for one in readings)})
        account = account_of(book, choices, day, fingerprint(read_rulebook(town)))
        if pdf:
            from outfall.documents.account_pdf import render_account

            save_pdf(pdf, render_account(account))
    print(printable(f"Wrote {pdf}." if pdf else as_text(account, width())))
