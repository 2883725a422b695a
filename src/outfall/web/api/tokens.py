"""Making, revoking and recognizing tokens."""

import secrets
from collections.abc import Collection
from datetime import date, datetime, timedelta
from hashlib import sha256

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from outfall.readers.errors import InputError, quoted, suggestion
from outfall.web.accounts.models import User
from outfall.web.api.models import Scope, Token
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Membership, Role
from outfall.web.towns.records import save_checked

LEAST_ROLE = dict.fromkeys((Scope.CASES, Scope.FIELD, Scope.FILES), Role.INSPECTOR) | {Scope.OPEN311: Role.COORDINATOR}
"""Who may hold a scope. Anyone may hold the others."""
_USE_NOTED_EVERY = timedelta(minutes=1)


class BadToken(Exception):
    """The secret is missing, or is not that of a token that works. The message says which."""


def new_secret() -> str:
    return f"outfall_{secrets.token_hex(24)}"


def _hashed(secret: str) -> str:
    """192 random bits cannot be guessed, so they need no salt and no slow hash."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def may_hold(role: int, scope: Scope) -> bool:
    return role >= LEAST_ROLE.get(scope, Role.READ_ONLY)


def listed(actor: Actor) -> QuerySet[Token]:
    """An administrator sees everyone's."""
    tokens = Token.objects.visible_to(actor).select_related("user")
    return tokens if actor.can_administer else tokens.filter(user=actor.user)


@action(Role.READ_ONLY)
def make_token(
    actor: Actor,
    secret: str,
    *,
    name: str,
    scopes: Collection[str],
    expires_on: date | None = None,
    user: User | None = None,
) -> Token:
    """``secret`` comes from :func:`new_secret`. Only a command on the server may make a token for another ``user``."""
    user = actor.user or user
    member = Membership.objects.visible_to(actor).filter(user=user, user__is_active=True).first() if user else None
    if member is None:
        raise InputError("A token must belong to someone on the town's staff.", field="user")
    if not scopes:
        raise InputError("Choose at least one thing that it may do.", field="scopes")
    for scope in scopes:
        if scope not in Scope.values:
            raise InputError(f"{quoted(scope)} is not a scope. {suggestion(scope, Scope.values)}", field="scopes")
        if not may_hold(member.role, Scope(scope)):
            raise InputError(_too_low(Scope(scope), member.role), field="scopes")
    if expires_on and expires_on < actor.today:
        raise InputError("This day has passed. Give a later one, or none.", field="expires_on")
    token = Token(town=actor.town, user=member.user, member=member, made_at=actor.now, expires_on=expires_on)
    token.name, token.scopes = " ".join(name.split()), [scope for scope in Scope.values if scope in scopes]
    token.sha256, token.ends_with = _hashed(secret), secret[-4:]
    save_checked(actor, token)
    data = {"scopes": token.scopes, "expires_on": expires_on, "account": member.user.email}
    log(actor, "token.made", f"Made the API token “{token}” for {member.user}.", token, data)
    return token


@action(Role.READ_ONLY)
def revoke_token(actor: Actor, token: Token) -> None:
    if listed(actor).filter(pk=token.pk, revoked_at=None).update(revoked_at=actor.now):
        log(actor, "token.revoked", f"Revoked the API token “{token}” of {token.user}.", token)


def authenticate(secret: str, scope: Scope | None, now: datetime) -> tuple[Token, Actor]:
    """The token, and its owner in their present role. Raises BadToken, or PermissionDenied if it lacks ``scope``."""
    token = Token.objects.select_related("town", "user", "member").filter(sha256=_hashed(secret.strip())).first()
    if token is None:
        raise BadToken("This is not a token of this site. Make one under Settings, API tokens.")
    now = now.astimezone(token.town.zone)
    if (why := token.ended(now.date())) or token.member is None:
        raise BadToken(f"This token no longer works: {why.lower()}. Make another under Settings, API tokens.")
    if scope and scope not in token.scopes:
        raise PermissionDenied(f"This takes the scope {scope}, and the token has {', '.join(token.scopes)}.")
    if scope and not may_hold(token.member.role, scope):
        raise PermissionDenied(_too_low(scope, token.member.role))
    if token.used_at is None or abs(now - token.used_at) >= _USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token, Actor(token.user, token.town, Role(token.member.role), now, token=f"token {token.pk}, “{token}”")


def _too_low(scope: Scope, role: int) -> str:
    needed, held = LEAST_ROLE[scope].label.lower(), Role(role).label.lower()
    return f"The scope {scope} takes the {needed} role, and that of the token's owner is {held}."
