"""The phoenix, gliding in with raised wings and its train streaming. In card coordinates."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, spread
from tools.deck.palette import GOLD, GREEN, INDIGO, INK, LEAF, ORANGE, SKY, WHITE, YELLOW
from tools.deck.svg import Canvas

# The line from the back of the head, down the neck and through the body to the root of the tail.
SPINE = "150,150 204,146 226,204 196,280 200,356 270,408 380,424"
GIRTH = (0.3, 0.28, 0.34, 0.6, 0.9, 0.8, 0.36)
TRAIN = (
    ("350,418 450,424 520,388 540,310", WHITE),
    ("350,420 470,470 534,570 526,690", YELLOW),
    ("350,424 428,510 432,630 440,740 476,810", WHITE),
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
    """Three streamers, thin at the root so that the sky shows between them."""
    barbs = Canvas()
    for side in (-1, 1):
        barbs.shape("currentColor", stroke(f"0,0 {18 * side},-36 {24 * side},-70 {40 * side},-104", 25), weight=5)
    spot = _eye_spot()
    for spine, colour in TRAIN:
        plume = Track(spine)
        for t in spread(1 - 40 / plume.length, 0.05, round(plume.length / 24)):
            bird.stamp(barbs, plume.at(t), plume.angle(t + 0.06), 0.36 + 0.4 * t, colour=colour)
        bird.pen(INK, 10, plume.line)
        bird.pen(ORANGE, 5, plume.line)
        bird.stamp(spot, plume.at(1), plume.angle(1), 0.8)


def _legs(bird: Canvas) -> None:
    """Trailing in flight with the toes closed, from thighs that the belly's feathers lap."""
    leg = Canvas()
    toes = ("84,88 104,100 112,122", "84,88 92,108 90,126", "84,88 110,90 126,104")
    leg.shape(
        GOLD, stroke("20,24 44,44! 84,88", 10, (1.3, 1.2, 0.8, 1)), *(stroke(toe, 8, TAPER) for toe in toes), weight=3.5
    )
    leg.shape(YELLOW, "-40,-10! -10,24 34,44! 29,35! 42,37! 28,6 16,-24!", weight=4)
    leg.pen(INK, 2.6, "-6,10 18,28", "10,6 24,22")
    bird.stamp(leg, 284 + 438j, 2, 0.9)
    bird.stamp(leg, 246 + 432j, 10, 0.9)


def _head() -> Canvas:
    """Facing left, with the eye at the origin and the crest streaming behind."""
    head = Canvas()
    for colour, plume in (
        (GREEN, "10,-20 70,-50 140,-40 200,-62"),
        (YELLOW, "0,-22 56,-70 130,-76 186,-112"),
        (GREEN, "-12,-22 26,-76 84,-102 112,-132"),
    ):
        head.shape(colour, stroke(plume, 22, (0.25, 0.3, 0.6, 1, 0)), weight=4.5)
    skull = "-42,-4! -20,-26 16,-30 56,-22 100,0! 72,0! 94,28! 60,20! 66,46! 26,28 -8,24 -40,16!"
    head.shape(WHITE, skull)
    head.shape(GOLD, "-40,-7! -70,2 -98,22! -68,18 -38,17! -30,6!", weight=4.5)
    head.pen(INK, 3, "-84,16 -56,9 -28,8")
    head.brush(INDIGO, 22, "-26,2 4,-2 36,-6 66,-4")
    head.shape(YELLOW, "-15,2! -2,-8 22,-4! 4,7", weight=2.5)
    head.fill(INK, circle(0j, 6.5))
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
    bird.stamp(wing, 198 + 382j, -29, 0.48, flip=True)
    _train(bird)
    _legs(bird)
    bird.shape(WHITE, stroke(SPINE, 120, GIRTH))
    _plumage(bird, 0.97, 0.62, 7, 0.56, GOLD, YELLOW)
    bird.stamp(wing, 284 + 356j, 10, 0.82)
    # Shoulder feathers hide the root of the wing.
    for at, angle in ((286 + 382j, 100), (272 + 362j, 84), (264 + 386j, 112), (250 + 364j, 98)):
        bird.stamp(FEATHER, at, angle, 0.56, colour=YELLOW)
    _plumage(bird, 0.56, 0.42, 3, 0.56, GREEN, LEAF)
    _plumage(bird, 0.35, 0.1, 6, 0.42, WHITE)
    bird.stamp(_head(), 134 + 156j, -16, 0.76)
    return bird
