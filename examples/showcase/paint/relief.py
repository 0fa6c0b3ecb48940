"""Paints small pictures as lit reliefs. Shapes are signed distances on a square from -100 to 100, with y up."""
import math

import numpy as np

from tools import Field, Point, blur, light, mix, noise, ramp, rgb, smooth

SIDE = 256
PIXEL = 200 / SIDE
GRAIN = noise(3, (SIDE, SIDE), 14, 14, 4)

# From shadow to highlight.
STEEL = "141a2c 39486a 7f93b4 c9d8ea ffffff"
IRON = "0c0d16 23263a 474d68 7d86a3 c4cce0"
GOLD = "2e1408 7a4212 cf8f2c f8d470 fffbe0"
WOOD = "1c0e0a 3f2214 6b3f20 996334 c9945a"
LEATHER = "1a0a0c 451c18 7a3a24 a8603a d89a64"
PAPER = "4a3020 9a7848 d6b884 f3e2b8 fffaf0"
BONE = "3a3448 8a8094 cfc6c8 f4eee6 ffffff"
RUBY = "24040e 7a0c24 d42a3c ff7a66 ffe0c8"
SAPPHIRE = "060c30 12308c 2a74e0 70ccff e8ffff"
EMERALD = "04180f 0c4c34 22985a 7ee08c eeffd0"
AMETHYST = "14062c 44168a 8a3ee0 d08cff fff0ff"
FLAME = "a01808 f05810 ffa428 ffe27a ffffff"
NAVY = "070a1c 141f48 28407c 4668a8 86a8d8"


def shift(field: Field, pixels: int, axis: int) -> Field:
    return field.take(np.arange(SIDE) - pixels, axis, mode="clip")


class Relief:
    def __init__(self, turn: float = 0, zoom: float = 1) -> None:
        down, across = (np.mgrid[:SIDE, :SIDE] + 0.5) * PIXEL - 100
        cos, sin = math.cos(math.radians(turn)) / zoom, math.sin(math.radians(turn)) / zoom
        self.x, self.y = across * cos + down * sin, across * sin - down * cos
        self.colour, self.alpha = np.zeros((SIDE, SIDE, 3)), np.zeros((SIDE, SIDE))  # Premultiplied.

    def oval(self, x: float, y: float, wide: float, tall: float = 0) -> Field:
        tall = tall or wide
        return (np.hypot((self.x - x) / wide, (self.y - y) / tall) - 1) * min(wide, tall)

    def slab(self, x: float, y: float, wide: float, tall: float, radius: float = 2) -> Field:
        a, b = abs(self.x - x) - wide + radius, abs(self.y - y) - tall + radius
        return np.hypot(a.clip(0), b.clip(0)) + np.maximum(a, b).clip(None, 0) - radius

    def stroke(self, points: list[Point], half: float = 0) -> Field:
        nearest = np.full_like(self.x, 1e9)
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            x, y, dx, dy = self.x - ax, self.y - ay, bx - ax, by - ay
            t = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)).clip(0, 1)
            nearest = np.minimum(nearest, np.hypot(x - t * dx, y - t * dy))
        return nearest - half

    def polygon(self, points: list[Point]) -> Field:
        within = np.zeros(self.x.shape, bool)
        for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]):
            within ^= ((ay > self.y) != (by > self.y)) & (self.x < ax + (self.y - ay) * (bx - ax) / (by - ay + 1e-9))
        return self.stroke(points + points[:1]) * np.where(within, -1, 1)

    def blob(self, points: list[Point]) -> Field:
        """A polygon with its corners rounded away, but for those that are given twice."""
        for _ in range(3):
            points = [(ax + (bx - ax) * t, ay + (by - ay) * t)
                      for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]) for t in (0.25, 0.75)]
        return self.polygon(points)

    def flat(self, shape: Field, colour: Field, opacity: Field = 1, soft: float = PIXEL * 0.7) -> None:
        cover = smooth(soft, -soft, shape) * opacity
        self.colour = mix(self.colour, rgb(colour) if isinstance(colour, str) else colour, cover)
        self.alpha += (1 - self.alpha) * cover

    def solid(self, shape: Field, shades: str, bevel: float = 5, shine: float = 0.5, cut: bool = False,
              relief: Field = 0) -> None:
        """Lays a shape on top, with a contact shadow. Its edge is rounded, or if `cut` is faceted."""
        shadow = blur(shift(shift(smooth(2, 0, shape), 4, 0), 2, 1), 4)
        self.colour *= (1 - 0.6 * shadow)[..., None]
        self.flat(shape - 1.1, ramp(shape * 0, shades), 0.85)
        rise = (-shape / bevel).clip(0, 1)
        height = (rise if cut else 1 - (1 - rise) ** 2) * bevel * 0.8 + relief + GRAIN * 0.45 * (1.1 - shine)
        for axis in (0, 1) * (1 if cut else 2 + int(bevel)):
            height = (height + shift(height, 1, axis) + shift(height, -1, axis)) / 3
        down, across = np.gradient(height, PIXEL)
        length = np.sqrt(across ** 2 + down ** 2 + 1)
        lit = (0.52 * across + 0.62 * down + 0.58) / length
        fall = np.add.outer(np.linspace(0.13, -0.13, SIDE), np.linspace(0.06, -0.06, SIDE))
        tone = 0.2 + 0.47 * lit + fall + shine * 0.4 * smooth(0.82, 1, lit) + GRAIN * 0.03
        bounce = smooth(0.35, 0.85, (-0.85 * across - 0.3 * down) / length)
        self.flat(shape, (ramp(tone, shades) + light(bounce * 0.3, "7088e8")).clip(0, 1))

    def glow(self, shape: Field, code: str, reach: float, strength: float = 0.8) -> None:
        amount = np.exp(-shape.clip(0) / reach) * strength * smooth(99, 80, np.hypot(self.x, self.y))
        self.colour = 1 - (1 - self.colour) * (1 - light(amount, code))
        self.alpha += (1 - self.alpha) * amount

    def burn(self, shape: Field, shades: str, depth: float) -> None:
        self.glow(shape, shades.split()[2], 9, 0.7)
        self.flat(shape, ramp(0.2 - shape / depth + GRAIN * 0.1, shades))

    def glint(self, x: float, y: float, size: float) -> None:
        self.glow(self.oval(x, y, 1), "ffffff", size / 4, 0.6)
        self.flat((np.sqrt(abs(self.x - x)) + np.sqrt(abs(self.y - y)) - math.sqrt(size)) * 3, "ffffff")

    def rgba(self) -> Field:
        alpha = self.alpha + (1 - self.alpha) * blur(shift(self.alpha, 6, 0), 5) * 0.55
        return np.dstack([self.colour / alpha.clip(1e-4)[..., None], alpha])


def both(half: list[Point]) -> list[Point]:
    """A right half, from the top down, with its mirror image."""
    return half + [(-x, y) for x, y in half[::-1]]


def union(*shapes: Field) -> Field:
    return np.minimum.reduce(shapes)


def overlap(*shapes: Field) -> Field:
    return np.maximum.reduce(shapes)


def sheet(pictures: list[Field], columns: int) -> Field:
    return np.vstack([np.hstack(pictures[i:i + columns]) for i in range(0, len(pictures), columns)])
