"""The keys that each f-string can give. None is taken from the catalogues, which are checked against these."""

import ast
import re
from itertools import product

from hanafuda import DECK, Kind, KoiKoiRules
from hanafuda.engine.events import Misdeal
from hanafuda.engine.moves import WITH_A_CARD, Reason, Verb
from hanafuda.games.catalogue import spec_of
from hanafuda.games.hachihachi import settlement as hachi
from hanafuda.games.hachihachi.computer.motives import HachiGround
from hanafuda.games.hachihachi.teyaku import CHAFF, SETS
from hanafuda.games.koikoi import events as koikoi
from hanafuda.games.koikoi import titles
from hanafuda.games.koikoi import yaku as koikoi_yaku
from hanafuda.games.koikoi.computer.motives import KoiKoiGround
from hanafuda.games.koikoi.moves import KoiKoiReason
from hanafuda.games.koikoi.rules import PRESETS, Conflict, Scoring
from hanafuda.games.suharabana import yaku as suhara_yaku
from hanafuda.games.suharabana.computer.motives import SuharaGround
from hanafuda.games.suharabana.events import SuharaMisdeal
from hanafuda.games.suharabana.ledger import Close
from hanafuda.games.suharabana.moves import SuharaAsk, SuharaReason
from hanafuda.games.suharabana.plays import Declaration
from hanafuda.games.suharabana.rules import Method, Stake
from hanafuda.games.suharabana.scoring import Flaw
from hanafuda.games.suharabana.settlement import Cause, Ending
from hanafuda.players import Level
from hanafuda.players.motives import Ground
from tools.puzzles.plans import PLANS
from tools.site.paths import WEB
from ui.base import settings
from ui.base.cast import COMPANIES, VISITORS
from ui.base.ports import StorageKind
from ui.games.catalogue import OFFERED, page_of
from ui.games.hachihachi import glossary as hachi_words
from ui.games.hachihachi.events import _SHOUTED
from ui.games.suharabana import glossary as suhara_words
from ui.relay.classroom.messages import Admission
from ui.relay.guest import Obstacle
from ui.screens.data.dialogs import Fault
from ui.screens.friends.commands import Phrase
from ui.screens.lessons.script import lessons, script
from ui.screens.puzzles.collection import themes_of
from ui.screens.scorekeeper.commands import Item
from ui.screens.scorekeeper.sheet import _COLUMNS
from ui.storage.documents import Trouble
from ui.storage.saves import Purpose, Verdict
from ui.storage.stakes import Exemption
from ui.storage.sums import PEOPLE, UNKNOWN
from ui.table.reactions import _WAYS_TO_SAY_IT, Occasion


def sources(place):
    """Of a file or a folder in web/ui."""
    path = WEB / "ui" / place
    return [file.read_text("utf-8") for file in (path.glob("**/*.py") if path.is_dir() else [path])]


def spelt_in(place, words):
    """For words that are in no enum or table. One that the code no longer spells drops out, and its key is unused."""
    nodes = (node for source in sources(place) for node in ast.walk(ast.parse(source)))
    return sorted({node.value for node in nodes if isinstance(node, ast.Constant)} & {*words.split()})


PAGES = {game: page_of(game) for game in OFFERED}
PUZZLE_THEMES = {theme for game in OFFERED for theme in themes_of(game)}
MONTHS = {card.month for card in DECK}
FIGURES = [*VISITORS, *(figure for company in COMPANIES.values() for figure in company)]
RULES = [option for page in PAGES.values() for option in page.options.values() if not option.yaku_of]
SECTIONS = [name for page in PAGES.values() for name in page.sections]
NOTES = [
    (f"{lesson}.{step.note}", step)
    for lesson in lessons()
    for part in script(lesson).parts
    for step in part.steps
    if step.note
]
CALLS = [Verb.KOIKOI, Verb.STOP]
BARS = [Reason.NOT_NOW, *KoiKoiReason, *SuharaReason]
"""The other reasons are for a move that the page does not offer."""
EXCUSES = [*Declaration, *spelt_in("games/suharabana/choices.py", "pair")]
RANKS = spelt_in("table/display.py", "dealer") + spelt_in("games/suharabana/display.py", "oto")
FIELDS = spelt_in("games/hachihachi/kan.py", "small large grand")
TERMS = [*suhara_words.TERMS, *hachi_words.TERMS]
CLASS_MESSAGES = [
    *spelt_in("screens/classroom", "no-teacher leaving left too-old other-tab not-kept"),
    *(admission for admission in Admission if admission is not Admission.SEATED),
]
MESSAGES = [
    *Obstacle,
    *spelt_in("screens/friends", "connecting unreachable unknown closed cut-short other-tab no-relay not-kept"),
    *spelt_in("screens/friends", "not-allowed"),
    *spelt_in("screens/friends", "moved shut left"),
    *spelt_in("storage/tables.py", "closing leaving"),
]
PUZZLE_STATES = spelt_in("screens/puzzles", "solved missed")
YAKU = {game: [*page.album()] for game, page in PAGES.items()}
YAKU["suharabana"] = [row.id for row in suhara_yaku.every_yaku(1)]
YAKU["koikoi"] += [koikoi.Ending.PRIVILEGE, *spelt_in("games/koikoi", "akatan-aotan")]

CARDS_AND_SEATS = {
    "card.{}": DECK,
    "kind.{}": Kind,
    "kinds.{}": Kind,
    "month.{}": MONTHS,
    "month-short.{}": MONTHS,
    "plant.{}": {card.plant for card in DECK},
    "season.{}": MONTHS,
    "seat.name.{}": range(max(count for page in PAGES.values() for count in page.rules_type.seatings)),
    "level.{}": Level,
    "level-about.{}": Level,
    "cast.name.{}": FIGURES,
    "cast.about.{}": FIGURES,
    "chat.hello.{}": FIGURES,
    "chat.{}.{}": [*product(Level, spelt_in("table/reactions.py", "victory defeat"))],
    "chat.{}.{}.{}": [*product(Level, Occasion, range(_WAYS_TO_SAY_IT))],
}

AT_ANY_TABLE = {
    "yaku.{}.{}": [(game, yaku) for game, names in YAKU.items() for yaku in names],
    "move.{}": [*spec_of("suharabana").verbs, *CALLS],
    "say.{}": [*spec_of("suharabana").verbs, *CALLS, *_SHOUTED, *EXCUSES],
    "told.{}.{}": [
        *product(["said"], [*spec_of("suharabana").verbs, *CALLS]),
        *product(["forced"], [Verb.JOIN, Verb.PASS, Verb.YIELD, Verb.STOP]),
        *product(["word"], spec_of("hachihachi").verbs),
        *product(["must"], [Verb.JOIN, Verb.SHOBU]),
    ],
    "told.redeal.{}": [*Misdeal, *koikoi.KoiKoiMisdeal, *SuharaMisdeal],
    "refused.{}": BARS,
    "why.{}": [*KoiKoiReason, *SuharaReason],
    "table.{}": RANKS,
    "mark.{}": RANKS + EXCUSES + spelt_in("games", "shown burden"),
    "explained.{}": {*koikoi.Ending, *Ending} - {koikoi.Ending.STOP, Ending.NORMAL},
    "term.{}": TERMS,
    "term-about.{}": TERMS,
    "remark.{}": [*suhara_words._OF_CARDS, *suhara_words._OF_SETS],
    "ground.{}": [*Ground, *KoiKoiGround, *SuharaGround, *HachiGround],
    "advice.card.{}": WITH_A_CARD,
}

KOIKOI = {
    "bonus.{}": koikoi_yaku.BonusKind,
    "why.bonus.{}": koikoi_yaku.BonusKind,
    "why.scoring.{}": Scoring,
    "recipe.{}": [row.id for row in koikoi_yaku.table(KoiKoiRules(tsukifuda=1)) if row.need < len(row.cards)],
    "title.name.{}": titles.TITLES.values(),
    "preset-about.{}": PRESETS,
    "preset-origin.{}": [preset for page in PAGES.values() for preset in page.front_presets],
    "players.koikoi.{}": KoiKoiRules.seatings,
    # One row chooses between the two ways to reward calls, so they never meet on the screen.
    "conflict.{}": {*Conflict} - {Conflict.CALLS_TWICE},
}

SUHARABANA = {
    "yaku.suharabana.{}": YAKU["suharabana"],
    "yaku-gloss.{}": ["shima" if yaku.startswith("shima") else yaku for yaku in YAKU["suharabana"]],
    "ask.{}": SuharaAsk,
    "status.{}": spec_of("suharabana").verbs,
    "burden.{}": EXCUSES,
    "told.declared.{}": EXCUSES,
    "stake.{}": Stake,
    "stake.mark.{}": Stake,
    "ending.{}": Ending,
    "over.{}": Close,
    "cause.{}": Cause,
    "why.cause.{}": [*Cause, *spelt_in("games/suharabana/why.py", "old chase-each hanto-to-best")],
    "method.{}": Method,
    "method-about.{}": Method,
    "hai.{}": spelt_in("games/suharabana/hai.py", "hai pai bai"),
    "stones.{}": spelt_in("games/suharabana/stones.py", "white black"),
    "sheet.{}": spelt_in("games/suharabana/sheets.py", "stones plates gratuity score"),
    "flaw.{}": Flaw,
    "keeper.who.{}": [Item.DROPPED, Item.CHASER, Item.GAVE_WAY],
    "keeper.column.{}": _COLUMNS,
}

HACHIHACHI = {
    "yaku.hachihachi.{}": YAKU["hachihachi"],
    "teyaku.{}": [*SETS, *CHAFF],
    "word.{}": spec_of("hachihachi").verbs,
    "field-short.{}": FIELDS,
    "term.field.{}": FIELDS,
    "ended.{}": hachi.Ending,
    "item.{}": [hachi.Cause.MIZUTEN, hachi.Cause.DROP_FEES, hachi.Cause.COMPENSATION],
    # Four causes are explained by the hand's ending, which is then not the count.
    "why.item.{}": {*hachi.Ending, *hachi.Cause}
    - {hachi.Cause.SPECIAL, hachi.Cause.DEKIYAKU, hachi.Cause.AGAINST_SAGE, hachi.Cause.FED, hachi.Ending.POINTS},
}

OPTIONS = {
    "preset.{}": ["house", *(preset for page in PAGES.values() for preset in page.rules_type.presets)],
    "options.{}": [name for source in sources("games") for name in re.findall(r'number_choice\("(\w+)"', source)],
    "rule.{}": [rule.name for rule in RULES],
    "rule-about.{}": [rule.about or rule.name for rule in RULES],
    "rule-value.{}.{}": [
        (rule.name, value or "none") for rule in RULES for value in rule.offered if not isinstance(value, int)
    ],
    "rules.section.{}": SECTIONS,
    "rules.about.{}": [name for name in SECTIONS if name.startswith("values")],
    "rules.outcome.{}": spelt_in("screens/options", "kept forgotten no-name full"),
    "speed.{}": settings.Speed,
    "taps.{}": settings.Taps,
    "switch.{}": [*settings.Switch, *settings.Labels],
    "deck.{}": settings.Deck,
    "text.{}": settings.Print,
    "theme.{}": settings.Theme,
}

LEARNING = {
    "learn.play.{}": lessons().values(),
    "lesson.{}": [*lessons(), *(note for note, _ in NOTES)],
    "lesson.{}.about": lessons(),
    "lesson.{}.why": [note for note, step in NOTES if not step.is_only_a_note],
    "theme-name.{}": PUZZLE_THEMES,
    "theme-about.{}": PUZZLE_THEMES,
    "puzzles.values.{}": PLANS,
    "puzzles.column.{}": spelt_in("screens/puzzles", "worth gains"),
    "puzzles.mark.{}": PUZZLE_STATES,
    "puzzles.state.{}": PUZZLE_STATES,
    "review.tag.{}": spelt_in("screens/review", "made better laid"),
}

OTHER_SCREENS = {
    "game.{}": OFFERED,
    "about.{}": OFFERED,
    "pages.{}": [*OFFERED, *(f"print-{game}" for game in OFFERED), *spelt_in("screens/start", "deck print licences")],
    "purpose.{}": {*Purpose} - {Purpose.GAME},
    "verdict.{}": Verdict,
    "stakes.{}": ["title", "rating", "both"],
    "unrated.{}": Exemption,
    "again.{}.{}": [
        *product(
            spelt_in("screens/play", "ahead level behind they-resigned only-you-won only-they-won"),
            spelt_in("screens/play", "friend before"),
        )
    ],
    "daily.{}": spelt_in("screens/daily", "ahead level behind"),
    "lifetime.against.{}": [PEOPLE, UNKNOWN],
    "lifetime.column.{}": spelt_in("screens/record", "games won share"),
    "phrase.{}": Phrase,
    "classroom.door.{}": spelt_in("screens/classroom", "open renewed locked full"),
    "classroom.message.{}": CLASS_MESSAGES,
    "classroom.message.{}.about": CLASS_MESSAGES,
    "friends.message.{}": MESSAGES,
    "friends.message.{}.about": MESSAGES,
    "link.bad-{}": spelt_in("app", "seed shelf kiosk screen house preset months"),
    "trouble.{}": Trouble,
    "not-saved.{}": [what for source in sources(".") for what in re.findall(r' keeps(?:: \S+)? = "(\w+)"', source)],
    "data.about.{}": StorageKind,
    "import.fault.{}": Fault,
}

FAMILIES = {
    pattern: {pattern.format(*member) if pattern.count("{}") > 1 else pattern.format(member) for member in members}
    for group in (CARDS_AND_SEATS, AT_ANY_TABLE, KOIKOI, SUHARABANA, HACHIHACHI, OPTIONS, LEARNING, OTHER_SCREENS)
    for pattern, members in group.items()
}
"""By the f-string, with `{}` for each of its fields."""
