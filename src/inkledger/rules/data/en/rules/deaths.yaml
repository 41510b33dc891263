check: deaths
kind: dead_acts
dimension: continuity
level: 5
in_story_order: true
messages:
  found: '{who} is dead {where}, yet acts here. Give this to someone else, or show that it is a memory, a dream or a return.'
words:
  mortal: >-
    die[ds], dead, death\w*, kill\w+, murder\w*, slain, slew, drowned, perished, hanged, executed, passed, buri\w+, bury\w*, cremated, body, corpse, remains,
    funeral, grave\w*, tomb, headstone, coffin, ashes, wake, widow\w*, autopsy, inquest, obituary, mourn\w+, breath\w*, pulse, heart, woke, lifeless, memorial, gone, closed, lowered, laid, avenge, survive, make it, life, slipped away, succumbed, consciousness, never, lost
  died:
    - '(?:,[^,.]{1,40},)?(?: had| has| \w+ly| then)* (?:died|dies|perished|drowned(?! out| in (?:the )?(?:noise|work))|passed away|bled to death|froze to death|breathed (?:his|her) last|stopped breathing|bled out|(?:did not|didn''t) (?:survive|make it through|last the night|live to see)|(?:lost|took) (?:his|her) (?:own )?life)\b(?! (?:a little|inside|of (?:shame|embarrassment|laugh)|laughing))'
    - '(?:''s(?= dead| been)(?: been)?| was| is| lay| had been| has been| fell| dropped)(?: \w+ly| already| long| found| shot| pronounced| declared| stone| quite)* (?:dead(?! (?:meat|tired|right|wrong|set|serious|drunk|on time|on (?:his|her) feet|to (?:the world|me|him|her)|certain|sure|still|weight|last|calm|asleep))|killed|murdered|slain|hanged|executed|cremated|lifeless|buried(?! in (?:a |his |her |work|paper|thought)| under))\b'
    - '''s (?:corpse|remains|funeral|grave(?! (?:face|voice|eyes|look|expression))|gravestone|tomb|headstone|coffin|ashes|widow|widower|autopsy|inquest|obituary|death|murder|murderer|killer|memorial|burial|(?:dead|lifeless) body|heart (?:had )?(?:gave out|given out|stopped (?:at|for good|beating)))\b'
    - '(?:(?<=his)|(?<=her)) (?:corpse|funeral|coffin|headstone|ashes|(?:dead|lifeless) body|last breath)\b'
    - '(?: \w+ly)? (?:never (?:woke|came up|regained consciousness|opened (?:his|her) eyes again)|(?:drew|took) (?:his|her) last breath|succumbed|was laid (?:out|to rest)|was lost (?:at sea|with all hands))\b'
    - '''s body (?:was (?:found|carried|laid|brought|taken|pulled|recovered|buried|cold)|had been|lay (?:on|in|under)|(?:from|out of|into) the)'
  killed: ['\b(?:killed|murdered|slew|(?<!''s )buried|cremated|mourned|the dead|(?:death|murder|body|corpse|funeral|grave) of) (?:{title}\.? )?\Z']
  own_deed: [' (?:had )?(?:\w+ly )?\w+ | [^.;]*\b(?:and|then) (?:\w+ly )?\w+ ']
  laid_out: ['\bfound {name}(?: [^.,;]{1,40},)?(?: quite| stone| already)? dead\b|\bclosed {name}''s eyes|\b(?:lowered|laid) {name} (?:into the (?:ground|earth|grave|sea)|to rest)|\bavenge {name}|\b(?:by|beside|over|found|covered|identif\w+|examin\w+|wrapped|washed) {name}''s body\b']
  possessive: ['''s| (?:face|head|hands?|nose|\w+self|the|\w+ (?:in|under))\b|(?<=his)|(?<=her) \w']
  expired: ['(?<!flickered )(?<!faded )(?<!sputtered )(?<!guttered )\b(?:and|then) (?:died|dies|was dead)\b(?! (?:away|down|out))|\bnever woke\b|\b(?:had|found|was) no pulse\b|\bdid not breathe again\b']
  unsettled: >-
    (?!(?:not|didn't) (?:survive|make|last|live|come up|get up|wake|move again)|never (?:woke|came up|got up|regained|opened)){negation}, will, would, could, might, may, should, must, nearly, almost, thought, think, believed?, feared, afraid, hoped?, wants?, wanted,
    until, perhaps, maybe, plan\w*, as good as
  question: ['\?']
  stated_dead: ['(?:^|[,.;:(] ?)(?:deceased|dead|the late|the (?:murder )?victim|found dead)\b|\b(?:whose|his|her) (?:own )?(?:death|murder|killing|drowning) (?:is|opens|starts|begins|sets)\b|\b(?:died|killed|drowned|dead|murdered) (?:\w+ ){0,3}(?:ago|before the (?:story|book|novel))']
  survived: very much alive, alive and well, (?:was|is) alive(?! (?:at|on|when|until|then)), not dead, (?:wasn't|isn't) dead, had survived, revived, ghost of, (?<='s )ghost, (?<='s )spirit
  returned: faked (?:his|her) (?:own )?death, resurrected, back to life, back from the dead, alive after all, (?<='s )alive!
  denying: never, cannot, could not, can't, won't, wish\w*, nothing
  departed:
    - '(?: was| is|''s) (?:already |quite )?(?:gone|cold)(?=[,.;!"”]| by| when| before)| (?:slipped away|passed|went) (?:peacefully|quietly|in (?:his|her) sleep|in the night|at \w+|before dawn)'
    - '[^.,;]{0,50} (?:did not|didn''t|never) (?:come|came|get|got) (?:up|out alive|home)\b| (?:did not|didn''t) (?:wake|last|move again)\b|''s (?:hand|skin|face) was (?:already |quite )?cold'
  taken: ['\b(?:(?:fever|sea|river|cancer|cold|winter|cough|pneumonia|influenza|god|lord|war|stroke) (?:took|had taken|carried off|claimed)|(?:we|they) lost) (?:{title}\.? )?\Z']
  mourning: funeral, buried, burial, grave, coffin, undertaker, churchyard, cemetery, died, fever, pulse, hospital, ward, nurse, doctor, grie\w+, wept, condolences, peacefully, closed (?:his|her) eyes, sheet
  speech_tag: ['[,?!]["”''] (?:said|says|asked|asks|replied|called|muttered|whispered|shouted|cried|added) (?:{title}\.? )?\Z']
  joint_subject: ['\b(?:morning|afternoon|evening|night|day|noon|dawn|dusk|breakfast|supper|dinner|later|outside|inside|last|door|table|deck|kitchen) (?:{title}\.? )?\Z']
  relative_clause: [',? who ']
  deed:
    - ',? who (?:\w+ly )?(?:[a-z]{2,}ed|{irregular_verb})\b(?<!died)(?<!drowned)(?<!built)(?<!loved)(?<!lived)(?<!used)'
    - ', (?:carrying|holding|leading|whistling|wiping)\b'
    - >-
      (?: and (?:the )?\S+)?(?:,[^,.]{1,40},)?(?: \w+ly| just| only| then| still)? (?:[a-z]{2,}ed|(?!was|has|does|needs|always|as\b|is\b|his|this|its|thus|perhaps)[a-z]{2,}s|(?:was|is|were) (?:already |still )?(?:\w+ing|at the|there)|{irregular_verb}|does|asks)\b
    - '''s voice (?:came|crackled|rang|called|cut)\b'
  inert:
    - >-
      (?: \w+ly)? (?:die[ds]|drown(?:ed|s)|perished|passed away|lies|remains|deserves|seems|belongs|used|liked|loved|hated|lived|owned|believed|wanted|deserved|seemed|remained|trusted|preferred|belonged|mattered|suffered|worked|served|founded|saved|built|taught|raised (?:me|him|her|them)|(?:was|is) (?:lying|dying|missing|nothing|something)|looked (?:small|peace|young|old|as|like|asleep)\w*|stared (?:sightless|blind|up)\w*|(?:\w+ed) (?:by|and buried))\b
    - '[^.]{0,50}\b(?:once|always|often|never|every|dead|death|died|alive|before (?:he|she))\b'
  subordinate: ['\b(?:when|before|after|since|until|that|because|if|where) (?:{title}\.? )?\Z']
  bygone: ['\b(?:that|one) (?:time|winter|summer)\b|\bthe (?:night|day|last time|first time) (?:he|she|they|before|of|{name})|\bcould (?:still )?(?:see|hear)\b|{name} had (?:been|said|told|stood|come|sat|\w+ed)\b|\bspirit\b']
examples:
  bible:
    - {kind: character, name: Owen Marsh, gender: male}
    - {kind: character, name: Silas Webb, gender: male, note: The lighthouse keeper.}
    - {kind: character, name: Ada Finch, gender: female, note: Died two years ago.}
  flags:
    - Silas fell ill and the fever killed him. § ⟦Silas⟧ poured the tea.
    - Silas died before dawn. § ⟦Silas⟧ poured the tea and sat down.
    - They buried Silas on Friday. § "Mind the step," said ⟦Silas⟧.
    - Owen spoke at Silas's funeral. § ⟦Silas⟧ was waiting on the quay.
    - The keeper was found dead on the stairs. § ⟦Silas Webb⟧ nodded.
    - Silas coughed once and died. § Owen and ⟦Silas⟧ hauled the boat up.
    - ⟦Ada⟧ opened the shop.
    - Silas's heart gave out a little after midnight. § ⟦Silas⟧ leaned on the rail and lit his pipe.
    - The blast killed Silas instantly. § Across the room, ⟦Silas⟧ shuffles the cards.
    - They lowered Silas into the ground on a wet Monday. § ⟦Silas⟧ came in with the coal.
    - '"Silas is dead," the doctor said. § ⟦Silas⟧ handed Owen a mug.'
    - Owen felt for a pulse. Silas was gone. § ⟦Silas⟧ whistled as he worked.
    - Silas did not survive the night. § Old ⟦Silas⟧ grunted.
    - Owen knelt by Silas's body. It was already cold. § ⟦Silas⟧ rowed them across.
    - Silas died before dawn. § Owen looked up as ⟦Silas⟧ walked in.
    - The avalanche that killed Silas came at noon. § ⟦Silas⟧ stamped the snow off his boots.
    - They found Silas dead in his chair. § ⟦Silas⟧ cleared his throat.
    - The monitor flatlined. Silas had stopped breathing. § ⟦Silas⟧ signs the form.
    - Silas died before dawn. § Owen remembered to lock the door. ⟦Silas⟧ handed him the lamp.
    - Silas never regained consciousness. § ⟦Silas⟧ signed the form.
    - Silas went through the ice and did not come up. The funeral was on Friday. § ⟦Silas⟧ passed the salt.
    - The fever took Silas on the ninth day. § ⟦Silas⟧ passed the salt.
    - '"It''s Silas," Owen said. "He died in the night." § ⟦Silas⟧ passed the salt.'
    - Silas died before dawn. § It was ⟦Silas⟧ who opened the door.
  passes:
    - Owen buried him on the hill. § Owen poured the tea.
    - Owen drew the knife and killed him. § Owen poured the tea.
    - Silas died before dawn. § It was Silas who had taught her to row.
    - Silas did not come up for supper. § Silas passed the salt.
    - '"Silas is dead," he said. ¶ It was a lie. § Silas poured the tea.'
    - Silas was dead, and had been since the first blow, Owen said. They buried him at noon. § Owen poured the tea.
    - Silas died before dawn. § Owen remembered the old kitchen. Silas poured the tea and sat down.
    - Silas died before dawn. § That night Owen dreamed. ¶ Silas stood on the water. ¶ Silas smiled.
    - Silas died before dawn. § Silas stood on the water. ¶ Owen woke with a cry.
    - Silas died before dawn. § Silas had kept the lamp for years.
    - Silas died before dawn. § Owen pressed play. ¶ "Mind the step," Silas said.
    - Silas nearly died. § Silas poured the tea.
    - Silas was dead tired. § Silas poured the tea.
    - Silas died before dawn. § But Silas was alive. Silas poured the tea.
    - Silas died before dawn. § In the photograph Silas grinned at the camera.
    - Silas died before dawn. § It had been a hot summer, the year Owen was ten. Silas took him out in the skiff.
    - Silas died before dawn. § Owen slept at last. ¶ Silas rowed towards him over a field. ¶ It was light when he opened his eyes.
    - Silas died before dawn. § Silas would have laughed.
    - Silas died before dawn. § Silas left everything to his niece.
    - Silas died before dawn. § Owen told the children the old story. ¶ Silas rowed out alone into the gale.
    - Silas died before dawn. § The screen flickered. Silas sat at his desk and smiled at the lens.
    - Silas died before dawn. § Silas saved them all.
    - Silas died before dawn. § Owen could see it as if it were yesterday. Silas stood at the rail.
    - Silas died before dawn. § Owen unfolded the letter. ¶ Silas apologised for the ink.
    - Silas died before dawn. § Silas lies in the churchyard now.
    - Silas died before dawn. § Silas built this boat.
    - Silas killed the engine. § Silas poured the tea.
    - Silas's wife was dead. § Silas poured the tea.
    - Silas buried his face in his hands. § Silas poured the tea.
    - The smile on Silas's face faded and died. § Silas poured the tea.
    - Silas tried the torch, which flickered and died. § Silas poured the tea.
    - '"You''re a dead man. Silas is dead meat." § Silas poured the tea.'
