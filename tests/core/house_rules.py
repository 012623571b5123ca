"""Random sets of rules, with every option varied."""

from dataclasses import fields

from hypothesis import reject
from hypothesis import strategies as st

from hanafuda import HachiHachiRules, HanaAwaseRules, KoiKoiRules, SuharaRules
from hanafuda.engine.rules import ConflictingRules
from hanafuda.games.hanaawase import rules as hanaawase
from hanafuda.games.koikoi.rules import NobodyStops, Sake, Scoring, Values
from hanafuda.games.suharabana import rules as suhara

_SMALL = st.integers(1, 9)


def _rules(kind, **options):
    """Options that are not named are switches."""

    def made(chosen):
        try:
            return kind(**chosen)
        except ConflictingRules:
            reject()

    return st.fixed_dictionaries({field.name: options.get(field.name, st.booleans()) for field in fields(kind)}).map(
        made
    )


HOUSE_KOIKOI = _rules(
    KoiKoiRules,
    players=st.sampled_from([2, 4]),
    mon=st.integers(0, 9),
    bouts=st.integers(1, 2),
    hands=st.none() | st.integers(1, 3),
    scoring=st.sampled_from(Scoring),
    nobody_stops=st.sampled_from(NobodyStops),
    privilege=_SMALL,
    dealt_hands=st.none() | _SMALL,
    values=st.builds(Values, **{field.name: st.integers(0, 9) for field in fields(Values)}),
    sake=st.sampled_from(Sake),
    sake_after_call=st.none() | _SMALL,
    tsukifuda=st.none() | _SMALL,
    both_ribbon_sets=st.integers(0, 10),
    call_limit=st.none() | st.integers(0, 2),
    double_from=st.none() | _SMALL,
)
HOUSE_SUHARA = _rules(
    SuharaRules,
    players=st.sampled_from([4, 5]),
    method=st.sampled_from(suhara.Method),
    months=st.none() | st.integers(1, 3),
    values=st.builds(suhara.Values, **{field.name: st.integers(0, 8) for field in fields(suhara.Values)}),
)
HOUSE_HANAAWASE = _rules(
    HanaAwaseRules,
    players=st.integers(2, 4),
    months=st.just(3),
    values=st.builds(hanaawase.Values, **{field.name: st.integers(0, 60) for field in fields(hanaawase.Values)}),
)
HOUSE_HACHIHACHI = _rules(HachiHachiRules, players=st.integers(3, 6), months=st.just(3), kan=st.sampled_from([10, 12]))
