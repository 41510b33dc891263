"""The commands that run until they are stopped: the workbench, and a worker."""

from typing import Annotated

import typer

from inkledger.cli.options import option
from inkledger.cli.output import open_library, progress
from inkledger.messages import say

commands = typer.Typer()


@commands.command(help=say("Open the workbench in the browser.", "在浏览器中打开工作台。"))
def serve(
    host: Annotated[str, option("By default only this computer.", "默认只有本机能访问。")] = "127.0.0.1",
    port: Annotated[int | None, option("Default: 8770.", "默认 8770。", min=0, max=65535)] = None,
    browser: Annotated[bool, option("Open it, signed in.", "自动打开并登录。")] = True,
    public_url: Annotated[
        str | None,
        option("Its address behind a proxy.", "经过代理后的公开地址。", envvar="INKLEDGER_PUBLIC_URL"),
    ] = None,
    worker: Annotated[bool, option("Do background jobs too.", "同时执行后台任务。")] = True,
) -> None:
    import threading
    import webbrowser

    from inkledger.api.hosts import Hosts
    from inkledger.api.server import Serving, serve

    def ready(address: str) -> None:
        print(
            say(f"Inkledger is at {address}\nCtrl+C stops it.", f"墨账已启动：{address}\n按 Ctrl+C 停止。"), flush=True
        )
        if not (public_url or Hosts(host, None).local_only):
            en = "Other computers can reach it, over plain HTTP. Give each person a token (`inkledger token add`), and "
            zh = "其他电脑也能访问，且连接未加密。请给每人一个令牌（`inkledger token add`）；在不可信的网络上，"
            progress(say(f"{en}on an untrusted network put a TLS proxy in front.", f"{zh}请在前面加一层 TLS 代理。"))
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    with open_library(daily_backup=False, always_warn=True) as library:
        serve(library, Serving(host, port, public_url, worker), ready)


@commands.command("worker", help=say("Do background jobs, without serving pages.", "只执行后台任务，不提供网页。"))
def run_worker() -> None:
    import logging
    import signal
    import threading

    from inkledger.actions.studio import get_studio, work

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    stop = threading.Event()
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: stop.set())
    with open_library(daily_backup=False) as library:
        studio = get_studio(library)
        for warning in studio.warnings if studio.workers else ():
            progress(warning)
        if not library.gateway.configured("auditor"):
            en = "No model is set in this home folder, so the audits that this worker takes will fail."
            progress(say(en, "这个数据文件夹里没有设置模型，本进程领到的审稿任务都会失败。"))
        if library.database.file:
            en = "On SQLite one process does the jobs, and others stand by. See `inkledger studio move`."
            progress(say(en, "使用 SQLite 时只有一个进程执行任务，其余待命。另见 `inkledger studio move`。"))
        print(say("The worker is running. Ctrl+C stops it.", "工作进程已启动。按 Ctrl+C 停止。"), flush=True)
        working = threading.Thread(target=work, args=[library, stop], daemon=True)
        working.start()
        while working.is_alive():  # Windows handles a signal only between waits
            working.join(0.2)
