from rest_framework import serializers

from accounts.api.players import NameTagShape
from clubcore.rest.inputs import Shape
from moderation.models import MAX_TEXT, Reason
from moderation.wording.notices import MEASURES


class BilingualShape(Shape):
    en = serializers.CharField()
    ru = serializers.CharField()


class ComplaintReasonShape(Shape):
    id = serializers.ChoiceField(Reason.values)
    name = BilingualShape()
    hint = BilingualShape()
    needs_game = serializers.BooleanField(help_text="If not, a complaint may leave out `game`.")


class ComplaintReasonsShape(Shape):
    results = ComplaintReasonShape(many=True)
    next = serializers.CharField(allow_null=True)
    answer_seconds = serializers.FloatField(help_text="An answer is promised within this time.")
    max_text = serializers.IntegerField()
    guessable = BilingualShape(help_text="The warning to show where only two people played.")


class NewComplaintShape(Shape):
    game = serializers.CharField(
        max_length=64,
        required=False,
        help_text="A game of both players. The reasons `name`, `cheating` and `other` need none.",
    )
    against = serializers.CharField(max_length=64, help_text="The id of another player.")
    reason = serializers.ChoiceField(Reason.values)
    text = serializers.CharField(max_length=MAX_TEXT, required=False, allow_blank=True)
    afterword = serializers.CharField(
        max_length=64, required=False, help_text="The id of an afterword that this player sent."
    )
    line = serializers.IntegerField(
        min_value=1,
        max_value=2**53,
        required=False,
        help_text="The id of a line that this player said at the table.",
    )


class ComplaintsQueryShape(Shape):
    game = serializers.CharField(max_length=64, required=False)


class PleaShape(Shape):
    text = serializers.CharField(allow_blank=True)
    filed_at = serializers.DateTimeField()
    due_at = serializers.DateTimeField()
    overdue = serializers.BooleanField(help_text="`due_at` passed with no answer.")
    answer = serializers.CharField(allow_null=True, allow_blank=True)
    answered_at = serializers.DateTimeField(allow_null=True)


class ComplaintShape(PleaShape):
    id = serializers.CharField()
    status = serializers.ChoiceField(["open", "upheld", "dismissed"])
    game = serializers.CharField(allow_blank=True, help_text="Empty if there is none.")
    against = NameTagShape()
    reason = serializers.ChoiceField(Reason.values)
    afterword = serializers.CharField(allow_null=True)
    line = serializers.IntegerField(allow_null=True)
    overturned = serializers.BooleanField(help_text="It was upheld, and then an appeal was won.")


class NewAppealShape(Shape):
    text = serializers.CharField(max_length=MAX_TEXT)


class AppealShape(PleaShape):
    status = serializers.ChoiceField(["open", "granted", "refused"])


class MeasureShape(Shape):
    kind = serializers.ChoiceField(list(MEASURES))
    until = serializers.DateTimeField(allow_null=True)
    lifted_at = serializers.DateTimeField(allow_null=True, help_text="If that came early.")
    text = serializers.CharField()


class VerdictShape(Shape):
    id = serializers.CharField()
    game = serializers.CharField(allow_blank=True, help_text="Empty if there is none.")
    at = serializers.DateTimeField()
    reason = serializers.CharField(allow_blank=True, help_text="In the moderator's words.")
    points = serializers.IntegerField()
    measures = MeasureShape(many=True)
    overturned = serializers.BooleanField()
    may_appeal = serializers.BooleanField()
    appeal = AppealShape(allow_null=True)
