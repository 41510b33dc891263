"""The Feishu app that Inkledger acts as. Its secret is kept as a model's key is."""

import os
import re
from dataclasses import dataclass, field

from pydantic import BaseModel

from inkledger.errors import BadInput
from inkledger.home import Home
from inkledger.llm.address import Address
from inkledger.llm.keys import forget_key, read_key, store_key
from inkledger.settings import load_toml, save_toml

DOMAINS = {"feishu": "https://open.feishu.cn", "lark": "https://open.larksuite.com"}
_FILE = "feishu.toml"
_TOKEN = re.compile(r"[!-~]{1,200}")


class Account(BaseModel):
    domain: str = "feishu"
    """`feishu`, `lark`, or the address of a private deployment."""
    app_id: str = ""
    key_id: str = ""


@dataclass(frozen=True)
class App:
    address: Address
    id: str
    secret: str = field(repr=False)


def load_account(home: Home) -> Account:
    if app_id := os.environ.get("INKLEDGER_FEISHU_APP_ID"):
        return Account(domain=os.environ.get("INKLEDGER_FEISHU_DOMAIN") or "feishu", app_id=app_id)
    return load_toml(home.path / _FILE, Account)


def load_app(home: Home) -> App:
    account = load_account(home)
    try:
        secret = read_key(home, account.key_id) if account.key_id else os.environ.get("INKLEDGER_FEISHU_APP_SECRET")
    except BadInput:
        secret = None
    if not (account.app_id and secret):
        raise BadInput(
            "feishu_no_app",
            "Inkledger has no Feishu app to act as, or cannot read its secret. Enter its ID and secret on the book's "
            "Feishu page, or run `inkledger feishu login APP_ID`.",
            "还没有设置飞书应用，或无法读取它的密钥。请在本书的“飞书”页填写 App ID 和 App Secret，"
            "或运行 `inkledger feishu login APP_ID`。",
        )
    return app_of(account.domain, account.app_id, secret)


def app_of(domain: str, app_id: str, secret: str) -> App:
    app_id, secret = (one.strip().strip("\"'“”\u200b\ufeff") for one in (app_id, secret))
    if not (_TOKEN.fullmatch(app_id) and _TOKEN.fullmatch(secret)):
        raise BadInput(
            "feishu_bad_app",
            "The App ID or App Secret is empty, or has characters that neither has. Copy both again from "
            "Credentials & Basic Info in the developer console.",
            "App ID 或 App Secret 为空，或含有不该出现的字符。请到开发者后台的“凭证与基础信息”重新复制。",
        )
    return App(_address(domain), app_id, secret)


def save_app(home: Home, domain: str, app: App) -> None:
    old = load_toml(home.path / _FILE, Account)
    save_toml(home.path / _FILE, Account(domain=domain.strip(), app_id=app.id, key_id=store_key(home, app.secret)))
    if old.key_id:
        forget_key(home, old.key_id)


def forget_app(home: Home) -> None:
    if key_id := load_toml(home.path / _FILE, Account).key_id:
        forget_key(home, key_id)
    (home.path / _FILE).unlink(missing_ok=True)


def _address(domain: str) -> Address:
    typed = DOMAINS.get(domain.strip().lower(), domain.strip()).rstrip("/").removesuffix("/open-apis")
    try:
        address = Address.parse(f"{typed}/open-apis") if re.search("[.:]", typed) else None
    except BadInput:
        address = None
    if address is None or address.query or not (address.nearby or address.root.startswith("https://")):
        raise BadInput(
            "feishu_bad_domain",
            "The domain must be feishu, lark, or a private deployment's address such as https://open.example.com.",
            "域名应为 feishu、lark，或私有化部署的地址，如 https://open.example.com。",
        )
    return address
