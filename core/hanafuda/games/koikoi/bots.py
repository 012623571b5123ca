"""Koi-Koi for the authors of bots. Not sent to the browser."""

import random

from hanafuda.engine.cards import Cards
from hanafuda.engine.events import Event, MadeYaku
from hanafuda.engine.moves import Ask
from hanafuda.games.bot_support import BotSupport, PileScore
from hanafuda.games.koikoi.computer.sampler import KoiKoiSampler
from hanafuda.games.koikoi.game import KoiKoi, KoiKoiView
from hanafuda.games.koikoi.hand import CARDS_SHOWN, KoiKoiHand, partner_of, side_of
from hanafuda.games.koikoi.moves import KoiKoiAsk
from hanafuda.games.koikoi.rules import KoiKoiRules
from hanafuda.games.koikoi.yaku import made_yaku
from hanafuda.games.observer import Observer, fill, plane
from hanafuda.players.sampler import laid_by


class KoiKoiObserver(Observer[KoiKoi]):
    def __init__(self, game: KoiKoi) -> None:
        super().__init__(game)
        self._has_made_yaku = [False, False]
        self._worth: dict[tuple[Cards, tuple[int, ...]], int] = {}
        """What each pile was worth after so many calls. A move leaves at least one of the two as it was."""

    def _month_of(self, game: KoiKoi) -> int:
        return game.current.month

    def _hear(self, event: Event) -> None:
        if isinstance(event, MadeYaku):
            self._has_made_yaku[side_of(event.seat)] = True

    def _look(self, game: KoiKoi, viewer: int) -> None:
        hand, standing, own, other = game.current, game.standing, side_of(viewer), side_of(viewer + 1)
        if game.rules.show_cards or (hand.result and game.as_dealt is None):  # the latter is a win as dealt
            view = game.view(viewer)
            for seat, shown in enumerate(self._shown):
                fill(shown, plane(view.shown_by(seat)))
        stop_pays = self._stop_pays(game, own), self._stop_pays(game, other)
        bouts_won = standing.bouts_won[own], standing.bouts_won[other]
        fill(self._own, (hand.calls[own], hand.calls[other], *stop_pays, *bouts_won, standing.hands_in_bout))

    def _stop_pays(self, game: KoiKoi, side: int) -> int:
        hand = game.current
        if not (self._has_made_yaku[side] or hand.pending):  # a first yaku is announced when its turn ends
            return 0
        if (key := (hand.piles[side], hand.calls)) not in self._worth:
            self._worth[key] = hand.score(side).mon
        return game.standing.gain(side, self._worth[key], game.rules)


class KoiKoiBotSupport(BotSupport):
    observer = KoiKoiObserver
    sampler = KoiKoiSampler
    view: KoiKoiView

    @staticmethod
    def score(pile: Cards, rules: KoiKoiRules, month: int) -> PileScore:
        return PileScore.of(made_yaku(pile, rules, month=month))

    def rebuild(self, hands: tuple[Cards, ...], stock: Cards, chance: random.Random) -> KoiKoi:
        view = self.view
        hand = KoiKoiHand(
            **self._hand_fields(hands, stock),
            month=view.month,
            phase=KoiKoiAsk(view.asked) if view.asked in tuple(KoiKoiAsk) else Ask.PLAY,
            shown=tuple(self._chosen(seat, held, chance) for seat, held in enumerate(hands)),
            calls=view.calls,
        )
        return KoiKoi(**self._game_fields(chance), current=hand, standing=view.standing)

    def _is_partner(self, seat: int) -> bool:
        return self.view.seat is not None and seat == partner_of(self.view.seat)

    def _chosen(self, seat: int, held: Cards, chance: random.Random) -> Cards:
        """Return the cards that a seat chose to show to its partner."""
        view = self.view
        if seat == view.seat:
            return view.shown
        if view.asked == KoiKoiAsk.SHOW:
            has_chosen = view.order.index(seat) < view.order.index(view.turn)
        elif self._is_partner(seat):
            return view.partner_shows
        else:
            has_chosen = view.rules.show_cards and not view.result
        return tuple(chance.sample((*held, *laid_by(view, seat)), CARDS_SHOWN)) if has_chosen else ()
