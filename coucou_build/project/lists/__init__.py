"""A stock list, as a spreadsheet saves it or as it is pasted."""

from coucou_build.project.lists.reading import MOST_BYTES, StockList, read_list

__all__ = ["MOST_BYTES", "StockList", "read_list"]
