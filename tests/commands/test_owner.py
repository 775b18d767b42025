import csv
import io

import pytest

from tests.servers import euchre, refused
from tests.visitors import WebVisitor


def test_feedback_is_printed_once_oldest_first_and_stays_text(server):
    visitor = WebVisitor(server.url)
    for message in ("=SUM(A1)", 'Red\x1b[31m, "quoted"\nsecond line ♥'):
        visitor.say(message)
    server.kill()
    assert "2 unread messages" in server.start().greeting
    printed = euchre(server.folder, "feedback").stdout
    assert printed.index("=SUM(A1)") < printed.index('Red\\x1b[31m, "quoted"\n    second line ♥')
    assert euchre(server.folder, "feedback").stdout == "No unread messages.\n"
    rows = csv.DictReader(io.StringIO(euchre(server.folder, "feedback", "--all", "--csv").stdout))
    assert [row["message"] for row in rows] == [
        "'=SUM(A1)",
        'Red\\x1b[31m, "quoted"\nsecond line ♥',
    ]


@pytest.mark.parametrize("command", ["feedback", "prune", "backup copy", "manage dumpdata"])
def test_a_mistyped_data_folder_is_named_and_not_made(tmp_path, command):
    refused(euchre(tmp_path / "typo", *command.split()), f"no database at {tmp_path / 'typo'}")
    assert not (tmp_path / "typo").exists()


def test_pruning_says_what_it_deleted(tmp_path):
    euchre(tmp_path, "manage", "migrate")
    assert "Deleted 0 expired sessions" in euchre(tmp_path, "prune").stdout
