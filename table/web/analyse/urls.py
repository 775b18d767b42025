from django.urls import path

from table.web.analyse import views, whole_hand

urlpatterns = [
    path("analyse/", views.analyse, name="analyse"),
    path("analyse/hand/", whole_hand.page, name="whole-hand"),
]
