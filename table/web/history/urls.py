from django.urls import path

from table.web.history import views

urlpatterns = [
    path("history/", views.games, name="history"),
    path("history/progress/", views.accuracy, name="progress"),
    path("history/calls/", views.calls, name="calls"),
    path("history/deals/", views.shuffles, name="deals"),
]
