"""The cells of an .xlsx workbook, as its number formats show them."""

import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ..engine.errors import WarkitError
from ..engine.numbers import decimal, fraction, over

_MAX_UNPACKED = 50_000_000
_MAX_ROWS, _MAX_COLUMNS = 20_000, 100


class NumberCell(str):
    """A cell that held a number, so its point is certainly a decimal point."""

    __slots__ = ()


class SpoiltCell(str):
    """A cell that cannot be trusted. Its text says why, should anyone need that cell."""

    __slots__ = ()


def read_sheets(data: bytes) -> list[Iterator[tuple[int, list[str]]]]:
    """The rows of each sheet that is not hidden, the one that was open first."""
    import openpyxl  # Slow to import, and most decks are not workbooks.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                raise WarkitError("The workbook is too large. Copy the cards to a new one.")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and charts, not about cells.
            results, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            shown = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
            shown.sort(key=lambda sheet: sheet is not results.active)
            return [iter(list(_rows(sheet, formulas[sheet.title]))) for sheet in shown] or [
                iter([])
            ]
    except WarkitError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file.
        raise WarkitError(
            "It is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV."
        ) from error


def _rows(results: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # Some programs record a size that is too small.
    both = zip(*(s.iter_rows(max_col=_MAX_COLUMNS) for s in (results, formulas)), strict=True)
    for number, (row, typed) in enumerate(both, start=1):
        cells = [_shown(cell, source) for cell, source in zip(row, typed, strict=True)]
        if any(cells):
            if number > _MAX_ROWS:
                raise WarkitError(f"Row {number} is too far down. Use {_MAX_ROWS:,} rows at most.")
            yield number, cells


def _shown(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        if source.data_type == "f" and cell.data_type not in ("s", "str"):
            return SpoiltCell("Its formula has no saved result. Open the workbook and save it.")
        return ""
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return unicodedata.normalize("NFC", str(value)).strip()
    # Only the layout of the digits matters, not colours, currency, padding or quoted words.
    layout = re.sub(r'\[.*?\]|".*?"|[_*].|\\', "", cell.number_format or "").split(";")[0]
    held = Fraction(f"{value:.15g}")
    text, worth = _formatted(held, layout)
    if abs(worth - held) > abs(held) / 10**12:
        return SpoiltCell(
            f"The cell shows {text} but holds {value}. "
            "Type the number that you mean, or make the cell show all of it."
        )
    return NumberCell(text)


def _formatted(value: Fraction, layout: str) -> tuple[str, Fraction]:
    """The text that the layout gives, and what that text is worth."""
    if parts := re.search(r"([#0] +)?[?#0]+ */ *([1-9]\d*|[?#0]+)", layout):
        fixed = parts[2][0] in "123456789"
        bottom = (
            int(parts[2]) if fixed else value.limit_denominator(10 ** len(parts[2]) - 1).denominator
        )
        wholes, top = divmod(round(abs(value) * bottom), bottom)
        if top == 0:
            number = decimal(Fraction(round(value)))
        elif parts[1]:
            number = fraction(top, bottom, wholes, negative=value < 0)
        else:
            number = fraction(wholes * bottom + top, bottom, negative=value < 0)
        return number.text, number.value

    if "0" not in layout or "E" in layout.upper():
        # A formula such as =1/3 leaves a decimal that was cut off.
        near = value.limit_denominator(1000)
        is_cut_off = decimal(value).places > 11 and abs(near - value) < abs(value) / 10**13
        return (
            (over(near, near.denominator).text, near)
            if is_cut_off
            else (decimal(value).text, value)
        )

    scale = 100 if "%" in layout else 1
    places = re.search(r"\.(0*)([#?]*)", layout)
    least, most = (len(places[1]), len(places[1] + places[2])) if places else (0, 0)
    number = decimal(round(value * scale, most), least)
    return number.text + "%" * (scale > 1), number.value / scale
