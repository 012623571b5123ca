"""A match of Koi-Koi: hands, purses and bouts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from hanafuda.engine.cards import MONTHS, Cards
from hanafuda.engine.copying import replace
from hanafuda.engine.events import Extended
from hanafuda.engine.game import Game
from hanafuda.engine.hand import put
from hanafuda.engine.shuffler import Shuffler
from hanafuda.engine.trail import Trail
from hanafuda.engine.view import Outcome, View
from hanafuda.games.koikoi.deal import deal_cards, draw_for_deal
from hanafuda.games.koikoi.events import AS_DEALT, CardsShown, Ending, HandResult
from hanafuda.games.koikoi.hand import KoiKoiHand, partner_of, side_of
from hanafuda.games.koikoi.moves import KoiKoiAsk
from hanafuda.games.koikoi.rules import KoiKoiRules, Scoring
from hanafuda.games.koikoi.yaku import Score


class Standing(NamedTuple):
    """Where the match stands. `mon` and `bouts_won` are by side."""

    mon: tuple[int, ...]
    bouts_won: tuple[int, ...] = (0, 0)
    bout: int = 1
    hands_in_bout: int = 0
    bout_over: bool = False
    last_gain: int = 0

    @property
    def month(self) -> int:
        """The month of the next hand to end. Each bout begins a year."""
        return self.hands_in_bout % len(MONTHS) + 1

    def gain(self, side: int, worth: int, rules: KoiKoiRules) -> int:
        """Return what a side receives for a hand of this worth."""
        return min(worth, self.mon[1 - side]) if rules.scoring is Scoring.PURSE else worth

    def after(self, result: HandResult, rules: KoiKoiRules) -> "Standing":
        mon, gain, pays = self.mon, 0, rules.scoring is not Scoring.TALLY
        if result.winner is not None:
            side = side_of(result.winner)
            gain = self.gain(side, result.score.mon, rules)
            mon = put(mon, side, mon[side] + gain)
            if pays:
                mon = put(mon, 1 - side, mon[1 - side] - gain)
        hands = self.hands_in_bout + 1
        over = hands == rules.hands or (pays and min(mon) <= 0)
        won = tuple(self.bouts_won[side] + (over and mon[side] > mon[1 - side]) for side in (0, 1))
        return Standing(mon, won, self.bout, hands, over, gain)


@dataclass(frozen=True, kw_only=True)
class KoiKoiView(View):
    rules: KoiKoiRules
    standing: Standing
    calls: tuple[int, ...]
    worth: tuple[Score, ...]
    """What stopping with its pile would be worth to each side."""
    stop_pays: tuple[int, ...]
    """What stopping would bring each side, within what the other side can pay."""
    shown: Cards
    """The cards of `hand` that this seat chose to show."""
    partner_shows: Cards
    result: HandResult | None

    @property
    def month(self) -> int:
        return self.standing._replace(hands_in_bout=self.standing.hands_in_bout - bool(self.result)).month

    def shown_by(self, seat: int) -> Cards:
        """Return the cards that a seat has shown of its hand, to its partner or for a win as dealt, and still holds."""
        if self.result and self.result.tied:
            return next((dealt.yaku.cards for dealt in self.result.tied if dealt.seat == seat), ())
        if self.result and self.result.ending in AS_DEALT:
            cards, winner = (
                tuple(card for made in self.result.score.yaku for card in made.cards),
                self.result.winner or 0,
            )
            if self.result.ending is Ending.DOUBLE_TESHI:
                return {winner: cards[:4], partner_of(winner): cards[4:]}.get(seat, ())
            return cards if seat == winner else ()
        is_partner = self.seat is not None and seat == partner_of(self.seat)
        return self.shown if seat == self.seat else self.partner_shows if is_partner else ()


@dataclass(frozen=True, kw_only=True, repr=False)
class KoiKoi(Game[KoiKoiRules, KoiKoiHand]):
    rules_type = KoiKoiRules
    view_type = KoiKoiView
    event_types = (CardsShown, Extended, HandResult)

    standing: Standing

    @classmethod
    def new(
        cls,
        preset: str = "basic",
        *,
        players: int = 2,
        mon: int | None = None,
        show_cards: bool = False,
        seed: int | None = None,
    ) -> Self:
        return cls.under(KoiKoiRules.of_preset(preset, players=players, mon=mon, show_cards=show_cards), seed)

    @classmethod
    def start(cls, rules: KoiKoiRules, shuffler: Shuffler) -> Self:
        dealer, draw, shuffler = draw_for_deal(rules.players, shuffler)
        deal, redeals, shuffler = deal_cards(rules, 1, shuffler)
        return cls(
            rules=rules,
            current=KoiKoiHand.start(rules, dealer, deal, (draw, *redeals)),
            shuffler=shuffler,
            standing=Standing((rules.mon, rules.mon)),
            score_history=Trail([(rules.mon,) * rules.players]),
        )._carry_on(0)

    @property
    def scores(self) -> tuple[int, ...]:
        return self._by_seat(self.standing.mon)

    @property
    def result(self) -> HandResult | None:
        return self.current.result

    def last_gain(self, seat: int) -> int:
        # Not the change in the score: a new bout refills the purses, and in a tally nobody's falls.
        won = self.result and self.result.winner is not None and side_of(self.result.winner) == side_of(seat)
        return self.standing.last_gain if won else -self.standing.last_gain

    def view(self, seat: int | None) -> KoiKoiView:
        shared, hand = self._shared_view(seat), self.current
        worth = (hand.score(0), hand.score(1))
        sees_partner = self.rules.show_cards and hand.phase is not KoiKoiAsk.SHOW
        return KoiKoiView(
            **shared,
            standing=self.standing,
            calls=hand.calls,
            worth=worth,
            stop_pays=(
                self.standing.gain(0, worth[0].mon, self.rules),
                self.standing.gain(1, worth[1].mon, self.rules),
            ),
            shown=() if seat is None else self._still_shown(seat),
            partner_shows=self._still_shown(partner_of(seat)) if seat is not None and sees_partner else (),
        )

    def _still_shown(self, seat: int) -> Cards:
        shown = self.current.shown[seat]
        return shown and tuple(card for card in self.current.hands[seat] if card in shown)

    def _by_seat(self, by_side: tuple[int, ...]) -> tuple[int, ...]:
        return by_side * (self.seats // 2)

    def _next_hand(self) -> Self:
        standing = self.standing
        if standing.bout_over:
            standing = Standing((self.rules.mon, self.rules.mon), standing.bouts_won, standing.bout + 1)
        deal, redeals, shuffler = deal_cards(self.rules, self.number + 1, self.shuffler)
        hand = KoiKoiHand.start(self.rules, self.current.turn, deal, redeals, standing.month)
        return replace(self, current=hand, shuffler=shuffler, standing=standing)

    def _book(self) -> Self:
        assert self.result
        standing = self.standing.after(self.result, self.rules)
        match = replace(self, standing=standing, score_history=self.score_history.plus(self._by_seat(standing.mon)))
        if not (standing.bout_over and standing.bout == self.rules.bouts):
            return match
        final = match._final_scores
        winners = tuple(seat for seat, score in enumerate(final) if score > min(final))
        return replace(match, outcome=Outcome(winners, final))

    def _yaku_scored(self) -> Iterator[tuple[int, str]]:
        if self.result and self.result.winner is not None:
            yield from ((side_of(self.result.winner), made.id) for made in self.result.score.yaku)

    def _risks(self) -> Iterator[tuple[int, bool]]:
        assert self.result
        stopper = self.result.winner if self.result.ending is Ending.STOP else None
        callers = (side for side, calls in enumerate(self.current.calls) if calls)
        return ((side, stopper is not None and side_of(stopper) == side) for side in callers)

    @property
    def _final_scores(self) -> tuple[int, ...]:
        return self._by_seat(self.standing.bouts_won) if self.rules.bouts > 1 else self.scores
