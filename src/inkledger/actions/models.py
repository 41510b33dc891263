"""Choosing, testing and paying for models. A key goes in and never comes out."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import Field, SecretStr

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.errors import BadInput
from inkledger.home import Home
from inkledger.llm import probe, roster
from inkledger.llm.calls import Role
from inkledger.llm.failures import NoModel
from inkledger.llm.local import LocalServer, Weights, local_server
from inkledger.llm.presets import Price, presets
from inkledger.llm.profiles import Model, Profile, load_models, model_from_environment
from inkledger.manuscript.model import Value


class ProviderModel(Value):
    id: str
    embedding: bool
    window: int | None
    price: Price | None


class Provider(Value):
    name: str
    title: str
    protocol: str
    base_url: str
    key_url: str = Field(description="Where to get a key; empty if none is needed.")
    local: bool
    models: list[ProviderModel] = Field(description="The first is the default.")


class SavedModel(Value):
    name: str
    title: str
    profile: Profile
    window: int
    price: Price | None
    has_key: bool


class Roster(Value):
    models: list[SavedModel]
    roles: dict[Role, str] = Field(description="A chat role that is not listed uses the writer's model.")
    environment: str | None = Field(description="The model that environment variables put in every chat role.")
    ready: bool = Field(description="There is a model to write with.")


class ModelForm(Value):
    name: str | None = Field(
        default=None, pattern=r"^\w[\w .:+-]*$", max_length=80, description="Unset: the provider's."
    )
    profile: Profile
    key: SecretStr | None = Field(default=None, description="Unset: the key already stored for the same address.")
    roles: list[Role] = []


class RoleHolder(Value):
    name: str | None = None


class OfferedModels(Value):
    models: list[str]


@action(writes=False)
def list_providers(library: Library) -> list[Provider]:
    """The providers that can be chosen by name."""
    return [
        Provider(
            name=name,
            title=str(preset.title),
            models=[ProviderModel(id=model, **dict(known)) for model, known in preset.models.items()],
            **preset.model_dump(include={"protocol", "base_url", "key_url", "local"}),
        )
        for name, preset in presets().items()
    ]


@action(writes=False)
def list_models(library: Library) -> Roster:
    """The models that have been added, and their roles."""
    models, given = load_models(library.home), model_from_environment()
    return Roster(
        models=[_saved(Model(name, profile)) for name, profile in models.profiles.items()],
        roles=models.roles,
        environment=(given.id or "paste") if given else None,
        ready=library.gateway.configured("writer"),
    )


@action(writes=True)
def add_model(library: Library, form: ModelForm) -> Roster:
    """Save a model, in place of any with the same name. The first one becomes the writer."""
    roster.save_model(library.home, _proposed(library, form), form.roles)
    return list_models(library)


@action(writes=True)
def remove_model(library: Library, name: str) -> Roster:
    """Forget a model, and its key unless another model uses it."""
    roster.remove_model(library.home, name)
    return list_models(library)


@action(writes=True)
def assign_role(library: Library, role: Role, holder: RoleHolder) -> Roster:
    """Give a role to a model, or to none."""
    roster.assign_role(library.home, role, holder.name)
    return list_models(library)


@action(writes=True)
def try_form(library: Library, form: ModelForm) -> probe.Trial:
    """Make one tiny call to a model, which need not be saved."""
    model = _proposed(library, form)
    roster.check_complete(model, form.roles)
    return try_model(library, model, embedding="embedding" in form.roles)


@action(writes=True)
def try_saved(library: Library, name: str | None = None) -> probe.Trial:
    """Make one tiny call to a saved model; by default, the one that writes."""
    models = load_models(library.home)
    model = roster.find_model(models, name) if name else library.gateway.model("writer")
    if model is None:
        raise NoModel
    return try_model(library, model)


@action(writes=False)
def offered_models(library: Library, form: ModelForm) -> OfferedModels:
    """Ask a provider for the names of its models."""
    return OfferedModels(models=asyncio.run(probe.offered_models(library.home, _proposed(library, form))))


@contextmanager
def local_writer(home: Home, weights: str | None, window: int) -> Iterator[LocalServer]:
    """Run llama-server, with its model as the writer for as long as it runs."""
    with local_server(home, Weights.find(weights), window) as server:
        model = roster.proposed_model(home, "llama-server", server.profile, None)
        with roster.standing_in(home, model):
            yield server


def lacks_key(library: Library, form: ModelForm) -> bool:
    try:
        _proposed(library, form)
    except BadInput as error:
        return error.code == "no_key"
    return False


def _proposed(library: Library, form: ModelForm) -> Model:
    key = form.key.get_secret_value() if form.key else None
    return roster.proposed_model(library.home, form.name or form.profile.provider, form.profile, key)


def try_model(library: Library, model: Model, *, embedding: bool = False) -> probe.Trial:
    embedding = embedding or model.known.embedding or load_models(library.home).roles.get("embedding") == model.name
    return asyncio.run(probe.try_model(library.home, library.database, model, embedding=embedding))


def _saved(model: Model) -> SavedModel:
    return SavedModel(
        name=model.name,
        title=str(model.preset.title),
        profile=Profile(**model.profile.model_dump(exclude={"key_id"})),
        window=model.window,
        price=model.price,
        has_key=model.profile.key_id is not None,
    )
