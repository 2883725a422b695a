"""The attorney's account as a PDF. Its text reaches the template as JSON, so nothing in it is read as markup."""

import json
from dataclasses import asdict
from typing import Any

from outfall.documents import fonts
from outfall.documents.flowchart import flow_svgs
from outfall.documents.pdf import render_alone
from outfall.documents.printable import fit_to_print


def render_account(account: Any) -> bytes:
    """A ``law.explaining.outline.Account``, which this package may not import, on US Letter paper."""
    account, machine = fit_to_print(account)
    entries = (one for chapter in account.chapters for group in chapter.groups for one in group.entries)
    charts = {one.number: flow_svgs(one.title, one.chart, 440, 540) for one in entries if one.chart}
    data = asdict(account) | {"day": None, "charts": charts, "fonts": fonts.families(machine=machine)}
    return render_alone("account.typ", {"account": json.dumps(data)}, account.day, machine=machine)
