"""The options of Koi-Koi, and the five presets."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import compress

from hanafuda.engine.parsing import conform, require, require_between
from hanafuda.engine.rules import ConflictingRules, Rules

KUROTO_MON = range(5, 61)
SAKE_YAKU = ("tsukimi", "hanami")


class Sake(StrEnum):
    """When `tsukimi` and `hanami` count."""

    EXTRA = "extra"
    ALONE = "alone"
    OFF = "off"


class Scoring(StrEnum):
    PURSE = "purse"
    """The loser pays, at most what the loser holds."""
    DEBT = "debt"
    """The loser pays in full, and may go below nothing."""
    TALLY = "tally"
    """The winner adds the points, and nobody pays."""


class NobodyStops(StrEnum):
    PRIVILEGE = "privilege"
    DEALER_STAYS = "dealer-stays"
    DEAL_PASSES = "deal-passes"


class Conflict(StrEnum):
    """Why options cannot stand together."""

    ENDLESS = "endless"
    NO_MON = "no-mon"
    NO_PARTNER = "no-partner"
    NO_SAKE = "no-sake"
    NO_CALLS = "no-calls"
    CALLS_TWICE = "calls-twice"
    NO_YAKU = "no-yaku"


@dataclass(frozen=True)
class Values:
    """What each yaku is worth, in mon. A yaku that is worth 0 is not played."""

    goko: int = 15
    shiko: int = 10
    ame_shiko: int = 8
    sanko: int = 6
    tsukimi: int = 3
    hanami: int = 3
    inoshikacho: int = 6
    akatan: int = 6
    aotan: int = 6
    tane: int = 1
    tan: int = 1
    kasu: int = 1

    def __post_init__(self) -> None:
        conform(self)
        for name, value in vars(self).items():
            require_between(name, value, 0, 99)


@dataclass(frozen=True, kw_only=True)
class KoiKoiRules(Rules):
    """The options of Koi-Koi. The defaults are the preset `basic`."""

    game = "koikoi"
    presets = ("basic", "hayate", "kuroto", "twelve-months", "eight-rounds")
    seatings = (2, 4)

    players: int = 2
    show_cards: bool = False
    """札見せ: in pairs, each player shows two cards to the partner."""

    mon: int = 15
    bouts: int = 1
    hands: int | None = None
    """The most hands in a bout."""
    scoring: Scoring = Scoring.PURSE

    extension: bool = True
    nobody_stops: NobodyStops = NobodyStops.DEALER_STAYS
    privilege: int = 1
    """What the dealer's privilege is worth, where `nobody_stops` grants it."""
    deal_in_turn: bool = False
    """Our addition: the deal passes after every hand, whoever won it."""
    dealt_hands: int | None = 1
    """What `teshi` and `kuttsuki` win. With None, four of a month in a hand is dealt again."""
    both_dealt_draw: bool = False
    """A hand in which both sides are dealt a win is a draw, and its dealer deals again."""
    redeal_three: bool = False
    """Three of a month on the field are dealt again too."""

    values: Values = Values()
    sake: Sake = Sake.EXTRA
    sake_after_call: int | None = None
    """What a sake yaku is worth instead, once the side has called."""
    moon_viewing: bool = True
    blossom_viewing: bool = True
    """False leaves one sake yaku out, as a value of 0 does."""
    rain_spoils: bool = False
    """雨流れ: a pile with the poet scores no sake yaku."""
    fog_spoils: bool = False
    """霧流れ: a pile with the phoenix scores no sake yaku."""
    tsukifuda: int | None = None
    """月札: what all four cards of the hand's month are worth."""
    cup_is_chaff: bool = False
    sets_absorb: bool = False
    """`inoshikacho` and the ribbon sets replace `tane` and `tan`, and gain 1 for each further card."""
    both_ribbon_sets: int = 0
    """The bonus for `akatan` with `aotan`."""

    call_limit: int | None = None
    """The most calls in a hand, of both sides together."""
    call_bonus: bool = False
    """The winner's own k calls add k, and from the fourth multiply by k - 2 instead."""
    call_multiplier: bool = False
    """The winner's own k calls multiply by k + 1."""
    double_from: int | None = None
    double_against_call: bool = False
    """The score is doubled if the loser had called."""

    def __post_init__(self) -> None:
        conform(self)
        require(self.players in self.seatings, f"Koi-Koi is for 2 or 4 players, not {self.players}")
        require_between("mon", self.mon, 0, 999)
        require_between("bouts", self.bouts, 1, 9)
        require_between("hands", self.hands, 1, 99)
        require_between("privilege", self.privilege, 1, 99)
        require_between("dealt_hands", self.dealt_hands, 1, 99)
        require_between("sake_after_call", self.sake_after_call, 1, 99)
        require_between("tsukifuda", self.tsukifuda, 1, 99)
        require_between("both_ribbon_sets", self.both_ribbon_sets, 0, 99)
        require_between("call_limit", self.call_limit, 0, 99)
        require_between("double_from", self.double_from, 1, 99)
        self._refuse_conflicts()

    def _refuse_conflicts(self) -> None:
        pays = self.scoring is not Scoring.TALLY
        if not (pays or self.hands):
            raise ConflictingRules(Conflict.ENDLESS, "a tally needs a number of hands to end")
        if pays and not self.mon:
            raise ConflictingRules(Conflict.NO_MON, "mon must be 1 or more where the loser pays")
        if self.show_cards and self.players != 4:
            raise ConflictingRules(Conflict.NO_PARTNER, "cards are shown only in pairs")
        if self.sake is Sake.OFF and self.sake_after_call:
            raise ConflictingRules(Conflict.NO_SAKE, "sake_after_call is set, but sake yaku are off")
        rewards_calls = self.call_bonus or self.call_multiplier or self.sake_after_call
        if self.call_limit == 0 and (rewards_calls or self.double_against_call):
            raise ConflictingRules(Conflict.NO_CALLS, "an option rewards or punishes calls, but call_limit allows none")
        if self.call_bonus and self.call_multiplier:
            raise ConflictingRules(Conflict.CALLS_TWICE, "choose call_bonus or call_multiplier, not both")
        others = (value for name, value in vars(self.values).items() if name not in SAKE_YAKU)
        if not (any(others) or self.tsukifuda or (self.sake is Sake.ALONE and self.sake_yaku)):
            raise ConflictingRules(Conflict.NO_YAKU, "values leaves no yaku to stop with")

    @classmethod
    def of_preset(
        cls, preset: str, *, players: int = 2, mon: int | None = None, show_cards: bool = False
    ) -> "KoiKoiRules":
        """Return a preset, with the choices that it leaves open."""
        require(preset in PRESETS, f"unknown preset {preset!r}: there are {', '.join(PRESETS)}")
        require(players != 4 or preset in PAIR_PRESETS, f"{preset} is for two players")
        rules = replace(PRESETS[preset], players=players, show_cards=show_cards)
        if mon is None:
            return rules
        require(preset == "kuroto", "only kuroto lets the mon be chosen")
        require_between("mon", mon, KUROTO_MON[0], KUROTO_MON[-1])
        return replace(rules, mon=mon)

    @classmethod
    def seatings_of(cls, preset: str | None) -> tuple[int, ...]:
        return cls.seatings if preset in (None, *PAIR_PRESETS) else (2,)

    @classmethod
    def usual(cls, preset: str | None = None, players: int | None = None) -> "KoiKoiRules":
        return cls.of_preset(preset or "basic", players=2 if players is None else players)

    @property
    def preset(self) -> str | None:
        """The preset that these rules are, or None for house rules."""
        for name, preset in PRESETS.items():
            if self.players == 4 and name not in PAIR_PRESETS:
                continue
            mon = self.mon if name == "kuroto" and self.mon in KUROTO_MON else preset.mon
            if self == replace(preset, players=self.players, show_cards=self.show_cards, mon=mon):
                return name
        return None

    @property
    def sake_yaku(self) -> tuple[str, ...]:
        """The sake yaku that are played."""
        played = (self.moon_viewing and self.values.tsukimi, self.blossom_viewing and self.values.hanami)
        return () if self.sake is Sake.OFF else tuple(compress(SAKE_YAKU, played))

    @property
    def hand_size(self) -> int:
        return 16 // self.players


_MODERN_VALUES = Values(goko=10, shiko=8, ame_shiko=7, sanko=5, tsukimi=5, hanami=5, inoshikacho=5, akatan=5, aotan=5)

PRESETS = {
    "basic": KoiKoiRules(),
    "hayate": KoiKoiRules(mon=5, bouts=3, extension=False, nobody_stops=NobodyStops.PRIVILEGE, sake=Sake.ALONE),
    "kuroto": KoiKoiRules(mon=30, sake=Sake.ALONE),
    "twelve-months": KoiKoiRules(
        mon=0,
        hands=12,
        scoring=Scoring.TALLY,
        extension=False,
        nobody_stops=NobodyStops.DEAL_PASSES,
        dealt_hands=6,
        values=_MODERN_VALUES,
        sake=Sake.ALONE,
        cup_is_chaff=True,
        sets_absorb=True,
        call_limit=1,
        double_from=7,
        double_against_call=True,
    ),
    "eight-rounds": KoiKoiRules(
        mon=30,
        hands=8,
        scoring=Scoring.DEBT,
        extension=False,
        nobody_stops=NobodyStops.PRIVILEGE,
        dealt_hands=None,
        values=replace(_MODERN_VALUES, tsukimi=1, hanami=1),
        sake=Sake.ALONE,
        sake_after_call=3,
        cup_is_chaff=True,
        both_ribbon_sets=10,
        call_bonus=True,
    ),
}
PAIR_PRESETS = ("basic", "hayate", "kuroto")
