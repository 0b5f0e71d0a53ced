"""The aids that carry the drawing onto the wood: tiles, tick strips and stencils."""
