"""A case's page, and the buttons of the queue."""

from django.contrib import messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils import timezone

from clubcore.phrases import Phrase
from clubcore.problems import Problem
from moderation import appeals, docket, moderators, verdicts
from moderation.console import case_file, export, stepper
from moderation.console.forms import AppealForm, VerdictForm
from moderation.console.listing import complain, moderator_of, number_in
from moderation.console.queue import Queue
from moderation.console.speech import said
from moderation.models import Case
from moderation.wording import answers

_TITLE = Phrase("Case {case}", "Дело {case}")
_DECIDED = Phrase(
    "Case {case} is decided, and the answer is sent.", "Дело {case} решено, ответ отправлен."
)
_NOTHING_TO_TAKE = Phrase(
    "No case is waiting for you. Thank you!", "Для вас сейчас нет дел. Спасибо!"
)
_RECUSED = Phrase(
    "You have stepped aside, and will not see this case again.",
    "Самоотвод принят: этого дела вы больше не увидите.",
)
_REVEALED = Phrase(
    "This complaint is from {name}. The audit trail now shows that you asked.",
    "Автор этой жалобы — {name}. Ваш запрос записан в журнал.",
)


class CaseAdmin(Queue):
    def get_urls(self) -> list[URLPattern]:
        return [
            *super().get_urls(),
            self.button("next/", self.take_next, "next"),
            self.button("export/", self.export, "export"),
            self.page("<id:case_id>/change/", self.case_page, "change"),
            self.button("<id:case_id>/take/", self.take, "take"),
            self.button("<id:case_id>/release/", self.release, "release"),
            self.button("<id:case_id>/recuse/", self.recuse, "recuse"),
            self.button("<id:case_id>/reveal/<id:complaint_id>/", self.reveal, "reveal"),
        ]

    def case_page(self, request: HttpRequest, case_id: str) -> HttpResponse:
        moderator = moderator_of(request)
        if Case.objects.filter(id=case_id, recused=moderator).exists():  # A mail's link, perhaps.
            page = self.render(request, "console/base.html", title=said(_RECUSED))
            page.status_code = 404
            return page
        case = get_object_or_404(moderators.visible_to(moderator), id=case_id)
        form = _form(request, case)
        if form.is_valid():
            try:
                return self._decide(request, case, form)
            except Problem as problem:
                complain(request, problem)
                case = Case.objects.get(id=case_id)
        contents = case_file.contents(moderator, case, timezone.now())
        return self.render(
            request,
            "console/case.html",
            title=said(_TITLE.fill(case=case)),
            form=form,
            ready=answers,
            now=timezone.now(),
            **contents,
            **stepper.opening(
                case.game_id, number_in(request, "seq", 0, stepper.END), contents["accused"].ids
            ),
        )

    def take_next(self, request: HttpRequest) -> HttpResponse:
        if case := docket.take_next(moderator_of(request), timezone.now()):
            return _to(case.id)
        messages.success(request, said(_NOTHING_TO_TAKE))
        return redirect(self.url)

    def take(self, request: HttpRequest, case_id: str) -> HttpResponse:
        docket.take(moderator_of(request), case_id, timezone.now())
        return _to(case_id)

    def release(self, request: HttpRequest, case_id: str) -> HttpResponse:
        docket.release(moderator_of(request), case_id, timezone.now())
        return redirect(self.url)

    def recuse(self, request: HttpRequest, case_id: str) -> HttpResponse:
        docket.recuse(moderator_of(request), case_id, timezone.now())
        messages.success(request, said(_RECUSED))
        return redirect(self.url)

    def reveal(self, request: HttpRequest, case_id: str, complaint_id: str) -> HttpResponse:
        reporter = docket.reveal(moderator_of(request), case_id, complaint_id, timezone.now())
        messages.warning(request, said(_REVEALED.fill(name=reporter.name)))
        return _to(case_id)

    def export(self, request: HttpRequest) -> HttpResponse:
        try:
            cases = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            return redirect(self.url)
        return export.as_csv(moderator_of(request), cases)

    def _decide(
        self, request: HttpRequest, case: Case, form: VerdictForm | AppealForm
    ) -> HttpResponse:
        moderator, now = moderator_of(request), timezone.now()
        if isinstance(form, VerdictForm):
            verdicts.decide(moderator, case.id, form.decision(), now)
        else:
            granted, answer = form.cleaned_data["outcome"] == "grant", form.cleaned_data["answer"]
            appeals.decide(moderator, case.id, granted=granted, answer=answer, now=now)
        messages.success(request, said(_DECIDED.fill(case=case)))
        return self.take_next(request) if "next" in request.POST else redirect(self.url)


def _form(request: HttpRequest, case: Case) -> VerdictForm | AppealForm:
    """What was sent is read as the form that it was typed in, though the case may have moved on."""
    sent = request.POST if request.method == "POST" else None
    is_verdict = case.status == Case.Status.OPEN if sent is None else "complaints_read" in sent
    return VerdictForm(sent, case_file.quotes(case)) if is_verdict else AppealForm(sent)


def _to(case_id: str) -> HttpResponse:
    return redirect("admin:moderation_case_change", case_id)
