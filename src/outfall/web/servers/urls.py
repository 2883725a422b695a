from django.urls import path

from outfall.web.servers import views

app_name = "servers"
urlpatterns = [
    path("settings/server/", views.page, name="page"),
    path("settings/server/log/", views.download, name="log"),
]
