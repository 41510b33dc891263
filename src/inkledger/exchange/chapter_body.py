"""A file in any readable format as the body of one chapter."""

from inkledger.exchange.readers import read_document
from inkledger.exchange.source import Source
from inkledger.exchange.structure.candidates import parse_heading
from inkledger.exchange.wording import properties_left_out, quoted
from inkledger.messages import Message
from inkledger.text.paragraphs import split_paragraphs
from inkledger.text.quotes import fold


def read_chapter_body(source: Source, encoding: str | None, caption: str) -> tuple[str, list[Message]]:
    """One paragraph a line, and the warnings. A first line that is the chapter's `caption` is not part of its body."""
    if not source.data:
        return "", []
    document = read_document(source, encoding)
    warnings = document.warnings + properties_left_out([document.properties])
    lines = [(index, text) for index, line in enumerate(document.lines) for text in split_paragraphs(line)]
    if lines and fold(lines[0][1]) == fold(caption) != "":
        first = quoted([lines.pop(0)[1]])
        warnings.append(
            Message(f"{first.en} is the chapter's heading, and was left out.", f"{first.zh} 是本章标题，未写入正文。")
        )
    if headings := [
        text for _, text in lines if (one := parse_heading(text)) and one.pattern.strong and not one.doubtful
    ]:
        shown = quoted(headings)
        warnings.append(
            Message(
                f"These look like chapter headings, and are now part of the text: {shown.en}. "
                "For a file of several chapters, undo this and use `inkledger import FILE --book BOOK`.",
                f"以下几行像是章节标题，已作为正文写入：{shown.zh}。"
                "如果文件里有多章，请先撤销，再用 `inkledger import 文件 --book 简称`。",
            )
        )
    return "\n".join(f"## {text}" if index in document.levels else text for index, text in lines), warnings
