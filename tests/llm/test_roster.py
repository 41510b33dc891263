import os

import keyring
import pytest
from keyring.backend import KeyringBackend

from inkledger.errors import BadInput
from inkledger.llm.presets import presets
from inkledger.llm.profiles import Profile, load_models, model_for
from inkledger.llm.roster import assign_role, proposed_model, remove_model, save_model, standing_in


def add(home, name, key=None, roles=(), **fields):
    save_model(home, proposed_model(home, name, Profile(**{"provider": "deepseek"} | fields), key), roles)


@pytest.fixture
def ring():
    class Ring(KeyringBackend):
        priority = 1
        held = {}

        def get_password(self, service, username):
            return self.held.get(username)

        def set_password(self, service, username, password):
            self.held[username] = password

        def delete_password(self, service, username):
            del self.held[username]

    before = keyring.get_keyring()
    keyring.set_keyring(Ring())
    yield Ring.held
    keyring.set_keyring(before)


def test_a_key_goes_to_the_keyring_is_replaced_and_leaves_with_its_last_model(home, ring):
    add(home, "first", "sk-old")
    add(home, "first", "sk-new")
    add(home, "second", model="deepseek-v4-pro", roles=["auditor"])
    assert (list(ring.values()), (home.path / "keys").exists()) == (["sk-new"], False)
    remove_model(home, "first")
    assert model_for(home, "auditor").api_key(home) == "sk-new"
    remove_model(home, "second")
    assert (ring, load_models(home).roles) == ({}, {})


@pytest.mark.skipif(os.name == "nt", reason="Windows has a keyring, and no file modes")
def test_without_a_keyring_the_key_is_in_a_file_for_its_owner_alone(home):
    add(home, "first", "sk-one")
    assert [file.stat().st_mode & 0o777 for file in (home.path / "keys").iterdir()] == [0o600]


def test_a_stored_key_never_follows_a_model_to_another_address(home):
    add(home, "first", "sk-one")
    add(home, "first", base_url="https://elsewhere.example")
    assert model_for(home, "writer").api_key(home) == ""


def test_only_the_first_model_of_its_kind_takes_a_role_unasked(home):
    add(home, "vectors", "sk-one", provider="openai", model="text-embedding-3-small")
    add(home, "first", "sk-one")
    add(home, "second", provider="paste")
    assert load_models(home).roles == {"embedding": "vectors", "writer": "first"}
    assign_role(home, "auditor", "second")
    assert model_for(home, "auditor").is_paste
    assign_role(home, "auditor", None)
    assert model_for(home, "auditor").name == "first"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "no_key"),
        ({"key": "密钥"}, "bad_key"),
        ({"provider": "nobody"}, "unknown_provider"),
        ({"provider": "custom"}, "no_base_url"),
        ({"provider": "ollama"}, "no_model_name"),
        ({"provider": "paste", "roles": ["embedding"]}, "no_embeddings"),
    ],
)
def test_an_incomplete_model_is_refused(home, fields, code):
    with pytest.raises(BadInput) as refusal:
        add(home, "first", **fields)
    assert (refusal.value.code, load_models(home).profiles) == (code, {})


@pytest.mark.parametrize("name", [name for name, preset in presets().items() if preset.base_url])
def test_each_preset_is_local_or_is_secure_with_a_default_model_and_dated_prices(home, name):
    preset = presets()[name]
    model = proposed_model(home, name, Profile(provider=name), "sk-one")
    assert (model.address.root, model.address.nearby) == (preset.base_url, preset.local)
    assert preset.local or (preset.base_url.startswith("https://") and preset.key_url and model.id)
    assert all(known.price.as_of for known in preset.models.values() if known.price)


def test_a_key_that_the_keyring_refuses_with_an_error_of_its_own_is_kept_in_a_file(home, ring, monkeypatch):
    def refuse(*_):
        raise type("error", (Exception,), {})(1783, "CredWrite", "The stub received bad data")

    monkeypatch.setattr(keyring.get_keyring(), "set_password", refuse)
    add(home, "first", "k" * 2000)
    assert (ring, model_for(home, "writer").api_key(home)) == ({}, "k" * 2000)


def test_a_role_given_to_a_mistyped_name_does_not_fall_to_the_writer(home):
    add(home, "dear", "sk-1")
    add(home, "cheap", roles=["auditor"])
    file = home.path / "models.toml"
    file.write_text(file.read_text("utf-8").replace('auditor = "cheap"', 'auditor = "chaep"'), "utf-8")
    with pytest.raises(BadInput, match=r"auditor.*chaep"):
        model_for(home, "auditor")


def test_a_writer_removed_while_another_stands_in_does_not_come_back(home):
    add(home, "first", "sk-1")
    with standing_in(home, proposed_model(home, "local", Profile(provider="paste"), None)):
        remove_model(home, "first")
    assert model_for(home, "writer") is None
