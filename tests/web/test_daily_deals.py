import subprocess
import sys
from collections import Counter
from datetime import date, timedelta

import pytest

from table.engine import STANDARD_DECK
from table.web.daily import deals
from tests.servers import ROOT, environment

DAY = date(2027, 1, 31)
# The deals may never change. Par may, but only with the expert's weights or its search.
PINNED = """\
N KD KS QS JD KC QD JC AH QH 9H TS TC 9S TH 9C KH QC AS JS 9D AD TD JH AC 1
E TS 9H QH 9S QC JD AC KC KH QD TH 9C AD KD 9D AS JS TC JH JC QS KS TD AH -1
S TS 9C 9H QH JD QC KC AS QS KS JH KH JS TC QD TH JC AD KD AC AH 9S 9D TD 1
W QD 9D JC KS QS AH JD 9C JS KH KD KC TS AC TD QC TC 9H 9S TH AS QH JH AD 2
N JC QC QS 9S KS AC JD KD JH TH TS AH QD 9D AD KH 9C 9H KC TD AS TC JS QH 2
"""
LISTING = f"""
import datetime
from table.web.daily import deals
for number in range(1, deals.HANDS + 1):
    deal = deals.deal({DAY!r}, number)
    print(deal.dealer, deal.text, deals.par(deal))
"""


@pytest.mark.full_strength
def test_a_days_deals_and_par_are_pinned_and_the_same_in_every_process(tmp_path, capsys):
    exec(LISTING)
    assert capsys.readouterr().out == PINNED
    for hash_seed, zone in (("1", "Pacific/Kiritimati"), ("2", "America/Los_Angeles")):
        env = environment(tmp_path, PYTHONHASHSEED=hash_seed, TZ=zone)
        listed = subprocess.check_output([sys.executable, "-c", LISTING], cwd=ROOT, env=env)
        assert listed.decode() == PINNED


def test_no_deal_comes_twice_and_no_card_is_favoured():
    days = [DAY + timedelta(days=later) for later in range(960)]
    dealt = [deals.deal(day, number) for day in days for number in range(1, 6)]
    assert len({deal.text for deal in dealt}) == len(dealt)
    upcards = Counter(deal.upcard for deal in dealt)
    assert all(
        150 < upcards[card] < 250 for card in STANDARD_DECK.cards
    )  # 200 each, give or take 14
