import csv
import io
import re
import unicodedata

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from table.formats.spreadsheet import write_csv

SEPARATORS = ",;\t |:"


def written(*cells):
    write_csv(file := io.StringIO(newline=""), [cells])
    return file.getvalue()


@given(st.text(f"{SEPARATORS}=+-@\uff1d\"'\r\n\u00a0\u200b1a"))
@example("fine;=1+1;x")
@example("fine\t=2+2")
@example("fine\n=2+2")
def test_no_way_of_splitting_it_gives_a_formula(text):
    for separator in SEPARATORS:
        for cell in re.split(f"[{separator}\r\n]", written("day", text)):
            bare = unicodedata.normalize("NFKC", cell).strip().lstrip('"\u200b')
            assert not re.match("[=+@-].", bare, re.DOTALL)


@pytest.mark.parametrize(
    "text", ["Well-played, 2 + 2 = 4 - or so", "ann@example.org", 'A "loner";\nfine ♥']
)
def test_ordinary_text_is_left_as_it_was(text):
    assert list(csv.reader(io.StringIO(written(text), newline=""))) == [[text]]


def test_a_number_stays_a_number():
    assert written(-3, "-3") == "-3,'-3\r\n"
