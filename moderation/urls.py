from django.urls import path

from moderation.api import complaints, sanctions

urlpatterns = [
    path("complaints", complaints.Complaints.as_view()),
    path("complaints/reasons", complaints.Reasons.as_view()),
    path("complaints/<id:complaint_id>", complaints.OneComplaint.as_view()),
    path("sanctions", sanctions.Sanctions.as_view()),
    path("sanctions/<id:sanction_id>/appeal", sanctions.Appealing.as_view()),
]
