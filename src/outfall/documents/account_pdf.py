"""The attorney's account as a PDF. Its text reaches the template as JSON, so nothing in it is read as markup."""

import json
from dataclasses import asdict
from datetime import UTC, datetime, time
from importlib.resources import files
from typing import Any

from outfall.documents import fonts
from outfall.documents.flowchart import flow_svgs
from outfall.documents.printable import fit_to_print


def render_account(account: Any) -> bytes:
    """A ``law.explaining.outline.Account``, which this package may not import, on US Letter paper."""
    import typst

    account, machine = fit_to_print(account)
    entries = (one for chapter in account.chapters for group in chapter.groups for one in group.entries)
    charts = {one.number: flow_svgs(one.title, one.chart, 440, 540) for one in entries if one.chart}
    data = asdict(account) | {"day": None, "charts": charts, "fonts": fonts.families(machine=machine)}
    return typst.compile(
        files("outfall.documents").joinpath("account.typ").read_bytes(),
        font_paths=fonts.load(machine=machine),
        sys_inputs={"account": json.dumps(data)},
        timestamp=datetime.combine(account.day, time(12), UTC),
    )
