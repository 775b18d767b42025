from django.urls import path

from table.web.practice import hands, views

urlpatterns = [
    path("practice/", views.index, name="practice"),
    path("practice/judge/", views.judge, name="judge"),
    path("practice/lead/", views.lead, name="lead"),
    path("practice/mistakes/", views.mistakes, name="mistakes"),
    path("practice/lesson/", hands.lesson, name="lesson"),
    path("review/hand/<key:key>/again/<int:step>/", hands.again, name="again"),
]
