"""The pages for requests that cannot be answered."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFilesSent
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from outfall.web.integrity.room import no_room, why_no_room


class LostFile(Http404):
    """A file that is on record and that the user may see, but that is not in storage."""


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if cause := why_no_room(exception):  # Django calls it a bad request when the session cannot be saved.
        return no_room(request, cause)
    if isinstance(exception, DisallowedHost):
        advice = "Outfall is not set up to answer at this address. Whoever runs it can add it to OUTFALL_ALLOWED_HOSTS."
    elif isinstance(exception, RequestDataTooBig | TooManyFilesSent):
        advice = "The form held too much to send at once. Go back, then shorten the text or choose fewer files."
    else:
        advice = "Your browser sent something that could not be read. Go back and try again."
    # Without the request, which may be too broken to name its user.
    return HttpResponse(render_to_string("ui/error.html", {"title": "That did not work", "advice": advice}), status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = str(exception) or "Your role does not allow this. An administrator can change that."
    return render(request, "ui/error.html", {"title": "You cannot do that", "advice": advice}, status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, LostFile):
        advice = (
            "It is on record, but it is no longer where Outfall keeps its files. The town's administrator can name "
            "every lost file under Settings, Check the records, and put it back from a backup."
        )
        return render(request, "ui/error.html", {"title": "This file is missing", "advice": advice}, status=404)
    advice = "The address may be mistyped, or it belongs to a town whose staff you are not on."
    return render(request, "ui/error.html", {"title": "There is no such page", "advice": advice}, status=404)


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = (
        "Nothing was saved. This happens when you sign in again in another tab, or when cookies are blocked. "
        "Go back, copy anything you typed, reload the page and send it again."
    )
    return render(request, "ui/error.html", {"title": "That form has expired", "advice": advice}, status=403)
