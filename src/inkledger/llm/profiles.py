"""The models that the author has added, and which role each one plays. Kept in `models.toml`."""

import os
from dataclasses import dataclass, field

from pydantic import Field, JsonValue

from inkledger.errors import BadInput
from inkledger.home import Home
from inkledger.llm.address import Address
from inkledger.llm.calls import Role
from inkledger.llm.keys import clean_key, read_key
from inkledger.llm.presets import KnownModel, Preset, Price, Strict, find_preset
from inkledger.settings import load_toml
from inkledger.text.paragraphs import fingerprint

MODELS_FILE = "models.toml"
SMALLEST_WINDOW = 512


class Profile(Strict):
    """What is left unset comes from the provider's preset."""

    provider: str = "custom"
    model: str = ""
    base_url: str = ""
    window: int | None = Field(default=None, ge=SMALLEST_WINDOW, le=100_000_000)
    max_output: int | None = Field(default=None, ge=16, le=1_000_000)
    price: Price | None = None
    first_word_seconds: float | None = Field(default=None, gt=0, le=86_400)
    idle_seconds: float = Field(default=60, gt=0, le=86_400)
    options: dict[str, JsonValue] = Field(default={}, description="Added to each request, such as `temperature`.")


class StoredProfile(Profile):
    key_id: str | None = Field(default=None, pattern="^[0-9a-f]+$")


class Models(Strict):
    roles: dict[Role, str] = {}
    profiles: dict[str, StoredProfile] = {}

    def name_for(self, role: Role) -> str | None:
        """A chat role without a model of its own uses the writer's."""
        return self.roles.get(role) or (None if role == "embedding" else self.roles.get("writer"))


@dataclass(frozen=True)
class Model:
    """A profile with its preset filled in."""

    name: str
    profile: StoredProfile
    given_key: str = field(default="", repr=False)

    @property
    def preset(self) -> Preset:
        return find_preset(self.profile.provider)

    @property
    def is_paste(self) -> bool:
        return self.preset.protocol == "paste"

    @property
    def id(self) -> str:
        """What the provider calls it."""
        return self.profile.model or next(iter(self.preset.models), "")

    @property
    def address(self) -> Address:
        typed = self.profile.base_url or self.preset.base_url
        return Address.parse(typed, versioned=self.preset.protocol == "anthropic")

    @property
    def window(self) -> int:
        return self.profile.window or self.known.window or self.preset.window

    @property
    def price(self) -> Price | None:
        free = Price(input=0, currency="CNY") if self.preset.local or self.is_paste else None
        return self.profile.price or self.known.price or free

    @property
    def first_word_seconds(self) -> float:
        return self.profile.first_word_seconds or (600 if self.preset.local else 120)

    @property
    def traits_key(self) -> str:
        """What has been learnt about a model holds for as long as these stay the same."""
        return fingerprint(self.profile.provider, self.profile.base_url, self.id, str(self.profile.window))

    def api_key(self, home: Home) -> str:
        return self.given_key or (read_key(home, self.profile.key_id) if self.profile.key_id else "")

    @property
    def known(self) -> KnownModel:
        return self.preset.models.get(self.id) or KnownModel()


def load_models(home: Home) -> Models:
    models = load_toml(path := home.path / MODELS_FILE, Models)
    for role, name in models.roles.items():
        if name not in models.profiles:  # or a slip of the pen would quietly spend the writer's money
            raise BadInput(
                "bad_settings",
                f"{path} gives the role {role} to “{name}”, but has no such profile. Correct that line, or delete it.",
                f"{path} 把角色 {role} 交给了“{name}”，但其中没有这个模型。请改正或删除那一行。",
            )
    return models


def model_for(home: Home, role: Role) -> Model | None:
    if role != "embedding" and (model := model_from_environment()):
        return model
    models = load_models(home)
    name = models.name_for(role)
    return Model(name, models.profiles[name]) if name else None


def model_from_environment() -> Model | None:
    base_url, name = (os.environ.get(f"INKLEDGER_{each}", "").strip() for each in ("BASE_URL", "MODEL"))
    if name == "paste":
        return Model("environment", StoredProfile(provider="paste"))
    if base_url:
        profile = StoredProfile(base_url=base_url, model=name or "default", window=window_from_environment())
        return Model("environment", profile, clean_key(os.environ.get("INKLEDGER_API_KEY", "")))
    if name:
        raise BadInput(
            "bad_environment",
            "INKLEDGER_MODEL is set without INKLEDGER_BASE_URL. Set both, or neither.",
            "设置了 INKLEDGER_MODEL 却没有 INKLEDGER_BASE_URL。请同时设置，或都不设置。",
        )
    return None


def window_from_environment() -> int | None:
    given = os.environ.get("INKLEDGER_CONTEXT_WINDOW", "").strip()
    if given and not (given.isdecimal() and int(given) >= SMALLEST_WINDOW and len(given) <= 8):
        raise BadInput(
            "bad_environment",
            f"INKLEDGER_CONTEXT_WINDOW must be a number of tokens, at least {SMALLEST_WINDOW}, such as 32768.",
            f"INKLEDGER_CONTEXT_WINDOW 应为 token 数，不小于 {SMALLEST_WINDOW}，例如 32768。",
        )
    return int(given) if given else None
