"""Each sentence of "Why?" is read back from what is drawn, and checked against the whole game."""

import random
import re
from html import unescape

from hanafuda import DECK, HachiHachiRules, HanaAwaseRules, KoiKoiRules, SuharaRules
from hanafuda.engine.cards import BLUE_RIBBONS, Kind, of_kind, of_month, without
from hanafuda.engine.copying import replace
from hanafuda.engine.events import Captured, Laid, Left, Said
from hanafuda.engine.moves import Reason
from hanafuda.games.catalogue import new_game
from hanafuda.games.counting.points import card_points
from hanafuda.games.hachihachi.events import Declared
from hanafuda.games.hanaawase.scoring import made_yaku, points_of
from hanafuda.games.suharabana import yaku as suhara
from hanafuda.games.suharabana.events import HandResult
from hanafuda.games.suharabana.rules import BLACKS_IN_A_WHITE
from tests.page.test_catalogues import TEXTS
from ui.base.markup import join
from ui.base.setup import Setup
from ui.base.words import card_label, card_name, speak, t, yaku_name
from ui.games.catalogue import page_of
from ui.games.suharabana.sheets import GRATUITY
from ui.table.drawers import why_refused
from ui.table.frame import Frame, Mode
from ui.widgets.seats import SeatNames


def group_for(blank):
    """A name may be two words, so it does not end before a capital."""
    end = "(?! [A-Z])" if blank[1] in ("name", "payer", "payee") else ""
    return f"(?P<{blank[1]}>[^.|]+?){end}"


def pattern_of(forms):
    """It matches from the start of a sentence, and has a group for each blank."""
    filled = (re.sub(r"\\{(\w+)\\}", group_for, re.escape(form)) for form in forms)
    return re.compile(rf"(?:\||\. )(?:{'|'.join(filled)})")


_NO_CLAIMS = ("why.refused", "why.rule", "why.promising", "why.exceptions.")
PATTERNS = {
    key: pattern_of(forms)
    for key, forms in TEXTS["en"].items()
    if key.startswith(("why.", "account.why", "burden.feeds")) and not key.startswith(_NO_CLAIMS)
}


def number(text):
    return int(text.split()[0])


def stones(text):
    worth = {"white": BLACKS_IN_A_WHITE, "black": 1}
    return sum(int(count) * worth[colour] for count, colour in re.findall(r"(\d+) (white|black)", text))


class Reader:
    """A method for each sentence, which is given its blanks as they were filled. None uses the page's code."""

    def __init__(self, game):
        self.game, self.hand, self.rules = game, game.current, game.rules
        self.names = SeatNames.at(Setup(game.rules, (game.turn or 0,)))
        self.display = page_of(game.name).display(game.view(game.turn or 0), self.names)

    def seat(self, name):
        return next(seat for seat in range(self.game.seats) if name == self.names.of(seat))

    def has_said(self, seat, verb):
        return any(isinstance(event, Said) and (event.seat, event.verb) == (seat, verb) for event in self.hand.log)

    def checked(self, *content):
        """The keys of the sentences that are there."""
        text = unescape(re.sub("(<[^>]+>)+", "|", join(content)))
        for key, pattern in PATTERNS.items():
            for found in pattern.finditer(text):
                claim = getattr(self, re.sub("[.-]", "_", key.removeprefix("why.")))
                assert claim(**found.groupdict()), (found[0], self.rules, self.game.shuffler.seed, len(self.game.made))
                yield key


class Refusal(Reader):
    def read(self):
        self.held = self.hand.hands[self.game.turn]
        for card, reason in self.display.view.barred:
            if reason == Reason.NOT_NOW:  # the question itself stays in sight, and there is no "Why?"
                continue
            self.card = card
            frame = Frame.at_rest(self.display, self.game.turn, Mode.CHOICE)._replace(refused=self.card)
            self.drawn = join(why_refused(frame).content)
            yield from self.checked(self.drawn, "|", self.display.choices.why_barred(self.card))

    def awaited(self, card):
        """The others' yaku that lack only cards of its month, none of them captured."""
        piles = self.hand.piles
        return [
            (seat, yaku, missing)
            for seat in without(self.hand.order, self.game.turn)
            for yaku in suhara.table(self.hand.tori, self.rules)
            if (missing := without(yaku.cards, *piles[seat])) != yaku.cards
            and missing == without(of_month(card.month, missing), *sum(piles, ()))
            and 0 < len(missing) <= (1 if self.rules.burdens_one_short else 3)
        ]

    def weight(self, card):
        worths = [[yaku.value for one, yaku, _ in self.awaited(card) if one == seat] for seat in self.hand.order]
        return max(max(values, default=0) if self.rules.weigh_best_yaku else sum(values) for values in worths)

    def is_its(self, month):
        return month == t(f"month.{self.card.month}")

    def already_shown(self, month):
        return self.is_its(month) and self.card in self.hand.shown[self.game.turn]

    def allowed(self):
        pictured = self.drawn.rpartition("<h3>")[2]
        cards = [move.card for move in self.game.moves]
        is_plural = "choose these" in pictured
        return pictured.count("<img") == len(cards) and is_plural == (len(cards) > 1)

    def burden(self, month):
        return self.is_its(month) and self.awaited(self.card) and not of_month(self.card.month, self.hand.field)

    def taking_burden(self, month):
        return self.is_its(month) and self.awaited(self.card) and of_month(self.card.month, self.hand.field)

    def heavier_burden(self, month):
        lightest = min(map(self.weight, self.held))
        may_lay = {self.weight(move.card) for move in self.game.moves}
        return self.is_its(month) and may_lay == {lightest} and 0 < lightest < self.weight(self.card)

    def pair_first(self, month):
        *_, last = (event for event in self.hand.log if isinstance(event, Laid) and event.seat == self.game.turn)
        return self.is_its(month) and {move.card.month for move in self.game.moves} == {last.card.month}

    def exceptions(self, pair, own):
        """Neither holds, or the card would not have been refused."""
        held, mine = of_month(self.card.month, self.held), (*self.held, *self.hand.piles[self.game.turn])
        left = without(of_month(self.card.month), *sum(self.hand.piles, ()))
        has_pair = {"you hold both cards that are left of its month": len(held) == len(left) == 2}
        has_pair["you hold two of its month"] = len(held) > 1
        helpers = {"that month completes a yaku of your own": held}
        helpers["the card itself completes a yaku of your own"] = [self.card]
        whole = (yaku for yaku in suhara.table(self.hand.tori, self.rules) if not yaku.lacks(mine))
        return not has_pair[pair] and not any(yaku.held_in(helpers[own]) for yaku in whole)

    def threat(self, name, yaku, worth):
        for seat, row, missing in self.awaited(self.card):
            if (seat, yaku_name("suharabana", row.id), row.value) == (self.seat(name), yaku, number(worth)):
                kept = [card for card in missing if card in self.held and card != self.card]
                framed = re.findall(r'class="picture missing"[^>]* alt="([^"]+)"', self.drawn)
                if not {*map(card_label, missing)} <= {*map(unescape, framed)}:
                    return False
                return not kept or f"You hold {', '.join(map(card_name, kept))} yourself" in unescape(self.drawn)
        return False

    def held_yourself(self, cards):
        return {*cards.split(", ")} <= {*map(card_name, without(self.held, self.card))}

    def burden_feeds(self, fed):
        """Whoever it is said to feed has a turn, and could come by every missing card."""
        others, awaited = without(self.held, self.card), self.awaited(self.card)
        is_left = not of_month(self.card.month, self.hand.field)
        return is_left and all(self.hand.hands[seat] and not {*missing} & {*others} for seat, _, missing in awaited)


class KoiKoiPayment(Reader):
    def read(self):
        if self.game.result.winner is not None:
            self.side = self.game.result.winner % 2
            before, after = self.display.view.score_history[-2:]
            self.won, self.lost = after[self.side] - before[self.side], before[1 - self.side] - after[1 - self.side]
            self.purse, self.total = before[1 - self.side], self.game.result.score.mon
            self.plain = sum(made.value for made in self.game.result.score.yaku)
            yield from self.checked(self.display.results.why_paid(0).content)

    def stopped(self, name):
        return self.has_said(self.seat(name), "stop")

    def scoring_purse(self, amount):
        return number(amount) == self.won == self.lost == min(self.total, self.purse)

    def scoring_debt(self, amount):
        return number(amount) == self.won == self.lost == self.total

    def scoring_tally(self, amount):
        return number(amount) == self.won == self.total and not self.lost

    def doublings(self):
        is_high = self.rules.double_from and self.plain >= self.rules.double_from
        return bool(is_high) + bool(self.rules.double_against_call and self.hand.calls[1 - self.side])

    def bonus_calls(self, calls):
        count = self.hand.calls[self.side]
        raised = self.plain + count if count < 4 else self.plain * (count - 2)
        return number(calls) == count and self.total == raised * 2 ** self.doublings()

    def bonus_call_multiplier(self, times, calls):
        count = self.hand.calls[self.side]
        return number(calls) == count == number(times) - 1 and self.total == self.plain * (count + 1)

    def bonus_high_total(self, least):
        return self.plain >= number(least) and self.total >= 2 * self.plain

    def bonus_against_call(self):
        return self.hand.calls[1 - self.side] and self.total >= 2 * self.plain


class SuharaPayment(Reader):
    def read(self):
        result = self.game.result
        self.stake, self.tally = result.tally.stake, result.tally
        self.points = [suhara.card_points(pile) for pile in self.hand.piles]
        counted = suhara.counted_yaku(self.hand.piles, self.hand.tori, self.rules)
        worths = [sum(made.value for made in yaku) for yaku in counted]
        self.hai = [min(worth, 8) for worth in worths]
        for item, self.payment in enumerate(result.settlement.payments):
            self.payer, self.payee, self.owed = self.payment[:3]
            drawn = join(self.display.results.why_paid(item).content)
            assert t("result.hai-capped") in drawn or self.payment.cause != "yaku" or worths[self.payee] <= 8
            yield from self.checked(drawn)
        if any(result.gratuity):
            yield from self.checked(self.display.results.why_paid(GRATUITY).content)

    def blanks_hold(self, **blanks):
        """The blanks that mean the same in every sentence."""
        truths = {
            "payer": (self.seat, self.payer),
            "payee": (self.seat, self.payee),
            "payer_points": (number, self.points[self.payer]),
            "payee_points": (number, self.points[self.payee]),
            "payer_hai": (number, self.hai[self.payer]),
            "payee_hai": (number, self.hai[self.payee]),
            "all_hai": (number, sum(self.hai)),
        }
        return all(truths[name][0](text) == truths[name][1] for name, text in blanks.items())

    def cause_points(self, units, five_points, **blanks):
        is_due = self.points[self.payer] < 100 < self.points[self.payee]
        return self.blanks_hold(**blanks) and is_due and number(units) * stones(five_points) == 5 * self.owed

    def cause_yaku(self, hai, one_hai, **blanks):
        is_difference = number(hai) == self.hai[self.payee] - self.hai[self.payer]
        return self.blanks_hold(**blanks) and is_difference and number(hai) * stones(one_hai) == self.owed

    def cause_old(self, hai, one_hai, **blanks):
        debt, claim = sum(self.hai) - 3 * self.hai[self.payer], 3 * self.hai[self.payee] - sum(self.hai)
        return self.blanks_hold(**blanks) and number(hai) == min(debt, claim) == self.owed / stones(one_hai)

    def hanto_paid(self):
        payments = self.game.result.settlement.payments
        return [one.owed for one in payments if one.cause == "hanto" and one.payer == self.payer]

    def cause_hanto(self, hanto, **blanks):
        is_due = 3 * sum(self.hanto_paid()) == stones(hanto) * min(3, sum(self.hai))
        is_shared = len(self.hanto_paid()) == sum(map(bool, self.hai)) <= 2
        return self.blanks_hold(**blanks) and self.has_said(self.payer, "drop") and is_due and is_shared

    def cause_hanto_to_best(self, hanto, **blanks):
        is_due = 3 * sum(self.hanto_paid()) == stones(hanto) * min(3, max(self.hai))
        return self.blanks_hold(**blanks) and self.hai[self.payee] == max(self.hai) and is_due

    def cause_fuke(self, hai, one_hai, **blanks):
        wins = {15: 1, 10: 2, 5: 3}[self.points[self.payee]]
        return self.blanks_hold(**blanks) and number(hai) == wins == self.owed / stones(one_hai)

    def cause_nashi_buke(self, owed, **blanks):
        is_all = stones(owed) == self.tally.stones[self.payer] == self.owed
        return self.blanks_hold(**blanks) and not self.points[self.payee] and is_all

    def failed_in_a_chase(self):
        return self.has_said(self.payer, "chase") and self.points[self.payer] < 100

    def were_asked(self):
        return [
            seat for seat in range(self.game.seats) if self.has_said(seat, "refuse") or self.has_said(seat, "yield")
        ]

    def cause_chase(self, one_asked, units, **blanks):
        is_due = number(units) == len(self.were_asked()) == self.owed / stones(one_asked)
        return self.blanks_hold(**blanks) and self.failed_in_a_chase() and is_due and self.payee not in self.hand.order

    def cause_chase_each(self, one_asked, **blanks):
        is_due = self.payee in self.were_asked() and self.owed == stones(one_asked)
        return self.blanks_hold(**blanks) and self.failed_in_a_chase() and is_due

    def cause_gratuity(self, units, five_points, **blanks):
        has_them = {*BLUE_RIBBONS} <= {*self.hand.piles[self.payee]}
        return self.blanks_hold(**blanks) and has_them and number(units) * stones(five_points) == 5 * self.owed

    def gratuity(self, players, others):
        (maker,) = (seat for seat in self.hand.order if {*BLUE_RIBBONS} <= {*self.hand.piles[seat]})
        written = self.game.result.gratuity
        payers = without(range(self.game.seats), maker)
        return all(-written[seat] == number(players if seat in self.hand.order else others) for seat in payers)

    def forgiven(self, name):
        return self.seat(name) == self.payer and self.payment.paid < self.owed


class CountingPayment(Reader):
    def read(self):
        is_hachi = self.game.name == "hachihachi"
        self.count = card_points if is_hachi else lambda cards: points_of(cards, self.rules)
        self.times = self.hand.multiplier.times if is_hachi else 1
        for place, item in enumerate(self.game.result.items):
            self.item, self.amounts, self.own = item, item.amounts, item.seat
            self.text = join(self.display.results.why_paid(place).content)
            yield from self.checked(self.text)

    def account_why_points(self, all, par):
        taken = {seat: self.count(self.hand.piles[seat]) for seat in self.hand.order}
        due = [(taken.get(seat, number(par)) - number(par)) * self.times for seat in range(self.game.seats)]
        return number(all) == self.count(DECK) == number(par) * len(taken) and due == [*self.amounts]

    def yaku_paid(self, name, amount):
        worth = sum(made.value for made in made_yaku(self.hand.piles[self.own], self.rules))
        others = without(self.hand.order, self.seat(name))
        return {self.amounts[seat] for seat in others} == {-number(amount)} == {-worth}

    def multiplied(self, times):
        return number(times) == self.times

    def each_pays(self, name, kan):
        """Both of the others, unless one is said to pay for both."""
        due, paid = kan * self.rules.kan * self.times, sorted(-self.amounts[seat] for seat in self.opponents())
        return self.seat(name) == self.own and paid == ([0, 2 * due] if "for both" in self.text else [due, due])

    def opponents(self):
        return without(self.hand.order, self.own)

    def worth(self):
        return sum(made.value for made in self.item.yaku)

    def took(self, points):
        return number(points) == self.count(self.hand.piles[self.own])

    def declared(self):
        mine = (event for event in self.hand.log if isinstance(event, Declared) and event.seat == self.own)
        return next((event.yaku for event in mine), ())

    def sage_pays(self, name):
        return self.has_said(self.seat(name), "sage") and self.amounts[self.seat(name)] == -self.amounts[self.own]

    def fed(self, name):
        log, cards = self.hand.log, {card for made in self.item.yaku for card in made.cards}
        left = {event.card for event in log if isinstance(event, Left) and event.seat == self.seat(name)}
        captures = (event for event in log if isinstance(event, Captured) and event.seat == self.own)
        was_fed = any(left & {*event.taken} and cards & {event.card, *event.taken} for event in captures)
        return was_fed and self.amounts[self.seat(name)] == -self.amounts[self.own]

    def item_shobu(self, name):
        return self.has_said(self.own, "shobu") and self.each_pays(name, self.worth())

    def item_cancel(self, name):
        return self.has_said(self.own, "cancel") and self.each_pays(name, self.worth() / 2)

    def item_exhausted(self, name):
        return self.has_said(self.own, "sage") and not self.hand.stock and self.each_pays(name, self.worth() / 2)

    def item_souhachi(self, name):
        is_even = {self.count(self.hand.piles[seat]) for seat in self.hand.order} == {88}
        return is_even and self.own == self.hand.order[0] and self.each_pays(name, 10)

    def item_futahachi(self, name, points):
        return self.took(points) and self.each_pays(name, 10 + number(points) - 168)

    def item_sujuroku(self, name, chaff):
        counted = [card for card in self.hand.piles[self.own] if card.kind == "chaff" or card.plant == "willow"]
        return number(chaff) == len(counted) and self.each_pays(name, 12 + 2 * (len(counted) - 16))

    def item_teyaku(self, name):
        return self.declared() == self.item.yaku and self.each_pays(name, self.worth())

    def item_diving(self, name):
        shown, pile = [card for made in self.declared() for card in made.cards], self.hand.piles[self.own]
        triplets = (card.month for card in shown if len(of_month(card.month, {*shown})) == 3)
        return any(len(of_month(month, pile)) == 4 for month in triplets) and self.each_pays(name, 1)

    def item_escape(self, name, points):
        return self.declared() and self.took(points) and number(points) >= 89 and self.each_pays(name, 1)

    def item_mizuten(self, name, points):
        kan, is_dealer = self.rules.kan * self.times, self.own == self.hand.order[0]
        is_paid = self.amounts.count(-kan) == self.game.seats - 1 if number(points) >= 89 else self.each_pays(name, -1)
        return self.has_said(self.seat(name), "mizuten") and is_dealer and self.took(points) and is_paid

    def item_drop_fees(self, name):
        dropped = [event.seat for event in self.hand.log if isinstance(event, Said) and event.verb == "drop"]
        fees = [(1 + earlier / 2) * self.rules.kan * self.times for earlier in range(len(dropped))]
        return self.seat(name) == self.game.result.winner and [-self.amounts[seat] for seat in dropped] == fees

    def item_compensation(self, name, each):
        (out,) = (out for out in self.display.view.reckoning.forced_out if out.seat == self.seat(name))
        due = (self.worth() * self.rules.kan / 2 + number(each) * len(out.promising)) * self.times
        return [-self.amounts[seat] for seat in self.hand.order] == [0, due, due]


HOUSE = {"burdens_never_take", "any_pair_excuses", "own_card_only", "weigh_best_yaku", "all_pay_fuke"}
HOUSE |= {"chase_pays_each", "hanto_to_best", "gratuity_in_stones"}
TABLES = [
    (SuharaRules(), SuharaPayment, 50),
    (SuharaRules(players=5, method="old", **dict.fromkeys(HOUSE, True)), SuharaPayment, 50),
    (SuharaRules(burdens_one_short=True, best_yaku_only=True), SuharaPayment, 15),
    (KoiKoiRules(players=4, show_cards=True), KoiKoiPayment, 10),
    (KoiKoiRules(scoring="debt", call_bonus=True, call_limit=None), KoiKoiPayment, 20),
    (KoiKoiRules(scoring="debt", call_multiplier=True), KoiKoiPayment, 20),
    (KoiKoiRules.of_preset("twelve-months"), KoiKoiPayment, 30),
    (HanaAwaseRules(players=2, chaff_worthless=True), CountingPayment, 5),
    (HanaAwaseRules(players=4), CountingPayment, 5),
    (HachiHachiRules(), CountingPayment, 60),
    (HachiHachiRules(players=5, kan=10, inoshikacho=True, liability=True, mizuten=True), CountingPayment, 100),
]


def sentences_in_a_hand(rules, payment, seed):
    game, chance = new_game(rules, seed), random.Random(seed)
    while not game.result:
        if (game.asked == "play" or not seed) and game.view(game.turn).barred:
            yield from Refusal(game).read()
        game = game.apply(chance.choice(game.moves))
    yield from payment(game).read()


def with_piles(rules, piles):
    """A first hand as if it had ended with these piles, in the order of play. Play seldom comes to them."""
    game = new_game(rules, 1)
    while not game.result:
        game = game.apply(game.moves[0])
    hand, by_seat = game.current, dict(zip(game.current.order, piles, strict=True))
    seated = tuple(by_seat.get(seat, ()) for seat in range(game.seats))
    if game.name == "hachihachi":
        result = game.view(None).reckoning._replace(piles=seated, callers=()).played_out()
    else:
        points, hai = map(suhara.card_points, piles), map(suhara.hai, suhara.counted_yaku(piles, hand.tori, rules))
        tally = replace(game.result.tally, points=(*points,), hai=(*hai,), stones=(1,) * game.seats)
        result = HandResult.of(piles, tally, hand.tori, rules)
    return replace(game, current=replace(hand, piles=seated, result=result))


def sentences_of_rare_endings():
    brights, animals, ribbons, chaff = map(of_kind, Kind)
    even = (
        brights[:4] + chaff[:8],
        brights[4:] + animals[:6] + chaff[8:16],
        animals[6:] + ribbons + chaff[16:],
    )
    for piles in (even, (brights + animals, ribbons, chaff), (brights + ribbons, animals, chaff)):
        yield from CountingPayment(with_piles(HachiHachiRules(), piles)).read()
    for low in (0, 1, 2, 3):
        piles = (chaff + ribbons[:low], brights + ribbons[low:], animals)
        yield from SuharaPayment(with_piles(SuharaRules(), piles)).read()


def test_every_sentence_is_true_of_its_position():
    speak("en")
    heard = {*sentences_of_rare_endings()}
    for rules, payment, hands in TABLES:
        for seed in range(hands):
            heard.update(sentences_in_a_hand(rules, payment, seed))
    assert PATTERNS.keys() - heard == set()
