from django.urls import path

from clubsite.operations import views

urlpatterns = [
    path("healthz", views.healthz),
    path("livez", views.livez),
    path("metrics", views.metrics),
]
