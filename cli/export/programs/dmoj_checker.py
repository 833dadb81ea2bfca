"""DMOJ's checker. Like solverd, it lets any white space separate the values.

DMOJ's own comparison would also require the answer's line breaks.
"""

import codecs

WHITE_SPACE_TO_SPACES = bytes.maketrans(b"\t\n\v\f\r", b"     ")


def single_spaced(text: bytes) -> bytes:
    """Unlike split(), this makes no object for each of two million values."""
    text = text.translate(WHITE_SPACE_TO_SPACES).strip()
    while b"  " in text:
        text = text.replace(b"  ", b" ")
    return text


def check(process_output: bytes, judge_output: bytes, **_: object) -> bool:
    if process_output.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        process_output = process_output.decode("utf-16", "replace").encode()
    elif process_output.startswith(codecs.BOM_UTF8):
        process_output = process_output[len(codecs.BOM_UTF8) :]
    return single_spaced(process_output) == single_spaced(judge_output)
