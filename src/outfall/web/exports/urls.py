from django.urls import path

from outfall.web.exports import views

app_name = "exports"
urlpatterns = [
    path("exports/", views.choose, name="choose"),
    path("exports/everything/", views.whole_town, name="everything"),
    path("exports/<slug:kind>/", views.whole, name="whole"),
]
