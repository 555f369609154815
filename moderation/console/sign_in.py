"""Signing in. Tries here and through the API come out of one allowance."""

from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpResponse

from accounts import limits, sanctions
from clubcore.problems import Forbidden, RateLimited
from clubcore.rest.inputs import client_address
from moderation.console.speech import label, said


class SignInForm(AdminAuthenticationForm):
    error_messages = AdminAuthenticationForm.error_messages | {
        "invalid_login": label(
            "The name or the password is wrong, or this player is not a moderator.",
            "Неверное имя или пароль, либо этот игрок — не модератор.",
        )
    }
    throttled: RateLimited | None = None

    def clean(self) -> dict[str, Any]:
        try:
            name = self.cleaned_data.get("username", "")
            limits.spend_sign_in(client_address(self.request), name)
        except RateLimited as problem:
            self.throttled = problem
            raise ValidationError(said(problem.detail)) from None
        return super().clean()

    def confirm_login_allowed(self, user: Any) -> None:
        super().confirm_login_allowed(user)
        try:
            sanctions.ensure_not_banned(user)
        except Forbidden as problem:
            raise ValidationError(said(problem.detail)) from None


def marked_if_throttled(response: HttpResponse) -> HttpResponse:
    form = getattr(response, "context_data", {}).get("form")
    if form is not None and form.throttled:
        response.status_code = form.throttled.status
        response["Retry-After"] = form.throttled.members["retry_after"]
    return response
