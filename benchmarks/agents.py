"""What an outside agent waits for, early and late in a long book. Hosts commonly allow a call 60 s.

python -m benchmarks.agents
"""

import json
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.books import Serial
from benchmarks.figures import figure, milliseconds, use_home
from inkledger.actions.importing import ImportRequest, import_book
from inkledger.actions.library import Library
from inkledger.exchange.source import load_source
from inkledger.mcp_server.calling import call_tool

SERIAL = Serial(length=1000)


def calls(rank: int) -> dict[str, dict[str, Any]]:
    chapter, words = {"chapter": rank}, f"第{rank}夜，渡口的灯一直亮着"
    finding = {"quote": words, "message": "与前文不符", "against": ["渡口的灯"]}
    return {
        "manage_work": {"action": "query"},
        "build_context": chapter,
        "append_chapter": chapter | {"text": f"{words}，没有人来。"},
        "revise_chapter": chapter | {"quote": f"{words}，没有人来", "text": f"{words}，也没有船"},
        "record_event": chapter | {"event": "点灯", "quote": words},
        "update_summary": chapter | {"summary": "灯亮了一夜。"},
        "upsert_book_summary": {"summary": "有人在等。"},
        "get_semantic_check_pack": chapter,
        "submit_findings": chapter | {"findings": [finding]},
        "check_prose": chapter,
        "search": {"query": "渡口", "before": rank},
        "run_consistency_check": chapter,
    }


def call(library: Library, sizes: list[int], name: str, arguments: dict[str, Any]) -> None:
    document, failed = call_tool(library, None, "benchmark", f"novel_{name}", arguments)
    assert not failed, document
    sizes.append(len(json.dumps(document, ensure_ascii=False)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_home(folder)
        library = Library.open()
        manuscript, bible = map(load_source, SERIAL.write(Path(folder) / "files"))
        import_book(library, ImportRequest([manuscript], bible, "serial"))
        for rank in (30, SERIAL.chapters):
            wanted, sizes = calls(rank), []
            taken = milliseconds(partial(call, library, sizes, *each) for each in wanted.items())
            for name, took, size in zip(wanted, taken, sizes, strict=True):
                print(f"{name:24}{took:8.0f} ms{size:8} characters")
            figure(f"The slowest of {len(wanted)} tools, at chapter {rank:,}", max(taken) / 1000, "s", most=60)
            figure("The longest answer there", max(sizes), "characters")
        library.close()


if __name__ == "__main__":
    main()
