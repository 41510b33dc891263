"""The most that an import takes."""

from inkledger.errors import OutOfRange, TooLarge

MAX_BYTES = 200 * 1024 * 1024
MAX_CHAPTERS = 50_000
_MOST_BLANKS = 5_000


def check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        limit = MAX_BYTES // 1024**2
        raise TooLarge(
            "too_large",
            f"{name} is too large: the limit is {limit} MB, also after unzipping. Divide it into several books.",
            f"{name} 太大：上限为 {limit} MB（解压后同样计算）。请把它分成几本书。",
        )


def check_reach(rank: int, known: int) -> None:
    """Every chapter up to `rank` is made, and only `known` have anything in them. A slip must not fill the book."""
    if rank - known > _MOST_BLANKS:
        raise OutOfRange(
            "out_of_range",
            f"Planning chapter {rank} would add over {_MOST_BLANKS:,} empty chapters before it. Check the number.",
            f"为第 {rank} 章写大纲，会在它前面添加 {_MOST_BLANKS:,} 个以上的空章节。请检查章号。",
        )


def check_chapter_count(count: int) -> None:
    if count > MAX_CHAPTERS:
        raise TooLarge(
            "too_many_chapters",
            f"There are {count:,} chapters, and the limit is {MAX_CHAPTERS:,}. "
            "Choose another heading pattern, or divide the manuscript into several books.",
            f"共有 {count:,} 章，超过了 {MAX_CHAPTERS:,} 章的上限。请换一种标题格式，或把稿件分成几本书。",
        )
