"""The pawns: their shape, and each way of making them."""
