"""Excel workbooks: each sheet that is not hidden is read as tab-separated text."""

import csv
import io
import warnings

from wordladder.errors import BadWordList
from wordladder.words.collector import Collector
from wordladder.words.reader.decoding import TextFile
from wordladder.words.reader.plain import PlainText
from wordladder.words.reader.source import require_within_limit


def read_workbook(data: bytes, collector: Collector, kind: str | None, column: str | None) -> None:
    sheets = {name: text for name, text in _sheets(data).items() if text.strip()}
    collector.tally("sheets", list(sheets) if len(sheets) > 1 else [])
    named = {name for name, text in sheets.items() if column and column.lower() in text.lower()}
    for name in (name for name in sheets if name in named or not named):
        pieces = TextFile(name, "utf-8", sheets[name].encode(errors="replace")).pieces()
        PlainText(collector, kind, column, sheet=True, separator="\t").read(next(pieces), pieces)


def _sheets(data: bytes) -> dict[str, str]:
    try:
        from openpyxl import load_workbook
    except ImportError:
        raise BadWordList("a workbook needs the library openpyxl; install that") from None
    sheets = {}
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and other things not read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # Some programs state them wrongly.
                writer = csv.writer(text := io.StringIO(), delimiter="\t")
                for row in sheet.iter_rows(values_only=True):
                    # Excel makes truth values of the words true and false.
                    writer.writerow(str(v).lower() if type(v) is bool else v for v in row)
                    require_within_limit(text.tell())
                sheets[sheet.title] = text.getvalue()
    except BadWordList:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise.
        raise BadWordList("the workbook is damaged; save it again") from None
    return sheets
