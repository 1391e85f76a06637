"""The routes that make sheets to print."""

from typing import Any

from wordladder.web.routes import WorkerRoute
from wordladder.web.sheets import editing, orders, preview
from wordladder.web.sheets.controls import CONTROLS
from wordladder.web.sheets.sheet import CHOICES, required_sheet

ROUTES: dict[str, WorkerRoute[Any]] = {
    "sheet": WorkerRoute(("sheet", *CHOICES), editing.read_choices, editing.choose, CONTROLS),
    "sheet/edit": WorkerRoute(editing.EDIT_FIELDS, editing.read_edit, editing.edit, CONTROLS),
    "sheet.pdf": WorkerRoute(("sheet",), required_sheet, preview.pdf, CONTROLS),
    "worksheet": WorkerRoute(orders.FIELDS, orders.read_order, orders.preview, CONTROLS),
    "worksheet.pdf": WorkerRoute(orders.FIELDS, orders.read_order, orders.pdf, CONTROLS),
}
