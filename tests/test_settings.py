import pytest

from inkledger.errors import BadInput
from inkledger.settings import Settings, load_settings, update_settings


def test_settings_start_as_the_defaults_and_survive_saving(home):
    assert load_settings(home) == Settings()
    changes = {"language": "zh", "daily_cap": 0, "backup_folder": "D:\\网盘\\new"}
    update_settings(home, **changes)
    assert load_settings(home) == Settings(**changes)


def test_a_file_saved_by_notepad_is_read(home):
    (home.path / "settings.toml").write_bytes(b"\xef\xbb\xbfauto_audit = true\r\n")
    assert load_settings(home).auto_audit


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"daily_cap = -1", "daily_cap"),
        (b"daily_cap = nan", "daily_cap"),
        (b'api_key = "sk-secret"', "api_key"),
        (b'backup_folder = "a\\u0000b"', "backup_folder"),
        (b"daily_cap =", "Invalid value"),
        ('backup_folder = "网盘"'.encode("gbk"), "UTF-8"),
    ],
)
def test_a_bad_file_is_named_with_its_fault_and_without_its_values(home, content, cause):
    (home.path / "settings.toml").write_bytes(content)
    with pytest.raises(BadInput, match=rf"settings\.toml.*{cause}") as refusal:
        load_settings(home)
    assert "sk-secret" not in str(refusal.value)
