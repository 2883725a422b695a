from django.urls import path

from outfall.web.reviews.views import entry

urlpatterns = [
    path("plans/<int:pk>/plan/", entry.plan, name="plan"),
    path("plans/<int:pk>/plan/project/", entry.facts, name="facts"),
    path("plans/<int:pk>/plan/rainfall/", entry.storms, name="storms"),
    path("plans/<int:pk>/plan/practice/", entry.practice, name="practice"),
    path("plans/<int:pk>/plan/practice/remove/", entry.remove_practice, name="remove_practice"),
    path("plans/<int:pk>/plan/practice/none/", entry.no_practices, name="no_practices"),
    path("plans/<int:pk>/plan/velocities/", entry.velocities, name="velocities"),
    path("plans/<int:pk>/plan/left-behind/", entry.clear_strays, name="clear_strays"),
    path("plans/<int:pk>/plan/contents/", entry.contents, name="contents"),
    path("plans/<int:pk>/plan/provisions/", entry.provisions, name="provisions"),
    path("plans/<int:pk>/plan/claimed/", entry.claimed, name="claimed"),
    path("plans/<int:pk>/plan/claimed/<slug:side>/", entry.claimed, name="claimed"),
]
