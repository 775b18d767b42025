from django.urls import path

from table.web.practice import hands, mistakes, views

urlpatterns = [
    path("practice/", views.index, name="practice"),
    path("practice/lead/", views.lead, name="lead"),
    path("practice/mistakes/", mistakes.page, name="mistakes"),
    path("practice/lesson/", hands.lesson, name="lesson"),
    path("practice/principle/<slug:name>/", views.principle, name="principle-drill"),
    path("practice/<slug:name>/", views.drill, name="drill"),
    path("review/hand/<key:key>/again/<int:step>/", hands.again, name="again"),
]
