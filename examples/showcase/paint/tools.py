"""What all the pictures are painted with: colours, noise and blur, on arrays of floats."""
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageFilter

ART = Path(__file__).resolve().parent.parent / "art"

Field = Any  # A number or a colour for each pixel, or one for all.
Point = tuple[float, float]


def rgb(code: str) -> Field:
    return np.array([int(code[i:i + 2], 16) / 255 for i in (0, 2, 4)], np.float32)


def ramp(t: Field, codes: str) -> Field:
    """Colours spread evenly from t = 0 to 1."""
    stops = np.array([rgb(code) for code in codes.split()])
    table = np.stack([np.interp(np.linspace(0, len(stops) - 1, 1024), range(len(stops)), c) for c in stops.T], -1)
    return table.astype(np.float32)[(np.clip(t, 0, 1) * 1023).astype(int)]


def smooth(start: Field, end: Field, value: Field) -> Field:
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def mix(under: Field, over: Field, share: Field) -> Field:
    return under + (over - under) * share[..., None].astype(np.float32)


def light(amount: Field, code: str) -> Field:
    return amount[..., None].astype(np.float32) * rgb(code)


def resize(field: Field, width: int, height: int) -> Field:
    return np.asarray(Image.fromarray(field.astype(np.float32)).resize((width, height), Image.BICUBIC))


def noise(seed: int, shape: tuple[int, int], across: int, down: int, octaves: int = 5, ridged: bool = False) -> Field:
    """From about -1 to 1, with so many of its largest cells across and down."""
    dice = np.random.default_rng(seed)
    total = np.zeros(shape, np.float32)
    for octave in range(octaves):
        cells = resize(dice.uniform(-1, 1, (down << octave, across << octave)), shape[1], shape[0])
        total += (0.5 - 1.6 * abs(cells) if ridged else cells) * 0.7 * 0.52 ** octave
    return total


def to_image(field: Field) -> Any:
    return Image.fromarray((np.clip(field, 0, 1) * 255 + 0.5).astype(np.uint8))


def from_image(image: Any) -> Field:
    return np.asarray(image, np.float32) / 255


def blur(field: Field, pixels: float) -> Field:
    return from_image(to_image(field).filter(ImageFilter.GaussianBlur(pixels)))
