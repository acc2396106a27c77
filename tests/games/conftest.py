import gettext

import pytest

from solitario.engine.variants import VARIANTS
from solitario.narration import catalogue
from tests.games import forty_thieves, golf

OUTSIDERS = [forty_thieves.FortyThieves, golf.BareGolf]
KINDS = [rules for variant in (*VARIANTS.values(), *OUTSIDERS) for rules in variant.kinds()]


class OutsidersWords(gettext.NullTranslations):
    def gettext(self, message):
        return (forty_thieves.WORDS | golf.WORDS).get(message, message)


@pytest.fixture(params=KINDS, ids=str)
def rules(request, monkeypatch):
    """Every registered game under every choice of options, and those from outside the package."""
    if request.param.variant not in VARIANTS:
        monkeypatch.setitem(VARIANTS, request.param.variant, type(request.param))
        monkeypatch.setattr(catalogue._translations("en"), "_fallback", OutsidersWords())
    return request.param
