"""Reading QR codes as a camera would."""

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
