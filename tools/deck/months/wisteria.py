"""April: wisteria hanging from above, and the cuckoo that crosses the moon."""

from tools.deck.brush import LIMB, stroke
from tools.deck.figures.cuckoo import cuckoo
from tools.deck.geometry import Track, loop, placed, spread
from tools.deck.palette import BARK, FOREST, GREEN, INK, LEAF, LILAC, MIST, PURPLE, VERMILION, VIOLET, YELLOW
from tools.deck.ribbon import ribbon
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["wisteria"]
# The month is nicknamed "black bean": its flowers must stay dark, or it passes for July.
DUSK = "#35205e"
CRESCENT = "0,-222! -140,-168 -218,-20 -156,156 20,218 186,120! 50,136 -72,82 -118,-34 -88,-146"


def _floret(banner: str, keel: str) -> Canvas:
    """A pea flower 100 long, growing from its stalk: a broad banner petal, and the dark keel beyond it."""
    floret = Canvas()
    floret.shape(banner, "0,-14! -22,-6 -41,-26 -34,-56 0,-68 34,-56 41,-26 22,-6", weight=6)
    floret.shape(keel, "0,-38! -20,-58 -17,-88 0,-108! 17,-88 20,-58", weight=5.5)
    floret.fill(YELLOW, "0,-20! -7,-30 0,-38! 7,-30")
    floret.brush(banner, 6, "-4,-56 -8,-74 -2,-92")
    return floret


def _bud() -> Canvas:
    bud = Canvas()
    bud.pen(INK, 8, "0,0 0,-40")
    bud.shape(DUSK, "0,-26! -19,-56 -16,-88 2,-106! 20,-82 17,-52", weight=6)
    bud.brush(VIOLET, 9, "-2,-46 -8,-70 -1,-92")
    return bud


def _frond() -> Canvas:
    """A leaf 270 long, of paired leaflets."""
    leaflet = Canvas()
    leaflet.shape("currentColor", stroke("0,0 4,-50 -4,-104", 36, (0.1, 0.9, 1, 0.55, 0)))
    leaflet.brush(INK, 5, "0,0 4,-45 0,-86")
    frond = Canvas()
    rib = Track("0,0 4,-100 34,-200")
    frond.pen(INK, 6, rib.line)
    for t in spread(0.2, 0.96, 5):
        for side in (-1, 1):
            frond.stamp(leaflet, rib.at(t), rib.angle(t) + side * (66 - 22 * t), 0.76 - 0.12 * t, flip=side < 0)
    frond.stamp(leaflet, rib.at(1), rib.angle(1), 0.74)
    return frond


def _raceme() -> Canvas:
    """A truss hanging 620 from the origin. It opens from the top, and its tip is still in bud."""
    pale, dark, bud = _floret(LILAC, PURPLE), _floret(VIOLET, DUSK), _bud()
    raceme = Canvas()
    stalk = Track("0,0 10,200 4,400 -16,580")
    raceme.pen(INK, 6, stalk.line)
    raceme.stamp(bud, stalk.at(0.99), 188, 0.38)
    for index, t in enumerate(spread(0.97, 0.66, 10)):
        raceme.stamp(bud, stalk.at(t), 180 + (1 if index % 2 else -1) * (36 + index * 2), 0.38 + index * 0.024)
    for index, t in enumerate(spread(0.62, 0.05, 15)):
        side, size = (1 if index % 2 else -1), 0.5 + index * 0.017
        turn = side * (38 + index * 7 % 20)
        raceme.stamp(dark, stalk.beside(t, side * (10 + index * 1.5)), 180 + turn, size)
    for index, t in enumerate(spread(0.54, 0.03, 6)):
        side = 1 if index % 2 else -1
        raceme.stamp(pale if index > 1 else dark, stalk.beside(t, side * 5), 180 + side * 12, 0.52 + index * 0.04)
    return raceme


FROND = _frond()
RACEME = _raceme()


def _hang(card: Canvas, *racemes: tuple[float, float, float]) -> None:
    """Trusses as (x, y, size), each on a stalk from above the card."""
    card.pen(INK, 6, *(f"{x - 14},0 {x},{y}" for x, y, _ in racemes))
    for index, (x, y, size) in enumerate(racemes):
        card.stamp(RACEME, complex(x, y), scale=size, flip=index % 2 == 1)


def _leaves(card: Canvas, colour: str, *fronds: tuple[float, float, float]) -> None:
    """Fronds as (x, y, angle), turned so that each droops."""
    for x, y, angle in fronds:
        card.stamp(FROND, complex(x, y), angle, flip=angle > 180, colour=colour)


def _vine(card: Canvas, *spines: str) -> None:
    for spine in spines:
        card.shape(BARK, stroke(spine, 24, LIMB))


def _tendril(card: Canvas, spine: str) -> None:
    card.brush(INK, 9, spine, pressure=(1, 0.8, 0.7, 0.3))


def _cuckoo_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 730, (-40, 640), (-40, 200), (-40, 640))
    gold_leaf(card, 150 + 935j, 100 + 30j, seed=41, count=8)
    _hang(card, (56, -30, 0.5), (400, 20, 0.56), (526, 0, 0.82))
    _leaves(card, FOREST, (600, -10, 240), (150, -20, 100), (300, -10, 250))
    _leaves(card, GREEN, (480, 10, 266), (-20, 10, 98))
    card.shape(VERMILION, placed(loop(CRESCENT), 270 + 385j), weight=6)
    card.stamp(cuckoo(), 276 + 648j, -15, 1)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 680, (-40, 640), (-40, 220), (-40, 640), (400, 640), (250, 640))
    gold_leaf(card, 130 + 905j, 90 + 50j, seed=42, count=9)
    _hang(card, (110, 130, 1.05), (496, 170, 1.15), (310, -20, 0.66))
    _leaves(card, FOREST, (300, 10, 232), (330, 0, 130), (20, 20, 160), (600, 30, 205))
    _vine(card, "0,90 160,50 380,84 620,40")
    _leaves(card, GREEN, (230, 40, 250), (380, 60, 112))
    ribbon(card, "red", 292 + 520j, -1)
    return card


def _long_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 620, (-40, 640), (-40, 260), (-40, 640), (440, 640), (330, 640))
    gold_leaf(card, 115 + 890j, 80 + 65j, seed=43, count=11)
    _hang(card, (104, 100, 0.9), (510, 90, 0.98), (304, 170, 1.24))
    _leaves(card, FOREST, (250, 0, 220), (340, 0, 140), (10, 0, 150), (600, 0, 210), (300, -30, 172))
    _vine(card, "0,40 180,84 400,44 620,90")
    _leaves(card, GREEN, (290, 60, 236), (320, 50, 122))
    _leaves(card, LEAF, (200, 20, 262))
    return card


def _stepped_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 520, (300, 640), (460, 640), (-40, 640), (-40, 300), (-40, 480))
    gold_leaf(card, 350 + 900j, 120 + 55j, seed=44, count=11)
    _tendril(card, "530,100 510,330 540,520 510,680 468,700 470,660 520,690 530,790 496,830 484,800")
    _hang(card, (356, 120, 0.95), (140, 200, 1.2))
    _leaves(card, FOREST, (240, 0, 215), (300, 0, 140), (10, 40, 150), (600, 0, 200), (520, 0, 225))
    _vine(card, "620,30 420,90 220,60 0,150")
    _leaves(card, GREEN, (260, 70, 228), (590, 150, 196), (20, 0, 105))
    _leaves(card, LEAF, (360, 50, 116))
    return card


def cards() -> dict[str, Canvas]:
    return {"cuckoo": _cuckoo_card(), "ribbon": _ribbon_card(), "1": _long_chaff(), "2": _stepped_chaff()}
