#!/usr/bin/env python3
"""Paint the pictures that the example scenes use: examples/art/shapes.png and dusk.png."""
import math
import struct
import zlib
from pathlib import Path
from typing import Callable

ART = Path(__file__).resolve().parent.parent / "examples" / "art"
CELL = 128

Colour = tuple[float, float, float]
Shape = Callable[[float, float], float]  # Alpha at a point, in texels from the cell's centre, with y up.


def clamp(value: float) -> float:
    return max(0.0, min(1.0, value))


def inside(distance: float) -> float:
    return clamp(0.5 - distance)


def rounded(x: float, y: float, half: float, radius: float) -> float:
    across, up = abs(x) - half + radius, abs(y) - half + radius
    return math.hypot(max(across, 0), max(up, 0)) + min(max(across, up), 0) - radius


def polygon(x: float, y: float, corners: list[tuple[float, float]]) -> float:
    """The signed distance to a polygon's outline."""
    nearest, within = math.inf, False
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1]):
        t = clamp(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2))
        nearest = min(nearest, math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay)))
        within ^= (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
    return -nearest if within else nearest


STAR = [(r * math.sin(i * math.pi / 5), r * math.cos(i * math.pi / 5) - 4) for i, r in enumerate([50, 23] * 5)]
BOLT = [(12.0, 52.0), (-32.0, -8.0), (-4.0, -8.0), (-12.0, -52.0), (32.0, 10.0), (4.0, 10.0)]
GEM = [(-26.0, 38.0), (26.0, 38.0), (48.0, 10.0), (0.0, -46.0), (-48.0, 10.0)]

# Two rows of four, white, for tinting.
SHAPES: list[Shape] = [
    lambda x, y: inside(rounded(x, y, 62, 28)),
    lambda x, y: inside(abs(rounded(x, y, 62, 28) + 1.5) - 1.5),
    lambda x, y: clamp(0.5 - rounded(x, y, 34, 26) / 56) ** 2,
    lambda x, y: inside(math.hypot(x, y) - 62),
    lambda x, y: inside(abs(math.hypot(x, y) - 57) - 5),
    lambda x, y: inside(polygon(x, y, STAR) - 4),
    lambda x, y: inside(polygon(x, y, BOLT) - 3),
    lambda x, y: inside(polygon(x, y, GEM) - 3) * (1 - 0.45 * inside(abs(y - 10) - 2)),
]


def shapes(x: int, y: int) -> tuple[int, ...]:
    shape = SHAPES[y // CELL * 4 + x // CELL]
    return 255, 255, 255, round(255 * shape(x % CELL + 0.5 - CELL / 2, CELL / 2 - y % CELL - 0.5))


def mix(a: Colour, b: Colour, t: float) -> Colour:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t


def dusk(x: int, y: int) -> tuple[int, ...]:
    sky = mix(mix((22, 24, 62), (112, 58, 118), clamp(y / 250)), (250, 150, 104), clamp((y - 200) / 230))
    colour = mix(sky, (255, 228, 178), inside(math.hypot(x - 600, y - 372) - 62))
    for ridge, shade in enumerate([(128, 62, 108), (72, 42, 92), (36, 28, 66)]):
        waves = sum(math.sin(x * 0.006 * k + 2.4 * ridge * k + k * k) * 34 / k for k in (1, 2.3, 4.9))
        colour = mix(colour, shade, inside(450 + 70 * ridge + waves - y))
    return (*(round(channel) for channel in colour), 255)


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def paint(name: str, width: int, height: int, texel: Callable[[int, int], tuple[int, ...]]) -> None:
    rows = b"".join(b"\0" + bytes(channel for x in range(width) for channel in texel(x, y)) for y in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(rows, 9))
    (ART / name).write_bytes(b"\x89PNG\r\n\x1a\n" + header + body + chunk(b"IEND", b""))


if __name__ == "__main__":
    paint("shapes.png", 4 * CELL, 2 * CELL, shapes)
    paint("dusk.png", 1280, 720, dusk)
