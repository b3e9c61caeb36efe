"""How colors look to someone who lacks one kind of cone, and how far apart they then are."""

from itertools import combinations
from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

import numpy as np

# From Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
VISIONS = {
    "usual": np.eye(3),
    "protanopia": np.array(
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ]
    ),
    "deuteranopia": np.array(
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ]
    ),
    "tritanopia": np.array(
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.303900],
        ]
    ),
}
_RGB_TO_XYZ = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
)


def closest_pair(colors, vision):
    """The least difference among colors such as {"R": "#d70000"}, and which two have it."""
    seen = {symbol: _lab(color, vision) for symbol, color in colors.items()}
    return min((difference(seen[a], seen[b]), a + b) for a, b in combinations(seen, 2))


def _lab(color, vision):
    rgb = np.array(list(bytes.fromhex(color.removeprefix("#")))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    xyz = _RGB_TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / _RGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 216 / 24389, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other):
    """CIEDE2000, between two colors in CIELAB. At about 2 a difference can just be noticed."""
    stretch = 1.5 - _vividness((hypot(*one[1:]) + hypot(*other[1:])) / 2) / 2
    (l1, c1, h1), (l2, c2, h2) = (
        (light, hypot(a * stretch, b), degrees(atan2(b, a * stretch)))
        for light, a, b in (one, other)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    off_middle, chroma, hue = (l1 + l2) / 2 - 50, (c1 + c2) / 2, (h1 + turn / 2) % 360
    waves = [(-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.20, 4, -63)]
    weight = 1 + sum(size * cos(radians(times * hue + shift)) for size, times, shift in waves)
    in_light = (l2 - l1) / (1 + 0.015 * off_middle**2 / sqrt(20 + off_middle**2))
    in_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    in_hue = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * weight)
    rotation = -2 * _vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(in_light**2 + in_chroma**2 + in_hue**2 + rotation * in_chroma * in_hue)


def _vividness(chroma):
    return sqrt(chroma**7 / (chroma**7 + 25**7))
