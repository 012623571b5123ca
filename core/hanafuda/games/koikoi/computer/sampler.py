"""The hands that agree with a view of Koi-Koi."""

from hanafuda.engine.cards import Cards, months_with
from hanafuda.engine.hand import put
from hanafuda.games.koikoi.deal import dealt_win, dealt_yaku
from hanafuda.games.koikoi.events import AS_DEALT
from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.players.sampler import Sampler


class KoiKoiSampler(Sampler):
    view: KoiKoiView

    def shown_by(self, seat: int) -> Cards:
        return self.view.shown_by(seat)

    def agrees(self, seat: int, held: Cards) -> bool:
        """Return False for a hand that would have won as it was dealt and did not, or would have been dealt again."""
        view, dealt = self.view, (*held, *self.laid_by(seat))
        if view.rules.dealt_hands is None:
            return not months_with(4, dealt)
        if not view.result:
            return not dealt_yaku(dealt, view.rules.dealt_hands)
        hands = put(tuple(map(self.shown_by, range(view.rules.players))), seat, dealt)
        won, result = dealt_win(hands, view.dealer, view.rules), view.result
        if result.ending in AS_DEALT:
            return won is not None and (won.winner, won.score, won.tied) == (result.winner, result.score, result.tied)
        return won is None
