from django.urls import path

from outfall.web.reminders import views

app_name = "reminders"
urlpatterns = [
    path("settings/reminders/", views.reminders, name="own"),
    path("settings/reminders/feeds/<int:pk>/revoke/", views.revoke, name="revoke"),
    path("settings/mail/", views.mail, name="mail"),
]
