import re

import pytest

from outfall.cli import COMMANDS
from tests.manual.pages import FENCE, PAGES, text_of


def links(page):
    for link in re.findall(r"\]\(([^):\s]+)\)", FENCE.sub("", text_of(page))):
        path, _, anchor = link.partition("#")
        yield (PAGES[page].parent / path).resolve() if path else PAGES[page], anchor


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", FENCE.sub("", path.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_somewhere(page):
    assert [(path, at) for path, at in links(page) if not path.exists() or (at and at not in anchors(path))] == []


def test_each_page_is_linked_from_the_readme_or_a_chapter():
    linked = {path for page in PAGES if page.count("/") < 2 for path, _ in links(page)}
    assert [page for page, path in PAGES.items() if path not in linked and path.name != "README.md"] == []


def test_each_command_is_in_the_manual():
    manual = "".join(map(text_of, PAGES))
    names = [command.__name__.rstrip("_").replace("_", " ") for command in COMMANDS]
    assert [name for name in names if f"outfall {name}" not in manual] == []


def test_each_block_of_code_is_closed():
    assert [page for page in PAGES if len(re.findall("(?m)^ *```", text_of(page))) % 2] == []
