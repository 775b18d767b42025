from django.urls import path

from table.web.analyse import views

urlpatterns = [path("analyse/", views.analyse, name="analyse")]
