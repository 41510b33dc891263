# Words that hint at what a passage does to its reader. Each belongs to one kind; `pulse.py` says what each kind weighs.
# A word that ends in + stands for its regular forms too. The longest match wins, so `idle` can hold harmless phrases.
negation: (?:\b(?:no|not|never|without|nor|nobody|nothing)|n't)(?:\s+(?:a|an|any|the|more|longer|been|be|have|really|even|yet|in|to))*\s+$
denial: \b(?:not|no one|nobody|never|no longer)\b|n't
supposition: \b(?:if|unless|whether|hoped?|hoping|wish(?:ed)?|would|might|dreamed|dreamt|wanted to)\b
question: \b(?:who|whose|what|why|how|where|which)\b
cues:
  sudden: >-
    suddenly, sudden, abruptly, all at once, just then, at that moment, at that instant, the next instant, without warning,
    out of nowhere, that was when, that's when, before he could, before she could, before i could, before they could,
    burst+, crash+, bang+, slam+, shatter+, snapped shut, went out, went dark, went dead, gave way, rang out, click+
  danger: >-
    kill+, killer, murder+, murderer, dead, death, die+, dying, corpse+, a body, the body, blood, bloody, bleed+, bled, wound+,
    gun+, gunshot+, pistol+, revolver+, rifle+, musket+, muzzle, trigger, bullet+, shot, shoot+, knife, knives, blade+, dagger+,
    sword+, axe, arrow+, stab+, slash+, strangle+, choke+, throat, poison+, drown+, danger, dangerous, deadly, attack+, ambush+, trap+,
    surrounded, explode+, explosion, bomb+, on fire, flames, collapse+, lunge+, seize+, grab+, aimed, pointed at, levelled, leveled,
    struggle+, fight+, fought, agony, unconscious, fainted, went black, monster+, creature, fangs, claws, kidnap+, hostage+,
    enemy, enemies, alarm+, siren+, help me
  fear: >-
    fear+, afraid, terror, terrified, terrible, horror, horrified, dread+, panic, panicked, frighten+, fright, scared, scream+, shriek+,
    tremble+, shudder+, shaking, froze, frozen, went cold, ran cold, went white, went pale, turned pale, cold sweat, gasp+,
    held her breath, held his breath, held my breath, heart pounded, heart pounding, heart hammered, heart stopped, heart sank,
    stomach dropped, despair, desperate, uneasy, anxious, something was wrong, oh god, oh no, good god
  conflict: >-
    angry, angrily, anger, fury, furious, rage, shout+, yell+, roar+, snarl+, hiss+, curse+, swore at, threat+, threaten+, quarrel+,
    argue+, accuse+, demand+, glare+, slap+, punch+, fist+, clench+, liar, lied, how dare, get out, shut up, hate+, revenge, refuse+, insult+
  stakes: >-
    missing, vanish+, disappear+, was gone, were gone, is gone, she's gone, he's gone, was empty, stolen, arrest+, warrant, police, betray+,
    traitor+, spy, exposed, found out, they know, he knows, she knows, divorce+, pregnant, elope+, you're fired, dismissed, bankrupt, ruin+,
    disgrace+, scandal, accident, hospital, bad news, blackmail+, ransom, framed, duel, war, mutiny, last chance, only chance
  urgency: >-
    too late, no time, out of time, hurry+, run for, ran for, flee+, fled, chase+, sprint+, rush+, dash+, urgent, urgently, emergency,
    countdown, deadline, before dawn, by dawn, by midnight, until midnight, seconds left, minutes left, hours left, days left,
    or else, closer, closing in, right now
  mystery: >-
    stranger+, strange, unknown, unfamiliar, mysterious, mystery, secret+, a figure, a shadow, a shape, masked, hooded, in the dark,
    in the darkness, someone, somebody, something moved, watching, watched from, not alone, wasn't alone, weren't alone, anonymous,
    unsigned, never seen, impossible, should have been, shouldn't have, should not have, supposed to be, identical, handwriting,
    a note, a message, one word, two words, three words, four words, whisper+, eyes opened, not human, unlocked, ajar
  arrival: >-
    knock+, doorbell, footstep+, hoofbeats, door opened, door swung, door flew, door creaked, flew open, swung open, handle turned,
    began to turn, in the doorway, at the door, on the threshold, there stood, stood a, behind him, behind her, behind me, behind them, behind us,
    a voice, phone rang, telephone rang, began to ring, phone buzzed, telegram, messenger, they're here, they're coming, was coming, were coming
  omen: >-
    little did, did not yet know, didn't know yet, had no idea, could not have known, couldn't have known, never saw, did not see, didn't see,
    did not notice, didn't notice, nobody noticed, no one noticed, only the beginning, just begun, only begun, about to, the last time,
    never again, would never, worse, the worst, you're next, was next, was waiting, not over, wasn't over, was wrong, mistake
  resolve: >-
    vow+, i swear, would pay, will pay, it was time, it's time, one condition, a plan, i have an idea, need to talk, have to tell you,
    must tell you, need to know, should know, need to see, better come, there's something, there is something
  reveal: >-
    the truth, realise+, realize+, understood, recognise+, recognize+, reveal+, confess+, admitted, unmask+, turned out, all along,
    so that was, that was why, that's why, it was you, it was him, it was her, none other, the answer, made sense, fell into place,
    dawned on, real name, was alive, still alive, he's alive, she's alive, solved, proved, i know who, knew who
  triumph: >-
    won, victory, victorious, triumph+, triumphant, defeat+, beaten, overcame, succeed+, success, it worked, did it, done it, made it, champion,
    first place, first prize, breakthrough, broke through, level up, levelled up, leveled up, mastered, rescue+, saved, escaped, free at last,
    avenged, acquitted, vindicated, innocent, surrender+, yielded, begged, knelt, cheer+, applause, applaud+, hurrah
  gain: >-
    at last, finally, reward+, prize, earned, gained, obtained, inherit+, promoted, promotion, recovered, treasure, fortune, was hers, was his,
    was mine, was theirs, paid off, granted, awarded
  awe: >-
    astonish+, astonishment, amaze+, amazement, astound+, stunned, speechless, dumbfounded, gape+, jaw dropped, disbelief,
    fell silent, in awe, could not believe, couldn't believe, uproar
  closeness: >-
    reunited, reunion, forgive+, forgave, forgiven, i love you, loved her, loved him, marry me, engaged, kiss+, embrace+, hug+,
    in his arms, in her arms, tears of joy, reconciled
  humour: >-
    laugh+, laughter, grin+, chuckle+, giggle+, snort+, joke+, tease+, wink+, smirk+, drily, dryly, wry, wryly, amuse+, amusement,
    rolled her eyes, rolled his eyes, rolled my eyes, deadpan, sheepish, sheepishly, mischief, mischievous, cheerfully, absurd
  warmth: >-
    smile+, warmth, warmly, gently, tender, tenderly, kindly, kindness, blush+, took her hand, took his hand, squeezed, thank+, grateful,
    gratitude, proud, praise+, admire+, well done, delight+, delightful, pleased, pleasure, glad, joy, happy, happiness, gift+, delicious,
    relief, relieved, friend
  discovery: >-
    discover+, discovery, found, clue+, noticed, spotted, remembered, an idea, the trick, evidence, proof, trace+, sure enough,
    surprise+, unexpected, unexpectedly, for the first time, curious
  calm: >-
    sleep+, slept, asleep, to bed, dozed, drifted off, rested, good night, goodnight, peace, peaceful, peacefully, calm, quiet, content,
    contented, contentedly, comfortable, comfortably, pleasant, pleasantly, safe, as usual, as always, as ever, ordinary, uneventful, routine,
    nothing happened, nothing much, all was well, went home, walked home, drove home, home, supper, dinner, breakfast, tea, dishes, stroll+,
    chat+, tidied, sunset, settled, turned off the light, blew out, the end, like any other, another day
  contrast: but, yet, except, until, instead
  idle: >-
    dead tired, dead leaves, dead end, dying to, bored to death, kill time, killing time, shoulder blade, shoulder blades, blade of grass, blades of grass,
    butter knife, bread knife, knife and fork, cleared his throat, cleared her throat, cleared my throat, i'm afraid, i am afraid,
    shaking his head, shaking her head, shaking hands, won't, burst out laughing, shot a glance, shot him a, shot her a,
    found himself, found herself, found myself, did it matter, made it clear, was his own, begged pardon, engaged in
