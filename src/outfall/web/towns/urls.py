from django.urls import path

from outfall.web.towns import staff_views, views

app_name = "towns"
urlpatterns = [
    path("settings/", views.settings, name="settings"),
    path("settings/letterhead/", views.letterhead, name="letterhead"),
    path("settings/staff/", staff_views.staff_list, name="staff"),
    path("settings/staff/add/", staff_views.invite, name="invite"),
    path("settings/staff/two-step/", staff_views.require_two_step, name="require_two_step"),
    path("settings/staff/<int:pk>/", staff_views.member, name="member"),
    path("settings/staff/<int:pk>/reset/", staff_views.reset_member, name="reset_member"),
    path("settings/staff/<int:pk>/end-pause/", staff_views.end_pause, name="end_pause"),
    path("settings/staff/<int:pk>/reset-two-step/", staff_views.reset_two_step, name="reset_two_step"),
    path("settings/staff/<int:pk>/remove/", staff_views.remove_member, name="remove_member"),
    path("settings/staff/links/<int:pk>/cancel/", staff_views.cancel_link, name="cancel_link"),
    path("settings/log/", views.log, name="log"),
    path("unsaved/<slug:token>/", views.unsaved_form, name="unsaved"),
]
