"""The manual's pages, and the commands in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {path.relative_to(ROOT).as_posix(): path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
FENCE = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```")


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def commands(page, language="sh"):
    blocks = [block for kind, block in FENCE.findall(text_of(page)) if kind == language]
    lines = (re.sub(r"(^|\s+)#.*", "", line).strip() for line in "".join(blocks).replace("\\\n", "").splitlines())
    return [line for line in lines if line]
