"""The names of kinds and states, as an author who reads Chinese sees and types them."""

from inkledger.messages import interface_language

_AUDITS = {
    "none": "-",
    "unaudited": "未审",
    "queued": "排队中",
    "running": "审稿中",
    "waiting": "等待粘贴",
    "paused": "已暂停",
    "failed": "失败",
    "audited": "已审",
}


def shown(name: str, section: str = "choices") -> str:
    """In the bible file's words. One that it lacks stays as it is."""
    if interface_language() != "zh":
        return name
    from inkledger.exchange.bible_fields import vocabulary

    return vocabulary()[section].get(name, [name])[0]


def audit_state(name: str) -> str:
    return _AUDITS[name] if interface_language() == "zh" else name


def as_meant(typed: str) -> str:
    """So that `--kind 人物` is `--kind character`."""
    if typed.isascii():
        return typed
    from inkledger.exchange.bible_fields import meaning_of

    return meaning_of("kinds", typed) or meaning_of("choices", typed) or typed
