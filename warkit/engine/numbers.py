"""A number together with its spelling: 1/2, 0.50 and 50% are one value written three ways."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

MINUS = "−"

Form = Literal["whole", "decimal", "fraction", "percent", "expression"]


@dataclass(frozen=True)
class Number:
    """`wholes`, `top` and `bottom` are a fraction's parts as written, without its sign."""

    text: str
    value: Fraction
    form: Form
    wholes: int = 0
    top: int = 0
    bottom: int = 1

    @property
    def places(self) -> int:
        """How many digits are written after the point."""
        return len(self.text.partition(".")[2]) if self.form == "decimal" else 0


def fraction(top: int, bottom: int, wholes: int = 0, negative: bool = False) -> Number:
    size = wholes + Fraction(top, bottom)
    text = f"{wholes} {top}/{bottom}" if wholes else f"{top}/{bottom}"
    if negative and size:
        return Number(MINUS + text, -size, "fraction", wholes, top, bottom)
    return Number(text, size, "fraction", wholes, top, bottom)


def over(value: Fraction, bottom: int) -> Number:
    """The value as a fraction with this denominator, which its own must divide."""
    return fraction(int(abs(value) * bottom), bottom, negative=value < 0)


def places_needed(value: Fraction) -> int | None:
    """The length of the value's decimal, or None if that never ends."""
    bottom = value.denominator
    return next((n for n in range(bottom.bit_length()) if 10**n % bottom == 0), None)


def decimal(value: Fraction, places: int = 0) -> Number:
    """The value, whose decimal must end, with at least this many places."""
    needed = places_needed(value)
    assert needed is not None
    places = max(places, needed)
    digits = str(int(abs(value) * 10**places)).zfill(places + 1)
    text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    return Number(MINUS * (value < 0) + text, value, "decimal" if places else "whole")


def whole(value: int) -> Number:
    return decimal(Fraction(value))


def plainest(value: Fraction, *, as_fraction: bool = False) -> Number:
    if value.denominator > 1 and (as_fraction or places_needed(value) is None):
        return over(value, value.denominator)
    return decimal(value)
