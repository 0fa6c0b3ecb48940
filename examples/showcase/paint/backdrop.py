"""The valley behind every screen, from the sky forward. Lengths are parts of the height, from the top left."""
import math
import random
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from tools import ART, Field, Point, blur, from_image, light, mix, noise, ramp, resize, rgb, smooth, to_image

WIDTH, HEIGHT = 2560, 1440
SHAPE = (HEIGHT, WIDTH)
Y, X = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32) / HEIGHT
SUN, KEEP, SHORE = (1.085, 0.425), 1.21, 0.70
FROM_SUN = np.hypot(X - SUN[0], Y - SUN[1])
WARMTH = np.exp(-(np.hypot(X - SUN[0], (Y - SUN[1]) * 1.3) / 0.52) ** 2)


class Stencil:
    """A silhouette, drawn at twice the size for smooth edges."""

    def __init__(self) -> None:
        self.image = Image.new("L", (2 * WIDTH, 2 * HEIGHT))
        self.pen = ImageDraw.Draw(self.image)

    def shape(self, points: list[Point], ink: int = 255) -> None:
        self.pen.polygon([(x * 2 * HEIGHT, y * 2 * HEIGHT) for x, y in points], ink)

    def block(self, x: float, half: float, top: float, bottom: float) -> None:
        self.shape([(x - half, top), (x + half, top), (x + half, bottom), (x - half, bottom)])

    def arch(self, x: float, half: float, top: float, bottom: float, ink: int = 255) -> None:
        bow = [(x + half * math.cos(i * math.pi / 12), top + 1.3 * half * (1 - math.sin(i * math.pi / 12)))
               for i in range(13)]
        self.shape(bow + [(x - half, bottom), (x + half, bottom)], ink)

    def pine(self, x: float, foot: float, tall: float, dice: random.Random) -> None:
        self.shape([(x - tall * 0.014, foot + 0.02), (x, foot - tall), (x + tall * 0.014, foot + 0.02)])
        tiers = int(8 + tall * 75)
        for tier in range(tiers):
            down = (tier + 1) / tiers
            for side in (-1, 1):
                y, reach = foot - tall * (0.98 - 0.9 * down), side * tall * 0.2 * down * dice.uniform(0.55, 1.1)
                sag = abs(reach) * dice.uniform(0.25, 0.5)
                needles = [(x + reach * t, y + sag * t ** 0.7 + (i % 2) * tall * dice.uniform(0.012, 0.035))
                           for i, t in enumerate(np.linspace(1, 0, 15))]
                self.shape([(x, y - tall * 0.035), (x + reach * 0.55, y + sag * 0.45)] + needles)

    def field(self) -> Field:
        return from_image(self.image.reduce(2))


def skyline(seed: int, cells: int, ridged: bool = True) -> Field:
    return noise(seed, (1, WIDTH), cells, 1, 7, ridged)[0]


def below(line: Field) -> Field:
    return np.clip((Y - line) * HEIGHT + 0.5, 0, 1)


def hump(x: float, width: float) -> Field:
    return np.exp(-((X[0] - x) / width) ** 2)


def halo(x: float, y: float, reach: float) -> Field:
    return 1 / (1 + ((X - x) ** 2 + (Y - y) ** 2) / reach ** 2) ** 1.3


def rim(mask: Field, across: int, down: int) -> Field:
    """The edge of a silhouette that faces the light."""
    return mask * (1 - np.roll(blur(mask, 1.2), (down, across), (0, 1)))


def sky() -> Field:
    picture = ramp(Y * 0.98 + WARMTH * 0.36, "070d24 12204a 2f3468 6c4278 c85f68 f79a5c ffd592")
    stars = (np.random.default_rng(1).random(SHAPE) > 0.9991) * noise(2, SHAPE, 300, 200, 1).clip(0.1)
    picture += light(blur(stars, 0.9) * 7 * smooth(0.45, 0.05, Y + WARMTH * 0.5), "cfe0ff")
    picture += light(halo(*SUN, 0.13) * 0.42, "ffb060")
    picture = mix(picture, ramp((Y - SUN[1]) * 6 + 0.5, "fffbe6 ffe9b0"), smooth(0.083, 0.080, FROM_SUN))
    # Clouds lie on a plane overhead, and are lit where they thin out toward the sun.
    depth = 0.2 / (0.78 - Y.clip(0, 0.62))
    rows = ((depth - 0.25) * 1350 + (X - 1.8) * -42).clip(0, HEIGHT - 1).astype(int)
    billows = noise(11, SHAPE, 5, 17, 7)[rows, np.arange(WIDTH)]
    behind_title = smooth(0.98, 0.68, X) * smooth(0.4, 0.34, Y)
    density = billows - 0.09 - 0.5 * halo(*SUN, 0.1) - 0.5 * smooth(0.2, 0, Y) - 0.55 * behind_title
    lit = smooth(-0.06, 0.3, billows - np.roll(billows, -13, 0)) * (0.28 + 0.4 * WARMTH)
    colour = ramp(lit + WARMTH * 0.42 + Y * 0.3, "151a3e 3c2f60 8c4670 e8785f ffc380 fff0c0")
    return mix(picture, colour, smooth(0, 0.26, density) * 0.92)


def haze() -> Field:
    return ramp(WARMTH * 1.02, "2c3a6c 5a4a80 b0627a f09668 ffc888")


def mountains(picture: Field, seed: int, line: Field, shade: str, clear: float) -> Field:
    # Each slope of the skyline runs down the face, wandering more the lower it gets.
    down = (Y - line).clip(0)
    wander = noise(seed + 1, SHAPE, 9, 13, 7, True) * down * 0.5 + down * skyline(seed + 3, 5, False) * 0.9
    slope = np.gradient(np.convolve(np.pad(line, 14, "edge"), np.ones(29) / 29, "valid")) * HEIGHT
    facing = slope[((X + wander) * HEIGHT).clip(0, WIDTH - 1).astype(int)] * np.tanh((SUN[0] - X) * 5)
    crags = noise(seed + 4, SHAPE, 30, 14, 5, True)
    lit = smooth(0, 0.3, facing + (crags - np.roll(crags, 9, 1)) * 1.1) * smooth(0.2, 0, down)
    rock = mix(mix(rgb(shade), rgb("a04860"), WARMTH ** 3), ramp(WARMTH, "7a68a4 e0848a ffa060"), lit * 0.5)
    mist = 1 - clear * (1 - 0.85 * smooth(-0.02, 0.2, down + noise(seed + 2, SHAPE, 6, 22) * 0.04))
    return mix(picture, mix(rock, haze(), mist), below(line))


def tower(walls: Stencil, windows: Stencil, x: float, half: float, top: float, dice: random.Random) -> None:
    walls.block(x, half, top, 0.6)
    walls.shape([(x - half * 1.28, top - 0.004), (x + half * 1.28, top - 0.004), (x + half * 1.28, top + 0.008),
                 (x + half, top + 0.015), (x - half, top + 0.015), (x - half * 1.28, top + 0.008)])
    tall = half * 3.4 + 0.014
    roof = [(half * 1.45 * (1 - t) ** 1.5 + 0.0004, top - 0.003 - tall * t) for t in np.linspace(0, 1, 9)]
    walls.shape([(x - a, y) for a, y in roof] + [(x + a, y) for a, y in roof[::-1]])
    peak = top - tall
    walls.shape([(x - 0.0004, peak), (x - 0.0004, peak - 0.014), (x + 0.006, peak - 0.0135), (x + 0.014, peak - 0.01),
                 (x + 0.0005, peak - 0.009), (x + 0.0005, peak)])
    for y in np.arange(top + 0.02, 0.51, 0.027):
        if dice.random() < 0.62:
            windows.arch(x + dice.choice((-0.4, 0, 0.4)) * half, 0.0017, y, y + 0.009)


def citadel(picture: Field) -> Field:
    dice = random.Random(4)
    crag = 0.73 - 0.215 * np.exp(-((X[0] - KEEP - 0.01) / 0.155) ** 4) + skyline(31, 26) * 0.014
    crag = np.minimum(crag, 0.74 - 0.26 * hump(1.8, 0.2) + skyline(32, 18) * 0.02)
    walls, windows = Stencil(), Stencil()
    walls.block(1.52, 0.22, 0.565, SHORE)
    for x in np.arange(1.365, 1.72, 0.052):
        walls.arch(x, 0.02, 0.58, SHORE, 0)
        walls.block(x + 0.026, 0.002, 0.555, 0.57)
        windows.arch(x + 0.026, 0.0014, 0.552, 0.556)
    for x, half, top in [(0.005, 0.105, 0.492), (0.008, 0.058, 0.44), (0.004, 0.03, 0.385)]:
        walls.block(KEEP + x, half, top, 0.6)
        for tooth in np.arange(-half + 0.002, half, 0.008):
            walls.block(KEEP + x + tooth, 0.0024, top - 0.005, top)
    towers = [(-0.104, 0.009, 0.47), (-0.066, 0.011, 0.405), (-0.032, 0.0095, 0.335), (0.036, 0.012, 0.315),
              (0.07, 0.009, 0.39), (0.11, 0.012, 0.45), (0.138, 0.007, 0.515), (0, 0.0155, 0.205)]
    coat = mix(ramp(smooth(0.1, 0.7, Y), "1d1a3e 261f44 2c2448"), haze(), 0.1 + 0.5 * smooth(0.56, 0.74, Y))
    for x, half, top in towers:
        tower(walls, windows, KEEP + x, half, top, dice)
        coat += light(smooth(0.1, -1, (X - KEEP - x) / half) * (abs(X - KEEP - x) < half * 1.02)
                      * smooth(top + 0.17, top, Y) * (Y > top + 0.008) * 0.2, "ff8a58")
    for x in (-0.008, 0, 0.008):
        windows.arch(KEEP + x, 0.0027, 0.204, 0.221)
    for x in [dice.uniform(1.0, 1.1) for _ in range(26)] + [dice.uniform(1.62, 1.777) for _ in range(60)]:
        walls.pine(x, crag[int(x * HEIGHT)] + 0.008, dice.uniform(0.02, 0.045), dice)
    stone = noise(33, SHAPE, 60, 14, 5, True)
    coat += light(smooth(0.03, 0.1, stone - np.roll(stone, 5, 1)) * below(crag + 0.004) * smooth(0.72, 0.5, Y) * WARMTH
                  * 0.16, "ff9070")
    mask, glass = np.maximum(walls.field(), below(crag)), windows.field()
    picture = mix(picture, coat + light(rim(mask, 3, 2) * WARMTH * smooth(0.62, 0.5, Y) * 0.8, "ffa860"), mask)
    picture = mix(picture, rgb("ffdf94"), glass) + light(blur(glass, 9) * 1.6, "ff8830")
    return picture + light(halo(KEEP, 0.213, 0.022) * 0.75, "ffb458")


def flying_things(picture: Field) -> Field:
    """Paper lanterns that drift up from the bridge, and birds."""
    dice, paper, birds = random.Random(12), Stencil(), Stencil()
    for _ in range(46):
        way = dice.random()
        x, y = 1.42 + 0.1 * math.sin(way * 3.6) + dice.gauss(0, 0.03 + way * 0.07), 0.54 - way * 0.4
        size = dice.uniform(0.0012, 0.0036) * (1.2 - way * 0.5)
        outline = [(-0.6, 1.2), (-1, -0.7), (-0.6, -1.3), (0.6, -1.3), (1, -0.7), (0.6, 1.2)]
        paper.shape([(x + a * size, y + b * size) for a, b in outline], dice.randrange(170, 256))
    for _ in range(7):
        x, y, size, lift = dice.gauss(1.02, 0.04), dice.gauss(0.335, 0.022), dice.uniform(0.004, 0.008), dice.random()
        outline = [(-1, -lift), (-0.45, -0.5), (0, -0.1), (0.45, -0.55), (1, -lift), (0.45, -0.3), (0, 0.25),
                   (-0.45, -0.25)]
        birds.shape([(x + a * size, y + b * size) for a, b in outline])
    lit = paper.field()
    return mix(mix(picture, rgb("50284c"), birds.field()), rgb("ffdc8c"), lit) + light(blur(lit, 8) * 1.3, "ff7a28")


def lake(picture: Field) -> Field:
    near = (Y - SHORE).clip(0)
    ripples = noise(41, SHAPE, 26, 260, 3)
    rows = ((SHORE - near * 1.55 + ripples * (0.004 + near * 0.13)) * HEIGHT).clip(0, HEIGHT - 1).astype(int)
    columns = ((X + noise(42, SHAPE, 12, 330, 2) * near * 0.07) * HEIGHT).clip(0, WIDTH - 1).astype(int)
    water = mix(blur(picture, 2)[rows, columns], rgb("101c3c"), 0.2 + near * 1.6)
    water += light(smooth(0.25, 0.6, ripples) * np.exp(-((X - SUN[0] + 0.02) / (0.03 + near * 0.25)) ** 2) * 0.6,
                   "ffc070")
    picture = mix(picture, water, below(SHORE))
    return mix(picture, haze(), np.exp(-((Y - SHORE) / 0.014) ** 2) * (0.4 + 0.5 * noise(43, SHAPE, 9, 40)).clip(0, 1))


def forest(picture: Field, seed: int, line: Field, tall: float, shade: str, fog: float) -> Field:
    dice, trees = random.Random(seed), Stencil()
    for column in (dice.randrange(WIDTH) for _ in range(int(24 / tall))):
        if line[column] < 1:
            trees.pine(column / HEIGHT, line[column] + 0.012, tall * dice.uniform(0.5, 1.15), dice)
    mask = np.maximum(trees.field(), below(line))
    coat = mix(rgb(shade), haze(), fog * (0.5 + smooth(-0.03, 0.12, Y - line + noise(seed, SHAPE, 8, 20) * 0.04)))
    return mix(picture, coat + light(rim(mask, -2, 2) * WARMTH * 0.4, "ff9860"), mask)


def wanderer(figure: Stencil, x: float, y: float) -> Point:
    """Returns where the lantern hangs."""
    cloak = [(1, -100), (7, -97), (10, -89), (8, -83), (13, -78), (17, -66), (29, -67), (30, -62), (15, -58), (13, -44),
             (14, -24), (10, -22), (10, -4), (16, 2), (3, 2), (2, -20), (-4, -20), (-8, -3), (-5, 2), (-15, 2),
             (-12, -21), (-22, -17), (-25, -24), (-38, -22), (-36, -28), (-52, -33), (-34, -42), (-22, -56), (-13, -76),
             (-7, -83), (-9, -90), (-13, -95), (-6, -98)]
    staff = [(25, 2), (28, -112), (32, -121), (40, -122), (45, -116), (44.5, -108), (43.5, -108), (43, -115),
             (39, -119), (33.5, -118), (30.4, -111), (27.4, 2)]
    lantern = [[(38, -104), (44, -110), (50, -104)], [(39, -92), (49, -92), (44, -88)]]
    outlines: list[Any] = [cloak, staff, *lantern]
    for outline in outlines:
        figure.shape([(x + a * 0.00125, y + b * 0.00125) for a, b in outline])
    return x + 0.055, y - 0.1225


def ledge(picture: Field) -> Field:
    dice, near = random.Random(9), Stencil()
    cliff = smooth(0.97, 1.22, X[0])
    line = 0.855 - 0.05 * hump(0, 0.4) + 0.3 * cliff - 0.26 * smooth(1.3, 1.8, X[0])
    line = line + skyline(51, 14, False) * 0.014 + skyline(53, 40) * 0.1 * cliff * (1 - cliff)
    for x, tall in [(0.015, 0.8), (0.11, 0.42), (1.76, 0.62), (1.68, 0.36), (1.6, 0.22)]:
        near.pine(x, line[int(x * HEIGHT)], tall, dice)
    for column in (dice.randrange(WIDTH) for _ in range(2600)):
        x, y = column / HEIGHT, line[column] + 0.003
        near.shape([(x - 0.001, y), (x + dice.uniform(-0.009, 0.004), y - 0.004 - dice.random() ** 3 * 0.02),
                    (x + 0.001, y)])
    x, y = wanderer(near, 0.915, line[int(0.915 * HEIGHT)])
    mask = np.maximum(near.field(), below(line))
    ground = (0.55 + noise(52, SHAPE, 50, 90, 4, True)).clip(0) * halo(x, y + 0.125, 0.06) * below(line)
    coat = rgb("070a18") + light(rim(mask, -3, 2) * (halo(x, y, 0.13) + WARMTH * 0.3) + ground * 0.3, "ff9a48")
    picture = mix(picture, coat, mask)
    picture = mix(picture, rgb("fff2c0"), smooth(0.0062, 0.005, abs(X - x)) * smooth(0.0082, 0.007, abs(Y - y)))
    return picture + light(halo(x, y, 0.02) * 0.8, "ff9c40")


def sunbeams(picture: Field) -> Field:
    """The brightest parts, smeared away from the sun."""
    bright: Any = to_image(smooth(0.7, 1, picture[..., 1])).reduce(4)
    x, y = SUN[0] * HEIGHT / 4, SUN[1] * HEIGHT / 4
    total = sum(from_image(bright.transform(bright.size, Image.AFFINE, (s, 0, x - x * s, 0, s, y - y * s),
                                            Image.BILINEAR)) for s in np.linspace(0.12, 1, 60))
    streaks = noise(61, (1, 720), 34, 1, 2)[0][(np.arctan2(Y - SUN[1], X - SUN[0]) * 114 + 360).astype(int)]
    return light(resize(total / 60, WIDTH, HEIGHT) * (0.27 + 0.2 * blur(streaks * 0.5 + 0.5, 4)), "ff9a50")


def paint() -> None:
    picture = sky()
    valley = hump(SUN[0] + 0.03, 0.27)
    picture = mountains(picture, 21, 0.43 + 0.09 * valley - skyline(21, 7) * (0.12 - 0.07 * valley), "34386c", 0.62)
    picture = mountains(picture, 25, 0.53 + 0.07 * valley - skyline(27, 9) * 0.075, "242a58", 0.76)
    picture = forest(picture, 28, 0.655 + 0.03 * valley + skyline(28, 6, False) * 0.025, 0.022, "1a2048", 0.42)
    picture = lake(flying_things(citadel(picture)))
    picture = 1 - (1 - picture.clip(0, 1)) * (1 - sunbeams(picture) * 0.8)
    picture = forest(picture, 45, 0.7 + 0.42 * smooth(0.1, 1.25, X[0]) ** 1.6 + skyline(45, 8, False) * 0.015, 0.085,
                     "0c1430", 0.22)
    picture = ledge(picture)
    picture *= (1 - 0.42 * smooth(0.45, 1.25, np.hypot(X - 1.05, (Y - 0.48) * 1.35)))[..., None]
    to_image(picture).save(ART / "valley.jpg", quality=88, optimize=True)
    to_image(blur(picture, 11)).reduce(4).save(ART / "valley_blurred.jpg", quality=95, subsampling=0, optimize=True)


if __name__ == "__main__":
    paint()
