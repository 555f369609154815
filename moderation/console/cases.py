"""A case's page, and the buttons of the queue."""

from django.contrib import messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils import timezone

from clubcore.phrases import Phrase
from clubcore.problems import Problem
from moderation import appeals, docket, evidence, moderators, verdicts, voiding
from moderation.console import case_file, export, stepper
from moderation.console.forms import AppealForm, VerdictForm
from moderation.console.listing import complain, moderator_of, number_in
from moderation.console.queue import Queue
from moderation.console.speech import said
from moderation.models import Case
from moderation.wording import answers, reasons, times

_TITLE = Phrase("Case {case}", "Дело {case}")
_DECIDED = Phrase(
    "Case {case} is decided, and the answer is sent.", "Дело {case} решено, ответ отправлен."
)
_DECIDED_UNASKED = Phrase("Case {case} is decided.", "Дело {case} решено.")
_DECIDED_TOGETHER = Phrase(
    "Case {case} is decided with {count} more, and each complainant is answered.",
    "Дело {case} решено, и с ним ещё {count}. Каждому заявителю отправлен ответ.",
)
_HANDED = Phrase(
    "The case is kept for your colleague for {span}, and then is anybody's again.",
    "Дело закреплено за коллегой на {span}, потом его сможет взять любой.",
).fill(span=times.span(docket.HELD_FOR))
_ASKED = Phrase("The case now waits for a senior.", "Теперь дело ждёт старшего модератора.")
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
            self.button("<id:case_id>/note/", self.note, "note", stays=True),
            self.button("<id:case_id>/hand/", self.hand_over, "hand", stays=True),
            self.button("<id:case_id>/ask/", self.ask_senior, "ask", stays=True),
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
        briefs = case_file.briefs(moderator, case)
        form = _form(request, case, briefs)
        if form.is_valid():
            try:
                return self._decide(request, case, form)
            except Problem as problem:
                complain(request, problem)
                case = Case.objects.get(id=case_id)
                briefs = case_file.briefs(moderator, case)
        contents = case_file.contents(moderator, case, timezone.now())
        if case.game_id:
            seq = number_in(request, "seq", 0, stepper.END)
            contents |= stepper.opening(case.game_id, seq, contents["accused"].ids)
        return self.render(
            request,
            "console/case.html",
            title=said(_TITLE.fill(case=case)),
            form=form,
            ready=answers,
            now=timezone.now(),
            briefs=briefs,
            **contents,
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

    def note(self, request: HttpRequest, case_id: str) -> HttpResponse:
        docket.annotate(
            moderator_of(request), case_id, request.POST.get("note", ""), timezone.now()
        )
        return _to(case_id)

    def hand_over(self, request: HttpRequest, case_id: str) -> HttpResponse:
        colleague, note = request.POST.get("colleague", ""), request.POST.get("note", "")
        docket.hand_over(moderator_of(request), case_id, colleague, note, timezone.now())
        messages.success(request, said(_HANDED))
        return redirect(self.url)

    def ask_senior(self, request: HttpRequest, case_id: str) -> HttpResponse:
        question = request.POST.get("note", "")
        docket.ask_senior(moderator_of(request), case_id, question, timezone.now())
        messages.success(request, said(_ASKED))
        return redirect(self.url)

    def recuse(self, request: HttpRequest, case_id: str) -> HttpResponse:
        docket.recuse(moderator_of(request), case_id, timezone.now())
        messages.success(request, said(_RECUSED))
        return redirect(self.url)

    def reveal(self, request: HttpRequest, case_id: str, complaint_id: str) -> HttpResponse:
        reporter = docket.reveal(moderator_of(request), case_id, complaint_id, timezone.now())
        messages.warning(request, said(_REVEALED.fill(name=reporter.name)))
        return _to(case_id)

    def export(self, request: HttpRequest) -> HttpResponseBase:
        try:
            cases = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            return redirect(self.url)
        return export.as_csv(moderator_of(request), cases)

    def _decide(
        self, request: HttpRequest, case: Case, form: VerdictForm | AppealForm
    ) -> HttpResponse:
        moderator, now = moderator_of(request), timezone.now()
        done, more = _DECIDED, len(set(form.cleaned_data.get("also", ())) - {case.id})
        if isinstance(form, VerdictForm):
            verdicts.decide(moderator, case.id, form.decision(_voidable(form)), now)
            done = _DECIDED_TOGETHER if more else _DECIDED_UNASKED if case.ring else _DECIDED
        else:
            granted, answer = form.cleaned_data["outcome"] == "grant", form.cleaned_data["answer"]
            appeals.decide(moderator, case.id, granted=granted, answer=answer, now=now)
        messages.success(request, said(done.fill(case=case, count=more)))
        return self.take_next(request) if "next" in request.POST else redirect(self.url)


def _form(
    request: HttpRequest, case: Case, briefs: list[case_file.Brief]
) -> VerdictForm | AppealForm:
    """What was sent is read as the form that it was typed in, though the case may have moved on."""
    sent = request.POST if request.method == "POST" else None
    is_verdict = case.status == Case.Status.OPEN if sent is None else "complaints_read" in sent
    if not is_verdict:
        return AppealForm(sent)
    complaints = list(case.complaints.all())
    names = [*evidence.names_complained_of(complaints), *(n for b in briefs for n in b.names)]
    form = VerdictForm(sent, case_file.quotes(case), names)
    quotes = [*form.quotes, *(quote for brief in briefs for quote in brief.quotes)]
    form.initial["hide"] = [quote.id for quote in quotes if quote.is_named]
    own = (case_file.Gist(one.id, reasons.NAMES[one.reason], one.text) for one in complaints)
    form.offer_own_answers([*own, *(gist for brief in briefs for gist in brief.gists)])
    return form


def _voidable(form: VerdictForm) -> dict[str, list[str]]:
    return {
        case.id: list(voiding.voidable(case.game_ids).values_list("id", flat=True))
        for case in Case.objects.filter(id__in=form.cleaned_data["void"])
    }


def _to(case_id: str) -> HttpResponse:
    return redirect("admin:moderation_case_change", case_id)
