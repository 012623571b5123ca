"""The phoenix, alighting with raised wings and its train streaming. In card coordinates."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, spread
from tools.deck.palette import CRIMSON, GOLD, GREEN, INDIGO, INK, LEAF, ORANGE, SKY, WHITE, YELLOW
from tools.deck.svg import Canvas

# The line from the back of the head, down the neck and through the body to the root of the tail.
SPINE = "196,176 244,196 250,262 218,340 226,420 296,474 390,496"
GIRTH = (0.4, 0.36, 0.42, 0.7, 1, 0.86, 0.4)
TRAIN = (
    ("370,490 450,506 516,484 546,424", YELLOW),
    ("370,496 470,550 528,660 520,790", WHITE),
    ("360,500 440,580 454,710 408,830", YELLOW),
    ("350,504 392,590 366,672 304,716", WHITE),
)


def _feather() -> Canvas:
    feather = Canvas()
    feather.shape("currentColor", "-13,0! -19,-50 -13,-84 2,-106! 16,-80 19,-46 13,0!", weight=4.5)
    feather.pen(INK, 2.6, "0,-30 1,-76")
    return feather


def _pinion() -> Canvas:
    pinion = Canvas()
    outline = "-12,0! -20,-90 -18,-160 -8,-214! 14,-170 20,-100 12,0!"
    pinion.shape(WHITE, outline, weight=4.5)
    pinion.fill(SKY, "-12,0! -20,-90 -18,-160 -8,-214! -3,-160 0,-100 0,0!")
    pinion.brush(INDIGO, 5, "0,-60 -1,-130 -7,-200")
    return pinion


def _eye_spot() -> Canvas:
    spot = Canvas()
    spot.shape(GOLD, "0,20! -30,-4 -44,-40 -30,-78 0,-116! 30,-78 44,-40 30,-4")
    spot.shape(GREEN, "0,-8 -27,-38 -18,-66 0,-88! 18,-66 27,-38", weight=3)
    spot.fill(WHITE, circle(-40j, 17))
    spot.fill(INDIGO, circle(-38j, 12))
    return spot


FEATHER = _feather()


def _wing() -> Canvas:
    wing = Canvas()
    pinion = _pinion()
    arm = Track("10,10 2,-70 18,-140 58,-190")
    for t in spread(0, 1, 11):
        wing.stamp(pinion, arm.at(t), 98 - 78 * t**1.25, 0.86 + 0.22 * t * t)
    for colour, size, count in ((GREEN, 1.1, 10), (YELLOW, 0.8, 10), (GOLD, 0.46, 13)):
        for t in spread(0, 1, count):
            wing.stamp(FEATHER, arm.at(t * 0.94), 98 - 62 * t**1.4, size, colour=colour)
    wing.shape(YELLOW, stroke("6,30 -6,-70 10,-144 54,-198 84,-250", 22, (0.8, 1, 1, 0.8, 0)), weight=4)
    return wing


def _train(bird: Canvas) -> None:
    barbs = Canvas()
    for side in (-1, 1):
        barbs.shape("currentColor", stroke(f"0,0 {22 * side},-36 {30 * side},-70 {48 * side},-104", 25), weight=4.5)
    spot = _eye_spot()
    for spine, colour in TRAIN:
        plume = Track(spine)
        for t in spread(1 - 40 / plume.length, 0.05, round(plume.length / 30)):
            bird.stamp(barbs, plume.at(t), plume.angle(t + 0.08), 0.56 + 0.3 * t, colour=colour)
        bird.pen(INK, 12, plume.line)
        bird.pen(ORANGE, 6, plume.line)
        bird.stamp(spot, plume.at(1), plume.angle(1), 0.82)


def _legs(bird: Canvas) -> None:
    leg = Canvas()
    toes = ("-30,76 -56,78 -74,92", "-30,76 -46,96 -48,118", "-30,76 -10,90 -8,108")
    leg.shape(
        YELLOW,
        stroke("10,-20 12,20! -30,76", 12, (1.4, 1.1, 0.8, 1)),
        *(stroke(toe, 10, TAPER) for toe in toes),
        weight=4,
    )
    leg.pen(INK, 2.6, *(f"{x - 4},{y - 3} {x + 4},{y + 3}" for x, y in ((3, 32), (-5, 43), (-13, 54), (-21, 65))))
    leg.shape(GOLD, "-16,-40! -10,-4 0,22! 7,12! 14,26! 20,10! 28,16! 34,-10 40,-40!", weight=4)
    bird.stamp(leg, 262 + 512j, 18, 0.86)
    bird.stamp(leg, 306 + 536j, 2, 0.86)


def _head() -> Canvas:
    """Facing left, with the eye at the origin."""
    head = Canvas()
    for plume in ("10,-24 60,-56 110,-52 150,-80", "0,-26 40,-76 90,-88 116,-126", "-14,-24 2,-76 38,-108 44,-146"):
        head.shape(GOLD, stroke(plume, 20, (0.3, 0.5, 1, 0.8, 0)), weight=4.5)
    head.shape(GOLD, "-30,18! -34,48 -20,70 -24,92! -2,66 -4,26!", weight=4.5)
    skull = "-40,-8! -20,-30 16,-34 56,-20 96,12! 66,8! 86,42! 54,28! 58,58! 22,34 -8,30 -36,20!"
    head.shape(WHITE, skull)
    head.shape(CRIMSON, "-36,-8! -10,-18 20,-14 52,-2! 20,8 -6,18 -32,10!", weight=2)
    head.shape(YELLOW, "-38,-12! -66,-6 -88,8 -98,28! -78,17 -62,14! -76,26! -36,22! -26,6!", weight=4.5)
    head.pen(INK, 3.5, "-64,14 -28,7")
    head.shape(WHITE, "-16,2! -2,-9 26,-5! 4,8", weight=3)
    head.fill(INK, circle(0j, 7.5))
    return head


def _plumage(bird: Canvas, start: float, stop: float, rows: int, size: float, *colours: str) -> None:
    """Rows of feathers across the body, laid from the tail forwards so that each laps the one behind."""
    spine = Track(SPINE)
    for row, t in enumerate(spread(start, stop, rows)):
        station, share = divmod(t * (len(GIRTH) - 1), 1)
        half = 60 * (GIRTH[int(station)] * (1 - share) + GIRTH[int(station) + 1] * share) - 8
        for offset in spread(-half, half, max(3, round(half / 11) + row % 2)):
            angle = spine.angle(t + 0.05) + offset * 0.16
            bird.stamp(FEATHER, spine.beside(t, offset), angle, size, squash=0.9, colour=colours[row % len(colours)])


def phoenix() -> Canvas:
    bird = Canvas()
    wing = _wing()
    bird.stamp(wing, 216 + 440j, -30, 0.62, flip=True)
    _train(bird)
    _legs(bird)
    bird.shape(WHITE, stroke(SPINE, 120, GIRTH))
    _plumage(bird, 0.99, 0.62, 7, 0.62, GOLD, YELLOW)
    bird.stamp(wing, 310 + 420j, 8, 0.97)
    # Shoulder feathers hide the root of the wing.
    for at, angle in ((312 + 446j, 100), (298 + 424j, 84), (290 + 450j, 112), (276 + 428j, 98)):
        bird.stamp(FEATHER, at, angle, 0.62, colour=YELLOW)
    _plumage(bird, 0.55, 0.48, 2, 0.66, GREEN, LEAF)
    _plumage(bird, 0.4, 0.1, 6, 0.62, WHITE)
    bird.stamp(_head(), 186 + 178j, -10, 0.84)
    return bird
