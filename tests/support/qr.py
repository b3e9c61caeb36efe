"""Reading QR codes as a camera would."""

import re

import numpy
import zxingcpp

PIXELS_TO_A_SQUARE = 6


def scan(brightness):
    """The texts of the codes in a grid of values from 0 to 255. Light on dark does not count."""
    squares = numpy.array(brightness, dtype=numpy.uint8)
    picture = squares.repeat(PIXELS_TO_A_SQUARE, axis=0).repeat(PIXELS_TO_A_SQUARE, axis=1)
    found = zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode, try_invert=False)
    return [code.text for code in found]


def scan_rows(rows):
    """As `scan`, for rows of "1" and "0" that have no border."""
    squares = [[0 if square == "1" else 255 for square in row] for row in rows]
    return scan(numpy.pad(squares, 4, constant_values=255))


def scan_terminal(screen, dark):
    """As `scan`, for a pyte screen whose own background is dark or light."""
    paper, ink = (20, 220) if dark else (250, 30)
    rows = []
    for y in range(screen.lines):
        upper, lower = [], []
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            front, back = _brightness(cell.fg, ink), _brightness(cell.bg, paper)
            upper.append(front if cell.data in ("█", "▀") else back)
            lower.append(front if cell.data in ("█", "▄") else back)
        rows += [upper, lower]
    return scan(rows)


def _brightness(color, default):
    if color == "default":
        return default
    if re.fullmatch("[0-9a-f]{6}", color):
        return sum(bytes.fromhex(color)) // 3
    return {"black": 0, "brightblack": 85, "white": 200, "brightwhite": 255}.get(color, 128)
