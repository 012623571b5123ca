"""The puzzles hold what is claimed of them, and can be solved at the table."""

import json
import random
import re
from collections import Counter
from pathlib import Path
from zlib import crc32

import pytest

from hanafuda import Card
from hanafuda.engine.cards import of_month
from hanafuda.games.catalogue import spec_of
from hanafuda.levels import computer_for
from hanafuda.players.motives import Ground
from tests.core.test_motives import holds, ways_to_take
from tools.puzzles.plans import PLANS
from tools.puzzles.proof import surveyed
from ui.base.setup import Setup
from ui.base.words import card_name, speak, t
from ui.games.advice import reason
from ui.games.catalogue import page_of
from ui.screens.puzzles.answer import solution
from ui.screens.puzzles.collection import entries, read_puzzles, themes_of
from ui.storage.solved import Solved
from ui.widgets.seats import SeatNames

FIRST_OF_EACH_GROUP = [*{entry.group: entry for entry in reversed(entries())}.values()]


def test_there_are_enough_in_order_of_difficulty_and_of_every_theme():
    assert len({entry.id for entry in entries()}) == len(entries()) >= 340
    assert {entry.game for entry in entries()} == {*PLANS}
    for game, plan in PLANS.items():
        assert themes_of(game) == (*plan.wanted,)
        assert Counter(entry.puzzle.theme for entry in entries() if entry.game == game) == plan.wanted
    difficulties = [entry.puzzle.difficulty for entry in entries()]
    assert difficulties == sorted(difficulties) and difficulties[-1] > difficulties[0] + 50


def test_each_values_every_legal_move_and_was_clear_in_two_searches():
    next_seeds = {game: read_puzzles(game).next_seed for game in PLANS}
    for entry in entries():
        puzzle, game, plan = entry.puzzle, entry.position(), PLANS[entry.game]
        margin = plan.margin
        assert puzzle.seed < next_seeds[entry.game]
        assert sorted(answer.move for answer in puzzle.answers) == sorted(game.moves)
        assert len(puzzle.leads) == 2 and min(puzzle.leads) >= margin
        assert puzzle.answers[0].worth - puzzle.answers[1].worth >= margin - 10**-plan.decimals


def test_no_reason_is_as_true_of_a_wrong_move():
    speak("en")
    given = 0
    for entry in entries():
        game, (best, *wrong), taking = entry.position(), [one.move for one in entry.puzzle.answers], entry.puzzle.taking
        view, names = game.view(game.turn), SeatNames.at(Setup(game.rules, (game.turn,)))
        display, motives = page_of(game.name).display(view, names), computer_for(view).motives()
        assert taking in ways_to_take(game, best), entry.number
        text, motive = solution(entry.puzzle, display), motives.of(best, taking, unlike=wrong)
        assert text.endswith(reason(motive, display)) if motive else "Master rates it" in text, entry.number
        assert not motive or holds(game, best, motive, taking)
        given += bool(motive)
        # What is said of a call or of the seating is a fact of the position, which speaks for one answer.
        for move in wrong if motive and best.card else ():
            for way in ways_to_take(game, move):
                assert not holds(game, move, motive, way), entry.number
    assert given > 200


@pytest.mark.parametrize("name", PLANS)
def test_a_third_search_agrees_with_some(name):
    clear = [entry for entry in entries() if entry.game == name and min(entry.puzzle.leads) > 1.5 * PLANS[name].margin]
    for entry in random.Random(0).sample(clear, 2):
        game = entry.position()
        assert surveyed(game.view(game.turn), 2000, "third").best == entry.puzzle.answers[0].move


def test_what_a_discard_is_said_to_give_away_can_be_had_with_it():
    grounds = set()
    for entry in entries():
        game = entry.position()
        view = game.view(game.turn)
        motives = computer_for(view).motives()
        for move, (ground, name, pile, *_) in ((move, fact) for move in view.moves if (fact := motives.against(move))):
            (yaku,) = (row for row in motives._table if row.id == name)
            lacking = [
                yaku.lacks((*view.piles[pile], move.card, taker)) for taker in of_month(move.card.month, view.unseen)
            ]
            assert yaku.lacks(view.piles[pile]) > (ground is Ground.HELPS) in lacking
            assert view.hand_sizes[pile] and pile != view.seat and not of_month(move.card.month, view.field)
            grounds.add(ground)
    assert grounds == {Ground.FEEDS, Ground.HELPS}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("entry", FIRST_OF_EACH_GROUP, ids=lambda entry: entry.group)
def test_one_is_missed_and_then_solved(device, entry, language):
    best, wrong = (str(answer.move) for answer in entry.puzzle.answers[:2])
    device.open(f"puzzles&lang={language}").act(f"puzzles {entry.group}").act(f"solve {entry.id} {entry.group}")
    game = entry.position()
    hidden = {card for seat, hand in enumerate(game.current.hands) if seat != game.turn for card in hand}
    sampler = spec_of(game.name).bot_support().sampler(game.view(game.turn))
    hidden -= {card for seat in range(game.seats) for card in sampler.shown_by(seat)}  # a declared teyaku
    assert hidden.isdisjoint(map(Card, device.values("data-card")))
    missed = device.press(wrong).text
    assert missed.startswith(t("puzzles.wrong"))
    assert device.dialog.count("<tr") == len(game.moves) + 1
    assert device.act("close").press(best).text == missed, "only the first move is the answer"
    assert Solved.load(device.app.data.documents) == Solved(missed=(entry.id,))
    assert device.open().press(best).text.startswith(t("puzzles.right"))
    assert Solved.load(device.app.data.documents) == Solved(solved=(entry.id,))
    following = device.act(next(act for act in device.values("data-act") if act.startswith("solve"))).app.screen._entry
    assert following.group == entry.group and following.number > entry.number
    assert device.back().app.screen.route.group == entry.group


def test_with_no_fact_of_its_own_the_answer_gives_its_lead_and_what_a_discard_gives_away(device):
    for entry in entries():
        game, (best, second, *others) = entry.position(), entry.puzzle.answers
        motives = computer_for(game.view(game.turn)).motives()
        has_no_fact = not motives.of(best.move, unlike=[one.move for one in (second, *others)])
        is_second_alone = others and others[0].worth < second.worth
        if entry.game == "koikoi" and has_no_fact and is_second_alone and motives.against(second.move):
            break
    else:
        pytest.fail("no puzzle is of this kind")
    text = device.open(f"screen=solve+{entry.id}+{entry.group}").press(str(best.move)).text
    assert f"{best.worth - second.worth:.1f} pts above “{card_name(second.move.card)}”" in text
    assert f"{card_name(second.move.card)} Left on the field, it could" in text


@pytest.mark.parametrize(("name", "shape"), [("koikoi", r"[+−±]\d+\.\d"), ("hanaawase", r"[+−±]\d+")])
def test_values_are_shown_no_finer_than_they_are_known(device, name, shape):
    entry = next(entry for entry in entries() if entry.game == name)
    device.open(f"screen=solve+{entry.id}+{entry.group}").press(str(entry.puzzle.answers[0].move))
    assert len(re.findall(f"<td>{shape}</td>", device.dialog)) == len(entry.puzzle.answers)


def test_an_id_that_was_released_opens_the_same_position_or_none():
    released = json.loads((Path(__file__).parents[1] / "samples/puzzles-v1.json").read_bytes())
    for name, marks in released.items():
        last = max(map(int, marks))
        assert read_puzzles(name).next_seed > last
        for entry in entries():
            if entry.game == name and entry.puzzle.seed <= last:
                assert crc32(entry.puzzle.path.encode()) == marks[str(entry.puzzle.seed)], entry.id


def test_what_was_solved_is_kept_when_the_puzzle_is_gone_and_counts_for_no_other(device):
    entry, gone = entries()[0], f"{entries()[0].game}-0"
    Solved.change(device.open("puzzles").app.data.documents, lambda tried: tried.having_tried(gone, True))
    assert f"there is no puzzle '{gone}'" in device.open(f"screen=solve+{gone}+{entry.group}").text
    device.open(f"screen=solve+{entry.id}+{entry.group}").press(str(entry.puzzle.answers[0].move))
    assert Solved.load(device.app.data.documents).solved == (gone, entry.id)
    assert re.findall(r"(\d+)/\d+", device.open("puzzles").text).count("0") == len(FIRST_OF_EACH_GROUP) - 1


@pytest.mark.parametrize("screen", ["solve+nothing", "puzzles+nothing"])
def test_an_address_of_no_puzzle_is_named(device, screen):
    assert "'nothing'" in device.open(f"screen={screen}").text
