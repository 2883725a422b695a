from django.urls import path

from outfall.web.upkeep import views

app_name = "upkeep"
urlpatterns = [
    path("permits/maintenance/", views.maintenance, name="list"),
    path("permits/maintenance/tasks/", views.tasks, name="tasks"),
    path("permits/maintenance/<int:pk>/done/", views.done, name="done"),
    path("permits/maintenance/existing/", views.existing, name="existing"),
    path("permits/maintenance/<int:pk>/schedule/", views.schedule, name="schedule"),
    path("permits/maintenance/<int:pk>/remove/", views.remove, name="remove"),
    path("cases/<int:pk>/permit/practices/add/", views.add, name="add"),
]
