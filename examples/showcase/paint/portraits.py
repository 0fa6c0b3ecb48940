"""The sheet of portraits, three to a row, in the order of scenes/theme.gesso.yaml."""
import numpy as np

from items import wear_helm
from relief import BONE, EMERALD, FLAME, GOLD, GRAIN, IRON, NAVY, RUBY, SAPPHIRE, STEEL, Relief, both, overlap, sheet
from tools import ART, Field, ramp, to_image

FAIR = "4a2024 a05c4c dc9c7c f6caa4 fff0dc"
BROWN = "24100e 5c3020 96583a c08458 ecbc90"
TEAL = "04141c 0c3644 186470 38989a 8cd4c4"
COPPER = "280808 701c0c bc4818 ec8434 ffd08c"
PLUM = "10061e 2c1450 542c88 8458b8 c4a0ec"


def sitter(backdrop: str, cloth: str) -> Relief:
    r = Relief()
    r.flat(r.x * 0 - 9, ramp(np.hypot(r.x + 20, r.y - 30) / 130 + GRAIN * 0.06, backdrop))
    r.solid(r.blob(both([(0, -36), (40, -52), (88, -70), (104, -150)])), cloth, 26, 0.1,
            relief=np.sin(r.x / 7 + GRAIN) * 1.2)
    return r


def face(r: Relief, skin: str, iris: str, brows: str) -> None:
    r.solid(r.slab(0, -48, 15, 26, 12), skin, 12, 0)
    head = r.blob(both([(0, 56), (36, 48), (42, 4), (33, -28), (7, -52)]))
    nose = np.exp(-(r.x / 5) ** 2 - ((r.y + 14) / np.where(r.y > -14, 11, 3.5)) ** 2) * 3.6
    r.solid(head, skin, 20, 0.1, relief=nose - GRAIN * 0.45)
    for s in (-1, 1):
        r.flat(r.oval(23 * s, -15, 6, 4), "e05850", 0.25, 7)
        eye = r.blob([(8 * s, 1), (8 * s, 1), (13 * s, 10), (23 * s, 10), (29 * s, 5), (29 * s, 5), (20 * s, -3)])
        r.flat(np.roll(eye, -2, 0) - 1, "24101a")
        r.flat(eye, ramp(r.y / 9, "f4ece8 b098a4"))
        r.flat(overlap(eye, r.oval(18 * s, 5, 6.4)), ramp(0.6 - r.y / 16, iris))
        r.flat(overlap(eye, r.oval(18 * s, 5, 3.2)), "100810")
        r.flat(overlap(eye - 1.4, -np.roll(eye, 3, 0), 2.5 - r.y), "24101a")
        r.flat(r.oval(18 * s - 2, 6.3, 1.3), "ffffff")
        r.flat(r.blob([(7 * s, 15), (7 * s, 19), (23 * s, 22), (33 * s, 16), (33 * s, 16), (22 * s, 18)]), brows)
    r.flat(r.oval(0, -30, 7.5, 3.4), "c4484c", 0.7, 1.2)
    r.flat(r.stroke([(-10, -27), (-4, -29.2), (4, -29.2), (11, -26)], 0.7), "58202a")


def hood(r: Relief, cloth: str) -> None:
    outer = r.blob(both([(0, 96), (0, 96), (52, 68), (72, 0), (66, -48), (0, -86), (0, -86)]))
    opening = r.blob(both([(0, 60), (0, 60), (36, 40), (52, -6), (36, -48), (0, -70), (0, -70)]))
    r.solid(overlap(outer, -opening), cloth, 12, 0.1, relief=np.sin(opening / 3 + GRAIN) * 0.7)
    r.solid(abs(opening) - 1.6, GOLD, 2, 1)
    r.solid(r.oval(0, -76, 9), GOLD, 8, 1)


def ranger() -> Relief:
    r = sitter("ffc078 c85a50 38204c", TEAL)
    r.flat(r.oval(0, -4, 54, 68), "1c0a10")
    face(r, FAIR, EMERALD, "702410")
    for lock in ([(10, 62), (-34, 50), (-54, 0), (-38, -40), (-14, -68), (-14, -68), (-36, -16), (-30, 18), (2, 30)],
                 [(4, 60), (38, 46), (54, 0), (38, -40), (18, -62), (18, -62), (38, -10), (32, 18), (14, 32)],
                 [(22, 58), (-16, 54), (-36, 12), (-36, 12), (4, 24)],
                 [(20, 56), (-2, 42), (-3, 16), (-3, 16), (20, 32)]):
        hair = r.blob(list(lock))
        r.solid(hair, COPPER, 8, relief=np.sin(hair * 1.5) * 0.35)
    hood(r, TEAL)
    return r


def knight() -> Relief:
    r = sitter("a8c8f0 40609c 141c40", IRON)
    r.solid(r.blob([(-8, 50), (-14, 92), (40, 104), (84, 60), (78, 6), (78, 6), (52, 56)]), RUBY, 14, 0.2,
            relief=np.sin(np.hypot(r.x - 30, r.y - 30) * 0.9) * 0.5)
    for s in (-1, 1):
        r.solid(r.oval(74 * s, -88, 40, 34), STEEL, 22, 1)
    wear_helm(r, -2)
    return r


def wizard() -> Relief:
    r = sitter("90e8e0 307c94 102040", PLUM)
    r.solid(r.oval(0, -12, 52, 56), BONE, 14, 0, relief=np.sin(r.x) * 0.4)
    face(r, BROWN, SAPPHIRE, "f0ecec")
    strands = np.sin(r.x * 60 / (r.y + 150) * 1.6 + GRAIN * 2) * 0.6
    r.solid(r.blob(both([(0, -38), (24, -28), (42, -4), (42, -4), (44, -50), (0, -112), (0, -112)])), BONE, 14, 0,
            relief=strands)
    for s in (-1, 1):
        r.solid(r.blob([(0, -18), (20 * s, -18), (38 * s, -44), (38 * s, -44), (0, -30)]), BONE, 6, 0)
    r.solid(r.blob([(-90, 22), (-90, 22), (-30, 56), (40, 58), (90, 30), (90, 30), (0, 20)]), PLUM, 8, 0.1)
    r.solid(r.blob([(-42, 44), (-42, 44), (-16, 104), (50, 112), (22, 88), (42, 46), (42, 46), (0, 36)]), PLUM, 20, 0.1)
    r.solid(r.stroke([(-39, 48), (-14, 43), (14, 43), (39, 50)], 4.5), GOLD, 4, 1)
    return r


def fox() -> Relief:
    r = sitter("d0e890 4c9058 0e2c30", NAVY)
    for s in (-1, 1):
        ear = r.blob([(10 * s, 36), (30 * s, 70), (60 * s, 88), (60 * s, 88), (64 * s, 44), (46 * s, 10)])
        r.solid(ear, COPPER, 8, 0)
        r.flat(ear + 10, "38141c", soft=3)
    fur = np.sin(np.arctan2(r.y + 30, r.x) * 44 + GRAIN * 5)
    head = r.blob(both([(0, 52), (44, 44), (58, 6), (76, -18), (76, -18), (36, -42), (0, -66)])) + fur * 0.7
    r.solid(head, COPPER, 24, 0, relief=fur * 0.16)
    for s in (-1, 1):
        r.solid(overlap(head, r.oval(44 * s, -44, 40, 38) + fur * 0.7), BONE, 9, 0)
        eye = r.blob([(13 * s, 0), (13 * s, 0), (22 * s, 16), (42 * s, 16), (42 * s, 16), (32 * s, 0)])
        r.flat(eye - 2.2, "1c0808")
        r.flat(eye, "ffd048")
        r.flat(r.oval(26 * s, 8, 2.6, 6.5), "1c0808")
    r.solid(r.blob(both([(0, -40), (14, -40), (6, -56)])), IRON, 6, 1)
    return r


def wraith() -> Relief:
    r = sitter("c890f0 583098 140c30", NAVY)
    r.flat(r.oval(0, -4, 56, 70), "06040e")
    r.solid(r.blob(both([(0, 48), (34, 40), (38, -4), (20, -38), (0, -58), (0, -58)])), BONE, 18, 0.8,
            relief=-abs(r.x) * 0.3)
    for s in (-1, 1):
        eye = r.blob([(6 * s, -2), (6 * s, -2), (16 * s, 12), (32 * s, 14), (32 * s, 14), (24 * s, -4)])
        r.flat(r.stroke([(20 * s, 0), (17 * s, -20), (11 * s, -34)], 1.6), "a02040")
        r.flat(eye - 2, "080418")
        r.burn(r.oval(19 * s, 5, 4), SAPPHIRE, 4)
    r.solid(r.polygon(both([(0, 40), (6, 29), (0, 18)])), RUBY, 6, 1, True)
    hood(r, NAVY)
    return r


def owl() -> Relief:
    r = sitter("ffe0a0 b87840 381c28", EMERALD)
    plumage = abs(np.sin(r.x / 4 + np.floor(r.y / 8) * 1.57)) * (r.y / 8 % 1)
    r.solid(r.blob(both([(0, 54), (34, 58), (66, 82), (66, 82), (60, 40), (74, -10), (52, -56), (0, -74)])), BROWN, 22,
            0, relief=plumage * 0.9)
    for s in (-1, 1):
        r.solid(r.oval(29 * s, 0, 32, 36), BONE, 8, 0, relief=np.sin(np.arctan2(r.y, r.x - 27 * s) * 26) * 0.35)
    for s in (-1, 1):
        r.flat(r.oval(27 * s, 4, 18), "180c0c")
        r.flat(r.oval(27 * s, 4, 15), ramp(0.5 - r.y / 44, FLAME))
        r.flat(r.oval(27 * s, 4, 8.5), "0c0608")
        r.flat(r.oval(27 * s - 5, 9, 3), "ffffff")
        r.solid(r.blob([(0, 6), (0, 6), (24 * s, 36), (62 * s, 42), (62 * s, 42), (30 * s, 20)]), BROWN, 6, 0)
    r.solid(r.blob(both([(0, 4), (12, -10), (0, -38), (0, -38)])), GOLD, 9, 1)
    return r


def by_lantern_light(r: Relief) -> Field:
    return r.colour * ramp(np.hypot(r.x + 36, r.y - 16) / 170, "fff8ec f8e8dc a498c0 585888") * 1.1


def paint() -> None:
    faces = [by_lantern_light(paint_one()) for paint_one in (ranger, knight, wizard, fox, wraith, owl)]
    to_image(sheet(faces, 3)).save(ART / "portraits.jpg", quality=90, subsampling=0, optimize=True)


if __name__ == "__main__":
    paint()
