"""Adding, assigning and removing the author's models."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from filelock import FileLock

from inkledger.errors import BadInput, NotFound
from inkledger.home import Home
from inkledger.llm.calls import Role
from inkledger.llm.keys import clean_key, forget_key, store_key
from inkledger.llm.profiles import MODELS_FILE, Model, Models, Profile, StoredProfile, load_models
from inkledger.settings import save_toml


def find_model(models: Models, name: str) -> Model:
    if name not in models.profiles:
        raise NotFound(
            "no_such_model",
            f"No model is called “{name}”. `inkledger model list` shows those that have been added.",
            f"没有名为“{name}”的模型。`inkledger model list` 可列出已添加的模型。",
        )
    return Model(name, models.profiles[name])


def proposed_model(home: Home, name: str, profile: Profile, key: str | None) -> Model:
    """A model that is not saved yet. Without a `key` it takes one already stored for that very address."""
    model = Model(name, StoredProfile(**profile.model_dump()), clean_key(key or ""))
    if model.is_paste:
        return Model(name, model.profile)
    if not (profile.base_url or model.preset.base_url):
        raise BadInput("no_base_url", "Give the server's address (--base-url).", "请填写服务的接口地址（--base-url）。")
    address = model.address
    if not model.given_key:
        stored = sorted(load_models(home).profiles.items(), key=lambda entry: entry[0] != name)
        known = (each.key_id for other, each in stored if each.key_id and Model(other, each).address == address)
        model = Model(name, model.profile.model_copy(update={"key_id": next(known, None)}))
    if model.preset.key_url and not (profile.base_url or model.given_key or model.profile.key_id):
        raise BadInput(
            "no_key",
            f"{model.preset.title.en} needs an API key. Get one at {model.preset.key_url}",
            f"{model.preset.title.zh} 需要 API 密钥，可在 {model.preset.key_url} 获取。",
        )
    return model


def check_complete(model: Model, roles: Sequence[Role]) -> None:
    if not (model.id or model.is_paste):
        raise BadInput(
            "no_model_name",
            "Say which of the provider's models to use (--model). `inkledger model available` lists them.",
            "请指定要用服务商的哪个模型（--model）。`inkledger model available` 可列出它们。",
        )
    _check_roles(model, roles)


def save_model(home: Home, model: Model, roles: Sequence[Role] = ()) -> None:
    """Without `roles`, it takes the part of writer (or of embedder, if it is one) unless another has it."""
    check_complete(model, roles)
    with _editing(home) as models:
        key_id = store_key(home, model.given_key) if model.given_key else model.profile.key_id
        models.profiles[model.name] = model.profile.model_copy(update={"key_id": key_id, "model": model.id})
        natural: Role = "embedding" if model.known.embedding else "writer"
        if not roles and not models.name_for(natural) and models.roles.get("embedding") != model.name:
            roles = [natural]
        models.roles.update(dict.fromkeys(roles, model.name))


def assign_role(home: Home, role: Role, name: str | None) -> None:
    """With no `name`, a chat role goes back to the writer's model."""
    with _editing(home) as models:
        if name is None:
            models.roles.pop(role, None)
        else:
            _check_roles(find_model(models, name), [role])
            models.roles[role] = name


def remove_model(home: Home, name: str) -> None:
    with _editing(home) as models:
        _drop(models, find_model(models, name).name)


@contextmanager
def standing_in(home: Home, model: Model) -> Iterator[None]:
    """Make `model` the writer for a while. The one before comes back, unless the author has chosen another since."""
    before = load_models(home).roles.get("writer")
    save_model(home, model, ["writer"])
    try:
        yield
    finally:
        with _editing(home) as models:
            if before and before in models.profiles and models.roles.get("writer") == model.name:
                models.roles["writer"] = before
            _drop(models, model.name)


def _drop(models: Models, name: str) -> None:
    models.profiles.pop(name, None)
    for role in [role for role, holder in models.roles.items() if holder == name]:
        del models.roles[role]


@contextmanager
def _editing(home: Home) -> Iterator[Models]:
    """Saves the changes, then forgets each key that no model uses any more."""
    with FileLock(home.path / "models.lock"):
        models = load_models(home)
        keys_before = _key_ids(models)
        yield models
        save_toml(home.path / MODELS_FILE, models)
        for key_id in keys_before - _key_ids(models):
            forget_key(home, key_id)


def _key_ids(models: Models) -> set[str]:
    return {profile.key_id for profile in models.profiles.values() if profile.key_id}


def _check_roles(model: Model, roles: Sequence[Role]) -> None:
    if "embedding" in roles and model.preset.protocol != "openai":
        raise BadInput(
            "no_embeddings",
            f"{model.preset.title.en} cannot make embeddings. Use an OpenAI-compatible provider for that role.",
            f"{model.preset.title.zh} 不能生成向量。请为这个角色选择 OpenAI 兼容的服务商。",
        )
