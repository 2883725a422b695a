import pytest

from outfall.documents.record_withholding import Withholder

WITHHOLDER = Withholder(
    names=["Mrs. Zoë O'Whistler-Ng", "May Brook", "王芳"],
    phones=["(860) 555-0199 x12 or 413.555.0142"],
    emails=["zw@example.org"],
    statements=["He dumps suds. Every night I see it from my kitchen window across the road."],
    further=["9 Secret Lane"],
    spared=["Robin Brook"],
    ordinary={"may", "brook"},
)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Spoke to ZOE O’WHISTLER NG today", "Spoke to # today"),
        ("zoë's porch", "# porch"),
        ("Zoe\u0308 and Whis\u00adtler", "# and #"),
        ("per Z. Whistler", "per #"),
        ("IMG_whistlerporch.jpg", "IMG_#porch.jpg"),
        ("Ms Ng was ringing", "Ms # was ringing"),
        ("问王芳了", "问#了"),
        ("call +1 860 555 0199, 8605550199 or 555-0142.", "call # or #."),
        ("Write to ZW@Example.org", "Write to #"),
        ("at 9 secret\nlane, not 19 Secret Lane", "at #, not 19 Secret Lane"),
        ('She said "I see it from my kitchen window" twice', 'She said "#" twice'),
        ("Caller: he dumps suds!", "Caller: #!"),
        ("Brook, May called. May saw it", "# called. # saw it"),
        ("Robin Brook, he may clear the brook by May 4", "Robin Brook, he may clear the brook by May 4"),
        ("Suds cross the road. Tracking 9407555019912", "Suds cross the road. Tracking 9407555019912"),
        ("a5550199" + "f" * 56, "a5550199" + "f" * 56),
    ],
)
def test_details_are_found_however_they_were_typed(typed, shown):
    assert WITHHOLDER.apply(typed) == shown.replace("#", "[withheld]")
    assert WITHHOLDER.finds(typed) == ("#" in shown)
