# Words that several rules share.
digit_word: one, two, three, four, five, six, seven, eight, nine
small_number:
  - '\b(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ]{digit_word})?\b'
  - '\b(?:ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen)\b'
  - '{digit_word}'
number:
  - '(?<![\w.,:])\d{1,9}(?:,\d{3})*(?![\w%]|[.:]\d)'
  - '(?<=the )hundred and {small_number}'
  - '(?:{small_number}|\ba(?= hundred| thousand))(?:[ -](?:hundred|thousand|million)\b(?:,? (?:and )?{small_number})?){0,3}'
numeral:  # a quick sign of a number above one
  - '(?<![a-z])(?:\d|t(?:w[oe]|h(?:ree|ir|ous)|en)|f(?:our|orty|i[vf]|irst)|s(?:ix|even|econd)|e(?:igh|lev)|nin|hundred)'
ordinal:
  - '\b\d{1,2}(?:st|nd|rd|th)\b'
  - '\b(?:(?:twenty|thirty)[- ])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w{3,5}teen|twentie|thirtie)th)\b'
month: january, february, march, april, may, june, july, august, september, october, november, december
weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
negation: not, no, never, nobody, nothing, none, neither, nor, cannot, without, \w+n't, impossible, unable
pretending: >-
  lied, (?:a|the|first|real|white|that|such|another) lies?, lies(?! (?:in|on|at|down|under|across|there|still|awake|flat|open|beside|between|ahead)), lying(?! (?:in|on|at|down|under\w*|across|there|still|awake|flat|open|beside|about|face)), liar, boast\w*, brag\w*, exaggerat\w+, untru\w+, invent(?:ed|ing), straight face, add(?:ed|ing) \w+ years, without (?:a )?blink\w*, pretend\w*, disguis\w+, posing, posed as, pass(?:ed|ing)? (?:for|as), false, fake\w*, forged, alias,
  cover story, bluff\w*, jok(?:e|ed|ing), fib\w*, impersonat\w+, dressed as, costume, wig
hearsay: >-
  rumou?r\w*, gossip, they say, people sa(?:y|id), it was said, supposedly, alleged\w*, claim(?:ed|ing)\b, claims (?:that|to), guess(?:ed|ing), according to,
  legend (?:has|had|says|said), word (?:was|is|went), the story (?:was|goes|went), i hear, (?:they|folks|some) (?:said|were saying|are saying)
mistaken: mistak\w+, mistook, misspel\w+, mispronounc\w+, miscount\w*, (?:was|were|is|it|had|got \w+) wrong, wrongly

# Frames: what is told inside one need not agree with the story's present.
supposing: >-
  if, unless, as though, suppos(?:e|ing), imagin\w+, pictur(?:ed|ing), fanc(?:y|ied), wish(?:ed|es|ing)?, pretend\w*, would have,
  might have, could have, could almost, half[- ]expect\w+, the way, whether
elsewhen:
  - '{recalling}'
  - '\b(?:years?|months?|weeks?|days|summers?|winters?|decades?|long) (?:ago|before|earlier|back)\b'
  - '\bwhen (?:\w+ ){1,2}(?:was|were|had been) (?:only |just |still )?(?:{small_number}|a (?:boy|girl|child|kid)|young|small|little|alive)'
  - '\bthe (?:year|summer|winter|spring|autumn) (?:that )?(?:\w+ ){1,2}(?:was|turned) {small_number}|\bit had been an? (?:\w+ )?(?:summer|winter|spring|autumn|day|night|morning)'
  - '\b(?:last|that) (?:year|spring|summer|autumn|fall|winter|christmas)\b'
recalling: >-
  remember(?:ed|s|ing)?(?! to ), recall(?:ed|s|ing)?, recollect\w+, memory, memories, thought (?:back|of), thinking (?:back|of), used to,
  back then, in those days, as a (?:boy|girl|child|kid), in (?:his|her|my) (?:youth|mind|head), mind's eye, had once, once had,
  dream(?:s|ed|t|ing)?, nightmares?, visions?, hallucinat\w+, flashback, ghost, apparition, photo(?:graph)?s?, portrait, snapshot,
  recording, footage, video, tape, voicemail, hologram, playback, on (?:the )?screen, diary, journal, had written, wrote,
  (?:letter|note|entry|message|log) (?:said|read|began|ran|went), in (?:the|his|her) letter
passing_time: used to, had once, once had, last \w+, \w+ (?:ago|before|earlier|back)
frame_opening:
  - '\b(?:told|tells|began) (?:\w+ ){0,4}(?:story|tale)\b|\b(?:unfolded|unfolds|opened|opens) (?:the|his|her) (?:letter|diary|journal)\b|\bscreen (?:flickered|lit|came)'
  - '\b(?:slept at last|fell asleep|drifted off|dozed off|sleep took \w+|in (?:his|her|my) (?:sleep|fever|delirium))\b'
  - '\b(?:dream(?:ed|t)(?! of)|was dreaming|in (?:the|his|her|my) (?:dream|vision|memory|nightmare)|(?:the|a) (?:dream|vision|memory) (?:came|began|took|rose|surfaced))\b'
  - '\b(?:mind|thoughts?|memory) (?:went|drifted|slid|wandered|carried \w+) back\b|\bwas (?:{small_number}|a child) again\b'
  - '^(?:\w+ ){1,3}(?:years?|months?|weeks?|days) (?:ago|before|earlier)\b.{0,30}$'
  - '\b(?:pressed|hit) play\b|\b(?:recording|footage|video|tape|log|hologram) (?:began|started|played|showed|flickered)\b'
frame_lead_in:
  - '{recalling}[^\n.!?]{0,90}[.:…—]*\Z'
  - '\b(?:letter|note|entry|page|e-?mail|will)\b[^\n]{0,60}:\Z'
frame_closing: >-
  morning, dawn, woke, awoke, wakes, waking, awake, opened (?:his|her|my) eyes, now, today, tonight, present, next (?:morning|day), in the morning,
  shook (?:it|the memory) off, (?:memory|vision|dream) (?:faded|ended|broke), (?:recording|footage|video|tape|log) (?:ended|stopped|cut),
  folded the \w+, switched it off
frame_reveal:
  - '\b(?:woke|awoke|jerked awake|jolted awake)\b|\b(?:only|just|been) a dream\b|\b(?:memory|vision|dream) (?:faded|ended|broke|dissolved)\b'
  - '\bthat (?:was|had been) (?:\w+ ){1,3}(?:ago|before|earlier)\b|\bthat (?:was|had been) the last time\b'
  - '\b(?:recording|footage|video|tape|clip) (?:ended|stopped|cut|froze)\b'

# How a message says where something was established, and whom it concerns.
in_bible: [in the bible]
in_chapter: ['in {}']
earlier: [earlier]
earlier_here: [earlier in this chapter]
the_narrator: [the narrator]
this_person: [this person]

flashback_title: ['(?:years?|months?) (?:ago|earlier|before)$|\bflashback\b']
unreal: dream(?:ed|t|ing)?, nightmare, hallucinat\w+
waking: woke, awoke, wakes, next (?:morning|day), in the morning
untrue: ['{pretending}', '{hearsay}', '{mistaken}']
empty_word: >-
  the, this, that, these, those, its, some, any, not, all, and, but, nor, yet, than, then, when, while, where, what, why, how,
  which, who, whom, whose, because, though, although, until, since, for, from, with, without, into, onto, over, under, down, out,
  off, about, after, before, behind, beside, between, through, across, against, along, around, toward, towards, away, again,
  there, here, now, once, too, just, only, even, still, like, was, were, are, been, being, had, has, have, did, does, would, could,
  should, might, must, will, can, him, his, her, hers, she, they, them, their, you, your, yours, our, ours, mine, himself, herself,
  said, says, asked, told, got, get, went, come, came, made, make, took, take, put, know, knew, see, saw, look, looked, back,
  more, most, much, many, very, other, others, another, each, every, both, same, own, ago, never, ever, always, perhaps, thing,
  things, something, nothing, anything, way, well, yes, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
  twenty, thirty, forty, fifty, sixty, hundred, thousand, first, last, next, don, didn, wasn, hadn, couldn, isn, earlier, later,
  plant, planted, chapter, payoff, reveal, revealed, somewhere, already, also, such, going, think, thought, say, give, gives, given, gave, gift, use, used, uses, set, needs
irregular_verb: >-
  said, sat, stood, came, went, took, gave, put, set, held, shook, ran, drew, threw, brought, caught, rose, spoke, drank, ate, led, met, swung, bent, knelt, got, read, lit,
  slid, strode, rode, drove, swore, sang, began, made, found, saw, heard, told, shut, leant, bought, did, flung, fed, sank, stuck, struck, wrote, tore, dug, hung, swept, blew,
  broke, sent, paid, cut, let, leapt, sprang, spat, wore, kept
plural: ['\w+[^sui]s|\w*men|children|people|feet|teeth|geese|mice|sheep|cattle|oxen|deer|fish|head|crew|staff']
adjective: >-
  \w{2,}[^e]ed, \w{3,}en, \w{3,}ful, \w{3,}ish, \w{3,}ous, little, small, tiny, big, great, old, young, long, short, full, whole, good, thin, thick, heavy, deep, pale,
  faint, stone, iron, steel, brass, gold, silver, glass, tin, wool, silk, leather, canvas, cotton, velvet, plastic, enamel, black, white, red, blue, green
