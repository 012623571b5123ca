"""The phoenix, alighting with raised wings and its train streaming. In card coordinates."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, spread
from tools.deck.palette import BLUE, CRIMSON, GOLD, GREEN, INDIGO, INK, LEAF, ORANGE, WHITE, YELLOW
from tools.deck.svg import Canvas

BODY = (
    "150,196! 172,170 210,166 246,190 266,240 262,304 268,360 320,410 376,470 410,540! 350,566 280,556 "
    "210,510 176,440 182,366 206,300 206,256 186,234 156,222!"
)
TRAIN = (
    "370,500 460,520 530,490 548,420",
    "370,510 470,560 534,630 540,720",
    "360,520 430,610 466,720 486,830",
    "350,530 376,620 366,700 356,770",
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
    pinion.fill(INDIGO, "-12,0! -20,-90 -18,-160 -8,-214! 1,-160 4,-100 2,0!")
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
    arm = Track("10,10 6,-70 24,-140 64,-190")
    for t in spread(0, 1, 10):
        wing.stamp(pinion, arm.at(t), 100 - 72 * t, 0.82 + 0.3 * t * t)
    for colour, size, count in ((GREEN, 1.08, 9), (YELLOW, 0.7, 9)):
        for t in spread(0, 1, count):
            wing.stamp(FEATHER, arm.at(t), 100 - 72 * t, size, colour=colour)
    wing.shape(GOLD, "-20,20! -18,-70 4,-150 50,-204 90,-250! 74,-186 44,-134 30,-66 36,30!", weight=4.5)
    wing.brush(ORANGE, 9, "16,10 14,-80 50,-170")
    return wing


def _train(bird: Canvas) -> None:
    barbs = Canvas()
    for side in (-1, 1):
        barbs.shape("currentColor", stroke(f"0,0 {22 * side},-40 {42 * side},-100", 26), weight=5)
    spot = _eye_spot()
    for index, spine in enumerate(TRAIN):
        plume = Track(spine)
        for t in spread(1 - 40 / plume.length, 0.05, round(plume.length / 32)):
            bird.stamp(barbs, plume.at(t), plume.angle(t + 0.08), 0.8, colour=LEAF if index % 2 else BLUE)
        bird.pen(INK, 13, plume.line)
        bird.pen(YELLOW, 6, plume.line)
        bird.stamp(spot, plume.at(1), plume.angle(1), 0.85)


def _legs(bird: Canvas) -> None:
    leg = Canvas()
    toes = ("-30,76 -56,78 -74,92", "-30,76 -46,96 -48,118", "-30,76 -10,90 -8,108")
    leg.shape(
        YELLOW,
        stroke("10,-20 12,20! -30,76", 12, (1.4, 1.1, 0.8, 1)),
        *(stroke(toe, 10, TAPER) for toe in toes),
        weight=4,
    )
    bird.stamp(leg, 250 + 540j, 16)
    bird.stamp(leg, 300 + 566j)


def _head(bird: Canvas) -> None:
    bird.shape(CRIMSON, "160,220! 150,250 162,274! 180,254 184,226!", weight=4)
    bird.shape(WHITE, "154,194! 180,182 210,190 236,214! 204,214 184,230 158,222!", weight=3)
    bird.shape(YELLOW, "158,190! 128,196 108,212 102,234! 122,220 138,218! 126,232! 158,226! 168,210!", weight=4)
    bird.pen(INK, 3.5, "136,218 166,211")
    bird.brush(INK, 7, "172,204 190,194 222,200")
    bird.fill(INK, circle(190 + 201j, 7))


def phoenix() -> Canvas:
    bird = Canvas()
    wing = _wing()
    bird.stamp(wing, 200 + 450j, -42, 0.72, flip=True)
    _train(bird)
    _legs(bird)
    for spine in ("200,176 250,140 290,136 320,104", "186,176 220,124 256,104 270,66", "172,180 180,130 204,96 200,62"):
        bird.shape(BLUE, stroke(spine, 22), weight=4)
    bird.shape(GOLD, BODY)
    # Feathers are laid from the tail forwards, so that each laps the one behind it.
    for roots, count, angle, size, colour in (
        ("320,534 356,490", 3, 122, 0.8, ORANGE),
        ("280,530 326,460", 4, 120, 0.7, GOLD),
        ("240,512 296,436", 4, 122, 0.66, YELLOW),
        ("208,480 272,410", 4, 134, 0.66, GOLD),
        ("192,432 256,384", 4, 152, 0.66, YELLOW),
    ):
        row = Track(roots)
        for t in spread(0, 1, count):
            bird.stamp(FEATHER, row.at(t), angle, size, colour=colour)
    bird.stamp(wing, 300 + 420j, 4, 1)
    for roots, angle, colour in (
        ("196,366 250,346", 178, GREEN),
        ("210,316 250,304", 186, LEAF),
        ("218,266 252,256", 182, GREEN),
        ("214,226 242,208", 166, LEAF),
    ):
        row = Track(roots)
        for t in spread(0, 1, 4):
            bird.stamp(FEATHER, row.at(t), angle + 12 - 30 * t, 0.74, squash=0.7, colour=colour)
    _head(bird)
    return bird
