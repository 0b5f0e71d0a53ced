"""The files in `stencils/`."""
