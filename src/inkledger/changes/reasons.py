"""Who made a change and what kind it was, in the author's words. A name that is not listed is shown as it is."""

from inkledger.messages import Message

_AUTHORS = {
    "author": Message("Author", "作者"),
    "model": Message("Model", "模型"),
    "assistant": Message("Assistant", "助手"),
    "autopilot": Message("Autopilot", "自动写作"),
    "feishu": Message("Feishu", "飞书"),
    "scheduler": Message("Scheduler", "日程"),
    "worldkeeper": Message("Worldkeeper", "设定师"),
    "characterkeeper": Message("Characterkeeper", "人物师"),
    "outliner": Message("Outliner", "大纲师"),
    "drafter": Message("Drafter", "执笔"),
    "reviser": Message("Reviser", "改稿师"),
    "rescuer": Message("Rescuer", "破局师"),
}
_REASONS = {
    "start": Message("First text", "最初的文字"),
    "edit": Message("Typing", "编辑"),
    "new text": Message("Text replaced", "整章替换"),
    "draft": Message("Draft", "起草"),
    "revise": Message("Passage revised", "改写"),
    "restore": Message("Earlier version restored", "恢复旧版本"),
    "replace": Message("Find and replace", "查找替换"),
    "add scene": Message("Scene added", "新增场景"),
    "accept note": Message("Note accepted", "采纳批注"),
    "decide notes": Message("Notes decided", "处理批注"),
    "repair": Message("Repair", "修补"),
    "plan": Message("Planning", "规划"),
    "rename": Message("Renaming", "改名"),
    "import": Message("Import", "导入"),
    "sync": Message("Folder sync", "文件夹同步"),
    "feishu": Message("Edit in Feishu", "飞书里的修改"),
    "undo": Message("Undo", "撤销"),
    "redo": Message("Redo", "重做"),
    "add chapter": Message("Chapter added", "新增章节"),
    "chapter": Message("Heading, status or plan", "标题、状态或章纲"),
    "move chapter": Message("Chapter moved", "移动章节"),
    "split chapter": Message("Chapter split", "拆章"),
    "merge chapters": Message("Chapters joined", "并章"),
    "delete chapter": Message("Chapter deleted", "删除章节"),
    "renumber": Message("Renumbering", "重排章号"),
    "branch": Message("Way forward kept or changed", "保存或修改分支"),
    "adopt branch": Message("Way forward adopted", "采用分支"),
    "working ledger": Message("Working ledger", "写作手账"),
    "archive": Message("Archived or brought back", "归档或取回"),
    "autopilot": Message("Autopilot", "自动写作"),
    "volume": Message("Volumes", "调整分卷"),
    "outline": Message("Outline", "大纲"),
    "bible": Message("Bible", "设定"),
    "loose notes": Message("Loose notes sorted", "整理随手记"),
    "fact": Message("Ledger", "台账"),
    "context": Message("Context", "上下文"),
    "settings": Message("Book settings", "本书设置"),
}


def author_name(author: str) -> str:
    if author.startswith("feishu:"):
        return f"{author.removeprefix('feishu:')} · {_AUTHORS['feishu']}"
    return str(_AUTHORS.get(author, author))


def reason_name(reason: str) -> str:
    return str(_REASONS.get(reason, reason))
