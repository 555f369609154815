"""The club with two more routes, which are as slow as a test wants and know nothing of queues."""

import time
from pathlib import Path

from django.http import HttpResponse
from django.urls import path

from clubcore import costs
from clubsite import urls


def slow(request):
    costs.charge(1)
    while "until" in request.GET and not Path(request.GET["until"]).exists():
        time.sleep(0.02)
    if "touch" in request.GET:
        Path(request.GET["touch"]).touch()
    return HttpResponse()


urlpatterns = [path("slow", slow), path("new", slow), *urls.urlpatterns]
