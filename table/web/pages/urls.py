from django.urls import path

from table.web.pages import offline, views

urlpatterns = [
    path("", views.landing, name="landing"),
    path("rules/", offline.kept_page, {"name": "rules"}, name="rules"),
    path("crib/", offline.kept_page, {"name": "crib"}, name="crib"),
    path("offline/", offline.kept_page, {"name": "offline"}, name="offline"),
    path("offline.js", offline.worker, name="offline-worker"),
    path("guide/", views.guide_to_play, name="guide"),
    path("feedback/", views.feedback, name="feedback"),
    path("privacy/", views.privacy, name="privacy"),
    path("privacy/delete/", views.delete, name="delete"),
    path("healthz", views.healthz, name="healthz"),
    path("favicon.ico", views.favicon),
]
