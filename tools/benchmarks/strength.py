"""A duel with the luck of the draws taken out, for differences that `hanafuda duel` would need days to show.

A draw's luck is what the network makes of the card that came, less the mean for all the cards in the stock. It averages
zero whatever the network's errors. Each hand is played from every side at the same score, and the match goes on as it
went from one of them. With `--whole`, each side plays a match of its own, which also gives the share of matches won.
`--review` then splits each match as the page's review does: its skill should equal the gain, and its luck be zero.
"""

import functools
from dataclasses import dataclass
from statistics import fmean, linear_regression
from typing import NamedTuple

from hanafuda import DECK
from hanafuda.analysis import luck as review
from hanafuda.analysis.luck import TENTHS, Split, splits
from hanafuda.analysis.positions import Positions
from hanafuda.bots.duels import share_of_the_win, sides_under
from hanafuda.bots.figures import Estimate, gain_a_hand
from hanafuda.engine.events import Captured, Laid, Left, Turned
from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import NEXT
from hanafuda.engine.rules import Rules
from hanafuda.games.catalogue import new_game
from hanafuda.levels import computer_for
from hanafuda.players.master import outputs
from tools.benchmarks.contest import Bot, bot_named, over_the_seeds, parser_for, rules_in, shown
from tools.train.curricula import NEXT_DEAL


class Played(NamedTuple):
    """One seed, from every side."""

    gains: list[list[float]]
    """For each deal, the first player's gain from each side, less its luck."""
    shares: list[float]
    lucks: list[float]
    """For each whole match, the first player's part of the win, and the luck of its draws."""
    splits: list[Split]
    """The review's split of each hand."""


@dataclass(frozen=True)
class Contest:
    first: str
    second: str
    rules: Rules
    reviews: bool

    def hand_by_hand(self, seed: int) -> Played:
        game, gains, sides = new_game(self.rules, seed), [], range(sides_under(self.rules))
        while True:
            # The hands from different sides begin alike, and a bot need think only once about the same view.
            bots = functools.cache(bot_named(self.first)), functools.cache(bot_named(self.second))
            ends = [_play_hand(game, side, *bots) for side in sides]
            gains.append([end.last_gain(side) + _next_deal(end, side) - luck for side, (end, luck) in enumerate(ends)])
            if (game := ends[seed % len(sides)][0]).over:
                return Played(gains, [], [], [])
            game = game.apply(NEXT)

    def whole_matches(self, seed: int) -> Played:
        gains: dict[int, list[float]] = {}
        shares, lucks, parts, sides = [], [], list[Split](), range(sides_under(self.rules))
        for side in sides:
            game, all_luck = new_game(self.rules, seed), 0.0
            while True:
                game, luck = _play_hand(game, side, bot_named(self.first), bot_named(self.second))
                gains.setdefault(game.number, []).append(game.last_gain(side) - luck)
                all_luck += luck
                if game.outcome:
                    break
                game = game.apply(NEXT)
            shares.append(share_of_the_win(game, game.outcome, side))
            lucks.append(all_luck)
            if self.reviews:
                parts += filter(None, splits(Positions(game), side))
        return Played([*gains.values()], shares, lucks, parts)


def _play_hand(game: AnyGame, side: int, first: Bot, second: Bot) -> tuple[AnyGame, float]:
    luck = 0.0
    while game.turn is not None and not game.result:
        after = game.apply((first if game.current.pile_of(game.turn) == side else second)(game.view(game.turn)))
        luck += luck_of_the_draw(game, after, side)
        game = after
    return game, luck


def _next_deal(ended: AnyGame, side: int) -> float:
    if ended.name != "koikoi" or ended.over:
        return 0
    return NEXT_DEAL if ended.current.pile_of(ended.current.turn) == side else -NEXT_DEAL


def luck_of_the_draw(before: AnyGame, after: AnyGame, seat: int) -> float:
    """Return what the card that followed a laid one is worth to a seat, less the mean of all in the stock."""
    hand, has_turned = before.current, any(isinstance(event, Turned) for event in after.events)
    is_laying = not hand.pending.from_stock if hand.pending else isinstance(after.events[0], Laid)
    if not (has_turned and is_laying and seat in hand.order):
        return 0
    landed = next(event for event in after.events if isinstance(event, Captured | Left))
    computer = computer_for(before.view(hand.turn))
    world = (master := computer.master()).worlds().laid_out(hand.hands, hand.stock)
    way = landed.card, world.layout.mask(landed.taken if isinstance(landed, Captured) else ())
    world.lay(next(option for option in world.options() if (DECK[option.card], option.taken) == way))

    others = outputs.others_of(hand.turn, hand.order)
    wanted = outputs.OTHERS + others.index(seat) if seat in others else outputs.GAIN
    value = master.evaluator().valuer(world.rule_numbers, [place == wanted for place in range(outputs.COUNT)])
    worths = [*map(value, world.after_turning(world.stock))]
    return (worths[-1] - fmean(worths)) * world.unit * computer.points_for_one


def _share_won(seeds: list[Played]) -> Estimate:
    """Estimate the share of matches won, less the part that the luck of the draws accounts for."""
    lucks, shares = [luck for one in seeds for luck in one.lucks], [share for one in seeds for share in one.shares]
    slope = linear_regression(lucks, shares).slope
    return gain_a_hand(
        [[share - slope * luck for share, luck in zip(one.shares, one.lucks, strict=True)] for one in seeds]
    )


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--whole", action="store_true")
    parser.add_argument("--review", action="store_true")
    options = parser.parse_args()
    if options.review and not options.whole:
        parser.error("--review needs --whole")
    contest = Contest(options.first, options.second, rules_in(options), options.review)
    review.STOCKS = 1  # it only divides the luck between the deal and the draws
    played = over_the_seeds(contest.whole_matches if options.whole else contest.hand_by_hand, options)
    deals = [deal for one in played for deal in one.gains]
    print(f"{sum(map(len, deals))} hands: gain {shown(gain_a_hand(deals), '+.2f')}")
    if options.whole:
        print(f"{sum(len(one.shares) for one in played)} matches: won {shown(_share_won(played), '.1%')}")
    if options.review:
        skill = gain_a_hand([[sum(split.choices) / TENTHS for split in one.splits] for one in played])
        luck = gain_a_hand([[split.luck / TENTHS for split in one.splits] for one in played])
        print(f"review: skill {shown(skill, '+.2f')}, luck {shown(luck, '+.2f')}")


if __name__ == "__main__":
    main()
