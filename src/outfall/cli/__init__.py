"""The ``outfall`` command. Each command imports what it needs when it runs, so that the quick ones stay quick."""

import typer

from outfall.cli import law, site

app = typer.Typer(
    help="Run a town's stormwater program under its own ordinance.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(law.docket)
app.command()(law.discharge)
app.command()(site.init)
app.command()(site.serve)


def main() -> None:
    app()
