"""Too much of anything is refused with its cause, and is not read to the end or held in memory first."""

import asyncio
import io
import json
import tracemalloc
import zipfile

import httpx2
import psutil
import pytest

from inkledger.api import bodies
from inkledger.text.names import NameFinder
from tests.trials.works import texts

pytestmark = pytest.mark.usefixtures("book")
MEGABYTE = 1 << 20
BODY = "/books/book/chapters/1/body"
JSON, FORM = "application/json", "multipart/form-data; boundary=x"
FILE = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'


def endless(client, method, path, kind, **headers):
    """Sends a body that has no end. Returns the answer, and how many megabytes the server took."""
    taken = 0

    async def body():
        nonlocal taken
        yield FILE
        while (taken := taken + 1) < 1000:
            yield b"a" * MEGABYTE

    async def send():
        sent = {"Authorization": client.headers["Authorization"], "Content-Type": kind} | headers
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(client.app), base_url=client.base_url) as own:
            return await own.request(method, path, content=body(), headers=sent)

    return asyncio.run(send()), taken


@pytest.mark.parametrize(
    ("method", "path", "kind", "most"),
    [
        ("PUT", BODY, JSON, 16),
        ("PUT", BODY, f"{JSON}; multipart", 16),
        ("PUT", BODY, FORM, 16),
        ("POST", "http://127.0.0.1/mcp", JSON, 16),
        ("POST", "/books/book/loose-notes", "application/x-www-form-urlencoded", 16),
        ("POST", "/imports", FORM, 20),
        ("POST", "/books/book/references/file", FORM, 20),
    ],
)
def test_a_body_is_cut_off_at_its_limit_and_one_declared_larger_is_not_read(
    client, monkeypatch, method, path, kind, most
):
    monkeypatch.setattr(bodies, "LARGEST_UPLOAD", 20 * MEGABYTE)
    for headers, expected in (({}, most), ({"Content-Length": str(10**12)}, 0)):
        response, taken = endless(client, method, path, kind, **headers)
        assert (response.status_code, response.json()["error"]["code"], taken) == (413, "too_large", expected)


def test_nothing_is_read_from_a_caller_without_a_token(client):
    response, taken = endless(client, "PUT", BODY, JSON, Authorization="")
    assert (response.status_code, taken) == (401, 0)


def with_peak(ask):
    tracemalloc.start()
    try:
        return ask(), tracemalloc.get_traced_memory()[1] / MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_million_small_values_are_refused_before_they_are_built(client, encoding):
    assert client.get("/books/book").is_success
    content = json.dumps({"base_revision": 0, "note": "≜", "paragraphs": [{}] * 10**6}, ensure_ascii=False)
    sent = {"content": content.encode(encoding), "headers": {"Content-Type": JSON}}
    response, peak = with_peak(lambda: client.put("/books/book/chapters/1/text", **sent))
    assert (response.status_code, peak < 50) == (413, True)


def test_commas_in_the_prose_are_not_values(client):
    text = 'Rain, "and", more. ' * 70_000
    assert client.post("/books/book/review", json={"text": text}).status_code != 413


def test_a_million_lines_or_a_title_as_long_as_a_chapter_are_refused(library, client):
    assert client.put(BODY, json={"text": "a\n" * 10**6}).status_code == 413
    for path in ("/books/book", "/books/book/chapters/1"):
        response = client.patch(path, json={"title": "雨" * 3000})
        assert (response.status_code, "1000" in response.text) == (422, True)
    assert texts(library)[0] == ["雨下了一夜。", "船没有开。"]
    assert (
        client.post("/agenda/propose", json={"request": {"verb": "create", "when": "雨" * 30_000}}).status_code == 422
    )


def test_a_chapter_pasted_as_a_name_takes_little_memory():
    name, process = "".join(chr(0x4E00 + turn * turn % 20_000) for turn in range(200_000)), psutil.Process()
    before = process.memory_info().rss
    finder = NameFinder({name: "long", "阿青": "阿青"})
    assert process.memory_info().rss - before < 100 * MEGABYTE
    assert finder.count(f"阿青说：{name}") == {"long": 1, "阿青": 1}


def test_a_refusal_stays_short_however_many_faults_there_are(client):
    response = client.put("/books/book/chapters/1/text", json={"paragraphs": [0] * 5000, "雨" * 5000: 0})
    assert (response.status_code, len(response.text) < 5000) == (422, True)


@pytest.mark.parametrize("number", ["1" + "0" * 30, "9" * 5000, "1e999", "NaN", "-Infinity"])
def test_a_number_beyond_use_is_refused(client, number):
    sent = {"content": f'{{"revision": {number}}}', "headers": {"Content-Type": JSON}}
    response = client.post("/books/book/chapters/1/restore", **sent)
    assert (response.status_code, response.json()["error"]["code"]) == (422, "out_of_range")


def test_a_slip_in_a_chapters_number_does_not_fill_the_book_with_empty_ones(client):
    response = client.post("/books/book/plan", json={"chapters": [{"chapter": 20_240, "title": "雾"}]})
    assert (response.status_code, len(client.get("/books/book").json()["chapters"])) == (422, 2)


def test_json_nested_without_end_is_refused(client):
    assert client.put(BODY, content="[" * 100_000, headers={"Content-Type": JSON}).status_code == 400


def test_a_zip_that_unpacks_to_a_gigabyte_is_refused_unopened(library, client):
    def declaring_a_gigabyte(*names):
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
            for name in names:
                package.writestr(name, bytes(MEGABYTE))
                package.getinfo(name).file_size = 1000 * MEGABYTE
        return file.getvalue()

    packages = {
        "a.zip": ["1.txt"],
        "a.docx": ["[Content_Types].xml", "_rels/.rels", "word/document.xml"],
        "a.epub": ["META-INF/container.xml"],
        "a.inkledger.zip": ["inkledger.json"],
    }
    for name, members in packages.items():
        response = client.post("/imports", files={"file": (name, declaring_a_gigabyte(*members))})
        assert (response.status_code, "after unzipping" in response.text) == (413, True), name
    assert len(texts(library)) == 2
