"""A form that was sent after its sign-in had ended, kept in the session until it is sent on or discarded."""

import re
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

MARK = "unsaved_form"
"""The field that names a kept form when it is sent on."""
MOST_FORMS = 5
MOST_CHARACTERS = 100_000
KEPT_FOR = timedelta(hours=12)

_SESSION_KEY = "unsaved_forms"
_NEVER_KEPT = re.compile(rf"password|^csrfmiddlewaretoken$|^{MARK}$", re.IGNORECASE)
_NOT_TYPED = re.compile(r"(^|-)(key|version|seen|acknowledged|answers|kept|later|[A-Z_]+_FORMS)$")


@dataclass(frozen=True)
class Unsaved:
    slug: str
    path: str
    fields: dict[str, list[str]]
    files: dict[str, list[str]]
    """By field, the names of the files. Their content is not kept."""
    until: float

    @property
    def typed(self) -> list[tuple[str, str]]:
        """What there is to read, with names and choices as words."""
        return [
            (_label(name), "\n".join(_shown(value) for value in values if value.strip()))
            for name, values in self.fields.items()
            if not _NOT_TYPED.search(name) and any(value.strip() for value in values)
        ]


def keep(request: HttpRequest, slug: str, now: datetime, cause: str = "Your sign-in had ended") -> str:
    """Keep what was posted to a town's page. Gives the address to go to after signing in."""
    path = request.get_full_path()
    fields = {name: values for name, values in request.POST.lists() if not _NEVER_KEPT.search(name)}
    files = {name: [file.name or "" for file in request.FILES.getlist(name)] for name in request.FILES}
    texts = [text for group in (fields, files) for name, values in group.items() for text in (name, *values)]
    if not texts or len(path) + sum(map(len, texts)) > MOST_CHARACTERS:
        advice = "It is too long to keep, so go back and copy your text first." if texts else "Sign in and try again."
        messages.warning(request, f"{cause}, so that was not saved. {advice}")
        return path
    token = uuid4().hex
    kept = _current(request, now) | {token: Unsaved(slug, path, fields, files, (now + KEPT_FOR).timestamp())}
    request.session[_SESSION_KEY] = {name: asdict(form) for name, form in list(kept.items())[-MOST_FORMS:]}
    request.session.clear_expired()  # Nothing else removes what was kept for someone who never came back.
    messages.warning(request, f"{cause}, so that is not saved yet. Sign in to get back what you typed.")
    return reverse("towns:unsaved", args=[slug, token])


def find(request: HttpRequest, slug: str, token: str, now: datetime) -> Unsaved | None:
    form = _current(request, now).get(token)
    return form if form and form.slug == slug else None


def forget(request: HttpRequest, token: str) -> None:
    if request.session.get(_SESSION_KEY, {}).pop(token, None):
        request.session.modified = True


def _current(request: HttpRequest, now: datetime) -> dict[str, Unsaved]:
    forms = {token: Unsaved(**form) for token, form in request.session.get(_SESSION_KEY, {}).items()}
    return {token: form for token, form in forms.items() if form.until > now.timestamp()}


def _label(name: str) -> str:
    parts = {"at": "date", "at_time": "time"}
    return re.sub(r"[-_]+", " ", parts.get(name, name)).strip().capitalize()


def _shown(value: str) -> str:
    if value in ("on", "true", "false"):
        return "No" if value == "false" else "Yes"
    return _label(value) if re.fullmatch(r"[a-z]+(_[a-z]+)+", value) else value
