from uuid import UUID

import pytest
from django.urls import NoReverseMatch, reverse

from outfall.web.ui.addresses import address

ENTRY = UUID("00000000-0000-0000-0000-00000000002a")


def test_one_route_serves_each_row_its_own_address():
    assert address("matters:correct", "a-town", 7, ENTRY) == f"/t/a-town/cases/7/entries/{ENTRY}/correct/"
    for args in [("a-town", 0, UUID(int=1)), ("town-7", 7, str(ENTRY)), ("a-town", "12", ENTRY)]:
        assert address("matters:correct", *args) == reverse("matters:correct", args=args)


@pytest.mark.parametrize("key", [None, -1, "", "{}", True])
def test_what_is_no_key_has_no_address(key):
    with pytest.raises(NoReverseMatch):
        address("matters:case", "a-town", key)
