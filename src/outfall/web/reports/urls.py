from django.urls import path

from outfall.web.reports.views import answers, reading

app_name = "reports"
urlpatterns = [
    path("reports/", reading.years, name="list"),
    path("reports/<int:year>/", reading.draft, name="draft"),
    path("reports/<int:year>/draft.<slug:ending>", reading.download, name="download"),
    path("reports/<int:year>/figures/<slug:name>/", reading.records, name="records"),
    path("reports/<int:year>/figures/<slug:name>/override/", answers.override, name="override"),
    path("reports/<int:year>/figures/<slug:name>/restore/", answers.restore, name="restore"),
    path("reports/<int:year>/words/<slug:name>/", answers.write, name="write"),
    path("reports/<int:year>/words/<slug:name>/drop/", answers.drop, name="drop"),
    path("reports/<int:year>/measures/add/", answers.write, name="add_measure"),
    path("reports/<int:year>/unanswered/", answers.unanswered, name="unanswered"),
    path("reports/<int:year>/file/", answers.file, name="file"),
    path("reports/<int:year>/filed/<int:number>/", reading.filed, name="filed"),
    path("reports/<int:year>/filed/<int:number>/figures/<slug:name>/", reading.records, name="filed_records"),
    path("reports/<int:year>/differences/", reading.changes, name="differences"),
]
