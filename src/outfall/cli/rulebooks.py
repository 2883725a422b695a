"""``outfall rules new``, ``check``, ``schema`` and ``replace``."""

import json
import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from outfall.cli.site import acting_in
from outfall.cli.terminal import plain_errors, say

if TYPE_CHECKING:
    from outfall.law.checking.findings import Checked

_PATH = "A rulebook's folder or a zip of it, or a shipped rulebook's name."


def new_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="A new folder. Its name becomes the town's id.")
    like = "A shipped rulebook's name, or a rulebook's path. Without it, a small made-up starter."
    parser.add_argument("--like", default="starter", metavar="TOWN", help=like)


def check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help=_PATH)
    parser.add_argument("--json", action="store_true", dest="as_json", help="Print one JSON object.")


def replace_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help=_PATH)
    parser.add_argument("--town", required=True, metavar="NAME", help="The town, as in the address of its pages.")
    parser.add_argument("--yes", action="store_true", help="Replace it. Without this, nothing is saved.")


def rules_new(folder: Path, like: str) -> None:
    """Start a rulebook for another town, as a copy to edit."""
    from outfall.law.checking.copies import new_rulebook
    from outfall.law.checking.leftovers import MARK

    with plain_errors():
        name = new_rulebook(folder, like)
    say(
        [
            f"Wrote the rulebook {name} in {folder}",
            f"Edit the places marked {MARK}, starting with rulebook.yaml. The guide is docs/new-town.md.",
            f"After each change, run: outfall rules check {folder}",
        ]
    )


def rules_check(path: str, as_json: bool) -> None:
    """List a rulebook's errors and doubtful places, and run its scenarios."""
    from outfall.law.checking.bundles import opened
    from outfall.law.checking.check import check_rulebook

    with plain_errors(), opened(path) as folder:
        checked = check_rulebook(folder)
    if as_json:
        print(json.dumps({"ok": not checked.errors, **asdict(checked)}))
    else:
        say(_lines(checked, path))
    sys.exit(1 if checked.errors else 0)


def rules_schema() -> None:
    """Print the JSON Schema with which an editor checks a rulebook's files."""
    from outfall.law.checking.editors import schema_text

    print(schema_text(), end="")


def rules_replace(path: str, town: str, yes: bool) -> None:
    """Show what another rulebook would change in a town's open cases, and with --yes make it the town's."""
    from outfall.law import words
    from outfall.law.checking.bundles import opened
    from outfall.law.checking.copies import files_of

    with plain_errors():
        with opened(path) as folder:
            files = files_of(folder)
        actor = acting_in(town)

        from outfall.web.rules import loading
        from outfall.web.rules.trials import effects_of

        candidate = loading.examine(files)
        say(_lines(candidate.checked, path))
        if candidate.checked.errors:
            sys.exit(1)
        effects = effects_of(actor, loading.propose_replacement(actor, candidate).law)
        lines = [f"It changes {len(effects.cases)} of {words.count(effects.checked, 'open case')}."]
        for matter, differences in effects.cases:
            lines += [f"{matter}", *(f"  {one.label}: {one.before} -> {one.after}" for one in differences)]
        if yes:
            loading.replace_rulebook(actor, loading.keep(actor, candidate), seen=effects.mark)
        say(
            [
                *lines,
                f"Replaced the rulebook of {actor.town.name}." if yes else "Nothing is saved. Add --yes to replace it.",
            ]
        )


def _lines(checked: "Checked", path: str) -> list[str]:
    folder = Path(path).parent if path.endswith(".yaml") else Path(path)
    lines = []
    for one in checked.findings:
        about = f"{one.key}: " if one.key else ""
        lines += [f"{folder / one.file}:{one.line}: {one.severity}: {about}{one.message}", f"    {one.remedy}"]
    return [*lines, checked.summary]
