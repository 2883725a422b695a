from django.urls import path

from outfall.web.api import views

app_name = "api"
urlpatterns = [
    path("settings/tokens/", views.token_list, name="tokens"),
    path("settings/tokens/add/", views.make, name="make_token"),
    path("settings/tokens/<int:pk>/revoke/", views.revoke, name="revoke_token"),
]
