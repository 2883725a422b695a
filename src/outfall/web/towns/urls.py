from django.urls import path

from outfall.web.towns import views

app_name = "towns"
urlpatterns = [
    path("settings/", views.settings, name="settings"),
    path("settings/letterhead/", views.letterhead, name="letterhead"),
    path("settings/staff/", views.staff_list, name="staff"),
    path("settings/staff/add/", views.invite, name="invite"),
    path("settings/staff/<int:pk>/", views.member, name="member"),
    path("settings/staff/<int:pk>/reset/", views.reset_member, name="reset_member"),
    path("settings/staff/<int:pk>/remove/", views.remove_member, name="remove_member"),
    path("settings/staff/links/<int:pk>/cancel/", views.cancel_link, name="cancel_link"),
    path("settings/log/", views.log, name="log"),
    path("unsaved/<slug:token>/", views.unsaved_form, name="unsaved"),
]
