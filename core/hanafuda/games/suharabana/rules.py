"""The options of Suhara-bana, and its stakes. All amounts are in black stones."""

from dataclasses import dataclass, replace
from enum import StrEnum

from hanafuda.engine.parsing import conform, require, require_between
from hanafuda.engine.rules import Rules

BLACKS_IN_A_WHITE = 4
PLATE = 50
SPARE_PLATES = 2
PLAYING = 3
HAND_SIZE = 7
FIELD_SIZE = 6
MOST_HAI = 8
GRATUITY_FROM_PLAYER = 50
GRATUITY_FROM_OTHERS = 25


class Stake(StrEnum):
    SMALL = "small"
    MIDDLE = "middle"
    MAIN = "main"

    @classmethod
    def with_plates_lent(cls, lent: int) -> "Stake":
        return tuple(cls)[lent]

    @property
    def rate(self) -> int:
        """What five card points cost."""
        return _RATES[self]

    def points_for(self, blacks: int) -> int:
        """Return the card points that cost so many black stones."""
        return 5 * blacks // self.rate

    @property
    def hai(self) -> int:
        return 4 * self.rate

    @property
    def hanto(self) -> int:
        """What a dropper sets aside."""
        return 6 * self.rate

    def chase_penalty(self, reached: int) -> int:
        return 4 * self.rate * reached


class Method(StrEnum):
    """The two ways of settling yaku."""

    PAIRWISE = "pairwise"
    OLD = "old"


_RATES = {Stake.SMALL: 1, Stake.MIDDLE: 2, Stake.MAIN: 4}


@dataclass(frozen=True)
class Values:
    """What each yaku is worth, in hai. One of 0 is not played, and so these say which months are shima."""

    shihon: int = 6
    goroju: int = 4
    tori_shima: int = 3
    otori: int = 2
    sugawara: int = 2
    aki: int = 2
    mimu: int = 2
    kosugawara: int = 1
    jitsugetsu: int = 1
    kusabana: int = 1
    kotori: int = 1
    hanami: int = 1
    tsukimi: int = 1
    shima_1: int = 1
    shima_2: int = 1
    shima_3: int = 1
    shima_4: int = 0
    shima_5: int = 0
    shima_6: int = 0
    shima_7: int = 0
    shima_8: int = 1
    shima_9: int = 0
    shima_10: int = 0
    shima_11: int = 1
    shima_12: int = 1

    def __post_init__(self) -> None:
        conform(self)
        for name, value in vars(self).items():
            require_between(name, value, 0, MOST_HAI)


@dataclass(frozen=True, kw_only=True)
class SuharaRules(Rules):
    """The options of Suhara-bana. The defaults are the preset `ours`."""

    game = "suharabana"
    presets = ("ours", "fudawiki")
    seatings = (4, 5)
    lengths = range(1, 100)

    players: int = 4
    method: Method = Method.PAIRWISE
    months: int | None = None
    """Our addition: the game ends after this many months, if it has not ended before."""

    earliest_deals: bool = False
    """In the draw for the first deal, the earliest month wins."""
    exchange_four: bool = False
    """Four of a month in a hand: one of them is exchanged, instead of dealing again."""
    four_go_back: bool = False
    """All four are exchanged, whatever `exchange_four` says."""
    left_shuffles: bool = False
    """The leader's left-hand neighbour shuffles the stock."""
    turned_card_is_free: bool = False
    """The field rule binds only the card from the hand."""

    point_out_burdens: bool = False
    """The table does not mark burdens, and hands one back when it is picked. The legal moves are the same."""
    burdens_never_take: bool = False
    """A card that would take something can be a burden too."""
    burdens_one_short: bool = False
    """Only a yaku that lacks a single card makes a burden."""
    any_pair_excuses: bool = False
    """Two burdens of a month may be laid, one after the other, wherever the rest of the month is."""
    own_card_only: bool = False
    """A yaku of one's own excuses its cards, not their whole month."""
    weigh_best_yaku: bool = False
    """A burden weighs as much as the best yaku that it feeds, not their sum."""

    values: Values = Values()
    best_yaku_only: bool = False
    """Of a player's yaku, only the best counts."""
    otori_stacks: bool = False
    """Where only the best yaku counts, `otori` still adds to `goroju` and to `shihon`."""
    shihon_voids: bool = True

    all_pay_fuke: bool = False
    """Those sitting out pay fuke too."""
    chase_pays_each: bool = False
    """A failed chaser pays each player who was asked, instead of paying it all to the one who left."""
    hanto_to_best: bool = False
    """Only the most hai earn the hanto."""
    gratuity_in_stones: bool = False
    """The gratuity is in card points, and is paid from the plates."""

    def __post_init__(self) -> None:
        conform(self)
        require(self.players in self.seatings, f"Suhara-bana is for 4 or 5 players, not {self.players}")
        require_between("months", self.months, self.lengths[0], self.lengths[-1])

    @classmethod
    def usual(cls, preset: str | None = None, players: int | None = None) -> "SuharaRules":
        require(preset in (None, *PRESETS), f"unknown preset {preset!r}: there are {', '.join(PRESETS)}")
        return replace(PRESETS[preset or "ours"], players=4 if players is None else players)

    @property
    def preset(self) -> str | None:
        """The preset that these rules are, if they are one.

        A preset leaves the players, the length and the way of settling open.
        """
        bare = replace(self, players=USUAL.players, months=USUAL.months, method=USUAL.method)
        return next((name for name, preset in PRESETS.items() if preset == bare), None)

    @property
    def has_usual_burdens(self) -> bool:
        excuses = self.any_pair_excuses or self.own_card_only or self.weigh_best_yaku
        return not (self.burdens_never_take or self.burdens_one_short or excuses)


USUAL = SuharaRules()
PRESETS = {
    "ours": USUAL,
    "fudawiki": SuharaRules(
        earliest_deals=True,
        four_go_back=True,
        left_shuffles=True,
        burdens_never_take=True,
        burdens_one_short=True,
        any_pair_excuses=True,
        own_card_only=True,
        weigh_best_yaku=True,
        best_yaku_only=True,
        otori_stacks=True,
        all_pay_fuke=True,
        chase_pays_each=True,
        hanto_to_best=True,
        gratuity_in_stones=True,
    ),
}


def whites_and_blacks(stones: int) -> tuple[int, int]:
    """Return an amount as whites and blacks, in as few stones as can be."""
    return divmod(stones, BLACKS_IN_A_WHITE)
