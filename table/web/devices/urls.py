from django.urls import path

from table.web.devices import views

urlpatterns = [
    path("devices/", views.index, name="devices"),
    path("devices/new/", views.new, name="new-transfer"),
    path("devices/paste/", views.paste, name="paste-transfer"),
    path("devices/sign-out/", views.sign_out, name="sign-out"),
    path("devices/link/<code:code>", views.transfer, name="transfer"),
]
