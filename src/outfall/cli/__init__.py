"""The ``outfall`` command. Each command imports what it needs when it runs, so that the quick ones stay quick."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from outfall.cli import (
    admin,
    backups,
    batch,
    demo,
    explain,
    exports,
    imports,
    law,
    report,
    review,
    route,
    rulebooks,
    rules,
    site,
    submitted,
    tokens,
    treatment,
    verify,
)
from outfall.readers.text import printable

COMMANDS: dict[Callable[..., None], Callable[[ArgumentParser], None]] = {
    law.docket: law.docket_arguments,
    law.discharge: batch.file_arguments,
    route.route: batch.file_arguments,
    review.review: review.review_arguments,
    submitted.hydrocad: submitted.hydrocad_arguments,
    submitted.quickcheck: submitted.quickcheck_arguments,
    treatment.tables_show: treatment.show_arguments,
    treatment.tables_replace: treatment.replace_arguments,
    rules.rules_show: rules.show_arguments,
    explain.rules_explain: explain.explain_arguments,
    rulebooks.rules_new: rulebooks.new_arguments,
    rulebooks.rules_check: rulebooks.check_arguments,
    rulebooks.rules_replace: rulebooks.replace_arguments,
    rulebooks.rules_schema: lambda parser: None,
    site.init: site.init_arguments,
    site.serve: site.serve_arguments,
    site.remind: lambda parser: None,
    backups.backup: backups.backup_arguments,
    backups.restore: backups.restore_arguments,
    admin.check: admin.check_arguments,
    admin.admin_restore: admin.restore_arguments,
    verify.verify: verify.verify_arguments,
    imports.import_: imports.import_arguments,
    imports.imports_list: imports.list_arguments,
    imports.imports_undo: imports.undo_arguments,
    exports.export: exports.export_arguments,
    tokens.tokens_make: tokens.make_arguments,
    tokens.tokens_list: site.town_argument,
    tokens.tokens_revoke: tokens.revoke_arguments,
    report.report: report.report_arguments,
    demo.demo: site.port_argument,
}
"""Each command, which takes its name and help from its function, and the function that declares its arguments."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page that lacks signs such as ≥.
            stream.reconfigure(errors="replace", encoding="utf-8" if os.name == "nt" else None)
    command, options = _parse(sys.argv[1:] if arguments is None else arguments)
    try:
        command(**options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Whatever was reading, such as head, has had enough. Python would try to write again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _parse(arguments: Sequence[str]) -> tuple[Callable[..., None], dict[str, Any]]:
    parser = _Parser(prog="outfall", description="Run a town's stormwater program under its own ordinance.")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command, declare in COMMANDS.items():
        name = command.__name__.rstrip("_").split("_")
        own = choices.add_parser(" ".join(name), help=command.__doc__, description=command.__doc__)
        declare(own)
        if list(arguments[: len(name)]) == name:
            # Only a command's own parser lets options stand between its files.
            return command, vars(own.parse_intermixed_args(arguments[len(name) :]))
    from importlib.metadata import version

    parser.add_argument("--version", action="version", version=f"outfall {version('outfall')}")
    groups = {name.split()[0] for name in choices.choices if " " in name}
    parser.parse_args(["--help"] if set(arguments) <= {*groups, "-h", "--help"} else arguments)
    raise SystemExit("The command must come first.")
