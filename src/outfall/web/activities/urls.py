from django.urls import path

from outfall.web.activities.views import dates, log

app_name = "activities"
urlpatterns = [
    path("activities/", log.listing, name="list"),
    path("activities/add/", log.choose, name="choose"),
    path("activities/add/<slug:kind>/", log.add, name="add"),
    path("activities/opening/", log.opening, name="opening"),
    path("activities/<int:pk>/", log.activity, name="activity"),
    path("activities/<int:pk>/correct/", log.correct, name="correct"),
    path("dates/", dates.listing, name="dates"),
    path("dates/permit/<int:year>/<slug:name>/", dates.mark_done, name="mark_done"),
    path("dates/done/<int:pk>/", dates.done, name="done"),
    path("dates/done/<int:pk>/correct/", dates.correct_done, name="correct_done"),
    path("dates/steps/add/<slug:name>/", dates.add_step, name="add_step"),
    path("dates/steps/<int:pk>/", dates.step, name="step"),
    path("dates/steps/<int:pk>/correct/", dates.correct_step, name="correct_step"),
]
