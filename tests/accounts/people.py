"""What people do on the way in, and an authenticator app written from RFC 6238 alone."""

import hmac
import re
import time
from base64 import b32decode

NEW = {"password": "marsh wren gravel", "again": "marsh wren gravel"}
PAGE = "/t/bolton-ct/people/"
STAFF = "/t/bolton-ct/settings/staff/"


def sign_in(client, user, password, **more):
    return client.post("/sign-in/", {"username": user.email, "password": password, **more})


def is_in(client, page=PAGE):
    return client.get(page).status_code == 200


def about(user, what=""):
    return f"{STAFF}{user.memberships.get(town__slug='bolton-ct').pk}/{what}"


def totp(key, at):
    mac = hmac.digest(key, (int(at) // 30).to_bytes(8, "big"), "sha1")
    return f"{(int.from_bytes(mac[mac[-1] & 15 :][:4], 'big') & 0x7FFFFFFF) % 10**6:06}"


class App:
    """Turns on two-step sign-in through the page."""

    def __init__(self, client, password, address="/two-step/"):
        self.key = b32decode(re.search(r"otpauth://totp/[^\"]*secret=(\w+)", client.get(address).text)[1])
        self.page = client.post(address, {"code": totp(self.key, time.time()), "password": password})
        self.recovery = re.findall(r"<li>((?:\w{4}-){3}\w{4})</li>", self.page.text)

    @property
    def next_code(self):
        return totp(self.key, time.time() + 30)
