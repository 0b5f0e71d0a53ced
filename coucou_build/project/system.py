"""The language and paper that suit this computer, for a project that names neither."""

import locale
import os
import re
import sys

from coucou_build.text import languages

SYSTEM_KEYS = ("lang", "paper")
# Those that Unicode's locale data gives US Letter.
_LETTER_COUNTRIES = (
    *("US", "CA", "MX", "PR", "PH"),
    *("BZ", "CR", "GT", "NI", "PA", "SV"),
    *("CL", "CO", "VE"),
)


def system_defaults() -> dict[str, str]:
    language = re.split("[_.@-]", _locale("LC_MESSAGES"))[0].lower()
    country = re.search("[_-]([A-Z]{2})", _locale("LC_PAPER"))
    return {
        "lang": language if language in languages() else "en",
        "paper": "Letter" if country and country[1] in _LETTER_COUNTRIES else "A4",
    }


def _locale(category: str) -> str:
    for variable in ("LC_ALL", category, "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.setlocale(locale.LC_CTYPE)  # only asks; `getlocale` takes C.UTF-8 for en_US
