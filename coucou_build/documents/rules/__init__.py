"""The rules on one page, and the rulebook."""
