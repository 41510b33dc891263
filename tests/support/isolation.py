"""Keeping a run away from the developer's own library, model and keyring."""

import os

from inkledger.messages import use_language


def isolate(home, monkeypatch):
    for name in [name for name in os.environ if name.startswith("INKLEDGER_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("INKLEDGER_HOME", str(home))
    monkeypatch.setenv("INKLEDGER_LANGUAGE", "en")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    use_language(None)
