import json

from tests.recorded import as_seen_from_outside, game
from tests.servers import QUICK_EUCHRE, euchre, refused


def review(tmp_path, content, *options):
    (path := tmp_path / "Friday’s game.egn").write_bytes(content)
    return euchre(tmp_path / "data", "review", path, *options, command=QUICK_EUCHRE)


def test_it_grades_all_four_players_and_needs_no_database(tmp_path):
    hands = game(4, most=3)
    file = as_seen_from_outside(hands)
    file["deals"].append("packed")
    file["metadata"]["players"][1] = "Bob\x1b[2J"
    content = json.dumps(file).encode("utf-16")
    result = json.loads(review(tmp_path, content, "--json").stdout)
    final = hands[-1].board.score.after(hands[-1].board.result)
    assert (result["deals"], result["scored"], result["final"]) == (4, 3, [final.ns, final.ew])
    assert [one["name"] for one in result["players"]] == ["Ann", "Bob[2J", "Cy", "Dee"]
    assert all(0 <= one["accuracy"] <= 100 for one in result["players"])
    assert result["problems"] == [
        "Deal 4 is left out: it is packed, and we read only deals that are written out."
    ]
    text = review(tmp_path, content).stdout
    assert all(f"{one['name']}: accuracy {one['accuracy']};" in text for one in result["players"])
    assert all(words in text for words in ("Deal 3 of 4.", "Better: ", result["problems"][0]))
    assert not (tmp_path / "data").exists()


def test_a_file_that_cannot_be_read_exits_with_the_cause(tmp_path):
    refused(review(tmp_path, b"PK\x03\x04", "--json"), "not Euchre Game Notation")
    refused(euchre(tmp_path, "review", tmp_path / "missing.egn"), "No such file")
