"""What the author has asked for: red lines, intent, the chapter's plan, guidance, genre and style."""

from functools import partial

from inkledger.context.brief import Brief
from inkledger.context.documents import Document
from inkledger.context.manifest import Excluded
from inkledger.ledger.marks import parse_mark
from inkledger.llm.calls import Limits
from inkledger.manuscript.model import Style
from inkledger.messages import Message, say
from inkledger.search.exact import passages_saying
from inkledger.search.passages import EVERYWHERE, story_before
from inkledger.text.paragraphs import scene_title
from inkledger.text.sentences import head, sentences

_LEAN_STYLE_TOKENS = 200
_SENTENCES_TRACED = 3
_ALWAYS = Message("always sent", "始终发送")
_SET = Message("set for this book", "本书的设置")
_PLANNED = Message("in this chapter's outline", "本章大纲")
_GENRE = Message("from the genre's profile and the book's settings", "来自题材档案和本书设置")


def offer_instructions(brief: Brief) -> None:
    render, heading = brief.prompts.render, brief.chapter.heading
    task = "continue" if brief.own_text else "next" if brief.past else "open"
    caption = Message("“{}”", "“{}”").pick(brief.book.language).format(heading.caption or brief.book.title)
    texts = {
        "role": render("draft.role", title=brief.book.title),
        "task": render(f"draft.task.{task}", chapter=caption, length=brief.length),
    }
    for slot, text in texts.items():
        brief.offer(Document(slot=slot, key=slot, title="", source="prompt", why=_ALWAYS, text=text))
    why = Message("given for this draft", "本次写作的指示")
    guidance = brief.request.guidance.strip()
    brief.offer(Document(slot="guidance", key="guidance", title="", source="request", why=why, text=guidance))
    for slot, text in (("working", brief.request.working), ("direction", brief.request.direction)):
        brief.offer(Document(slot=slot, key=slot, title="", source="request", why=why, text=text))


def offer_red_lines(brief: Brief) -> None:
    entries = brief.bible.of_kind("redline")
    for entry in entries:
        text = entry.name + brief.aside(entry.profile)
        line = partial(Document, slot="redlines", source="bible", why=_ALWAYS, label="- ")
        brief.offer(line(key=f"entry:{entry.id}", title=entry.name[:30], text=text))
    if not entries:
        brief.lacks("redlines", "The bible has no red lines.", "设定里还没有红线。")


def offer_intent(brief: Brief) -> None:
    """A lean context has it only for the book's opening, where there is no text yet to show what the book is."""
    if not brief.full and (brief.past or brief.own_text):
        return
    for name in ("intent", "background", "focus"):
        if text := getattr(brief.book.settings, name).strip():
            brief.offer(Document(slot=name, key=name, title="", source="settings", why=_SET, text=text))
        elif brief.full:
            brief.lacks(name, "Not set in the book's settings.", "书籍设置里还没有填写。")


def offer_plan(brief: Brief) -> None:
    plan = brief.chapter.plan
    fields = {name: brief.prompts.render(f"plan.{name}") for name in type(plan).model_fields if name != "custom"}
    values = [(name, title, getattr(plan, name)) for name, title in fields.items()]
    values += [(f"custom:{title}", title, text) for title, text in plan.custom.items()]
    for name, title, value in values:
        lines = [brief.listed(*value)] if name == "cast" else value if isinstance(value, list) else [value]
        lines = [line for text in lines for raw in text.splitlines() if (line := _unmarked(brief, name, raw))]
        if lines:
            text = lines[0] if len(lines) == 1 else "".join(f"\n- {line}" for line in lines)
            field = partial(Document, slot="plan", source="outline", why=_PLANNED)
            brief.offer(field(key=f"plan:{name}", title=title, label=brief.label(title), text=text))
    if not brief.outline:
        brief.lacks("plan", "This chapter has no goal or beats in the outline.", "大纲里没有本章的目标或情节点。")


def offer_scenes(brief: Brief) -> None:
    """They are read from the present text each time, so they cannot be out of date."""
    text = "\n".join(f"- {title}" for line in brief.chapter.texts if (title := scene_title(line)))
    why = Message("the scene lines of the present text", "正文里现有的场景标题")
    brief.offer(Document(slot="scenes", key="scenes", title="", source="text", why=why, text=text))


def offer_genre(brief: Brief) -> None:
    craft, settings = brief.craft, brief.book.settings
    fields = {
        "name": craft.genre if settings.genre else "",
        "tone": craft.tone if brief.full or settings.tone else "",
        "pacing": craft.pacing if brief.full else "",
        "avoid": "".join(f"\n- {pattern}" for pattern in craft.avoid),
    }
    part = partial(Document, slot="genre", source="genre", why=_GENRE)
    for name, text in fields.items():
        if text:
            title = brief.prompts.render(f"genre.{name}")
            brief.offer(part(key=f"genre:{name}", title=title, label=brief.label(title), text=text))
    if craft.lean_adds == "clues":
        brief.offer(part(key="genre:clues", title=say("Clues", "线索"), text=brief.prompts.render("genre.clues")))


def offer_style(brief: Brief, limits: Limits) -> None:
    """All of it in a full context. In a lean one a slice, and only where the genre lives on its voice."""
    if not brief.full and brief.craft.lean_adds != "style":
        return
    parts = _style_parts(brief, brief.book.settings.style)
    if not parts:
        brief.lacks("style", "The book has no style profile or sample.", "本书还没有文风档案或样段。")
    if not (parts or brief.full or brief.book.settings.tone):
        parts = [("tone", brief.prompts.render("genre.tone"), brief.craft.tone)]
    room = _LEAN_STYLE_TOKENS
    for name, title, whole in parts:
        label = brief.label(title)
        text = whole if brief.full else head(whole, len(whole) * max(0, room) // limits.tokens(whole))
        if text:
            room -= limits.tokens(label + text)
            part = partial(Document, slot="style", source="settings", why=_SET, quoted=name.startswith("sample"))
            brief.offer(part(key=f"style:{name}", title=title, label=label, text=text, original=len(whole)))


def _style_parts(brief: Brief, style: Style) -> list[tuple[str, str, str]]:
    render = brief.prompts.render
    names = ("perspective", "dialogue", "syntax", "vocabulary", "emotion", "rhetoric", "notes")
    parts = [(name, render(f"style.{name}"), getattr(style, name)) for name in names]
    for turn, sample in enumerate(style.samples, 1):
        if _is_from_the_future(brief, sample):
            reason = say("The sample is taken from a later chapter.", "这个样段取自后面的章节。")
            title = say("Style sample", "样段")
            brief.excluded.append(
                Excluded(key=f"style:sample{turn}", slot="style", title=title, reason=reason, dropped=False)
            )
        else:
            parts.append((f"sample{turn}", render("style.sample"), sample))
    return [(name, title, text.strip()) for name, title, text in parts if text.strip()]


def _is_from_the_future(brief: Brief, sample: str) -> bool:
    """An import takes its sample from the last chapters."""
    if not brief.contents.written or brief.contents.written[-1].position < brief.horizon.position:
        return False
    later = range(story_before(brief.horizon).stop, EVERYWHERE.stop)
    longest = sorted(sentences(sample), key=len)[-_SENTENCES_TRACED:]
    return any(passages_saying(brief.index, [[sentence]], later) for sentence in longest)


def _unmarked(brief: Brief, field: str, line: str) -> str:
    """A line of the plan with its state mark put into words. A refuted one is left out."""
    status, text = parse_mark(line)
    if status == "refuted":
        reason = say("Marked ✗ in the outline.", "大纲里标了 ✗。")
        brief.excluded.append(Excluded(key=f"plan:{field}", slot="plan", title=text, reason=reason, dropped=False))
        return ""
    said = status == "unwritten" or (status == "written" and brief.own_text)
    return text + brief.aside(brief.prompts.render(f"plan.{status}")) if text and said else text
