"""The second step of signing in: a code from an authenticator app (RFC 6238), or a recovery code."""

import re
import secrets
from base64 import b32encode
from datetime import datetime
from hashlib import sha256

from django.db import transaction
from django_otp.plugins.otp_totp.models import TOTPDevice

from outfall.web.accounts.models import RecoveryCode, User
from outfall.web.accounts.signals import account_changed

RECOVERY_CODES = 10
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that is taken for another on paper.


def offered(user: User, key: str) -> TOTPDevice:
    """The device that ``key``, in hexadecimal, would become. It is saved only once it has given a right code."""
    return TOTPDevice(user=user, name="Authenticator app", key=key)


def to_type(device: TOTPDevice) -> str:
    return _in_fours(b32encode(device.bin_key).decode(), " ")


@transaction.atomic
def turn_on(user: User, key: str, code: str, now: datetime) -> list[str] | None:
    """The recovery codes, or None if ``code`` is wrong. Sessions that began without a code end."""
    if User.objects.select_for_update(no_key=True).get(pk=user.pk).two_step:
        return None
    if not offered(user, key).verify_token(_plain(code)):
        transaction.set_rollback(True)  # The library saves a device to count its failure.
        return None
    _set(user, on=True)
    _tell(user, now, "two_step_on", "turned on two-step sign-in")
    return _new_codes(user)


@transaction.atomic
def turn_off(user: User, now: datetime) -> None:
    clear(user)
    _tell(user, now, "two_step_off", "turned off two-step sign-in")


def clear(user: User) -> None:
    """Forget the phone and the recovery codes, and end every session, since the phone may hold one."""
    TOTPDevice.objects.filter(user=user).delete()
    user.recovery_codes.all().delete()
    _set(user, on=False)


@transaction.atomic
def renew_codes(user: User, now: datetime) -> list[str]:
    _tell(user, now, "codes_renewed", "made new recovery codes")
    return _new_codes(user)


@transaction.atomic
def accepts(user: User, code: str, now: datetime) -> bool:
    """Whether ``code`` is right. No code is right twice."""
    if user.recovery_codes.filter(sha256=_hashed(code)).delete()[0]:
        _tell(user, now, "code_used", "signed in with a recovery code")
        return True
    return any(one.verify_token(_plain(code)) for one in TOTPDevice.objects.select_for_update().filter(user=user))


def _set(user: User, *, on: bool) -> None:
    user.two_step = on
    user.save(update_fields=["two_step"])
    user.sign_out_everywhere()


def _tell(user: User, now: datetime, action: str, did: str) -> None:
    account_changed.send(User, user=user, now=now, action=f"staff.{action}", summary=f"{user} {did}.")


def _new_codes(user: User) -> list[str]:
    codes = ["".join(secrets.choice(_LETTERS) for _ in range(16)) for _ in range(RECOVERY_CODES)]
    user.recovery_codes.all().delete()
    RecoveryCode.objects.bulk_create(RecoveryCode(user=user, sha256=_hashed(code)) for code in codes)
    return [_in_fours(code, "-") for code in codes]


def _plain(code: str) -> str:
    return re.sub(r"[\W_]", "", code).lower()


def _hashed(code: str) -> str:
    """79 random bits cannot be guessed, so they need no salt and no slow hash."""
    return sha256(_plain(code).encode()).hexdigest()


def _in_fours(text: str, between: str) -> str:
    return between.join(re.findall("....", text))
