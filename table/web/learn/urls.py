from django.urls import path

from table.web.learn import views

urlpatterns = [
    path("learn/", views.index, name="course"),
    path("learn/saturday/", views.saturday, name="saturday"),
    path("learn/<str:name>/", views.lesson, name="course-lesson"),
    path("learn/<str:name>/<str:place>/", views.exercise, name="exercise"),
]
