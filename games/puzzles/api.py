from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated
from cubecreatures.tables.turns import table_of
from games.bots.puzzles import IDEAS, YOU, shipped
from games.puzzles import services
from games.puzzles.models import Attempt, Effort
from games.puzzles.progress import Progress
from games.serializers import GameVersionSerializer, HintSerializer, MoveSerializer
from games.services import view_for


class PuzzleSerializer(serializers.Serializer):
    id = serializers.CharField()
    level = serializers.IntegerField(help_text="1 to 5.")
    idea = serializers.CharField(help_text=f"One of {', '.join(IDEAS)}.")
    steps = serializers.IntegerField(help_text="The moves of its shortest solution.")
    position = serializers.CharField(help_text="As in a scenario. You are A.")


class EffortSerializer(serializers.ModelSerializer):
    class Meta:
        model = Effort
        fields = ("puzzle", "opened", "solved", "misses", "hints")


class MissedWinSerializer(serializers.Serializer):
    game = serializers.IntegerField(source="seat.table_id")
    puzzle = PuzzleSerializer()


class PuzzleProgressSerializer(serializers.Serializer):
    level = serializers.IntegerField()
    next = PuzzleSerializer()
    today = PuzzleSerializer()
    missed_wins = MissedWinSerializer(many=True)
    efforts = EffortSerializer(many=True, source="profile.efforts")


class NewAttemptSerializer(serializers.Serializer):
    profile = serializers.IntegerField(default=None, allow_null=True, help_text="Who plays.")


class AttemptSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    version = serializers.IntegerField()
    puzzle = PuzzleSerializer()
    solved = serializers.BooleanField(source="is_over")
    missed = serializers.SerializerMethodField(help_text="The turn didn't win, and began again.")
    view = serializers.SerializerMethodField(help_text="The engine's view, with your `moves`.")

    def get_missed(self, attempt: Attempt) -> bool:
        return services.has_just_missed(attempt)

    def get_view(self, attempt: Attempt) -> dict:
        return dict(view_for(attempt, YOU, attempt.ruleset.seats) or {})


class Puzzles(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(responses=inline_serializer("Puzzles", {"results": PuzzleSerializer(many=True)}))
    def get(self, request: Request) -> Response:
        """The shipped puzzles, easiest first."""
        return Response({"results": PuzzleSerializer(shipped().values(), many=True).data})


class ProfilePuzzles(APIView):
    @extend_schema(responses=PuzzleProgressSerializer)
    def get(self, request: Request, id: int) -> Response:
        """A person's level, what they have tried, and the puzzles offered to them."""
        profile = get_object_or_404(user_or_404(request).profiles, pk=id)
        return Response(PuzzleProgressSerializer(Progress(profile)).data)


class Attempts(APIView):
    @extend_schema(request=NewAttemptSerializer, responses={201: AttemptSerializer})
    def post(self, request: Request, key: str) -> Response:
        """Lay a puzzle on the table. A person's last five attempts are kept."""
        user, pk = user_or_404(request), validated(NewAttemptSerializer, request.data)["profile"]
        profile = user.profile if pk is None else get_object_or_404(user.profiles, pk=pk)
        return Response(AttemptSerializer(services.start(profile, key)).data, 201)


class OneAttempt(APIView):
    @extend_schema(responses=AttemptSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The puzzle's table as it is now."""
        return Response(AttemptSerializer(table_of(Attempt, id, request.user)).data)


class AttemptMoves(APIView):
    @extend_schema(request=MoveSerializer, responses=AttemptSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Make one of the view's `moves`. The other side makes its best replies at once."""
        data = validated(MoveSerializer, request.data)
        attempt = services.make_move(id, request.user, data["version"], data["move"])
        return Response(AttemptSerializer(attempt).data)


class AttemptAgain(APIView):
    @extend_schema(request=GameVersionSerializer, responses=AttemptSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Go back to the puzzle's start."""
        version = validated(GameVersionSerializer, request.data)["version"]
        return Response(AttemptSerializer(services.start_again(id, request.user, version)).data)


class AttemptHint(APIView):
    @extend_schema(responses=HintSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The idea, and after that the next move. `move` is empty if there is none to give."""
        attempt = table_of(Attempt, id, request.user)
        hint = services.hint(attempt, request.user)
        return Response({"version": attempt.version, **hint._asdict()})


urlpatterns = [
    path("puzzles/", Puzzles.as_view(), name="puzzles"),
    path("puzzles/<slug:key>/attempts/", Attempts.as_view(), name="puzzle_attempts"),
    path("profiles/<int:id>/puzzles/", ProfilePuzzles.as_view(), name="profile_puzzles"),
    path("attempts/<int:id>/", OneAttempt.as_view(), name="attempt"),
    path("attempts/<int:id>/moves/", AttemptMoves.as_view(), name="attempt_moves"),
    path("attempts/<int:id>/again/", AttemptAgain.as_view(), name="attempt_again"),
    path("attempts/<int:id>/hint/", AttemptHint.as_view(), name="attempt_hint"),
]
