from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.binders import changes
from collection.binders.api.base import EntrySerializer, InBinderSerializer, binder_to_change
from collection.binders.services import binder_of, linked_binder
from collection.trades import services
from collection.trades.models import Block, Trade
from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import limits
from cubecreatures.common.api import CardMapField, validated


class TradeSerializer(serializers.ModelSerializer):
    give = CardMapField(help_text="What the sender gives.")
    get = CardMapField(help_text="What the sender gets.")
    sender = serializers.SerializerMethodField(help_text="The binder's id, if it is yours.")
    receiver = serializers.SerializerMethodField(help_text="The binder's id, if it is yours.")

    class Meta:
        model = Trade
        fields = (
            *("id", "status", "give", "get", "created"),
            *("sender", "sender_name", "receiver", "receiver_name"),
        )

    def get_sender(self, trade: Trade) -> int | None:
        ours = services.owns(self.context["request"].user, trade.sender)
        return trade.sender_id if ours else None

    def get_receiver(self, trade: Trade) -> int | None:
        ours = services.owns(self.context["request"].user, trade.receiver)
        return trade.receiver_id if ours else None


class ExchangeSerializer(InBinderSerializer):
    give = CardMapField(default=dict)
    get = CardMapField(default=dict)


class OfferSerializer(ExchangeSerializer):
    sibling = serializers.IntegerField(
        required=False, help_text="In place of `with`: another of your own binders."
    )

    def get_fields(self) -> dict[str, Any]:
        about = "The last part of the other binder's share link."
        return super().get_fields() | {
            "with": serializers.CharField(required=False, help_text=about)
        }

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        if ("with" in data) == ("sibling" in data):
            raise serializers.ValidationError("Name the other binder by `with` or by `sibling`.")
        return data


class BlockSerializer(serializers.ModelSerializer):
    class Meta:
        model = Block
        fields = ("id", "name")


def _shown(request: Request, trade: Trade, status: int = 200) -> Response:
    return Response(TradeSerializer(trade, context={"request": request}).data, status)


class Trades(generics.ListAPIView):
    """The offers that you made or got, newest first."""

    serializer_class = TradeSerializer

    def get_queryset(self) -> QuerySet[Trade]:
        return services.trades_of(self.request.user)

    @extend_schema(request=OfferSerializer, responses={201: TradeSerializer})
    def post(self, request: Request) -> Response:
        """Offer a trade. No card moves until it is accepted."""
        data = validated(OfferSerializer, request.data)
        link = data.get("with", "")
        other = linked_binder(link) if link else binder_of(request.user, data["sibling"])
        binder = binder_to_change(request, data)
        limits.spend(request, limits.OFFERS)
        return _shown(request, services.offer(binder, other, data["give"], data["get"], link), 201)


class OneTrade(APIView):
    @extend_schema(responses=TradeSerializer)
    def get(self, request: Request, id: int) -> Response:
        """An offer that you made or got."""
        return _shown(request, services.trade_of(request.user, id))


def _answering(answer: Callable[[Trade, User], None], description: str) -> Callable[..., Any]:
    class Answer(APIView):
        @extend_schema(request=None, responses=TradeSerializer, description=description)
        def post(self, request: Request, id: int) -> Response:
            trade = services.trade_of(request.user, id)
            answer(trade, user_or_404(request))
            return _shown(request, trade)

    return Answer.as_view()


class Swaps(APIView):
    @extend_schema(request=ExchangeSerializer, responses={201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Record your side of a swap with a friend who doesn't use the site."""
        data = validated(ExchangeSerializer, request.data)
        entry = changes.swap(binder_to_change(request, data), data["give"], data["get"])
        return Response(EntrySerializer(entry).data, 201)


class Blocks(generics.ListAPIView):
    """Those whose offers you don't take."""

    serializer_class = BlockSerializer

    def get_queryset(self) -> QuerySet[Block]:
        return services.blocks_of(self.request.user)


class OneBlock(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Take their offers again."""
        get_object_or_404(services.blocks_of(request.user), pk=id).delete()
        return Response(status=204)


_ANSWERS = (
    (services.accept, "Accept an offer that you got: both binders change, or neither."),
    (services.decline, "Decline an offer that you got."),
    (services.withdraw, "Withdraw an offer that you made."),
    (services.block, "Decline every offer from this one's sender, and take no more."),
)
urlpatterns = [
    path("trades/", Trades.as_view(), name="trades"),
    path("trades/swaps/", Swaps.as_view(), name="trade_swaps"),
    path("trades/blocks/", Blocks.as_view(), name="trade_blocks"),
    path("trades/blocks/<int:id>/", OneBlock.as_view(), name="trade_unblock"),
    path("trades/<int:id>/", OneTrade.as_view(), name="trade"),
    *(
        path(
            f"trades/<int:id>/{answer.__name__}/",
            _answering(answer, description),
            name=f"trade_{answer.__name__}",
        )
        for answer, description in _ANSWERS
    ),
]
