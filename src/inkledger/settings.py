"""The author's preferences for the whole library, kept as TOML in the home folder."""

import tomllib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Annotated, Literal, TypeVar
from zoneinfo import ZoneInfo

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from inkledger.errors import BadInput
from inkledger.home import Home, file_failure, write_file
from inkledger.messages import Language, say

Currency = Literal["CNY", "USD"]
_FILE = "settings.toml"
_Model = TypeVar("_Model", bound=BaseModel)


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)

    language: Language | None = Field(default=None, description="The interface language; unset follows the system.")
    auto_audit: bool = Field(
        default=False, description="Audit the author's own edits once they pause. This costs money."
    )
    audit_pause_seconds: float = Field(default=20, ge=0, le=3600)
    ghost_text: bool = Field(default=False, description="Suggest words at each pause in typing. This costs money.")
    auto_insight: bool = Field(
        default=True,
        description="Make an insight report after every 5 audited chapters, and on drift. This costs money.",
    )
    catch_up_concurrency: int = Field(default=4, ge=1, le=32)
    audits_per_worker: int = Field(default=2, ge=1, le=64, description="At once. One book has at most two.")
    provider_limits: dict[str, Annotated[int, Field(ge=1, le=10_000)]] = Field(
        default={}, description="The most calls at once, from all processes together, by the provider's host."
    )
    currency: Currency = "CNY"
    yuan_per_dollar: float = Field(
        default=7.0, gt=0, le=1000, description="Adds up calls that are priced in both currencies."
    )
    daily_cap: float = Field(
        default=20, ge=0, le=1e9, description="The most to spend in a day, in `currency`; 0 is no cap."
    )
    backup_folder: str | None = Field(
        default=None, pattern=r"^[^\x00-\x1f]*$", max_length=1000, description="Unset: `backups` in the home folder."
    )
    backups_kept: int = Field(default=14, ge=1, le=10_000)
    time_zone: str | None = Field(default=None, description="Such as Asia/Shanghai; unset follows the machine.")

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        try:
            return ZoneInfo(name).key if name else None
        except (LookupError, OSError, ValueError) as error:
            raise ValueError(say("give a zone such as Asia/Shanghai", "请填写时区名，如 Asia/Shanghai")) from error


def load_settings(home: Home) -> Settings:
    return load_toml(home.path / _FILE, Settings)


def editing_settings(home: Home) -> AbstractContextManager[Settings]:
    return editing_toml(home.path / _FILE, Settings)


def update_settings(home: Home, **changes: object) -> Settings:
    with editing_settings(home) as settings:
        for name, value in changes.items():
            setattr(settings, name, value)
    return settings


@contextmanager
def editing_toml(path: Path, model: type[_Model]) -> Iterator[_Model]:
    """Saves what the caller changes. Editors take turns, in any process, so that none undoes another's change."""
    from filelock import FileLock

    try:
        turn = FileLock(path.with_suffix(".lock")).acquire()
    except OSError as error:
        raise file_failure(error, path) from error
    with turn:
        value = load_toml(path, model)
        yield value
        save_toml(path, value)


def load_toml(path: Path, model: type[_Model]) -> _Model:
    """Read a settings file; one that is absent gives the defaults."""
    try:
        return model.model_validate(tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {})
    except (OSError, ValueError) as error:
        cause = describe_invalid(error) if isinstance(error, ValidationError) else str(error)
        raise BadInput(
            "bad_settings",
            f"{path} cannot be read ({cause}). Correct it and save it as UTF-8, or delete it to use the defaults.",
            f"无法读取 {path}（{cause}）。请改正后以 UTF-8 保存，或删除它以恢复默认设置。",
        ) from error


def save_toml(path: Path, value: BaseModel) -> None:
    write_file(path, tomli_w.dumps(value.model_dump(mode="json", exclude_none=True)).encode())


def describe_invalid(error: ValidationError) -> str:
    """Which fields are wrong and why, without their values: a value may be a key."""
    return "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
