from django.urls import path

from table.web.imports import views

urlpatterns = [
    path("import/", views.page, name="import"),  # the setting LARGER_BODIES has this path too
    path("import/grade/", views.grade, name="grade-import"),
    path("import/keep/", views.keep, name="keep-import"),
    path("import/remove/", views.remove, name="remove-import"),
]
