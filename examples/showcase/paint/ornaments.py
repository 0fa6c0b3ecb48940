"""The sheet of ornaments and signs, three to a row, in the order of scenes/theme.gesso.yaml. Most are for tinting."""
import math

import numpy as np

from relief import FLAME, GOLD, SAPPHIRE, Relief, both, overlap, sheet, union
from tools import ART, Field, Point, smooth, to_image


def white(shape: Field) -> Field:
    return np.dstack([np.ones(shape.shape + (3,)), smooth(0.8, -0.8, shape)])


def spiral(x: float, y: float, radius: float, start: float, turn: float) -> list[Point]:
    return [(x + radius * (1 - 0.8 * t) * math.cos(start + turn * t),
             y + radius * (1 - 0.8 * t) * math.sin(start + turn * t)) for t in np.linspace(0, 1, 40)]


def crest() -> Field:
    r = Relief()
    rays = [((92 if i % 8 == 0 else 74 if i % 4 == 0 else 62 if i % 2 == 0 else 44), i * math.pi / 16)
            for i in range(32)]
    sun = r.polygon([(a * math.sin(b), a * math.cos(b)) for a, b in rays])
    r.solid(overlap(sun, -r.oval(0, 0, 44)), GOLD, 8, 1, True)
    r.flat(r.oval(0, 0, 44), "160c20")
    r.solid(abs(r.oval(0, 0, 44)) - 4, GOLD, 4, 1)
    r.burn(r.blob([(4, 36), (4, 36), (6, 12), (24, -8), (12, -30), (-14, -30), (-23, -8), (-13, 10), (-13, 10), (-8, 2),
                   (-8, 22)]), FLAME, 17)
    return r.rgba()


def frame() -> Field:
    """Sliced, with only its corners drawn."""
    r = Relief()
    r.x, r.y = 92 - abs(r.x), 92 - abs(r.y)
    r.x, r.y = np.maximum(r.x, r.y), np.minimum(r.x, r.y)
    return white(union(r.polygon([(2, 2), (84, 2), (6, 7), (6, 6)]),
                       r.polygon([(12, 12), (28, 19), (34, 34), (19, 28)]),
                       r.stroke([(78, 11)] + spiral(46, 22, 11, -math.pi / 2, -7.5), 1.4)))


def flourish() -> Field:
    r = Relief()
    r.x, r.y = abs(r.x), abs(r.y)
    return white(union(abs(r.polygon(both([(0, 24), (19, 0), (0, -24)]))) - 1.8,
                       r.polygon(both([(0, 11), (8, 0), (0, -11)])),
                       r.stroke([(92, 0)] + spiral(42, 12, 11, -math.pi / 2, -7), 1.5), r.oval(76, 0, 4)))


def coin() -> Field:
    r = Relief()
    r.solid(r.oval(0, 0, 84), GOLD, 12, 1, relief=smooth(66, 58, np.hypot(r.x, r.y)) * -6)
    r.solid(r.polygon(both([(0, 48), (13, 13), (48, 0), (13, -13), (0, -48)])), GOLD, 20, 1, True)
    return r.rgba()


def gem() -> Field:
    r = Relief()
    r.solid(r.polygon(both([(44, 66), (84, 20), (0, -80)])), SAPPHIRE, 34, 1, True)
    r.glint(-36, 36, 40)
    return r.rgba()


def paint() -> None:
    r = Relief()
    spark = white(r.x * 0 - 9)
    spark[..., 3] = smooth(98, 0, np.hypot(r.x, r.y)) / (1 + (r.x ** 2 + r.y ** 2) / 500)
    rays, angle = white(r.x * 0 - 9), np.arctan2(r.y, r.x)
    beams = smooth(-0.3, 1.4, np.sin(angle * 14) + 0.6 * np.sin(angle * 9 + 1))
    rays[..., 3] = (0.3 + 0.7 * beams) * smooth(98, 0, np.hypot(r.x, r.y)) ** 1.4
    diamond = white(r.polygon(both([(0, 90), (26, 26), (90, 0), (26, -26), (0, -90)])))
    chevron = white(r.stroke([(26, 60), (-34, 0), (26, -60)], 11))
    pictures = [crest(), frame(), flourish(), spark, coin(), gem(), diamond, chevron, rays]
    to_image(sheet(pictures, 3)).save(ART / "ornaments.png", optimize=True)


if __name__ == "__main__":
    paint()
