# ruff: noqa: F811
import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.cli.command import run  # noqa: F401


@pytest.fixture
def folder(tmp_path, run):
    for name in ("plan.yaml", "other.yaml"):
        Path(name).write_text("town: chicopee-ma")
    Path("bad.yaml").write_text("town: nowhere")
    Path("old.pdf").write_bytes(b"%PDF-old")
    return lambda: {one.name: one.read_bytes() for one in tmp_path.iterdir()}


def test_the_command_replaces_an_earlier_pdf_and_still_prints_the_review(folder, run):
    before = folder()
    code, out, _ = run("review", "plan.yaml", "--json", "--pdf", "old.pdf")
    assert code == 0 and json.loads(out)["findings"]
    assert folder().keys() == before.keys()
    assert "Comments on the stormwater" in PdfReader("old.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("plan.yaml other.yaml --pdf old.pdf", "one plan, and 2 were given"),
        ("plan.yaml --pdf plan.yaml", "is not a PDF"),
        ("--pdf other.yaml plan.yaml", "is not a PDF"),
        ("plan.yaml --pdf absent/out.pdf", "folder does not exist"),
        ("plan.yaml --pdf .", "This is a folder"),
        (f"plan.yaml --pdf {'x' * 300}.pdf", "cannot be written"),
        ("bad.yaml --pdf old.pdf", "nowhere"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refused_command_loses_nothing(folder, run, arguments, cause):
    before = folder()
    code, _, errors = run("review", *arguments.split())
    assert code == 2 and cause in errors
    assert folder() == before
