"""A stock list, as a spreadsheet saves it or as it is pasted."""

from coucou_build.project.lists.reading import StockList, read_list

__all__ = ["StockList", "read_list"]
