"""An author's first weeks with two books, through the commands, so that every kind of stored data is written."""

import io
import json
import shlex
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from fastapi.testclient import TestClient

from benchmarks.books import Serial
from inkledger.actions.library import Library
from inkledger.api.app import create_app
from inkledger.cli import main
from tests.support.auditor import Model, raised, told
from tests.support.feishu import APP_ID, SECRET
from tests.support.model_server import Reply
from tests.support.novelist import Novelist

SAMPLES = Path(__file__).with_name("samples")
NOW = "--now 2027-03-01T09:00:00+08:00"
TOKEN = "not-a-real-secret"


def run(line, *more):
    """A command's JSON document. It must succeed."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([*shlex.split(line), *map(str, more), "--json"])
    assert status == 0, f"inkledger {line}: {out.getvalue()}{err.getvalue()}"
    return json.loads(out.getvalue())


def file_of(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def summarising(model):
    """A stand-in that also answers the requests for long summaries, which ask for that one field alone."""

    def answer(request):
        alone = '"summary"' in request.prompt and '"facts"' not in request.prompt
        return {"summary": "沈舟过了河。"} if alone else model.answer(request)

    model.server.answer = answer
    return model


@contextmanager
def workbench():
    """The routes of the home folder's library, signed in."""
    with closing(Library.open()) as library:
        headers = {"Authorization": f"Bearer {library.home.token()}"}
        with TestClient(create_app(library), base_url="http://127.0.0.1/api/v1", headers=headers) as client:
            yield client


def live(server, feishu, monkeypatch):
    """Scratch files go in the current folder."""
    model = summarising(Model(server))
    set_up(server)
    write_ferry(model)
    write_light(model)
    talk(server)
    use_the_workbench()
    fly(server)
    for name, value in {"APP_ID": APP_ID, "APP_SECRET": SECRET}.items():
        monkeypatch.setenv(f"INKLEDGER_FEISHU_{name}", value)
    run("feishu link ferry --every 0", feishu.drive.folder.url)
    leave_work_undone(summarising(Model(server)))


def set_up(server):
    added = f"model add custom --base-url {server.base_url} --model scripted --no-test"
    run(f"{added} --name main --window 64000 --input-price 2 --output-price 8")
    run(f"{added} --name vectors --role embedding")
    run("model cap 35")
    run("agenda zone Asia/Shanghai")
    run("settings auto_insight off")
    run("studio limit main 4")


def write_ferry(model):
    run("import --book ferry", SAMPLES / "ferry.txt", "--bible", SAMPLES / "ferry.yaml")
    model.facts = [
        told("摸出一把青铜短剑", "沈舟", "possession", "青铜短剑"),
        told("左臂上的刀伤还在渗血", "沈舟", "injury", "左臂", value="刀伤"),
        told("拔出青铜短剑", "沈舟", "use", "青铜短剑", phase="holds"),
    ]
    model.findings = [raised("天亮时已经过了三道湾", message="一夜走不了这么远。", level=2)]
    notes = {note["kind"]: note["id"] for note in run("audit ferry")["notes"]}
    run(f"note ferry {notes['name_slip']} accept")
    run(f"note ferry {notes['logic']} ignore")
    run("fact add ferry --subject 阿青 --attribute location --value 门边 --chapter 1 --quote 把灯放在门边")
    run("fact add ferry --subject 沈舟 --attribute knowledge --value 不识字 --given")
    run("plan set ferry --volume 2 --goal 找到铸剑的人 --promise 铃为什么不响")
    run("rename ferry 阿青 阿萤 --yes")
    run("reference add ferry", file_of("漕运考.txt", "漕船过闸，须验水牌。\n夜航者罚银三两。"))
    run("word-lists ferry sensitive 赌场")
    run("context ferry 3 --pin 铜铃")
    run("tension ferry 3 3 5 9")
    run("insight ferry")
    run("index ferry --vectors")
    run("chapter set ferry 1 --status published --force")


def write_light(model):
    run("import --book light", SAMPLES / "light.txt", "--bible", SAMPLES / "light.yaml")
    key = "Mara Quill hid the brass key under the ferry bell."
    model.facts = [told("hid the brass key", "Mara Quill", "possession", "brass key")]
    model.findings = [raised("Nobody in Greywater had ever heard of a key.", rewrite="Greywater woke late.")]
    run("audit light")
    run("volume add light --from 1 --title Slack")
    run("chapter split light 3 'The ferry left' --title Crossing")
    run("chapter merge light 3")
    run("chapter add light --title Cut")
    run("chapter move light 6 --before 5")
    run("chapter delete light 5")
    run("replace light gulls herons --yes")
    run("undo light")
    model.prose = Reply("The keeper was asleep on the stair.\nMara stepped over him.", usage=(900, 14))
    run("write light --length 10 --guidance 'She finds him asleep'")
    branch = run("branch add light 'The keeper has lost his memory' --chapter 5 --cost 'No witness' --beat 'He wakes'")
    run("branch adopt light", branch["id"])
    run("bible set light Greywater --kind place --note 'A river town.'")
    run("craft light --preset literary --set craft.closing_hook=3 --set style.dialogue='Few tags'")
    run("edit light 1", file_of("one.txt", run("read light 1")["text"].replace(key, "Mara Quill overslept.")))
    model.server.say({"chapters": [{"chapter": 6, "title": "Flood", "goal": "The river takes the lower town"}]})
    run("plan propose light chapters --count 1")


def talk(server):
    run(f"agenda add 交稿 --when 月底前 --kind goal --length 6000 --book ferry {NOW}")
    run(f"agenda add Dentist --when 'Friday 3pm' --kind event {NOW}")
    run("confirm", run(f"ask 明天下午三点开项目会 {NOW}")["proposal"]["id"])
    server.say({"function": "create", "kind": "place", "target": "Saltmarsh"}, {"entries": [{"note": "Reeds."}]})
    run(f"ask 'add Saltmarsh' --book light {NOW}")
    with mock.patch("inkledger.access.tokens.secrets.token_urlsafe", return_value=TOKEN):
        run("token add Mei --book ferry")


def use_the_workbench():
    """Two tabs change one paragraph, so that a text is set aside."""
    with workbench() as client:
        chapter = client.get("/books/light/chapters/2").json()
        *kept, last = chapter["paragraphs"]
        for text, status in (("Tobin waited below.", 200), ("Tobin went home.", 409)):
            save = {"base_revision": chapter["revision"], "paragraphs": [*kept, last | {"text": text}]}
            assert client.put("/books/light/chapters/2/text", json=save).status_code == status


def fly(server):
    """One run that is over, and one that waits for the author."""
    summarising(Novelist(server))
    assert run("autopilot ferry --chapters 1 --length 1200 --yes")["status"] == "done"
    run("calibrate --book ferry --chapter 3 --chapter 4")
    run("calibrate --out baseline.json", file_of("own.txt", "\n".join(Serial(length=3000).paragraphs(1))))
    run("autopilot ferry --chapters 1 --length 200")
    assert run("autopilot ferry --approve")["status"] == "waiting"


def leave_work_undone(model):
    """An audit that is queued, and a request that waits for a pasted reply."""
    model.prose = "He woke and asked for tea."
    run("write light --chapter 4 --length 6 --no-wait")
    with mock.patch.dict("os.environ", INKLEDGER_MODEL="paste"), workbench() as client:
        assert client.post("/books/light/stuck", json={}).json()["error"]["code"] == "awaiting_paste"
