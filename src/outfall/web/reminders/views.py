from django.contrib import messages
from django.core.signing import BadSignature, Signer
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from outfall.readers.errors import InputError
from outfall.web.matters.index import refresh
from outfall.web.reminders import actions, digest, smtp
from outfall.web.reminders.feed import calendar_of
from outfall.web.reminders.forms import DigestForm, FeedForm, MailForm
from outfall.web.reminders.models import FEED_SIGNER_SALT, Cases, Feed, Message
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

MOST_MESSAGES = 30


@town_view(Role.READ_ONLY)
def reminders(request: HttpRequest, actor: Actor) -> HttpResponse:
    """One's own digest and calendar addresses."""
    member = actions.membership(actor)
    cases = digest.cases_for(member)
    posted = {name: request.POST if request.POST.get("form") == name else None for name in ("digest", "feed")}
    digest_form = DigestForm(posted["digest"], actor=actor, prefix="digest", initial={"cases": cases or "none"})
    feed_form = FeedForm(posted["feed"], actor=actor, prefix="feed", initial={"cases": cases or Cases.ALL})
    if digest_form.is_valid():
        actions.choose_digest(actor, digest_form.cleaned_data["cases"].replace("none", ""))
        messages.success(request, "Your choice of digest is saved.")
        return redirect(request.path)
    if feed_form.is_valid():
        with feed_form.catching():
            actions.make_feed(feed_form.once(), feed_form.cleaned_data["cases"])
            messages.success(request, "Your calendar address is ready. Copy it from below.")
            return redirect(request.path)
    refresh(actor.town, actor.now)
    context = {
        "digest_form": digest_form,
        "feed_form": feed_form,
        "mailer": actions.mailer_of(actor),
        "digest": digest.compose(member, cases, actor.now, "") if cases else None,
        "last": Message.objects.visible_to(actor).filter(member=member).exclude(state=Message.State.EMPTY).first(),
        "feeds": [(one, request.build_absolute_uri(one.link)) for one in member.feeds.filter(revoked_at=None)],
    }
    return render(request, "reminders/reminders.html", context)


@town_view(Role.READ_ONLY)
@require_POST
def revoke(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    actions.revoke_feed(actor, pk)
    messages.success(request, "That calendar address no longer works.")
    return redirect("reminders:mail" if "all" in request.GET else "reminders:own", actor.town.slug)


@town_view(Role.ADMINISTRATOR)
def mail(request: HttpRequest, actor: Actor) -> HttpResponse:
    initial = {"site_address": _site(request), "sender": actor.town.email}
    form = MailForm(request.POST or None, actor=actor, record=actions.mailer_of(actor), initial=initial)
    if form.is_valid():
        with form.catching():
            actions.set_up_mail(actor, **form.cleaned_data)
            messages.success(request, "The e-mail settings are saved.")
            if "test" in request.POST:
                _send_test(request, actor)
            return redirect(request.path)
    context = {
        "form": form,
        "installed": smtp.installed_server() is not None,
        "outbox": Message.objects.visible_to(actor).exclude(state=Message.State.EMPTY)[:MOST_MESSAGES],
        "feeds": Feed.objects.visible_to(actor).filter(revoked_at=None).select_related("member__user"),
    }
    return render(request, "reminders/mail.html", context)


@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    """Open to whoever holds its address, since a calendar program cannot sign in."""
    try:
        code = Signer(salt=FEED_SIGNER_SALT, sep=".").unsign(token)
    except BadSignature:
        raise Http404 from None
    live = Feed.objects.filter(revoked_at=None, member__user__is_active=True).select_related("town", "member")
    found, now = get_object_or_404(live, code=code), timezone.now()
    refresh(found.town, now)
    live.filter(pk=found.pk).update(read_at=now)
    headers = {"Cache-Control": "private, no-store", "X-Robots-Tag": "noindex"}
    return HttpResponse(calendar_of(found, now, _site(request)), "text/calendar; charset=utf-8", headers=headers)


def _site(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").rstrip("/")


def _send_test(request: HttpRequest, actor: Actor) -> None:
    try:
        actions.send_test(actor)
    except InputError as error:
        messages.error(request, f"The test was not sent. {error.message}")
    else:
        messages.success(request, "The mail server took a test message for you. Look for it in your inbox.")
