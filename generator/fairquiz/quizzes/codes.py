"""Codes for papers and questions."""

from collections.abc import Container

from fairquiz.items.random_streams import RandomStream

# No look-alikes such as 5 and S. With a letter first and no vowels, a code is never a word, and
# a spreadsheet cannot take it for a number or a date.
_LETTERS = "CDFHJKMNPQRTVWX"
_CHARACTERS = _LETTERS + "2346789"


def new_code(rng: RandomStream, taken: Container[str], prefix: str = "") -> str:
    while True:
        code = prefix + rng.pick(_LETTERS) + "".join([rng.pick(_CHARACTERS) for _ in range(5)])
        if code not in taken:
            return code
