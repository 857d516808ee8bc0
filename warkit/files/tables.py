"""Rows of text from a file as people really save it: any separator, encoding or line end."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from ..engine.errors import WarkitError

MAX_BYTES = 5_000_000
_HEADER_ROWS = 60  # A header lower than this is not looked for.
_NO_SEPARATOR = "\x1f"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

Row: TypeAlias = tuple[int, list[str]]  # Its number as a spreadsheet shows it, and its cells.


@dataclass(frozen=True)
class Table:
    """`rows` are those below the header, or all of them if `columns` found none."""

    rows: list[Row]
    columns: dict[str, int]
    width: int
    separator: str | None

    def cell(self, cells: list[str], name: str) -> str:
        column = self.columns.get(name, len(cells))
        return cells[column] if column < len(cells) else ""


def read_bytes(path: Path) -> bytes:
    """A little more than the limit at most, which `read_table` then refuses."""
    if not path.is_file():
        raise WarkitError(f"There is no file at {path.absolute()}. Check its name and its folder.")
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise WarkitError(f"It cannot be opened: {error.strerror}. Close it and retry.") from error


def read_table(data: bytes, key: str, names: Collection[str]) -> Table:
    """The header is the row that has a `key` column and most of the other `names`."""
    if len(data) > MAX_BYTES:
        raise WarkitError("The file is over 5 MB. Copy just the rows that you need to a new one.")
    if data.startswith(b"PK\x03\x04"):
        from .workbooks import read_sheets

        sheets = [_under_header(rows, key, names, None) for rows in read_sheets(data)]
        return max(sheets, key=lambda sheet: (bool(sheet.columns), bool(sheet.rows)))

    text = _decode(data)
    if declared := re.match(r'"?sep=(.)"?\s*\n', text):
        text = "\n" + text[declared.end() :]
    top = "\n".join(text.split("\n", _HEADER_ROWS)[:_HEADER_ROWS])
    trials = [_under_header(_split(top, each), key, names, each) for each in "\t;,|"]
    best = max(trials, key=lambda trial: (len(trial.columns), trial.width))
    if best.width > 1 and best.separator:
        return _under_header(_split(text, best.separator), key, names, best.separator)

    # One column: a comma is part of the number. Only a comma-separated file would quote it.
    separator = "," if re.search(r'"[^"\n]*,[^"\n]*"', text) else None
    lines = re.sub(r"(?m)^[,;\t]+(?=[^\d,;\t]|$)|(?<![,;\t])[,;\t]+ *$", "", text)
    return _under_header(_split(lines, _NO_SEPARATOR), key, names, separator)


def _decode(data: bytes) -> str:
    encoding = next((name for bom, name in _BYTE_ORDER_MARKS.items() if data.startswith(bom)), None)
    if encoding is None and b"\0" in data[:200]:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        # Bare carriage returns are the mark of Excel's "CSV (Macintosh)".
        is_mac = b"\r" in data and b"\n" not in data
        text = data.decode("mac-roman" if is_mac else "cp1252", errors="replace")
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")) or re.search("[\0-\x08]", text):
        raise WarkitError("It is not a table that warkit can read. Save it as CSV or as .xlsx.")
    # Macs may save an accent apart from its letter.
    return unicodedata.normalize("NFC", re.sub(r"\r*\n|\r", "\n", text)).translate(_INVISIBLE)


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, [_as_typed(cell) for cell in cells]
    except csv.Error as error:
        raise WarkitError(
            f"Row {reader.line_num} is far too long. Look for a quotation mark that is not closed."
        ) from error


def _as_typed(cell: str) -> str:
    """Without the wrapping that keeps a spreadsheet from changing it: ="1/2"."""
    wrapped = re.fullmatch(r'="(.*)"', cell.strip())
    return (wrapped[1] if wrapped else cell).strip()


def _under_header(
    all_rows: Iterator[Row], key: str, names: Collection[str], separator: str | None
) -> Table:
    def columns_of(cells: list[str]) -> dict[str, int]:
        heads = [re.sub(r"[\s_-]+", "_", cell.lower().strip(" :*")) for cell in cells]
        spellings = [(name, each) for name in names for each in (f"{name}s", name)]
        found = {name: heads.index(each) for name, each in spellings if each in heads}
        return found if key in found else {}

    rows = [row for row in all_rows if any(row[1])]
    headers = [(columns_of(cells), index) for index, (_, cells) in enumerate(rows[:_HEADER_ROWS])]
    # A title such as "Cards" can look like a header, so of equals the exact spelling wins.
    columns, index = max(
        headers,
        key=lambda each: (len(each[0]), key in map(str.lower, rows[each[1]][1])),
        default=({}, 0),
    )
    if not columns:
        return Table(rows, {}, 0, separator)
    header = rows[index][1]
    return Table(
        [row for row in rows[index + 1 :] if row[1] != header], columns, len(header), separator
    )
