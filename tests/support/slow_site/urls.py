"""The club with one more route, which is as slow as a test wants and knows nothing of queues."""

import time
from pathlib import Path

from django.http import HttpResponse
from django.urls import path

from clubsite import urls


def slow(request):
    time.sleep(float(request.GET.get("seconds", 0)))
    while "until" in request.GET and not Path(request.GET["until"]).exists():
        time.sleep(0.02)
    if "touch" in request.GET:
        Path(request.GET["touch"]).touch()
    return HttpResponse()


urlpatterns = [path("slow", slow), *urls.urlpatterns]
