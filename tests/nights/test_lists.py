"""A list of names reads the same however it was typed or pasted."""

import pytest

from table.nights.lists import read_names

FOUR = ["Ann Lee", "Bob", "Zoë O’Neil", "李明"]


@pytest.mark.parametrize(
    "text",
    [
        "{}\n{}\n{}\n{}",
        "\ufeff\r\n {} \r\n\r\n{}\r\n\t\r\n{}\r\n{}\r\n\r\n",
        "{}\r{}\r{}\r{}",
        "{}, {},{} , {},",
        "{}, {}, {} and {}",
        "{}, {}, {}, and {}",
        "{}; {}; {}; {}",
        "{}\t{}\t\t{}\t{}",
        "{},\n{},\n{},\n{}",
        "{}\t{}, {}\n{}",
        "1. {}\n2) {}\n#3 {}\n4 - {}",
        "1.{}\n(2) {}\n3: {}\n10 {}",
        "1. {}, 2. {}, 3. {}, 4. {}",
        "- {}\n* {}\n• {}\n– {}",
        "1\t{}\n2\t{}\n3\t{}\n4\t{}",
        '"{}"\n"{}","{}"\n"{}"',
        "Name\n{}\n{}\n{}\n{}",
        "PLAYERS:\n{}\n{}\n{}\n{}",
        "Players: {}, {}, {}, {}",
        "Name, {}, {}, {}, {}",
        "Friday Euchre\n\nNames\n{}\n{}\n{}\n{}",
        "#\tName\tPaid\n1\t{}\tyes\n2\t{}\tno\n3\t{}\t\n4\t{}\tyes",
        "St Mary’s\nFriday, 7 pm\nName;Paid\n{};yes\n{};no\n{};\n{};yes",
        "Player name,Email\n{},a@example.org\n{},\n{},z@example.org\n{},l@example.org",
        "{}\tann@example.org\n{} <bob@example.org>\n{}\t+44 20 7946 0000\n{} (555) 010-0199",
    ],
)
def test_these_are_all_the_same_four(text):
    assert read_names(text.format(*FOUR)) == FOUR


@pytest.mark.parametrize(
    "heading", ["First name\tLast name", "First\tSurname", "first_name\tlast_name"]
)
def test_first_names_and_surnames_are_joined(heading):
    assert read_names(f"{heading}\nAnn\tLee\nBob\t\n") == ["Ann Lee", "Bob"]
    assert read_names("Surname,Name\nLee,Ann") == ["Ann Lee"]


@pytest.mark.parametrize(
    "names",
    [
        ["Player 1", "Player 2"],
        ["1", "2", "3", "4"],
        ["=1+1", "-Ann", "@home", "+Bob", "<b>Cy</b>"],
        ["Andy", "Sandy Anderson", "Ann & Bob", "Mary-Jo", "J. R.", "Ann", "Ann"],
        ["Nameless Ned", "Listra"],
    ],
)
def test_these_are_left_as_they_are(names):
    assert read_names("\n".join(names)) == names


def test_a_comma_within_quotes_is_part_of_the_name():
    assert read_names('"Lee, Ann"\nBob') == ["Lee, Ann", "Bob"]


def test_couples_are_split_only_for_fixed_pairs():
    text = "1. Ann & Bob\n2. Cy and Di\nEd/Flo\nGus + Hal\nIvy\tJo"
    assert " ".join(read_names(text, in_couples=True)) == "Ann Bob Cy Di Ed Flo Gus Hal Ivy Jo"
    assert len(read_names(text, in_couples=True)) == 10


@pytest.mark.parametrize("text", ["", " \n\t\n", ",,,", "Name", "Players:", '"'])
def test_a_list_may_have_no_names(text):
    assert read_names(text) == []
