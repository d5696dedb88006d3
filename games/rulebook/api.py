from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.catalogue.services import current_catalogue
from cubecreatures.common.api import validated
from games.rulebook import referee
from games.rulebook.forms import picked_cards


class RuleQuestionSerializer(serializers.Serializer):
    q = serializers.CharField(
        default="", allow_blank=True, max_length=referee.LONGEST_QUESTION, help_text="A question."
    )
    card = serializers.ListField(
        child=serializers.CharField(),
        default=list,
        help_text="One or two collector numbers, for what applies to them. Used without `q`.",
    )


class RuleSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="It never changes.")
    question = serializers.CharField()
    answer = serializers.CharField(source="text")
    ours = serializers.BooleanField(help_text="Our ruling, rather than the publisher's rule.")


class RulesSerializer(serializers.Serializer):
    results = RuleSerializer(many=True)


class Rules(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(parameters=[RuleQuestionSerializer], responses=RulesSerializer)
    def get(self, request: Request) -> Response:
        """Ask the referee. The best answer is first, and there is none if nothing fits."""
        asked = validated(RuleQuestionSerializer, request.query_params)
        catalogue = current_catalogue()
        cards = picked_cards(asked["card"], catalogue)
        found = referee.ask(asked["q"], catalogue) if asked["q"] else referee.about(cards)
        return Response(RulesSerializer({"results": found}).data)


urlpatterns = [path("rules/", Rules.as_view(), name="rules")]
