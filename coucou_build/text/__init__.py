"""The catalogues, and numbers and lengths as each language writes them."""

from coucou_build.text.catalogue import TEMPLATES, languages
from coucou_build.text.wording import INCH, Wording

__all__ = ["INCH", "TEMPLATES", "Wording", "languages"]
