from urllib.parse import urlencode

import pytest

from outfall.web.api import tokens
from outfall.web.public import actions
from tests.matters.clerk import moment


@pytest.fixture
def make_key(actor):
    def make(scopes=("open311",), actor=actor):
        tokens.make_token(actor, secret := tokens.new_secret(), name="Curb App", scopes=scopes)
        return secret

    return make


@pytest.fixture
def key(make_key):
    return make_key()


@pytest.fixture
def post(client, key, set_clock):
    """Sends a form as a program does: encoded as an address is, and with no CSRF token."""
    client.handler.enforce_csrf_checks = True

    def send(suffix="json", headers=None, **changes):
        form = {"api_key": key, "service_code": "oil", "address_string": "12 Mill Lane", **changes}
        address = f"/open311/v2/requests.{suffix}"
        return client.post(address, urlencode(form), "application/x-www-form-urlencoded", headers=headers)

    return send


@pytest.fixture
def publish(actor, town):
    """A report from the town's own page, which staff then publish."""

    def make(at, service="oil", **texts):
        details = {"address": "12 Mill Lane", "lon": -72.43351, "lat": 41.76899, "name": "Pat Pine"}
        report = actions.take_report(actions.resident(town, moment(at)), service=service, **details)
        return actions.publish(actor.at(moment(at)), report, version=1, **texts)

    return make
