import logging
from ipaddress import ip_address
from typing import Any

from django.apps import AppConfig
from django.contrib.auth import get_user_model, signals
from django.http import HttpRequest

logger = logging.getLogger(__name__)


class ServersConfig(AppConfig):
    name = "outfall.web.servers"

    def ready(self) -> None:
        from axes.signals import user_locked_out

        signals.user_logged_in.connect(_signed_in)
        signals.user_logged_out.connect(_signed_out)
        signals.user_login_failed.connect(_refused)
        user_locked_out.connect(_locked_out)


def _signed_in(request: HttpRequest, user: Any, **_: Any) -> None:
    logger.info("Signed in: account=%s from=%s", user.pk, _address(request))


def _signed_out(user: Any, **_: Any) -> None:
    logger.info("Signed out: account=%s", user.pk if user else "-")


def _refused(request: HttpRequest | None, credentials: dict[str, Any], **_: Any) -> None:
    logger.info("Sign-in refused: account=%s from=%s", _account(credentials.get("username")), _address(request))


def _locked_out(request: HttpRequest, username: str | None, **_: Any) -> None:
    logger.warning("Locked out: account=%s from=%s", _account(username), _address(request))


def _account(typed: str | None) -> object:
    """Its number. What was typed stays out of the log, since people type passwords there."""
    from outfall.web.accounts.models import plain_email

    email = plain_email(typed or "")
    found = get_user_model().objects.filter(email=email).first() if email.isprintable() else None
    return found.pk if found else "unknown"


def _address(request: HttpRequest | None) -> str:
    try:
        return str(ip_address(request.META.get("REMOTE_ADDR", "").partition("%")[0] if request else ""))
    except ValueError:
        return "-"
