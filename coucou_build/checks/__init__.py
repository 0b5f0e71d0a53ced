"""Reads files back and measures them. Each check takes bytes and a design, and yields measures."""
