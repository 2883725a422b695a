from datetime import date, timedelta
from io import BytesIO
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.db.models import Q
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from outfall.documents import sheets
from outfall.law import words
from outfall.law.ledger.figures import working
from outfall.law.ledger.parties import ledger
from outfall.law.ledger.party import rule_of
from outfall.law.letters.blanks import ANSWERS
from outfall.law.schema.money import account_names
from outfall.readers.errors import InputError
from outfall.web.exports.lists import exported
from outfall.web.ledger import books, treasury
from outfall.web.ledger.exported import MONEY, money_rows
from outfall.web.ledger.forms import PayoffForm, PeriodForm
from outfall.web.ledger.layout import Page
from outfall.web.ledger.position import position_of, total
from outfall.web.letters.actions import save_draft
from outfall.web.matters import steps
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.index import refresh
from outfall.web.matters.journal import find
from outfall.web.matters.layout import letters_for
from outfall.web.matters.models import Matter, Party
from outfall.web.matters.step_forms import StepForm
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def matter(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = find(actor, pk)
    if found.merged_into:
        return redirect(_address(actor, found.merged_into))
    page = Page(actor, Dossier.load(found))
    context = {"matter": found, "page": page, "book": page.book, "totals": page.totals(), "sections": page.sections()}
    return render(request, "ledger/matter.html", context | {"receipts": _letter(actor, page.book.ledger.receipt)})


@town_view(Role.COORDINATOR)
def record(request: HttpRequest, actor: Actor, pk: int, name: str) -> HttpResponse:
    """A step about money, with its account's balance beside it."""
    found = find(actor, pk)
    dossier = Dossier.load(found)
    if (rule := dossier.book.events.get(name)) is None:
        raise Http404
    party = None if rule.of_place else _party(dossier, request.GET.get("party"))
    if party is None and not rule.of_place:
        return redirect("matters:step", actor.town.slug, pk, name)
    initial = {"amount": request.GET.get("amount")}
    files = request.FILES or None
    form = StepForm(request.POST or None, files, actor=actor, dossier=dossier, name=name, party=party, initial=initial)
    if form.is_valid():
        with form.catching():
            steps.record_step(form.once(), found, form.draft(), **form.consent())
            messages.success(request, words.sentence(f"Recorded: {words.lower_first(rule.label)}"))
            return redirect(_address(actor, found))
    rules = {account: rule_of(dossier.book, account) for account in account_names(dossier.book)}
    own = [account for account, one in rules.items() if name in (one.paid_by, one.waived_by, one.refunded_by)]
    balances = [one for one in ledger(books.standings_of(dossier, actor.now)) if one.account in own]
    context = {"form": form, "matter": found, "party": party, "heading": rule.action}
    return render(
        request, "ledger/record.html", context | {"balances": [b for b in balances if b.who in (None, party)]}
    )


@town_view(Role.READ_ONLY)
def payoff(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = find(actor, pk)
    dossier = Dossier.load(find(actor, found.merged_into_id) if found.merged_into_id else found)
    form = PayoffForm(request.GET or {"on": actor.today.isoformat()}, actor=actor)
    context: dict[str, Any] = {"matter": dossier.matter, "form": form}
    if form.is_valid():
        day = form.cleaned_data["on"]
        standings = books.standings_of(dossier, day)
        sides = []
        for who, standing in standings.items():
            owing = [one for one in ledger({who: standing}) if one.owed]
            shown = [(one, working(standing, one)) for one in owing]
            sides.append((who, shown, total(one.owed for one in owing)))
        context |= {
            "day": day,
            "owner": dossier.owner,
            "total": total(one.owed for one in ledger(standings)),
            "sides": sides,
            "writes": day >= actor.today and _letter(actor, dossier.book.ledger.payoff),
        }
    return render(request, "ledger/payoff.html", context)


@town_view(Role.COORDINATOR)
@require_POST
def draft(request: HttpRequest, actor: Actor, pk: int, what: str) -> HttpResponse:
    """Starts a receipt for one payment, or a payoff statement for one day, and shows its preview."""
    found = find(actor, pk)
    dossier, rule = Dossier.load(found), actor.town.rules.ledger
    if (kind := _letter(actor, rule.receipt if what == "receipt" else rule.payoff)) is None:
        raise Http404
    answers = {ANSWERS: request.POST.get("payment")} if what == "receipt" else {"good_through": request.POST.get("on")}
    if (party := _party(dossier, request.POST.get("party"))) is None:
        return render(request, "ledger/whose.html", {"matter": found, "parties": dossier.parties})
    try:
        return redirect(save_draft(actor, found, party, kind, answers))
    except InputError as error:
        messages.error(request, error.message)
        return redirect(_address(actor, found))


@town_view(Role.READ_ONLY)
def town(request: HttpRequest, actor: Actor) -> HttpResponse:
    cases = books.with_money(actor)
    refresh(actor.town, actor.now, lambda: Q(pk__in=cases.values("pk")))
    position = position_of(Dossier.each(actor.town, cases.filter(settled=False)), actor.now)
    if file := exported(request, actor, MONEY, money_rows(position)):
        return file
    return render(request, "ledger/town.html", {"position": position})


@town_view(Role.READ_ONLY)
def treasurer(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    """The receipts and other lines of a period. Posting exports them."""
    month = actor.today.replace(day=1)
    form = PeriodForm(request.POST or request.GET or _dates(month, actor.today), actor=actor)
    before = month - timedelta(days=1)
    quick = {
        "This month": _dates(month, actor.today),
        "Last month": _dates(before.replace(day=1), before),
        "This year": _dates(month.replace(month=1), actor.today),
    }
    context: dict[str, Any] = {"form": form, "quick": [(label, urlencode(days)) for label, days in quick.items()]}
    if form.is_valid():
        period = form.period()
        lines = treasury.booked(books.active_in(actor, period), period)
        summary = treasury.summary(actor.town.rules, lines)
        if request.method == "POST":
            treasury.note_export(actor, period, lines)
            table, name = treasury.table(lines), f"{actor.town.slug} ledger {period.first} to {period.last}"
            if "csv" in request.POST:
                return _download(sheets.as_csv(table), f"{name}.csv", "text/csv; charset=utf-8")
            return _download(sheets.as_excel({"Lines": table, "Totals": summary}), f"{name}.xlsx", sheets.EXCEL)
        cash = [one for one in lines if one.cash is not None]
        context |= {
            "period": period,
            "lines": lines,
            "cash": cash,
            "net": total(one.cash for one in cash if one.cash),
            "headings": summary[0],
            "summary": [(row[0], list(zip(summary[0][1:], row[1:], strict=True))) for row in summary[1:]],
            "exports": list(treasury.past_exports(actor, period, lines)),
            "note": actor.town.rules.ledger.note,
        }
    return render(request, "ledger/treasurer.html", context)


def _address(actor: Actor, found: Matter) -> str:
    return reverse("ledger:matter", args=[actor.town.slug, found.pk])


def _party(dossier: Dossier, key: str | None) -> Party | None:
    """The party that ``key`` names, or the only one there is."""
    only = dossier.parties[0] if len(dossier.parties) == 1 and not key else None
    return next((party for party in dossier.parties if str(party.pk) == key), only)


def _letter(actor: Actor, event: str | None) -> str | None:
    return next(iter(letters_for(actor.town.rules, event)), None) if event and actor.can_coordinate else None


def _dates(first: date, last: date) -> dict[str, str]:
    return {"first": first.isoformat(), "last": last.isoformat()}


def _download(content: bytes, name: str, content_type: str) -> FileResponse:
    return FileResponse(BytesIO(content), as_attachment=True, filename=name, content_type=content_type)
