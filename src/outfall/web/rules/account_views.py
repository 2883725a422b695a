"""The account of the town's rules for its attorney, as a page and as a PDF."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe

from outfall.documents.account_pdf import render_account
from outfall.documents.flowchart import flow_svgs
from outfall.law.explaining.outline import Account, Entry
from outfall.law.explaining.whole import account_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file


def _account(actor: Actor) -> Account:
    town = actor.town
    return account_of(town.rules, town.readings, actor.today, town.rulebook_id)


def _sheets(entry: Entry) -> list[str]:
    return (
        [mark_safe(sheet) for sheet in flow_svgs(entry.title, entry.chart, 290, 400, spread=1.22)]
        if entry.chart
        else []
    )


@town_view(Role.READ_ONLY)
def page(request: HttpRequest, actor: Actor) -> HttpResponse:
    account = _account(actor)
    chapters = [
        (chapter, [(group.title, [(one, _sheets(one)) for one in group.entries]) for group in chapter.groups])
        for chapter in account.chapters
    ]
    return render(request, "rules/account.html", {"account": account, "chapters": chapters})


@town_view(Role.READ_ONLY)
def pdf(request: HttpRequest, actor: Actor) -> HttpResponse:
    return as_file(render_account(_account(actor)), f"{actor.town.slug}-account-of-the-rules.pdf", "application/pdf")
