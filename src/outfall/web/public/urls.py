from django.urls import path

from outfall.web.public.views import staff

app_name = "residents"
urlpatterns = [
    path("settings/public/", staff.settings, name="settings"),
    path("settings/public/poster/", staff.poster, name="poster"),
    path("inbox/<int:pk>/reply/", staff.reply, name="reply"),
    path("inbox/<int:pk>/publish/", staff.publish, name="publish"),
    path("inbox/<int:pk>/withdraw/", staff.withdraw, name="withdraw"),
]
