from django.urls import path

from table.web.daily import views

urlpatterns = [
    path("daily/", views.page, name="daily"),
    path("daily/start/", views.start, name="start-daily"),
    path("daily/grade/", views.grade, name="grade-daily"),
]
