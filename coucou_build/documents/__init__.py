"""The PDFs, the machine files and the cut list. Each is a function from a design to bytes."""
