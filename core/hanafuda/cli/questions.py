"""The judge's questions. Each checks its position and hands it to the rules; none holds a rule itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sized
from dataclasses import dataclass
from typing import TypeVar

from hanafuda.cards import DECK, Card, Cards, require_distinct
from hanafuda.errors import InvalidInput
from hanafuda.events import Misdeal
from hanafuda.hand import Deal, Hand
from hanafuda.koikoi import deal as koikoi_deal
from hanafuda.koikoi.hand import KoiKoiHand, side_of
from hanafuda.koikoi.rules import KoiKoiRules, Sake
from hanafuda.koikoi.yaku import made_yaku, total
from hanafuda.moves import IllegalMove, Move
from hanafuda.reading import read, require, require_between
from hanafuda.suharabana import deal as suhara_deal
from hanafuda.suharabana.hand import SuharaHand
from hanafuda.suharabana.ledger import FinalCount
from hanafuda.suharabana.plays import plays
from hanafuda.suharabana.rules import FIELD_SIZE, HAND_SIZE, PLAYING, Stake, SuharaRules
from hanafuda.suharabana.seating import Seating
from hanafuda.suharabana.settlement import Settlement, Tally, require_stones, settle
from hanafuda.suharabana.yaku import card_points, counted_yaku, hai
from hanafuda.yaku import Made

Answer = dict[str, object]
HandT = TypeVar("HandT", bound=Hand)

_MISDEALS = {
    Misdeal.FOUR_ON_FIELD: "four of a month lie on the field",
    Misdeal.FOUR_IN_HAND: "a hand holds four of a month",
    Misdeal.THREE_OF_TORI: "three of the tori month lie on the field",
}


class Question(ABC):
    @abstractmethod
    def answer(self) -> Answer: ...


@dataclass(frozen=True)
class KoiKoiYaku(Question):
    cards: Cards
    sake: Sake

    def answer(self) -> Answer:
        require_distinct(self.cards)
        yaku = made_yaku(self.cards, KoiKoiRules(sake=self.sake))
        return {"yaku": _values(yaku), "mon": total(yaku)}


@dataclass(frozen=True)
class KoiKoiWholeHand(Question):
    preset: str
    hands: tuple[Cards, ...]
    field: Cards
    stock: Cards
    moves: tuple[Move, ...]

    def answer(self) -> Answer:
        rules = KoiKoiRules.of_preset(self.preset, players=len(self.hands))
        deal = Deal(self.hands, self.field, self.stock)
        require_distinct(*self.hands, self.field, self.stock)
        _require_sizes(deal, rules.hand_size, koikoi_deal.FIELD_SIZE)
        _require_count("stock", self.stock, len(DECK) - sum(map(len, self.hands)) - len(self.field))
        _require_good_deal(koikoi_deal.misdeal(deal, rules))
        hand = KoiKoiHand.start(rules, 0, deal)
        for number, move in enumerate(self.moves, 1):
            hand = _apply(hand, number, move)
        if not (result := hand.result):
            raise _too_few_moves(hand)
        return {
            "ending": result.ending,
            "winner": None if result.winner is None else side_of(result.winner),
            "mon": result.score.mon,
            "yaku": _values(result.score.yaku),
            "captured": [sorted(pile) for pile in hand.piles],
        }


@dataclass(frozen=True)
class SuharaYaku(Question):
    tori: int
    captured: tuple[Cards, ...]

    def answer(self) -> Answer:
        _require_position(self.tori, self.captured)
        yaku = counted_yaku(self.captured, self.tori)
        return {
            "points": [card_points(pile) for pile in self.captured],
            "yaku": [_values(made) for made in yaku],
            "hai": [hai(made) for made in yaku],
        }


@dataclass(frozen=True)
class SuharaPlays(Question):
    tori: int
    hand: Cards
    field: Cards
    captured: tuple[Cards, ...]

    def answer(self) -> Answer:
        _require_position(self.tori, self.captured, self.hand, self.field)
        return {
            "plays": {
                play.card: {"takes": sorted(map(sorted, play.captures)), "declare": play.declaration}
                for play in sorted(plays(self.hand, self.field, self.captured, 0, self.tori))
                if play.allowed
            }
        }


@dataclass(frozen=True, kw_only=True)
class SuharaSettle(Tally, Question):
    def answer(self) -> Answer:
        return _settlement(settle(self))


@dataclass(frozen=True)
class SuharaWholeHand(Question):
    tori: int
    stake: Stake
    stones: tuple[int, ...]
    dealer: int
    hands: tuple[Cards, ...]
    field: Cards
    stock: Cards
    moves: tuple[Move, ...]

    def answer(self) -> Answer:
        hand = self._stocked(self._dealt())
        for number, move in enumerate(self.moves, 1):
            hand = self._stocked(_apply(hand, number, move))
        if not (result := hand.result):
            raise _too_few_moves(hand)
        return {
            "order": hand.order,
            "captured": [sorted(hand.piles[seat]) for seat in hand.order],
            "gratuity": result.gratuity,
            **_settlement(result.settlement),
        }

    def _dealt(self) -> SuharaHand:
        require_between("tori", self.tori, 1, 12)
        require_stones(self.stones)
        _require_count("hands", self.hands, len(self.stones))
        require_between("dealer", self.dealer, 0, len(self.stones) - 1)
        require_distinct(*self.hands, self.field)
        require_distinct(self.stock)
        deal = Deal(self.hands, self.field, ())
        _require_sizes(deal, HAND_SIZE, FIELD_SIZE)
        _require_good_deal(suhara_deal.misdeal(deal, self.tori))
        dealt = {card for cards in (*self.hands, self.field) for card in cards}
        undealt = tuple(card for card in DECK if card not in dealt)
        seating = Seating(self.dealer, self.stones, self.stake)
        rules = SuharaRules(players=len(self.stones))
        return SuharaHand.start(rules, self.tori, seating, deal._replace(stock=undealt))

    def _stocked(self, hand: SuharaHand) -> SuharaHand:
        if not (due := hand.to_shuffle):
            return hand
        for card in self.stock:
            require(card in due, f"{card} is there twice: in the stock, and on the field or in a playing hand")
        _require_count("stock", self.stock, len(due))
        return hand.restock(self.stock)


@dataclass(frozen=True)
class SuharaFinal(Question):
    stones: tuple[int, ...]
    borrowed: tuple[int, ...]
    gratuity: tuple[int, ...]

    def answer(self) -> Answer:
        require_stones(self.stones)
        _require_count("borrowed", self.borrowed, len(self.stones))
        _require_count("gratuity", self.gratuity, len(self.stones))
        require(min(self.borrowed) >= 0, f"nobody can have borrowed {min(self.borrowed)} plates")
        return {"scores": [count.score for count in map(FinalCount.of, self.stones, self.borrowed, self.gratuity)]}


QUESTIONS: dict[str, type[Question]] = {
    "koikoi-yaku": KoiKoiYaku,
    "koikoi-hand": KoiKoiWholeHand,
    "suhara-yaku": SuharaYaku,
    "suhara-plays": SuharaPlays,
    "suhara-settle": SuharaSettle,
    "suhara-hand": SuharaWholeHand,
    "suhara-final": SuharaFinal,
}


def answer(question: dict[str, object]) -> Answer:
    require("ask" in question, "ask is missing")
    ask = read(str, question["ask"], "ask")
    require(ask in QUESTIONS, f"unknown question {ask!r}: there are {', '.join(QUESTIONS)}")
    return read(QUESTIONS[ask], question).answer()


def _values(yaku: Iterable[Made]) -> dict[str, int]:
    return {made.id: made.value for made in yaku}


def _settlement(settlement: Settlement) -> Answer:
    return {
        "outcome": settlement.ending,
        "stones": settlement.stones,
        "next_dealer": settlement.next_dealer,
        "payments": [payment._asdict() for payment in settlement.payments],
    }


def _apply(hand: HandT, number: int, move: Move) -> HandT:
    require(not hand.over, f"too many moves: the hand is over before move {number}, '{move}'")
    try:
        return hand.apply(move)
    except IllegalMove as error:
        raise InvalidInput(f"move {number}: {error}") from error


def _too_few_moves(hand: Hand) -> InvalidInput:
    return InvalidInput(f"too few moves: seat {hand.turn} has yet to choose from: {', '.join(map(str, hand.moves))}")


def _require_count(name: str, items: Sized, count: int) -> None:
    require(len(items) == count, f"{name} must have {count} entries, not {len(items)}")


def _require_sizes(deal: Deal, each: int, field: int) -> None:
    for seat, hand in enumerate(deal.hands):
        _require_count(f"hands[{seat}]", hand, each)
    _require_count("field", deal.field, field)


def _require_good_deal(fault: Misdeal | None) -> None:
    if fault:
        raise InvalidInput(f"this deal would be dealt again: {_MISDEALS[fault]}")


def _require_position(tori: int, piles: tuple[Cards, ...], *elsewhere: Iterable[Card]) -> None:
    require_between("tori", tori, 1, 12)
    _require_count("captured", piles, PLAYING)
    require_distinct(*piles, *elsewhere)
