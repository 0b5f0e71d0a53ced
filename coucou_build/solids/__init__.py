"""The cadquery models, and their files. Importing any module here loads the CAD kernel."""
