from django.urls import path

from table.web.solo import views

urlpatterns = [
    path("play/new/", views.new, name="new"),
    path("play/skip/", views.skip_lesson, name="skip"),
]
