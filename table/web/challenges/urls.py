from django.urls import path

from table.web.challenges import views

urlpatterns = [
    path("challenges/new/", views.new, name="new-challenge"),
    path("challenges/withdraw/", views.withdraw, name="withdraw-challenge"),
    path("challenge/<code:code>", views.by_link, name="challenge"),
]
