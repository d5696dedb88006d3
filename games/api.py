from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import live
from cubecreatures.common.api import represented, validated
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import LETTERS, Seat
from cubecreatures.tables.seating import SeatPlan
from cubecreatures.tables.turns import table_of, viewing_seat
from games import services
from games.models import Game
from games.serializers import (
    GameSerializer,
    GameSummarySerializer,
    GameVersionSerializer,
    HintSerializer,
    LogSerializer,
    MoveSerializer,
    NewGameSerializer,
    WaySerializer,
)
from games.services import sequels
from games.services.history import games_of
from games.services.offers import chosen_deck
from games.services.rivals import with_rivals

SEAT = [OpenApiParameter("seat", enum=list(LETTERS), description="Which of your seats is `you`.")]
NEW_OR_JOINED = {201: GameSerializer, 200: GameSerializer}


def _seat(request: Request, game: Game) -> Seat | None:
    return viewing_seat(game, request.user, request.query_params.get("seat"))


def _answer(request: Request, game: Game, seat: Seat | None, status: int = 200) -> Response:
    return Response(represented(GameSerializer, game, request=request, seat=seat), status)


def started(request: Request, game: Game, new: bool = True) -> Response:
    return _answer(request, game, viewing_seat(game, request.user), 201 if new else 200)


def _check_seat(request: Request, id: int, version: int) -> None:
    """Refuses a wrong `?seat=` before anything changes."""
    if request.query_params.get("seat"):
        game = table_of(Game, id, request.user)
        seat = _seat(request, game)
        if version == game.version and game.decider and seat != game.seat(game.decider):
            raise Refusal("It isn't that seat's turn to choose.", "not_your_turn")


class Games(ListAPIView):
    """The games that you host or sit at, latest first."""

    serializer_class = GameSummarySerializer

    def get_queryset(self) -> QuerySet[Game]:
        return games_of(self.request.user)

    @extend_schema(request=NewGameSerializer, responses={201: GameSerializer})
    def post(self, request: Request) -> Response:
        """Start a game. It is dealt as soon as every invitation has been accepted."""
        user, data = user_or_404(request), validated(NewGameSerializer, request.data)
        deck = chosen_deck(user, data.pop("deck"), data.pop("shared", ""))
        seats = [SeatPlan(**seat) for seat in data.pop("seats")]
        seats = with_rivals(user, seats, data.pop("rivals", {}))
        game = services.start_game(user, deck.cards, deck.name, seats=seats, **data)
        return started(request, game)


class OneGame(APIView):
    @extend_schema(parameters=[*SEAT, live.AFTER], responses=GameSerializer)
    def get(self, request: Request, id: int) -> HttpResponse:
        """The table as you see it. Bots move in their own time, so wait for them with `after`."""
        game = table_of(Game, id, request.user)
        seat = _seat(request, game)
        return live.wait(request, game) or _answer(request, game, seat)


class Moves(APIView):
    @extend_schema(parameters=SEAT, request=MoveSerializer, responses=GameSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Make one of `moves`. Repeating it at the same version changes nothing."""
        data = validated(MoveSerializer, request.data)
        _check_seat(request, id, data["version"])
        game = services.make_move(id, request.user, data["version"], data["move"])
        return _answer(request, game, _seat(request, game))


class Undo(APIView):
    @extend_schema(parameters=SEAT, request=GameVersionSerializer, responses=GameSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Take back your last move, if `can_undo`."""
        version = validated(GameVersionSerializer, request.data)["version"]
        _check_seat(request, id, version)
        game = services.undo(id, request.user, version)
        return _answer(request, game, _seat(request, game))


class Hint(APIView):
    @extend_schema(responses=HintSerializer)
    def get(self, request: Request, id: int) -> Response:
        """What the normal bot would do with your view, and why."""
        game = table_of(Game, id, request.user)
        hint = services.hint(game, request.user)
        return Response({"version": game.version, "move": hint.move, "reason": hint.reason})


class Log(APIView):
    @extend_schema(parameters=SEAT, responses=LogSerializer)
    def get(self, request: Request, id: int) -> Response:
        """All that has happened, as you saw it, less what was undone. See docs/engine.md."""
        game = table_of(Game, id, request.user)
        seat = _seat(request, game)
        return Response({"events": services.log_of(game, seat.letter if seat else None)})


class Rematch(APIView):
    @extend_schema(request=None, responses=NEW_OR_JOINED)
    def post(self, request: Request, id: int) -> Response:
        """Play again with the same seats and deck. 200 joins a rematch that has begun."""
        return started(request, *sequels.rematch(id, user_or_404(request)))


class DraftGames(APIView):
    @extend_schema(request=WaySerializer, responses=NEW_OR_JOINED)
    def post(self, request: Request, id: int) -> Response:
        """Play a finished draft's deck, in its seats. 200 joins a game that has begun."""
        way = validated(WaySerializer, request.data)
        return started(request, *sequels.play_draft(id, user_or_404(request), **way))


urlpatterns = [
    path("games/", Games.as_view(), name="games"),
    path("games/<int:id>/", OneGame.as_view(), name="game"),
    path("games/<int:id>/moves/", Moves.as_view(), name="game_moves"),
    path("games/<int:id>/undo/", Undo.as_view(), name="game_undo"),
    path("games/<int:id>/hint/", Hint.as_view(), name="game_hint"),
    path("games/<int:id>/log/", Log.as_view(), name="game_log"),
    path("games/<int:id>/rematch/", Rematch.as_view(), name="game_rematch"),
    path("drafts/<int:id>/games/", DraftGames.as_view(), name="draft_games"),
]
