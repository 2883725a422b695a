from django.urls import path

from outfall.web.letters import downloads, listing, signing, standard_views, views

app_name = "letters"
urlpatterns = [
    path("cases/<int:pk>/parties/<int:party_pk>/letters/", views.choose, name="choose"),
    path("cases/<int:pk>/parties/<int:party_pk>/letters/<slug:kind>/", views.write, name="write"),
    path("letters/", listing.letters, name="list"),
    path("letters/<int:pk>/", views.letter, name="letter"),
    path("letters/<int:pk>/pdf/", downloads.pdf, name="pdf"),
    path("letters/<int:pk>/word/", downloads.word, name="word"),
    path("letters/<int:pk>/signed/", signing.signed, name="signed"),
    path("letters/<int:pk>/wording/<slug:part>/", views.wording, name="wording"),
    path("letters/<int:pk>/letterhead/", views.letterhead, name="letterhead"),
    path("letters/<int:pk>/recipient/", views.recipient, name="recipient"),
    path("letters/<int:pk>/count/", views.count, name="count"),
    path("letters/<int:pk>/discard/", views.discard, name="discard"),
    path("settings/wording/", standard_views.index, name="standards"),
    path("settings/wording/<slug:kind>/", standard_views.standard, name="standard"),
    path("settings/wording/<slug:kind>/pdf/", standard_views.sample, name="sample_pdf"),
    path("settings/wording/<slug:kind>/word/", standard_views.sample, {"as_word": True}, name="sample_word"),
    path("settings/wording/<slug:kind>/parts/<slug:name>/", standard_views.part, name="standard_part"),
    path("settings/wording/<slug:kind>/paragraphs/", standard_views.paragraph, name="add_paragraph"),
    path("settings/wording/<slug:kind>/paragraphs/<slug:name>/", standard_views.paragraph, name="paragraph"),
]
