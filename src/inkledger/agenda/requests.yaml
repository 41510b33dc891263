# Plain agenda requests, read without a model. Patterns are tried in order on the whole request, in lower case and
# half width, with its courtesies removed. Named groups: when (nothing but time words), target (an existing item),
# title (a new one, perhaps with time words in it), note, kind. `known`: the target must be on the agenda.
courtesies:
  before: (?:(?:请你?|麻烦你?|帮我|帮忙|给我|替我|我想要?|我要|我得|我打算|我计划|我准备|能不能|能否|你好|好的|那么|please|can you|could you|would you|help me|i want to|i'd like to|i would like to|i need to|i have to|i must|i plan to|i will|i'll|let's|hey|ok)(?![a-z])[ ,]*)*
  after: (?:[ ,.。!~]|吧|谢谢|好吗|please|thanks)*

# Words of the story or of the work on it. A request with these is left to the model, unless it names the agenda.
story: >-
  角色|人物|主角|配角|反派|男主|女主|剧情|情节|伏笔|设定|世界观|场景|对话|台词|段落|这段|那段|这句|故事|正文|时间线|书里|文中|章[里中]|决战|决斗
  |\b(?:character|protagonist|hero|heroine|villain|plot|scene|foreshadow\w*|dialogue|paragraph|passage|sentence|story|timeline|in chapter)\b
agenda: 日程|待办|任务|安排|目标|行程|提醒|会$|会议|\b(?:agenda|calendar|schedule|task|to-?do|event|goal|reminder|meeting|appointment)s?\b
# With these, a title is a question, a remark, a repeating event, a second request or a time that code cannot resolve.
doubts: >-
  [?？@]|吗|呢|嘛|啊|呀|哦|啥|什么|怎么|怎样|如何|为何|是否|是不是|要不要|有没有|哪|谁|多少|几点|了$|写了|[写改]得|好累|有点|不想|不要|不用|别(?!墅|人)|没|觉得|好像|可能|也许|如果|要是|或者|还是|然后|顺便|并且|另外
  |让|发生|帮我|给我|每|天天|隔|农历|腊月|正月|春节|除夕|过年|中秋|端午|清明|改天|有空|下班|[几数]天|取消|删|推迟|改到|改成|的是|天气|心情|状态|你
  |\b(?:what|when(?! it)|where|who|why|how|which|is|are|was|were|did|does|should|would|could|he|she|they|you|it|so|not|never|if|or|then|also|maybe|every|daily|weekly|each|sometime|soon|few|cancel|delete|move|let|feels?|felt|wrote|had)\b|n['’]t\b
# These are doubts too, unless the time is exact: a weekday, a date, an hour or a deadline.
hesitations: (?<!其)[他她]|把|很|太|真|挺|\bmake (?!an?\b|\w+ (?:reservation|appointment))
exact: 周|星期|礼拜|[号点:前内底]|月.*日|\d|day\b|\bby\b
# A title that opens so is work on the book, though it has words of the story.
work: ^(?:写|整理|梳理|完成|完善|补|修改|构思|交|(?:write|draft|finish|outline|revise) (?:the|my|up)\b)

kinds:
  event: 日程|行程|会议|事件|event|meeting|appointment
  todo: 待办|任务|提醒|to-?do|task|remind
  goal: 目标|goal

patterns:
  - {verb: replan, match: '(?:把?(?P<when>.*?)的?(?:安排|日程|任务|计划)?(?:重新|再)(?:安排|规划|排)|把?(?P<when_>.*?)的?(?:安排|日程|任务|计划)?重排)一?下?'}
  - {verb: replan, match: '(?:重排|重新(?:安排|规划|排)|调整)一?下?我?(?P<when>.*?)的?(?:写作)?(?:安排|日程|任务|计划|时间)?'}
  - {verb: replan, match: '(?:replan|re-plan|reschedule|rearrange|reorgani[sz]e) ?(?:my (?:tasks|schedule|agenda)(?: for)? ?|the rest of )?(?P<when>.*?)(?:[''’]s (?:tasks|schedule|plan))?'}
  - {verb: replan, known: true, match: '(?:重排|重新(?:安排|规划|排)|replan|re-plan)一?下? ?(?P<target>.+)'}

  - {verb: review, match: '(?:复盘|回顾|总结)一?下?我?(?P<when>.+?)的?(?:写作|码字)?(?:情况|进度|任务|安排)?|复盘一?下?|(?P<when_>.+?)的?(?:复盘|总结|回顾)'}
  - {verb: review, match: '我?(?P<when>.*?)我?(?:一共|总共)?(?:写|码)了多少个?字?了?[?]?|我?(?P<when_>.+?)的?(?:字数|写作进度|完成情况)(?:是?多少|怎么样|如何)?[?]?'}
  - {verb: review, match: '我?(?:现在)?还?[有剩](?:多少|几)章?存稿[?]?|存稿还?[有剩]?(?:多少|几)章?[?]?|how many chapters (?:do i have |are )?in reserve[?]?'}
  - {verb: review, known: true, match: '(?:复盘|回顾)一?下?(?P<target>.+?)(?:的?(?:进度|情况))?|(?P<target_>.+?)的?(?:进度|进展|完成)得?(?:怎么样|如何)了?[?]?'}
  - {verb: review, match: '(?:review|look back on|how did i do|how (?:much|many words) (?:did i write|have i written)) (?:my (?:progress|writing) (?:for )?)?(?P<when>.+?)[?]?|review my (?:progress|writing)'}
  - {verb: review, known: true, match: 'review (?P<target>.+ goal|(?:my|the) goal.*)|how am i doing (?:on|with) (?P<target_>.+?)[?]?'}

  - {verb: query, match: '(?:查一?下|查看|查询|看一?[看下]|列出|列一下|显示)?我?(?P<when>.*?)我?的?都?还?(?:有什么|有啥|有哪些|有没有|有|所有|全部)?的?(?P<kind>待办|任务|目标|安排|日程|行程|会议)(?:事项|安排|列表)?(?:是什么|有哪些)?吗?[?]?'}
  - {verb: query, match: '我?(?P<when>.+?)我?(?:有什么事|有啥事|有事吗|有会吗|有什么会|有空吗|忙吗|忙不忙|要做什么|要干什么|要干嘛)[?]?'}
  - {verb: query, known: true, match: '(?P<target>.+?)(?:是|在|是在|定在|安排在)?(?:什么时候|几点|哪天|哪一天|周几)(?:开始|开|截止)?[?]?|(?:when|what time)(?: is|[''’]s) (?P<target_>.+?)(?: due)?[?]?'}
  - {verb: query, match: '(?:(?:show|list|check|what(?: is| are|[''’]s))(?: me)?(?: on| in)? )?(?:all )?(?:my |the )?(?P<kind>agenda|schedule|calendar|tasks|to-?dos|goals|events|plans)(?: like)? ?(?P<when>.*?)[?]?'}
  - {verb: query, match: '(?:what(?: is|[''’]s) (?:on|due|planned|scheduled|happening)|what do i have(?: on| to do| planned)?|what am i doing|am i (?:free|busy)|(?:do i have )?anything(?: on| planned)?) (?P<when>.+?)[?]?'}

  - {verb: feedback, outcome: partly, known: true, match: '(?P<target>.*?)我?(?:只|才)(?:做|写|完成)了(?:一半|一部分|一点)[, ]*(?:因为|原因是)?(?P<note>.*)'}
  - {verb: feedback, outcome: missed, known: true, match: '(?:因为(?P<note_>.+?)[, ]+(?:所以)?)?(?P<target>.*?)我?还?没有?能?(?:做完|写完|改完|完成|来得及[做写]?|做|写|去成?)(?:$|[,。 ]+|(?=因为))(?:是?因为|原因是)?(?P<note>.*)'}
  - {verb: feedback, outcome: missed, known: true, match: '(?:i )?(?:(?:did|could)(?: not|n[''’]t) (?:finish|do|get to|complete|make)|missed|skipped) (?P<target>.+?)(?:(?:,? because(?: of)?|,? since|[,:;]) (?P<note>.+))?'}
  - {verb: feedback, outcome: partly, known: true, match: '(?:i )?only (?:did|finished|got through) (?:half|part|some) of (?P<target>.+?)(?:(?:,? because(?: of)?|[,:;]) (?P<note>.+))?'}
  - {verb: complete, known: true, match: '把?(?P<target>.+?)(?:标记|标|记|设)[为成]?已?完成|(?P<target_>.+?)(?:已经?)?(?:做完|写完|改完|开完|完成|搞定|办完|办好)了|我?已?经?(?:完成|做完|写完)了(?P<target__>.+)'}
  - {verb: complete, known: true, match: '(?:mark|tick off|check off) (?P<target>.+?)(?: as)?(?: (?:done|completed?|finished))?|(?:i |i[''’]ve |i have )?(?:finished|completed|done with) (?P<target_>.+)|(?P<target__>.+?) is (?:done|finished)'}

  - {verb: change, match: '[把将]?(?P<target>.+?)(?:的时间)?(?:改|挪|移|调|换|推|推迟|延期?|提前|调整|改期)(?:到|至|成|为|在)(?P<when>.+)'}
  - {verb: change, match: '[把将]?(?P<target>.+?)(?P<when>(?:推迟|延后|延期|顺延|推后|提前|往[前后][挪推移调]).+)'}
  - {verb: change, known: true, match: '[把将]?(?P<target>.+?)(?:改名|更名|重命名)[为成叫](?P<name>.+)|rename (?P<target_>.+?) (?:to|as) (?P<name_>.+)'}
  - {verb: change, match: '(?:move|reschedule|change|push|postpone|shift) (?P<target>.+) (?:to|until|till|for) (?P<when>.+)'}
  - {verb: change, match: '(?:move|push|bring|shift) (?P<target>.+?) (?P<when>(?:back|forward) .+|\S+ \S+ (?:earlier|later))'}
  - {verb: change, later: true, match: '(?:postpone|delay) (?P<target>.+) by (?P<when>.+)'}

  - {verb: delete, match: '取消掉?(?P<target>.+)|把?(?P<target_>.+?)(?:取消掉?|不开|不去|不做)了?|(?:cancel|call off) (?P<target__>.+)'}
  - {verb: delete, named: true, match: '(?:删除|删掉|删了|去掉|移除)(?P<target>.+)|把?(?P<target_>.+?)(?:删除|删掉|删了|去掉)了?|(?:delete|remove|drop) (?P<target__>.+?)(?: from (?:my|the) (?:agenda|calendar|schedule))?'}

  - {verb: split, match: '(?:拆解|拆分|分解|规划)一?下?(?:目标)?[: ]*(?P<title>.+)|把?(?P<title_>.+?)[, ]*(?:帮我)?(?:拆解|拆分|分解|拆)一?下?(?:[成为到](?:每天的?|每日|几个)?[小子]?(?:任务)?)?'}
  - {verb: split, match: '(?:split|break down|break|plan out) (?:up )?(?:the goal:? )?(?P<title>.+?)(?: (?:down |up )?into (?:daily |dated |smaller )?(?:tasks|steps|subtasks))?'}

  - {verb: create, match: '(?:添加|新建|新增|创建|加|记|设定?|定|建)一?[个条项下]?(?P<kind>待办|任务|日程|目标|提醒)(?:事项)?[:, ]*(?P<title>.*)|(?P<kind_>待办|日程|目标) ?:(?P<title_>.+)'}
  - {verb: create, match: '(?:(?:add|create|set|new) (?:an? )?(?:new )?(?P<kind>to-?do|task|event|goal|reminder)(?: to\b)?[:, ]*|(?P<kind_>to-?do|task|event|goal): ?)(?P<title>.*)'}
  - {verb: create, match: '(?P<when>.*?)(?P<kind>提醒)我一?下?[:, ]*(?P<title>.*)|(?P<kind_>remind) me (?P<when_>.*?) ?(?:to|about|of) (?P<title_>.+)'}
  - {verb: create, match: '把?(?P<title>.+?)(?:加到|加入|加进|记到|放进)(?P<kind>日程|待办)里?|(?:add|put) (?P<title_>.+?) (?:to|on|in) (?:my|the) (?P<kind_>agenda|calendar|to-?do)(?: list)?'}
  - {verb: create, timed: true, match: '(?:安排|预约|添加|记一?下|记得|schedule|add|(?:book|plan)(?= an?\b)|set up|i have|i[''’]ve got)?(?:一?[个场次]|一下| an?\b)?[:, ]*(?P<title>.+)'}
  - {verb: create, kind: event, named: true, match: '(?:安排|预约|约|schedule|set up)(?:一?[个场次]|一下| an?\b)? ?(?P<title>.+)'}
