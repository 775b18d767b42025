import pytest

from euchresite import StartError, environment
from tests.servers import Server, euchre, refused
from tests.visitors import WebVisitor

PUBLIC = {
    "EUCHRE_SECRET_KEY": "a-key-for-these-tests-alone-0123456789-abcdefghijklmnop",
    "EUCHRE_HOSTS": "localhost",
    "EUCHRE_HTTPS": "1",
    "EUCHRE_TRUSTED_PROXY": "127.0.0.1",
}


def test_a_public_site_passes_the_deployment_check(tmp_path):
    run = euchre(tmp_path, "manage", "check", "--deploy", "--fail-level=WARNING", **PUBLIC)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_wrong_value_stops_the_start_with_its_name(tmp_path):
    run = euchre(tmp_path, "--no-browser", "--port", 0, **PUBLIC | {"EUCHRE_HTTPS": "maybe"})
    refused(run, "EUCHRE_HTTPS")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, "") for name in PUBLIC),
        ("EUCHRE_SECRET_KEY", "short"),
        ("EUCHRE_HOSTS", "https://localhost"),
        ("EUCHRE_HOSTS", "localhost:443"),
        ("EUCHRE_HOSTS", "*"),
        ("EUCHRE_TRUSTED_PROXY", "nginx"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/euchre"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/euchre"),
        ("DATABASE_URL", "hunter2"),
    ],
)
def test_each_wrong_or_missing_value_is_named(tmp_path, monkeypatch, name, value):
    for item in (PUBLIC | {name: value}).items():
        monkeypatch.setenv(*item)
    with pytest.raises(StartError, match=name) as error:
        _ = environment.site(), environment.secret_key(tmp_path), environment.database(tmp_path)
    assert "hunter2" not in str(error.value)


def test_values_may_be_typed_loosely(monkeypatch):
    loose = {
        "EUCHRE_HOSTS": " Localhost, .example.org ",
        "EUCHRE_HTTPS": "True",
        "EUCHRE_TRUSTED_PROXY": "None",
    }
    for item in (PUBLIC | loose).items():
        monkeypatch.setenv(*item)
    assert environment.site() == (("localhost", ".example.org"), True, (), "")


@pytest.mark.parametrize("asked", [False, True])
def test_hsts_preload_is_sent_only_when_asked_for(new_folder, asked):
    wish = {"EUCHRE_HSTS_PRELOAD": "1"} if asked else {}
    with Server(new_folder(), **PUBLIC | wish) as server:
        headers = {"Host": "localhost", "X-Forwarded-Proto": "https"}
        page = WebVisitor(server.url).send("GET", "/", None, headers)
    assert ("preload" in page.headers["Strict-Transport-Security"]) == asked
