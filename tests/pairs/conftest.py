"""Where two features meet, and could disagree."""

import pytest


@pytest.fixture
def api(api, django_capture_on_commit_callbacks):
    """A test's transaction never commits, and much of what is tested here follows a commit."""
    send = api.send

    def send_and_commit(*request):
        with django_capture_on_commit_callbacks(execute=True):
            return send(*request)

    api.send = send_and_commit
    return api
