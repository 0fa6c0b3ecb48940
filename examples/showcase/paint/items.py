"""The sheet of items, four to a row, in the order of scenes/theme.gesso.yaml."""
import math
import subprocess

import numpy as np

from relief import (AMETHYST, BONE, EMERALD, FLAME, GOLD, GRAIN, IRON, LEATHER, NAVY, PAPER, RUBY, SAPPHIRE, STEEL,
                    WOOD, Relief, both, overlap, sheet, union)
from tools import ART, ramp, to_image


def sword() -> Relief:
    r = Relief(45, 0.97)
    blade = r.polygon(both([(0, 116), (15, 88), (11, -18), (16, -30), (12, -44)]))
    r.glow(blade, "ff8a28", 8, 0.6)
    r.solid(blade, STEEL, 15, 0.9, True)
    r.burn(r.polygon(both([(0, 66), (3.4, 40), (3, -40)])), FLAME, 4)
    r.solid(r.slab(0, -72, 6.5, 24), LEATHER, 6, relief=np.sin(r.y * 0.9 + r.x * 0.5) * 0.9)
    r.solid(r.blob(both([(0, -30), (12, -42), (30, -40), (44, -24), (44, -24), (40, -50), (14, -52), (0, -62)])), GOLD)
    r.solid(r.oval(0, -99, 10.5), GOLD, 8, 1)
    r.solid(r.oval(0, -46, 6.5, 8), RUBY, 6, 1)
    r.glint(-9, 86, 18)
    return r


def axe() -> Relief:
    r = Relief(32, 0.94)
    r.solid(r.slab(0, -8, 6, 92, 5), WOOD, 6, relief=np.sin(r.x * 2 + GRAIN * 4) * 0.25)
    r.solid(r.slab(0, -66, 7.5, 22), LEATHER, 6, relief=np.sin(r.y * 0.8 + r.x * 0.5))
    head = overlap(r.oval(0, 36, 62, 58), -r.oval(0, 92, 38), -r.oval(0, -22, 40))
    r.solid(head, STEEL, 12, 0.9, True)
    r.solid(overlap(head + 2, r.oval(0, 36, 46, 50)), IRON, 3)
    for side in (-1, 1):
        r.burn(r.stroke([(22 * side, 36), (31 * side, 46), (38 * side, 36), (31 * side, 26), (22 * side, 36)], 1.3),
               SAPPHIRE, 1.5)
    r.solid(union(r.slab(0, 36, 10, 23, 4), r.oval(0, -96, 9)), GOLD, 6, 1)
    return r


def bow() -> Relief:
    r = Relief(-45)
    limb = [(y, 40 * math.cos(y / 52) + 0.0016 * abs(y) ** 2 * (abs(y) / 95) ** 4 - 6)
            for y in np.linspace(-98, 98, 41)]
    r.flat(r.stroke([(-88, -3), (0, -44), (88, -3)], 1), "e8dcc0")
    r.solid(r.stroke(limb) - 8 + abs(r.x) * 0.05, WOOD, 7, 0.8)
    r.solid(overlap(r.stroke(limb) - 9.5 + abs(r.x) * 0.05, union(abs(abs(r.x) - 22) - 5, 84 - abs(r.x))), GOLD, 5, 1)
    r.solid(r.polygon(both([(0, -30), (11, -44), (11, -70), (0, -58)])), EMERALD, 9, cut=True)
    r.solid(r.slab(0, 6, 2.4, 66), PAPER, 2)
    r.solid(r.polygon(both([(0, 98), (12, 62), (0, 68)])), STEEL, 9, 1, True)
    return r


def staff() -> Relief:
    r = Relief(40)
    r.solid(r.slab(0, -42, 5.5, 70, 5), WOOD, 6, relief=np.sin(r.y * 0.3 + r.x * 0.6))
    r.solid(overlap(r.oval(0, 56, 36), -r.oval(0, 65, 30)), GOLD, 6, 1)
    r.solid(union(r.slab(0, 14, 9, 7, 4), r.slab(0, -4, 8, 3), r.slab(0, -102, 7, 9, 4)), GOLD, 5, 1)
    crystal = r.polygon(both([(0, 104), (17, 68), (0, 36)]))
    r.glow(crystal, "b060ff", 14)
    r.solid(crystal, AMETHYST, 16, 1, True)
    r.glow(r.oval(0, 66, 2), "f0c0ff", 8)
    r.glint(-8, 80, 16)
    return r


def shield() -> Relief:
    r = Relief()
    face = r.blob(both([(0, 84), (0, 84), (30, 66), (68, 66), (68, 66), (70, -6), (42, -58), (0, -86), (0, -86)]))
    r.solid(face, STEEL, 6, 1)
    r.solid(face + 10, NAVY, 2, relief=-abs(r.x) * 0.3)
    rays = [((42 if i % 4 == 0 else 32 if i % 2 == 0 else 17), i * math.pi / 8) for i in range(16)]
    r.solid(r.polygon([(a * math.sin(b), 6 + a * 1.2 * math.cos(b)) for a, b in rays]), GOLD, 14, 1, True)
    r.solid(r.oval(0, 6, 11), SAPPHIRE, 10, 1)
    return r


def wear_helm(r: Relief, y: float) -> None:
    r.solid(r.blob(both([(0, y + 70), (40, y + 62), (54, y + 20), (50, y - 30), (56, y - 56), (56, y - 56),
                         (0, y - 78), (0, y - 78)])), STEEL, 34, 1, relief=-abs(r.x) * 0.25)
    visor = r.polygon(both([(0, y + 4), (42, y + 14), (40, y), (9, y - 12), (7, y - 56), (0, y - 58)]))
    r.solid(union(visor - 5.5, r.polygon(both([(0, y + 80), (7, y + 62), (4, y + 10)]))), GOLD, 4, 1)
    r.flat(visor, "08060f")
    for x in (-36, -27, 27, 36):
        r.flat(r.slab(x, y - 42 + abs(x) * 0.25, 1.8, 8), "10101e")


def helm() -> Relief:
    r = Relief(0, 0.92)
    for s in (-1, 1):
        horn = [(40, 30), (74, 38), (72, 88), (72, 88), (98, 40), (76, 6), (40, 0)]
        r.solid(r.blob([(x * s, y) for x, y in horn]), BONE, 12, relief=np.sin(r.y * 0.5 + abs(r.x) * 0.5) * 0.4)
    wear_helm(r, -6)
    return r


def cuirass() -> Relief:
    r = Relief()
    for y in (-66, -52):
        r.solid(r.blob(both([(0, y + 12), (40, y + 20), (40, y + 20), (50, y), (50, y), (0, y - 20)])), IRON, 6, 1)
    chest = r.blob(both([(0, 40), (20, 48), (24, 70), (24, 70), (54, 60), (52, 6), (37, -38), (37, -38), (0, -50)]))
    r.solid(chest, GOLD, 4, 1)
    r.solid(chest + 4.5, STEEL, 26, 1, relief=-abs(r.x) * 0.3)
    for side in (-1, 1):
        for x, y, size in [(68, 20, 16), (64, 34, 20), (57, 50, 24)]:
            plate = overlap(r.oval(x * side, y, size), y - 6 - (abs(r.x) - x) * 0.45 - r.y)
            r.solid(plate, GOLD, 3, 1)
            r.solid(plate + 3, STEEL, 12, 1)
    r.solid(r.polygon(both([(0, 28), (12, 10), (0, -10)])), RUBY, 10, 1, True)
    return r


def ring() -> Relief:
    r = Relief(22)
    r.solid(abs(r.oval(0, -22, 48, 46)) - 9.5, GOLD, 9, 1)
    r.solid(r.polygon(both([(0, 50), (33, 48), (20, 14), (0, 12)])), GOLD, 7, 1)
    gem = r.polygon(both([(18, 76), (33, 60), (33, 46), (16, 28)]))
    r.glow(gem, "40e090", 10, 0.5)
    r.solid(gem, EMERALD, 13, 1, True)
    r.glint(-17, 66, 20)
    return r


def potion(shades: str, wide: float, tall: float) -> Relief:
    r = Relief(14)
    belly = r.oval(0, tall - 80, wide, tall)
    glass = union(belly, r.slab(0, 34, 15, 26))
    r.glow(belly, shades.split()[2], 10, 0.45)
    r.solid(r.slab(0, 68, 13, 14, 4), WOOD, 8)
    r.flat(glass, ramp(1 + glass / 9, "283050 58709c d0e4ff"), 0.8)
    liquid = overlap(belly + 5, r.y - tall * 0.4 + 22 - r.x * 0.25 + np.sin(r.x / 9) * 1.5)
    r.flat(liquid, ramp(0.85 - np.hypot(r.x - 8, r.y + 48) / 88 + GRAIN * 0.06, shades))
    for x, y, size in [(12, -26, 5), (-10, -44, 3.5), (20, -48, 2.6), (-2, -14, 2.4)]:
        r.flat(abs(r.oval(x, y, size)) - 0.7, "ffffff", 0.55)
    r.flat(overlap(belly + 9, -r.oval(7, tall - 85, wide - 8, tall - 6), r.x + 8, tall - 86 - r.y), "ffffff", 0.8)
    r.solid(union(r.slab(0, 56, 21, 5, 5), r.slab(0, 34, 18, 4, 4)), GOLD, 4, 1)
    return r


def scroll() -> Relief:
    r = Relief(-12)
    r.solid(r.slab(0, 0, 50, 58) + GRAIN * 2, PAPER, 5, 0, relief=np.sin(r.y / 18) * 3)
    for y in (-60, 60):
        r.solid(r.slab(0, y, 72, 6, 6), GOLD, 6, 1)
        r.solid(r.slab(0, y, 57, 13, 4), PAPER, 13, 0.2)
    star = both([(0, 42), (8, 8), (42, 0), (8, -8), (0, -42)])
    seal = union(abs(r.oval(0, 0, 28)) - 1.8, r.polygon(star))
    r.flat(seal, "e04818", 0.35, 6)
    r.flat(seal, "a82410")
    return r


def tome() -> Relief:
    r = Relief(12)
    r.solid(r.slab(5, -8, 56, 70, 6), NAVY)
    r.solid(r.slab(3, -4, 54, 68), PAPER, 2, relief=np.sin(union(r.y, -r.x) * 2.4) * 0.4)
    cover = r.slab(-4, 6, 56, 68, 6)
    r.solid(cover, "0e0620 2a1252 4c2688 7a4cb8 b890e8", 5, 0.2, relief=GRAIN)
    r.solid(overlap(cover - 1, 98 - abs(r.x + 4) - abs(r.y - 6)), GOLD, 4, 1)
    r.flat(abs(cover + 13) - 0.8, "d8a850", 0.8)
    eye = overlap(r.oval(-4, -14, 42), r.oval(-4, 26, 42))
    r.solid(eye, GOLD, 4, 1)
    r.flat(eye + 5, "100820")
    r.burn(r.oval(-4, 6, 14), SAPPHIRE, 14)
    r.flat(r.oval(-4, 6, 3, 11), "080418")
    return r


def lantern() -> Relief:
    r = Relief()
    r.solid(abs(r.oval(0, 70, 15)) - 3.5, GOLD, 3, 1)
    glass = r.polygon(both([(38, 28), (28, -54)]))
    r.glow(glass, "ff9830", 17)
    r.flat(glass, ramp(0.9 - np.hypot(r.x, (r.y + 20) * 0.7) / 44, FLAME))
    r.flat(r.blob([(3, 16), (3, 16), (4, -8), (16, -30), (0, -48), (-15, -30)]), "fffdf0", soft=2.5)
    r.solid(union(*(r.stroke([(a, 28), (a * 0.74, -54)], 3) for a in (-39, -22, 22, 39))), IRON, 3, 1)
    r.solid(r.polygon(both([(9, 60), (20, 44), (48, 32), (48, 25)])), GOLD, 7, 1)
    r.solid(r.polygon(both([(36, -52), (36, -60), (24, -68), (32, -80)])), GOLD, 6, 1)
    return r


def key() -> Relief:
    r = Relief(-135)
    r.solid(union(r.slab(0, 26, 6, 68, 5), overlap(r.slab(18, 70, 16, 17), -r.slab(30, 70, 13, 4.5))), GOLD, 6, 1)
    r.solid(union(*(abs(r.oval(x, y, 16)) - 5 for x, y in [(-21, -56), (21, -56), (0, -82)])), GOLD, 5, 1)
    r.solid(union(r.slab(0, -24, 12, 4, 4), r.slab(0, -13, 9, 3, 3)), GOLD, 4, 1)
    r.solid(r.oval(0, -58, 10), RUBY, 9, 1)
    return r


def crystals() -> Relief:
    r = Relief()
    r.glow(r.oval(0, 0, 26, 50), "40a8ff", 18, 0.7)
    for turn, tall, half in [(-36, 96, 15), (30, 112, 17), (-5, 146, 23), (58, 62, 12)]:
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        shard = both([(0, tall), (half, tall - 1.5 * half), (half * 0.6, 0)])
        shard = [(x * cos + y * sin, y * cos - x * sin - 64) for x, y in shard]
        r.solid(r.polygon(shard), SAPPHIRE, half * 0.6, 1, True)
    r.solid(r.polygon([(-50, -76), (-36, -56), (-10, -50), (14, -58), (36, -54), (52, -76)]), IRON, 10, cut=True)
    r.glint(-20, 54, 20)
    return r


def feather() -> Relief:
    r = Relief(38, 0.94)
    r.x = r.x + (r.y / 100) ** 2 * 16 - 6
    barbs = r.y - abs(r.x) * 1.2
    vane = r.blob(both([(0, 108), (0, 108), (30, 62), (36, 0), (20, -48), (0, -66)]))
    r.glow(vane + 4, "ff6020", 10, 0.65)
    vane = vane + (barbs / 31 % 1) ** 5 * abs(r.x) * 0.4
    r.flat(vane, ramp(0.62 - abs(r.x) / 62 - r.y / 330 + np.sin(barbs * 1.3) * 0.05 - (r.x > 0) * 0.1, FLAME))
    r.solid(r.polygon(both([(0, 84), (3, -60), (1.5, -104)])), PAPER, 3, 1)
    return r


def paint() -> None:
    items = [sword(), axe(), bow(), staff(), shield(), helm(), cuirass(), ring(), potion(RUBY, 54, 52),
             potion(SAPPHIRE, 38, 58), scroll(), tome(), lantern(), key(), crystals(), feather()]
    to_image(sheet([item.rgba() for item in items], 4)).save(ART / "items.png")
    subprocess.run(["pngquant", "--force", "--ext", ".png", "--speed", "1", ART / "items.png"], check=True)


if __name__ == "__main__":
    paint()
