"""The options of Koi-Koi, as the house rules offer them. Where two options decide one thing, they share a row."""

from dataclasses import fields

from hanafuda.games.koikoi.rules import KoiKoiRules, NobodyStops, Sake, Scoring, Values
from ui.games.options import SWITCH, Draft, Option, option

_SWITCH_OF_YAKU = {"tsukimi": "moon_viewing", "hanami": "blossom_viewing"}
_OWN_CALLS = {"add": "call_bonus", "multiply": "call_multiplier"}


class _YakuValue(Option):
    """A yaku's value, which is 0 as well where the yaku's own switch leaves it out."""

    def value_in(self, draft: Draft) -> object:
        switch = _SWITCH_OF_YAKU.get(self.name)
        return 0 if switch and not draft[switch] else super().value_in(draft)

    def changed(self, draft: Draft, text: str) -> Draft:
        switch, after = _SWITCH_OF_YAKU.get(self.name), super().changed(draft, text)
        return {**after, switch: True} if switch else after


class _OwnCalls(Option):
    """The choice between the switches that reward the winner's calls, of which at most one may be on."""

    def value_in(self, draft: Draft) -> object:
        return next((way for way, switch in _OWN_CALLS.items() if draft[switch]), None)

    def changed(self, draft: Draft, text: str) -> Draft:
        chosen = super().changed(draft, text)[self.name]
        return {**draft, **{switch: way == chosen for way, switch in _OWN_CALLS.items()}}


SECTIONS = {
    "match": (
        option("players", 2, 4),
        option("show_cards", *SWITCH),
        option("scoring", *Scoring),
        option("mon", *range(61), 80, 100, 200),
        option("hands", None, *range(1, 25)),
        option("bouts", *range(1, 10)),
    ),
    "hand": (
        option("extension", *SWITCH),
        option("nobody_stops", *NobodyStops),
        option("privilege", *range(1, 21), needs=lambda draft: draft["nobody_stops"] == NobodyStops.PRIVILEGE),
        option("deal_in_turn", *SWITCH),
        option("dealt_hands", None, *range(1, 21)),
        option("both_dealt_draw", *SWITCH, needs=lambda draft: draft["dealt_hands"]),
        option("redeal_three", *SWITCH),
    ),
    "calls": (
        option("call_limit", None, *range(6)),
        _OwnCalls("own_calls", (None, *_OWN_CALLS)),
        option("double_against_call", *SWITCH),
        option("double_from", None, *range(1, 21)),
    ),
    "yaku": (
        option("sake", *Sake),
        option("sake_after_call", None, *range(1, 11)),
        option("rain_spoils", *SWITCH),
        option("fog_spoils", *SWITCH),
        option("tsukifuda", None, *range(1, 11)),
        option("cup_is_chaff", *SWITCH),
        option("sets_absorb", *SWITCH),
        option("both_ribbon_sets", *range(21)),
    ),
    "values": tuple(_YakuValue(field.name, (*range(31),), yaku_of="koikoi") for field in fields(Values)),
}


def without_the_idle(draft: Draft) -> Draft:
    """Return the draft with the defaults of the options that are not shown, lest they make house rules unseen."""
    idle = (one.name for options in SECTIONS.values() for one in options if not one.matters_in(draft))
    return {**draft, **{name: getattr(KoiKoiRules, name) for name in idle}}
