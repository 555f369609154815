from django.urls import path

from games.company.holidays import api

urlpatterns = [path("me/holiday", api.MyHoliday.as_view())]
