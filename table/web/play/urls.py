from django.urls import path

from table.web.play import moves, views

urlpatterns = [
    path("play/", views.table, name="table"),
    path("play/move/", moves.move, name="move"),
    path("play/claim/", moves.claim, name="claim"),
    path("play/resume/", views.resume, name="resume"),
    path("play/hint/", views.hint, name="hint"),
    path("play/position/", views.position, name="position"),
    path("play/settings/", views.settings, name="settings"),
]
