from django.urls import path

from outfall.web.places import merge_views, views

app_name = "places"
urlpatterns = [
    path("people/", views.people, name="people"),
    path("people/add/", views.person_form, name="add_person"),
    path("people/<int:pk>/", views.person, name="person"),
    path("people/<int:pk>/edit/", views.person_form, name="edit_person"),
    path("people/<int:pk>/offenses/add/", views.add_offense, name="add_offense"),
    path("people/offenses/<int:pk>/strike/", views.strike_offense, name="strike_offense"),
    path("properties/", views.properties, name="properties"),
    path("properties/add/", views.property_form, name="add_property"),
    path("properties/<int:pk>/", views.property_, name="property"),
    path("properties/<int:pk>/edit/", views.property_form, name="edit_property"),
]
for kind, noun in (("people", "person"), ("properties", "property")):
    urlpatterns += [
        path(f"{kind}/twice/", merge_views.doubles, {"kind": kind}, name=f"double_{kind}"),
        path(f"{kind}/<int:pk>/merge/", merge_views.choose, {"kind": kind}, name=f"match_{noun}"),
        path(f"{kind}/<int:pk>/merge/<int:other>/", merge_views.merge, {"kind": kind}, name=f"merge_{noun}"),
        path(f"{kind}/<int:pk>/separate/", merge_views.separate, {"kind": kind}, name=f"separate_{noun}"),
    ]
