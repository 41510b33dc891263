"""Commands for choosing and testing models."""

import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from inkledger.cli import spending
from inkledger.cli.asking import can_ask, piped_secret
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, progress, show
from inkledger.cli.tables import table
from inkledger.errors import BadInput, ServiceFailure
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library
    from inkledger.actions.models import ModelForm, Roster
    from inkledger.llm.probe import Trial

commands = typer.Typer(
    name="model", help=say("Add, test and assign models; see what they cost.", "添加、测试、分配模型，查看用量。")
)
commands.add_typer(spending.commands)


def _in_lower_case(name: str) -> str:
    return name.lower()


Role = Literal["writer", "auditor", "assistant", "embedding"]
Provider = Annotated[str, argument("From `model presets`.", "见 `model presets`。", callback=_in_lower_case)]
BaseUrl = Annotated[str, option("Default: the provider's.", "接口地址，默认用服务商的。")]
Key = Annotated[str | None, option("`-` reads standard input. Default: ask.", "`-` 表示从标准输入读取；默认会询问。")]
PerMillion = Annotated[float | None, option("For a million tokens.", "每百万 token 的价格。")]


@commands.command(help=say("List the providers.", "列出服务商。"))
def presets(as_json: AsJson = False) -> None:
    from inkledger.actions.models import list_providers

    with open_library() as library:
        providers = list_providers(library)
    lines = [f"{one.name:<11} {one.title}  {one.key_url}".rstrip() for one in providers]
    show({"providers": providers}, "\n".join(lines), as_json)


@commands.command(help=say("Test a model, then save it.", "测试并保存一个模型。"))
def add(
    provider: Provider,
    model: Annotated[str, option("What the provider calls it. Default: its first.", "模型名，默认用第一个。")] = "",
    base_url: BaseUrl = "",
    key: Key = None,
    name: Annotated[str | None, option("What you call it. Default: the provider.", "自定名称，默认同服务商。")] = None,
    role: Annotated[list[str] | None, option(", ".join(get_args(Role)), "、".join(get_args(Role)))] = None,
    window: Annotated[int | None, option("The context window, in tokens.", "上下文长度（token）。")] = None,
    max_output: Annotated[int | None, option("The longest reply, in tokens.", "最长回复（token）。")] = None,
    input_price: PerMillion = None,
    output_price: PerMillion = None,
    currency: Annotated[Literal["CNY", "USD"] | None, option("Of the prices.", "价格的币种。")] = None,
    no_test: Annotated[bool, option("Save without calling it.", "不测试，直接保存。", "--no-test")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.models import add_model, try_form

    profile = {"provider": provider, "model": model, "base_url": base_url, "window": window, "max_output": max_output}
    with open_library() as library:
        price = {"input": input_price, "output": output_price or 0, "currency": currency or library.settings.currency}
        priced = {} if input_price is None and output_price is None else {"price": price}
        form = _form(library, key, name=name, roles=role or [], profile=profile | priced)
        if not no_test and provider != "paste":
            progress(say("Testing the model (--no-test saves it untested)…", "正在测试模型（--no-test 可跳过）……"))
            progress(_describe_trial(try_form(library, form)))
        roster = add_model(library, form)
    show(roster, _describe_roster(roster), as_json)


@commands.command(help=say("Ask a provider which models it offers.", "查询服务商提供哪些模型。"))
def available(provider: Provider, base_url: BaseUrl = "", key: Key = None, as_json: AsJson = False) -> None:
    from inkledger.actions.models import offered_models

    with open_library() as library:
        offered = offered_models(library, _form(library, key, profile={"provider": provider, "base_url": base_url}))
    show(offered, "\n".join(offered.models) or say("It lists none.", "服务商未列出任何模型。"), as_json)


@commands.command("list", help=say("List the models added, with their roles.", "列出已添加的模型及其角色。"))
def list_(as_json: AsJson = False) -> None:
    from inkledger.actions.models import list_models

    with open_library() as library:
        roster = list_models(library)
    show(roster, _describe_roster(roster), as_json)


@commands.command(help=say("Make one tiny call; by default, to the writer.", "发一次很小的请求；默认测试写作模型。"))
def test(
    name: Annotated[str | None, argument("From `model list`.", "模型的名称，见 `model list`。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.models import try_saved

    with open_library() as library:
        trial = try_saved(library, name)
    show(trial, _describe_trial(trial), as_json)


@commands.command(help=say("Give a role to a model, or without NAME to none.", "把角色交给某个模型；不写名称则收回。"))
def role(
    role: Annotated[Role, argument("The work that it does.", "角色：写作、审稿、助手、向量。")],
    name: Annotated[str | None, argument("From `model list`.", "模型的名称，见 `model list`。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.models import RoleHolder, assign_role

    with open_library() as library:
        roster = assign_role(library, role, RoleHolder(name=name))
    show(roster, _describe_roster(roster), as_json)


@commands.command(help=say("Forget a model and its key.", "删除一个模型及其密钥。"))
def delete(
    name: Annotated[str, argument("From `model list`.", "模型的名称，见 `model list`。")], as_json: AsJson = False
) -> None:
    from inkledger.actions.models import remove_model

    with open_library() as library:
        roster = remove_model(library, name)
    show(roster, _describe_roster(roster), as_json)


@commands.command(help=say("Run a model here with llama-server, until Ctrl+C.", "用 llama-server 在本机运行模型。"))
def local(
    weights: Annotated[
        str | None,
        argument(
            "A .gguf file, a Hugging Face repository or a built-in name.",
            ".gguf 文件、Hugging Face 仓库或内置的名称。",
            metavar="NAME|FILE",
        ),
    ] = None,
    window: Annotated[int, option("In tokens.", "上下文长度（token）。", min=512, max=10**7)] = 8192,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.models import local_writer

    with open_library() as library:
        home = library.home
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    log = home.path / "llama-server.log"
    progress(
        say(f"Starting llama-server; a download may take long. See {log}", f"正在启动，下载模型可能较久。日志：{log}")
    )
    with local_writer(home, weights, window) as server, suppress(KeyboardInterrupt):
        name, address = server.profile.model, server.profile.base_url
        ready = say(
            f"{name} is the writer, at {address}. Keep this window open; Ctrl+C stops it.",
            f"{name} 已设为写作模型（{address}）。请保持本窗口打开，按 Ctrl+C 停止。",
        )
        show({"model": name, "base_url": address}, ready, as_json)
        sys.stdout.flush()
        try:
            server.wait()
        except ServiceFailure as failure:  # the command's one document is already printed
            progress(str(failure))
            raise typer.Exit(failure.exit_code) from None


def _form(library: "Library", key: str | None, **fields: object) -> "ModelForm":
    from pydantic import SecretStr, ValidationError

    from inkledger.actions.models import ModelForm, lacks_key
    from inkledger.settings import describe_invalid

    if key == "-":
        key = piped_secret()
    try:
        form = ModelForm.model_validate(fields | {"key": key})
    except ValidationError as error:
        faults = describe_invalid(error)
        raise BadInput("usage", f"An option is not valid ({faults}).", f"选项有误（{faults}）。") from None
    if can_ask() and lacks_key(library, form):
        where = say("API key (not shown as you type)", "API 密钥（输入时不显示）")
        return form.model_copy(update={"key": SecretStr(typer.prompt(where, hide_input=True, err=True))})
    return form


def _describe_trial(trial: "Trial") -> str:
    if trial.model == "paste":
        return say("Paste needs no test.", "复制粘贴方式无需测试。")
    return say(f"{trial.model} answered in {trial.seconds} s.", f"{trial.model} 可用，{trial.seconds} 秒响应。")


def _describe_roster(roster: "Roster") -> str:
    lines = []
    for one in roster.models:
        roles = ", ".join(role for role, holder in roster.roles.items() if holder == one.name)
        unpriced = "" if one.price else say("price unknown: not counted in the daily cap", "价格未知，不计入每日上限")
        lines.append("\t".join(filter(None, [one.name, one.profile.model, roles or "-", unpriced])))
    if given := roster.environment:
        lines.append(say(f"Environment variables put {given} in every chat role.", f"环境变量已指定对话模型 {given}。"))
    elif not roster.ready:
        cure = "`inkledger model role writer NAME`" if roster.models else "`inkledger model add PROVIDER`"
        lines.append(say(f"No model is the writer. Run {cure}.", f"尚未设置写作模型。请运行 {cure}。"))
    return table(lines)
