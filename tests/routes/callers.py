"""Everyone who knocks: the roles, other towns' administrator, someone half signed in, a link's holder, a stranger."""

from django.conf import settings
from django.test import Client
from django.utils import timezone

from outfall.web.accounts.models import User
from outfall.web.api import tokens
from outfall.web.api.models import Scope
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import Membership, Role, Town
from tests.conftest import read_rulebook

ROLES = dict(zip(("reader", "inspector", "coordinator", "admin"), sorted(Role), strict=True))
RULEBOOKS = {"exampleton": "bolton-ct", "mockbury": "chicopee-ma", "fictionville": "north-salem-ny"}
"""Each is also the address of an empty town under the same rules, so that it has the same pages as the demo's."""


class Callers:
    def __init__(self):
        self.towns = {town.slug: town for town in Town.objects.all()}
        self.users, self.secrets = {}, {}
        self.clients = {
            name: Client(raise_request_exception=False)
            for name in (*ROLES, "outsider", "operator", "halfway", "link", "stranger")
        }
        for client in self.clients.values():  # Some pages ask for a preview as they open, which takes this cookie.
            client.cookies[settings.CSRF_COOKIE_NAME] = "c" * 32
        for name, role in ROLES.items():
            self._employ(name, role, self.towns)
        empty = {slug: add_town(read_rulebook(book), timezone.now())[0] for slug, book in RULEBOOKS.items()}
        self._employ("outsider", Role.ADMINISTRATOR, empty)
        self._employ("operator", Role.ADMINISTRATOR, self.towns | {town.slug: town for town in empty.values()})
        self._stop_halfway()
        self.unsaved = self._leave_a_form_unsaved()

    def actor(self, town, name="admin"):
        return Actor.of(self.users[name], self.towns[town], timezone.now())

    def hold_link(self, code):
        """They have opened it, and offer its code wherever a token is asked for."""
        assert self.clients["link"].get(f"/r/{code}/").status_code == 200
        self.secrets |= {("link", slug): code for slug in self.towns}

    def _employ(self, name, role, towns):
        user = self.users[name] = User.objects.create_user(f"{name}@example.org", f"Walking {name}", "unused")
        self.clients[name].force_login(user, "django.contrib.auth.backends.ModelBackend")
        for slug, town in towns.items():
            Membership.objects.create(town=town, user=user, role=role)
            secret = self.secrets[name, slug] = tokens.new_secret()
            scopes = [scope for scope in Scope if tokens.may_hold(role, scope)]
            tokens.make_token(Actor.of(user, town, timezone.now()), secret, name="Walk", scopes=scopes)

    def _stop_halfway(self):
        user = User.objects.create_user("halfway@example.org", "Walking halfway", "known")
        User.objects.filter(pk=user.pk).update(two_step=True)
        for town in self.towns.values():
            Membership.objects.create(town=town, user=user, role=Role.ADMINISTRATOR)
        asked = self.clients["halfway"].post("/sign-in/", {"username": user.email, "password": "known"})
        assert asked.url == "/sign-in/code/"

    def _leave_a_form_unsaved(self):
        signed_out = Client()
        address = signed_out.post("/t/mockbury/people/add/", {"name": "Una Unsaved"}).url
        for name in ROLES:
            session = self.clients[name].session
            session["unsaved_forms"] = signed_out.session["unsaved_forms"]
            session.save()
        return address.split("/")[-2]
