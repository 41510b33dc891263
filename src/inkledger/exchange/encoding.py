"""Bytes to text.

General detectors give up on a Chinese file with one broken byte, so the encodings that authors use are tried first:
the right one leaves the fewest characters that ordinary prose would not hold.
"""

import codecs
import re
from functools import cache
from typing import NamedTuple

from inkledger.errors import BadInput
from inkledger.exchange.source import Source, binary_file
from inkledger.exchange.wording import some_of
from inkledger.messages import Message

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
USUAL_ENCODINGS = ("utf-8", "gb18030", "big5", "utf-16-le", "utf-16-be", "cp1252")
_SUPERSETS = {"gbk": "gb18030", "gb2312": "gb18030", "big5": "cp950"}
_SAMPLE_BYTES = 120_000
_LINES_REALIGNED = 20
_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b]")
"""A terminal's colour code counts as one."""
_ODD_IN_WESTERN = re.compile("[^\t-\r -~\xa0‘’“”–—…•£€©«»°À-ÿŒœ]|[À-ÿ]{3,}")


class Decoded(NamedTuple):
    text: str
    encoding: str
    warnings: list[Message]


def decode(source: Source, encoding: str | None = None) -> Decoded:
    name = _known(encoding) if encoding else _detect(source)
    codec = _SUPERSETS.get(name, name)
    data = _unpadded(source.data, codec)
    warnings = []
    try:
        text = data.decode(codec)
    except UnicodeError as error:
        text = _decode_damaged(data, codec)
        if text.count("\ufffd") > max(8, len(text) // 20):
            raise _wrong_encoding(source, name) if encoding else binary_file(source.name) from error
        warnings.append(_damage_warning(text, name, getattr(error, "start", 0)))
    if len(data) < len(source.data):
        count, line = len(source.data) - len(data), len(text.splitlines())
        warnings.append(
            Message(
                f"{count} NUL bytes at the end of the file, after line {line}, were left out.",
                f"文件末尾（第 {line} 行之后）的 {count} 个 NUL 空字节已略去。",
            )
        )
    return Decoded(_without_controls(source, text.removeprefix("\ufeff"), warnings), name, warnings)


def _known(encoding: str) -> str:
    try:
        b"a".decode(encoding, "replace")
        return codecs.lookup(encoding).name
    except (LookupError, ValueError) as error:
        usual = ", ".join(USUAL_ENCODINGS)
        raise BadInput(
            "unknown_encoding",
            f"“{encoding}” is not an encoding. The usual ones are {usual}.",
            f"“{encoding}”不是有效的编码。常用的有 {usual}。",
        ) from error


def _detect(source: Source) -> str:
    for mark, name in _MARKS.items():
        if source.data.startswith(mark):
            return name
    data = source.data.rstrip(b"\0")
    if b"\0" not in data and _is_utf8(data):
        return "utf-8"
    sample = _sample(data)
    readings = {name: _read_sample(sample, name) for name in USUAL_ENCODINGS}
    odd = {name: _oddness(text, name) for name, text in readings.items()}
    best, second = sorted(odd, key=odd.__getitem__)[:2]
    if odd[best] > 0.15:
        return _ask_detector(source, sample)
    if odd[second] == odd[best] and readings[best] != readings[second] and "\ufffd" not in readings[best]:
        raise _ambiguous(source, {name: readings[name][:40] for name in (best, second)})
    return best


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _sample(data: bytes) -> bytes:
    """From shortly before the first byte that is not ASCII, since plain ASCII tells the encodings nothing."""
    first = re.search(rb"[^\x01-\x7f]", data)
    start = max(0, (first.start() if first else 0) - 1000) // 4 * 4
    return data[start : start + _SAMPLE_BYTES]


def _read_sample(sample: bytes, name: str) -> str:
    """A character cut off by the sample's end is no error."""
    return codecs.getincrementaldecoder(_SUPERSETS.get(name, name))("replace").decode(sample)


def _oddness(text: str, name: str) -> float:
    odd = _ODD_IN_WESTERN if name == "cp1252" else _odd_in_chinese()
    return 1 - len(odd.sub("", text)) / len(text) if text else 1


@cache
def _odd_in_chinese() -> re.Pattern[str]:
    """Anything but ASCII, punctuation and the characters that GB 2312 and Big5 class as frequent."""

    def block(codec: str, leads: range) -> str:
        pairs = (bytes([lead, trail]).decode(codec, "ignore") for lead in leads for trail in range(0x40, 0xFF))
        return "".join(pair for pair in pairs if pair > "\u3400")

    frequent = block("gb2312", range(0xB0, 0xD8)) + block("big5", range(0xA4, 0xC7))
    return re.compile(f"[^\t-\r -~‘’“”—…·\u3000-\u3011！（），．：；？０-９{frequent}]")


def _ask_detector(source: Source, sample: bytes) -> str:
    from charset_normalizer import from_bytes

    whole_lines = sample[: sample.rfind(b"\n") + 1] if len(sample) == _SAMPLE_BYTES else sample
    match = from_bytes(whole_lines or sample).best()
    if match is None or match.chaos > 0.1:
        raise binary_file(source.name)
    return codecs.lookup(match.encoding).name


def _unpadded(data: bytes, codec: str) -> bytes:
    unit = {"utf-16": 2, "utf-32": 4}.get(codec[:6], 1)
    kept = len(data.rstrip(b"\0"))
    return data[: kept + -kept % unit]


def _decode_damaged(data: bytes, codec: str) -> str:
    if codec not in _SUPERSETS.values():
        return data.decode(codec, "replace")
    raw = data.splitlines(keepends=True)
    lines = [line.decode(codec, "replace") for line in raw]
    for index in [index for index, line in enumerate(lines) if "\ufffd" in line][:_LINES_REALIGNED]:
        lines[index] = _realigned(raw[index], codec)
    return "".join(lines)


def _realigned(line: bytes, codec: str) -> str:
    """A stray byte in a two-byte encoding garbles the rest of its line, unless that very byte is skipped."""
    plain = line.decode(codec, "replace")
    if len(line) > 3000:
        return plain
    skipping = (
        f"{line[:at].decode(codec, 'replace')}\ufffd{line[at + 1 :].decode(codec, 'replace')}"
        for at in range(len(line.rstrip(b"\r\n")))
    )
    return min([plain, *skipping], key=lambda text: len(_odd_in_chinese().findall(text)))


def _without_controls(source: Source, text: str, warnings: list[Message]) -> str:
    clean, count = _CONTROL.subn("", text)
    if count > max(8, len(text) // 10):
        raise binary_file(source.name)
    if count:
        lines = some_of([str(n) for n, line in enumerate(text.splitlines(), 1) if _CONTROL.search(line)])
        warnings.append(
            Message(
                f"{count} invisible control characters were left out, on line {lines.en}.",
                f"已略去 {count} 个不可见的控制字符，所在行：{lines.zh}。",
            )
        )
    return clean


def _damage_warning(text: str, name: str, offset: int) -> Message:
    lines = some_of([str(n) for n, line in enumerate(text.splitlines(), 1) if "\ufffd" in line])
    at = max(0, text.find("\ufffd"))
    near = " ".join(text[max(0, at - 10) : at + 10].split())
    return Message(
        f"Bytes that are not valid {name} were replaced by “\ufffd” on line {lines.en}, "
        f"first at byte {offset}, near “{near}”. Check the text there.",
        f"不符合 {name} 编码的字节已替换为“\ufffd”，所在行：{lines.zh}；"
        f"首处在第 {offset} 字节，“{near}”附近。请核对原文。",
    )


def _wrong_encoding(source: Source, name: str) -> BadInput:
    return BadInput(
        "wrong_encoding",
        f"{source.name} is not in the encoding {name}. Choose another, or leave it to be detected.",
        f"{source.name} 不是 {name} 编码。请换一种编码，或交给程序自动识别。",
    )


def _ambiguous(source: Source, readings: dict[str, str]) -> BadInput:
    shown = "; ".join(f"{name}: “{' '.join(text.split())}”" for name, text in readings.items())
    return BadInput(
        "ambiguous_encoding",
        f"{source.name} can be read in two ways ({shown}). Which is right? Name it with --encoding.",
        f"{source.name} 有两种读法（{shown}）。哪一种是对的？请用 --encoding 指定。",
        encodings=readings,
    )
