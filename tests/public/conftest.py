import pytest
from shapely import box

from outfall.web.assets.models import Parcel
from outfall.web.assets.shapes import give_shape
from outfall.web.places.addresses import address_key
from outfall.web.public.actions import resident, take_report
from outfall.web.reminders.models import Mailer


@pytest.fixture
def send(town, now):
    def report(at=now, **given):
        return take_report(resident(town, at), **{"service": "oil", "address": "12 Mill Lane", **given})

    return report


@pytest.fixture
def mailer(town):
    return Mailer.objects.create(town=town, sender="drains@example.org", site_address="https://hall.example.org")


@pytest.fixture
def lot(town):
    parcel = Parcel(town=town, address="12 Mill Lane", address_key=address_key("12 Mill Lane"), owner="Olive Owner")
    give_shape(parcel, box(-72.4403, 41.7698, -72.4397, 41.7702))
    parcel.save()
    return parcel
