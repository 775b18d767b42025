from django.urls import path

from table.web.pages import views

urlpatterns = [
    path("", views.landing, name="landing"),
    path("rules/", views.rules, name="rules"),
    path("guide/", views.guide_to_play, name="guide"),
    path("feedback/", views.feedback, name="feedback"),
    path("privacy/", views.privacy, name="privacy"),
    path("privacy/delete/", views.delete, name="delete"),
    path("healthz", views.healthz, name="healthz"),
    path("favicon.ico", views.favicon),
]
