"""The tables and examples say what the rules say, and follow the core when it changes."""

from dataclasses import replace

from hanafuda import DECK, Card
from hanafuda.engine.cards import MONTHS, of_month
from hanafuda.games.koikoi import rules as koikoi_rules
from hanafuda.games.koikoi import titles
from hanafuda.games.koikoi import yaku as koikoi_yaku
from hanafuda.games.suharabana import ledger, plays, rules, settlement, yaku
from tests.site.reading import by_id, cards, fresh_pages, origins, rows, text, texts
from tools.site.pages.subjects import suharabana as examples

HERITAGE, KOIKOI, GUIDE = "suharabana/en.html", "koikoi/en.html", "deck/en.html"


def yaku_shown(page):
    return [
        (entry.get("id").removeprefix("yaku-"), int(text(entry.find(".//b[@class='value']")).split()[0]), cards(entry))
        for entry in by_id(page, "yaku-table")
    ]


def test_the_yaku_are_the_cores(pages):
    for path, table in ((HERITAGE, yaku.table(examples.TORI)), (KOIKOI, koikoi_yaku.table(koikoi_rules.KoiKoiRules()))):
        assert yaku_shown(pages[path]) == [(row.id, row.value, list(row.cards)) for row in table]
    assert {f"shima-{month}" for month in (1, 2, 3, 8, 11, 12)} <= {name for name, *_ in yaku_shown(pages[HERITAGE])}


def test_what_the_description_does_not_give_of_a_yaku_is_credited_to_fudawiki(pages):
    marks = {entry.get("id").removeprefix("yaku-"): origins(entry) for entry in by_id(pages[HERITAGE], "yaku-table")}
    cards_from_wiki, values_from_wiki = ({name for name in marks if marks[name][at] == "secondary"} for at in (0, 1))
    wholly = {"sugawara", "jitsugetsu", "kusabana", "kotori", "tsukimi"}
    assert cards_from_wiki == wholly | {"shihon", "goroju", "otori"}
    assert values_from_wiki == wholly | {"hanami", "aki", "kosugawara"}


def test_every_card_is_shown_with_its_month_kind_and_points(pages):
    shelves = by_id(pages[HERITAGE], "card-points")
    shown = {card: text(shelf.find("dt")) for shelf in shelves for card in cards(shelf)}
    assert shown == {card: f"{points} pts" for card, points in yaku.POINTS.items() if points}
    for card in DECK:
        entry = by_id(by_id(pages[GUIDE], card.plant), card)
        assert cards(entry) == [card] and texts(entry, "span") == [card.kind, f"{yaku.POINTS[card]} pts"]


def test_the_tables_of_stones_have_the_descriptions_amounts(pages):
    page = pages[HERITAGE]
    assert rows(page, "stake-table")[1:] == [
        ["5 card points", "1 black", "2 blacks", "1 white"],
        ["Yaku, 1 hai", "1 white", "2 whites", "4 whites"],
        ["Hanto", "1 white 2 blacks", "3 whites", "6 whites"],
    ]
    assert rows(page, "hanto-table") == [
        ["1 hai", "2 blacks", "1 white", "2 whites"],
        ["2 hai", "1 white", "2 whites", "4 whites"],
        ["3 hai or more", "1 white 2 blacks", "3 whites", "6 whites"],
    ]
    assert rows(page, "fuke-table")[2] == ["5 pts 3 hai", "3 whites", "6 whites", "12 whites"]
    assert rows(page, "chase-table")[1] == ["2", "2 whites", "4 whites", "8 whites"]
    assert rows(page, "final-table")[-1] == ["Score", "+210", "+45", "+270", "−125"]


def test_the_old_patterns_pay_as_the_description_says(pages):
    assert [row[2] for row in rows(pages[HERITAGE], "old-table")] == [
        "C pays A 3",
        "C pays A 6",
        "C pays A 9",
        "B pays A 1 C pays A 4",
        "C pays A 4 C pays B 1",
        "B pays A 2 C pays A 5",
        "C pays A 5 C pays B 2",
    ]
    for row in by_id(pages[HERITAGE], "old-table").iterfind("tbody/tr"):
        cases = (tuple(map(int, case.split(","))) for case in texts(row[1], "div"))
        assert len({tuple(examples.old_payments(case)) for case in cases}) == 1, "the cases of one name pay alike"


def test_the_worked_hand_could_be_played_and_is_paid_in_full(pages):
    piles = [list(map(Card, cards(figure))) for figure in by_id(pages[HERITAGE], "worked-piles")]
    assert sorted(card for pile in piles for card in pile) == sorted(DECK)
    assert all(len(of_month(month, pile)) % 2 == 0 for pile in piles for month in MONTHS)
    assert texts(by_id(pages[HERITAGE], "worked-piles"), ".//figcaption") == [
        "Ruby 115 pts Aki 2 hai + Grass shima 1 hai",
        "Indigo 105 pts Hanami 1 hai",
        "Amber 80 pts no yaku",
    ]
    assert rows(pages[HERITAGE], "worked-payments") == [
        ["15 card points", "Amber", "Ruby", "3 blacks"],
        ["5 card points", "Amber", "Indigo", "1 black"],
        ["yaku, 3 hai", "Amber", "Ruby", "3 whites"],
        ["yaku, 1 hai", "Amber", "Indigo", "1 white"],
        ["yaku, 2 hai", "Indigo", "Ruby", "2 whites"],
        ["hanto", "Jade", "Ruby", "1 white 1 black"],
        ["hanto", "Jade", "Indigo", "1 black"],
    ]


def marked(page, figures_id, mark):
    return [
        [card for entry in figure.iterfind(f".//li[@class='{mark}']") for card in cards(entry)]
        for figure in by_id(page, figures_id)
    ]


def test_the_pictures_show_what_may_be_taken_and_laid(pages):
    page = pages[HERITAGE]
    assert [len(taken) for taken in marked(page, "matching", "picked")] == [0, 1, 2, 3]
    assert marked(page, "field-examples", "picked") == [
        [Card.GEESE],
        [Card.CHERRY_RIBBON],
        [Card.CRANE, Card.PINE_2],
        [Card.POET, Card.SWALLOW],
    ]
    assert [origins(figure) for figure in by_id(page, "field-examples")] == [[], [], [], ["ours"]]
    barred = [[Card.CHRYSANTHEMUM_1], [Card.PINE_RIBBON], [], [Card.CHERRY_1]]
    assert marked(page, "burden-examples", "barred") == barred
    reasons = ("You hold both", "You have a yaku", "You hold only burdens")
    captions = texts(by_id(page, "burden-exceptions"), ".//figcaption")
    assert all(reason in caption for reason, caption in zip(reasons, captions, strict=True))
    assert "the order of play is Amber, Ruby, Jade" in text(by_id(page, "chase-example"))


def test_the_presets_and_titles_are_all_there(pages):
    page = pages[KOIKOI]
    assert {name: texts(by_id(page, f"preset-{name}"), ".//dd") for name in koikoi_rules.PRESETS} == {
        "basic": ["1 bout", "15", "Pays", "Yes", "Extra"],
        "hayate": ["3 bouts", "5", "Pays", "No", "Alone"],
        "kuroto": ["1 bout", "Your choice", "Pays", "Yes", "Alone"],
        "twelve-months": ["12 hands", "0", "Pays nothing", "No", "Alone"],
        "eight-rounds": ["8 hands", "30", "Pays in full", "No", "Alone"],
    }
    assert len({koikoi_rules.PRESETS[name].values for name in ("basic", "hayate", "kuroto")}) == 1, "one column"
    values = rows(page, "value-table")
    assert (values[0][1:], values[-1][1:]) == (["15", "10", "10"], ["12", "20", "11"])
    assert texts(by_id(page, "title-table"), "li/b") == list(map(str, titles.TITLES))


def test_the_house_rules_show_the_cards_of_the_month_and_the_two_that_spoil(pages):
    assert [cards(entry) for entry in by_id(pages[KOIKOI], "house-cards")] == [
        [*of_month(1)],
        [Card.POET, Card.PHOENIX],
    ]
    rain, fog = by_id(pages[KOIKOI], "house").findall("p")[3:5]
    assert "poet" in text(rain) and origins(rain) == ["secondary"]
    assert "phoenix" in text(fog) and origins(fog) == ["ours"]


def test_the_three_games_are_compared_and_linked(pages):
    found = {topic: cells for topic, *cells in rows(pages[HERITAGE], "kin-table")}
    assert found["Players"] == ["4 to 5, of whom 3 play", "2 to 4", "3 to 6, of whom 3 play"]
    assert found["Card points"] == ["30, 20, 10, 5, 0", "20, 10, 5, 1", "20, 10, 5, 1"]
    assert found["Par, for three"] == ["100", "88", "88"]
    assert [cell.partition(",")[0] for cell in found["Yaku"]] == ["19", "16", "5"]
    links = [link.get("href") for link in by_id(pages[HERITAGE], "kin-table").iter("a")]
    assert links == ["../hanaawase/en.html", "../hachihachi/en.html"]


def test_a_change_in_the_core_reaches_both_languages(pages, monkeypatch):
    def ignore_the_field_rule(card, field):
        return tuple((other,) for other in of_month(card.month, field))

    basic = koikoi_rules.PRESETS["basic"]
    monkeypatch.setitem(koikoi_rules.PRESETS, "basic", replace(basic, mon=21, values=koikoi_rules.Values(sanko=9)))
    monkeypatch.setitem(titles.TITLES, 44, "natto")
    monkeypatch.setitem(yaku.POINTS, Card.BOAR, 10)
    monkeypatch.setitem(yaku.POINTS, Card.CUP, 20)
    monkeypatch.setitem(settlement.FUKE_HAI, 5, 7)
    monkeypatch.setattr(rules.Stake, "rate", 3)
    monkeypatch.setattr(ledger, "PLATE_SCORE", 70)
    monkeypatch.setattr(plays, "allowed_captures", ignore_the_field_rule)
    monkeypatch.setattr(plays, "_threats", lambda *_: {})
    affected = {
        "suharabana": "points stake-table chase-table field-examples burden-examples burden-exceptions fuke-table "
        "hanto-table worked-piles worked-payments worked-plates final-table",
        "koikoi": "deal yaku-table call-example preset-basic value-table title-table",
        "deck": "clover-boar",
    }
    for path, page in fresh_pages().items():
        for element_id in affected.get(path.partition("/")[0], "").split():
            assert text(by_id(page, element_id)) != text(by_id(pages[path], element_id)), (path, element_id)
