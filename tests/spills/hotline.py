"""Someone who works the spill pages. At first it is noon on Wednesday, May 20, 2026; the 25th is Memorial Day."""

import html
import re

from django.urls import reverse

from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Due, Matter
from outfall.web.spills.situation import spills_of
from tests.matters.clerk import moment


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


class Hotline:
    def __init__(self, actor, client, set_clock):
        self.actor, self.client, self.set_clock = actor, client, set_clock
        self.on("2026-05-20 12:00")

    def on(self, text):
        self.set_clock(text)
        self.actor = self.actor.at(moment(text))
        return self

    def url(self, route, *args):
        return reverse(route if ":" in route else f"spills:{route}", args=[self.actor.town.slug, *args])

    def card(self, material):
        """The markup of what the spill screen says for a material."""
        page = self.client.get(self.url("report")).text
        return re.search(rf'id="advice-{material}">(.*?)</section>', page, re.S)[1]

    def dialed(self, material):
        return re.findall(r'href="tel:([^"]+)"', self.card(material))

    def report(self, **typed):
        response = self.client.post(self.url("report"), {"place": "1 Example Way", "summary": "A leak", **typed})
        assert response.status_code == 302, response.context["form"].errors
        self.matter = Matter.objects.latest("pk")
        return self

    @property
    def dossier(self):
        return Dossier.load(Matter.objects.get(pk=self.matter.pk))

    def spill_url(self, route, which=-1):
        return self.url(route, self.matter.pk, spills_of(self.dossier, self.actor.now)[which].id)

    def post(self, route, which=-1, **typed):
        """The form's errors, which are none if it was saved."""
        response = self.client.post(self.spill_url(route, which), typed)
        return {} if response.status_code == 302 else response.context["form"].errors

    def step(self, event, **typed):
        now = {"at": f"{self.actor.now:%Y-%m-%d}", "at_time": f"{self.actor.now:%H:%M}"}
        typed = {"version": self.dossier.matter.version, **now, **typed}
        response = self.client.post(self.url("matters:step", self.matter.pk, event), typed)
        assert response.status_code == 302, (response.context["form"].errors, response.context["form"].findings)

    def name(self, name="Pretend Fuel Co.", **typed):
        address = "2 Madeup Lane\nExampleton, CT 00001"
        return self.post("responsible", name=name, kind="business", role="operator", mailing_address=address, **typed)

    def page(self):
        return words(self.client.get(self.matter.get_absolute_url()).text)

    def overdue(self):
        self.client.get(self.url("matters:today"))
        return sorted(Due.objects.filter(matter=self.matter, status="overdue").values_list("label", flat=True))

    def owed(self):
        """The id, date and status of each of the first party's own deadlines."""
        clocks = self.dossier.dockets(self.actor.now)[0][1].clocks
        return sorted((one.id, str(one.due)[:16], one.status) for one in clocks if one.party == "respondent")
