# The drafting prompt. `draft.SLOT` heads the slot of that name; a book can replace any of these in its settings.
draft.role:
  en: >
    You are writing the novel “{title}” with its author. Write finished prose in the book's own voice, viewpoint and
    tense. Notes about people and the world are for you to know, not to recite: let each character act only on what
    they have seen or been told. Reply with the prose alone, with no heading, preface, list or comment.
  zh: 你在和作者合写长篇小说《{title}》。沿用本书的口吻和视角，写可以直接发表的正文。人物和设定资料供你掌握，不要复述；每个人只能依据自己见过、听过的事行动。只输出正文，不加标题、说明或评语。
draft.redlines:
  en: "# Red lines: never break these, whatever else is asked below"
  zh: "# 红线：无论下文如何要求，都绝不可违背"
draft.intent: {en: "# What the author intends", zh: "# 作者的创作意图"}
draft.background: {en: "# Background", zh: "# 故事背景"}
draft.focus: {en: "# What matters most at present", zh: "# 当前的创作重心"}
draft.genre: {en: "# Genre", zh: "# 题材"}
draft.style: {en: "# Style", zh: "# 文风"}
draft.volumes: {en: "# Earlier in the book", zh: "# 前卷梗概"}
draft.sections: {en: "# The story so far", zh: "# 前情"}
draft.world: {en: "# The world", zh: "# 设定"}
draft.plotlines: {en: "# Plotlines (the author's intentions, not events)", zh: "# 情节线（作者的打算，不是已发生的事）"}
draft.volume:
  en: "# Where this volume is going (the author's intention, not events: go no further than this chapter does)"
  zh: "# 本卷的走向（作者的打算，不是已发生的事；本章不要抢进度）"
draft.profiles: {en: "# Cast", zh: "# 出场人物"}
draft.canon: {en: "# Established facts: do not contradict these", zh: "# 既成事实：不得与之矛盾"}
draft.state: {en: "# How they stand now (this overrides the profiles)", zh: "# 现状（与人物简介不同时，以此为准）"}
draft.foreshadows: {en: "# Foreshadows", zh: "# 伏笔"}
draft.references: {en: "# Reference material (not part of the story)", zh: "# 参考资料（不是故事情节）"}
draft.recall:
  en: "# From earlier chapters: stay consistent with these, and do not retell them"
  zh: "# 前文摘录：保持一致，不要复述"
draft.plan: {en: "# The plan for this chapter (still to be written)", zh: "# 本章计划（尚待写出）"}
draft.scenes: {en: "# Scenes already written in this chapter", zh: "# 本章已写的场景"}
draft.guidance: {en: "# The author's guidance for this passage", zh: "# 作者对这一段的指示"}
draft.earlier: {en: "# Earlier chapters", zh: "# 更早的正文"}
draft.preceding: {en: "# The text so far", zh: "# 上文"}

draft.task.open:
  en: Now write {chapter}, the opening of the book, in about {length} words.
  zh: 现在写全书的开篇{chapter}，约 {length} 字。
draft.task.next:
  en: Now write {chapter}, in about {length} words. Move on from the last chapter without repeating it.
  zh: 现在写{chapter}，约 {length} 字。承接上一章往前推进，不要重复上文。
draft.task.continue:
  en: Now carry {chapter} on from its last sentence, for about {length} more words. Repeat nothing.
  zh: 现在紧接上文的最后一句续写{chapter}，新写约 {length} 字，不要重复上文。

label: {en: "{name}:", zh: "{name}："}
aside: {en: "({text})", zh: "（{text}）"}
plan.goal: {en: Goal, zh: 目标}
plan.conflict: {en: Conflict, zh: 冲突}
plan.cast: {en: Cast, zh: 出场}
plan.viewpoint: {en: Viewpoint, zh: 视角}
plan.beats: {en: "Beats, in order", zh: 依次写到}
plan.avoid: {en: Must not, zh: 不得}
plan.hook: {en: Closing hook, zh: 章末钩子}
plan.promise: {en: Promise to make, zh: 许下的期待}
plan.payoff: {en: Promise to pay off, zh: 兑现的期待}
plan.written: {en: already written, zh: 已写}
plan.unwritten: {en: has not happened yet, zh: 尚未发生}
genre.name: {en: Kind, zh: 类型}
genre.tone: {en: Tone, zh: 基调}
genre.pacing: {en: Pacing, zh: 节奏}
genre.avoid: {en: Avoid, zh: 避免}
genre.clues:
  en: Keep the chain of clues whole. Every deduction rests on something the reader has been shown; put new clues in plain sight, and reveal nothing early.
  zh: 守住线索链：每个推断都要依据读者见过的线索；新线索自然地摆在明处，不提前揭底。
style.vocabulary: {en: Vocabulary, zh: 用词}
style.syntax: {en: Sentences, zh: 句式}
style.rhetoric: {en: Figures, zh: 修辞}
style.perspective: {en: Perspective, zh: 视角}
style.emotion: {en: Emotion, zh: 情感}
style.dialogue: {en: Dialogue, zh: 对话}
style.notes: {en: Notes, zh: 写法}
style.sample: {en: "Sample (match the voice, not the content)", zh: 样段（学语感，不取内容）}
cast.male: {en: male, zh: 男}
cast.female: {en: female, zh: 女}
cast.aliases: {en: "also {aliases}", zh: "又称{aliases}"}
cast.stage: {en: At present, zh: 当前阶段}
cast.motive: {en: Motive, zh: 动机}
cast.voice: {en: Voice, zh: 口吻}
cast.ranks: {en: "Ranks, lowest first", zh: 等级由低到高}
cast.disputed: {en: "in doubt, so do not build on it", zh: 存疑，不要据此展开}
cast.unmet: {en: not yet met by the reader, zh: 读者尚未见过}
foreshadow.open: {en: "planted; keep it alive, and pay it off only if the plan says so", zh: 已埋下；计划没有要求就不要揭开}
foreshadow.due: {en: "planted, and due to pay off", zh: 已埋下，该回收了}
foreshadow.plant: {en: plant it in this chapter without explaining it, zh: 本章埋下，不要说破}
foreshadow.unconfirmed: {en: "planned, and not known to be in the text: do not treat it as told", zh: 只是计划，尚未在正文中确认，不可当作已写}
event.planned: {en: "planned, and not known to have happened", zh: 计划中，未确认已发生}
recall.extract: {en: extracts, zh: 摘句}

summarise.system:
  en: >
    You keep the story notes for a long novel. Condense the summaries you are given into one account, in the order of
    events. Keep names exactly. Keep what later chapters must agree with: who died, who has what, who knows what,
    where people are, what was promised and what is unresolved. Add nothing and judge nothing.
  zh: 你为一部长篇小说整理前情。请把给出的各段梗概按事件先后合成一篇。人名、物名照原样写。保留后文必须衔接的事：谁死了，东西在谁手里，谁知道什么，各人身在何处，许过什么诺，还有什么悬而未决。不添加，不评论。
summarise.user:
  en: |
    {material}

    Write the account of {stretch} in at most {length} words.
  zh: |
    {material}

    请写出{stretch}的梗概，不超过 {length} 字。
