import json
import subprocess
import sys

import pytest

from table.coach import principles
from table.formats.position import write_position
from tests.formats.test_position import POSITION
from tests.hands import played
from tests.servers import EUCHRE, environment, euchre

LINE = json.dumps(POSITION)


def answers(folder, text, *flags):
    run = euchre(folder, "advise", *flags, stdin=text)
    assert (run.returncode, run.stderr) == (0, "")
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("level", ["beginner", "casual", "expert"])
def test_it_explains_an_answer_at_any_level(tmp_path, level):
    (answer,) = answers(tmp_path, LINE, "--level", level, "--explain")
    assert sorted(answer["legal"]) == sorted(answer["values"]) == ["play JD", "play JH"]
    assert answer["action"] in answer["legal"]
    assert answer["reason"].endswith(".")


def test_the_coach_names_its_runner_up_and_principle_and_repeats_itself(tmp_path):
    example = principles.BY_NAME["win-cheaply"].example
    line = json.dumps(write_position(example.view))
    forced = json.dumps(
        write_position(played("order,discard 9C", S="JH JD AH KH QH", E="9C").to_act)
    )
    answer, again, no_choice = answers(tmp_path, f"{line}\n{line}\n{forced}", "--coach")
    assert answer == again
    assert answer["action"] == example.move
    assert answer["runner_up"] in set(answer["legal"]) - {example.move}
    of_the_coach = {"runner_up", "close", "principle", "euchre_chances"}
    assert set(answer) == {"action", "legal", "reason", "values", *of_the_coach}
    assert answer["principle"] in principles.BY_NAME
    assert no_choice["runner_up"] is no_choice["principle"] is None


def test_a_bad_line_gets_an_error_and_the_next_is_read(tmp_path):
    found = answers(tmp_path, f"\ufeff{LINE}\r\n\r\n  \nnonsense\n{LINE}{' ' * 200_000}\n{LINE}")
    assert [list(one) for one in found] == [
        ["action", "legal"],
        ["error"],
        ["error"],
        ["action", "legal"],
    ]
    assert "64 KB" in found[2]["error"]
    assert found[0] == found[3]


@pytest.mark.parametrize(
    ("data", "key"),
    [(LINE.encode("utf-16"), "action"), (b"\xff\x00{", "error")],
    ids=["utf-16", "binary"],
)
def test_other_encodings(tmp_path, data, key):
    run = subprocess.run([*EUCHRE, "advise"], input=data, capture_output=True, check=True)
    assert key in json.loads(run.stdout)


def test_it_answers_at_once_without_django_or_a_data_folder(tmp_path):
    script = "import sys, euchresite.cli as e; e.main(['advise']); print('django' in sys.modules)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", script], env=environment(tmp_path / "data"), **pipes
    ) as run:
        print(LINE, file=run.stdin, flush=True)
        assert "action" in json.loads(run.stdout.readline())
        assert run.communicate()[0] == "False\n"
    assert not (tmp_path / "data").exists()


def test_the_arena_finds_a_level_even_with_itself(tmp_path):
    hands = euchre(tmp_path, "arena", "casual", "casual", "--pairs", 20).stdout
    games = euchre(tmp_path, "arena", "casual", "casual", "--pairs", 5, "--games", 5).stdout
    assert hands == "casual nets +0.000 ± 0.000 points a hand against casual (95%, 20 pairs)\n"
    assert games.startswith("casual wins 50.0% ± 0.0 of games to 5")
