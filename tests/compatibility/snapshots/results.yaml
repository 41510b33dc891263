# Written by `python -m scripts.surface`. The notation is described in scripts/surface/shapes.py.
operations:
  inkledger accept-revision:
    gives:
      affected: any[]
      after: string
      before: string
      change_id: string
      diff: {type: array, items: {type: object, fields: {op: string, text: string}}}
      revision: number
  inkledger agenda:
    gives:
      items: {type: array, items: {type: object, fields: {all_day: boolean, book: string | null, due: string | null, feedback: {type: array, items: {type: object, fields: {at: string, note: string, outcome: string}}}, goal_id: string | null, id: string, kind: string, length: number | null, note: string, revision: number, start: string | null, status: string, title: string}}}
  inkledger agenda add:
    gives:
      changes: {type: array, items: {type: object, fields: {action: string, after: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: 'any[]', goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, before: any, due: string, start: any, title: string}}}
      fits: boolean
      text: string
  inkledger agenda delete:
    gives:
      changes: {type: array, items: {type: object, fields: {action: string, after: any, before: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: {type: array, items: {type: object, fields: {at: string, note: string, outcome: string}}}, goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, due: string, start: any, title: string}}}
      fits: boolean
      text: string
  inkledger agenda done:
    gives:
      changes: {type: array, items: {type: object, fields: {action: string, after: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: {type: array, items: {type: object, fields: {at: string, note: string, outcome: string}}}, goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, before: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: 'any[]', goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, due: string, start: any, title: string}}}
      fits: boolean
      text: string
  inkledger agenda export:
    gives:
      path: string
  inkledger agenda missed:
    gives:
      changes: {type: array, items: {type: object, fields: {action: string, after: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: {type: array, items: {type: object, fields: {at: string, note: string, outcome: string}}}, goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, before: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: 'any[]', goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, due: string, start: any, title: string}}}
      fits: boolean
      text: string
  inkledger agenda redo:
    gives:
      reason: string
  inkledger agenda replan:
    gives:
      changes: {type: array, items: {type: object, fields: {action: string, after: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: {type: array, items: {type: object, fields: {at: string, note: string, outcome: string}}}, goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, before: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: {type: array, items: {type: object, fields: {at: string, note: string, outcome: string}}}, goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, due: string, start: any, title: string}}}
      fits: boolean
      text: string
  inkledger agenda review:
    gives:
      changes: any[]
      fits: boolean
      text: string
  inkledger agenda set:
    gives:
      changes: {type: array, items: {type: object, fields: {action: string, after: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: 'any[]', goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, before: {type: object, fields: {all_day: boolean, book: any, due: string, feedback: 'any[]', goal_id: any, id: string, kind: string, length: any, note: string, revision: number, start: any, status: string, title: string}}, due: string, start: any, title: string}}}
      fits: boolean
      text: string
  inkledger agenda split:
    gives:
      changes: {type: array, items: {type: object, fields: {action: string, after: {type: object, fields: {all_day: boolean, book: string, due: string | null, feedback: 'any[]', goal_id: string | null, id: string, kind: string, length: number, note: string, revision: number, start: string | null, status: string, title: string}}, before: {type: object | null, fields: {all_day: boolean, book: string, due: string, feedback: 'any[]', goal_id: any, id: string, kind: string, length: number, note: string, revision: number, start: string, status: string, title: string}}, due: string | null, start: string | null, title: string}}}
      fits: boolean
      text: string
  inkledger agenda undo:
    gives:
      reason: string
  inkledger agenda week:
    gives:
      days: {type: array, items: {type: object, fields: {day: string, items: {type: array, items: {type: object, fields: {all_day: boolean, book: string | null, due: string | null, feedback: {type: array, items: {type: object, fields: {at: string, note: string, outcome: string}}}, goal_id: string | null, id: string, kind: string, length: number | null, note: string, revision: number, start: string | null, status: string, title: string}}}, planned: number, written: number}}}
      goals: {type: array, items: {type: object, fields: {done: number, goal: {type: object, fields: {all_day: boolean, book: string, due: string, feedback: 'any[]', goal_id: any, id: string, kind: string, length: number, note: string, revision: number, start: string, status: string, title: string}}, tasks: number, written: number}}}
      pace: any
      reserves: {type: array, items: {type: object, fields: {book: string, chapters: number, has_published: boolean, title: string}}}
      today: string
      waiting: {type: array, items: {type: object, fields: {all_day: boolean, book: string, due: any, feedback: 'any[]', goal_id: string, id: string, kind: string, length: number, note: string, revision: number, start: any, status: string, title: string}}}
      zone: string
  inkledger agenda zone:
    gives:
      zone: string
  inkledger archive:
    gives:
      archived: boolean
      changed_at: number
      chapter_count: number
      debt: {type: object, fields: {high: number, level: string, open: number, worst_dimension: any}}
      finished: number
      genre: string
      genre_name: string
      id: string
      language: string
      length: number
      mode: string
      name: string
      planned: number
      title: string
  inkledger ask:
    gives:
      agent_name: string
      book: any
      choices: any[]
      function_name: string
      kind: string
      next_steps: any[]
      proposal: {type: object, fields: {change_id: any, changes: {type: array, items: {type: object, fields: {action: string, due: any, fields: {type: array, items: {type: object, fields: {after: string, before: string, label: string}}}, start: string, title: string}}}, id: string, status: string}}
      sources: any[]
      text: string
      trace_id: string
  inkledger audit:
    gives:
      calls?: number
      chapters?: number
      cost?: number
      currency?: string
      debt?: {type: object, fields: {high: number, level: string, open: number, worst_dimension: string}}
      input_tokens?: number
      notes?: {type: array, items: {type: object, fields: {against: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, label: string, quote: string}}}, blocking: boolean, chapter: number, chapter_id: string, dimension: string, id: string, kind: string, label: string, level: number, message: string, paragraph_id: string, quote: string, rewrite: string | null, severity: string, source: string, start: number, state: string}}}
      output_tokens?: number
      seconds?: number
      unaudited?: number[]
      unfinished?: any[]
  inkledger autopilot:
    gives:
      book: string
      chapters: {type: array, items: {type: object, fields: {grade: {type: object, fields: {best: string, confidence: string, human: number, objections: 'any[]', rubric: {type: object, fields: {character: number, dialogue: number, language: number, opening: number, pacing: number, plot: number, showing: number, suspense: number}}, specials: 'string[]', step: string, story_hash: string, tension: number, total: number, weakest: string}}, id: string, label: string, length: number, number: number, retries: number, stage: string, status: string, title: string}}}
      checklist: {type: array, items: {type: object, fields: {holds: boolean, item: string}}}
      first: number
      gate: {type: object | null, fields: {chapter_id: any, kind: string, questions: 'any[]', reasons: 'any[]'}}
      id: string
      lessons: string[]
      message: any
      order: {type: object, fields: {budget: number, chapters: number, ending: any, idea: string, length: number, parallel: boolean, short: boolean, unattended: boolean, volume: boolean}}
      outline: {type: array, items: {type: object, fields: {course: string, first: number, is_volume: boolean, last: number, title: string}}}
      phase: string
      remaining: {type: object, fields: {calls: number, chapters: number, cost: number, currency: string, seconds: number, tokens: number}}
      report: {type: array, items: {type: object, fields: {chapter_id: any, check: string, label: string, message: string, quote: string, repaired: boolean}}}
      sketch: string
      spent: {type: object, fields: {calls: number, cost: number, currency: string, tokens: number}}
      state: string
      status: string
      steering: any[]
      topics: any[]
  inkledger backup:
    gives:
      backups?: {type: array, items: {type: object, fields: {made_at: string, name: string, path: string, reason: string}}}
      folder?: string
      made_at?: string
      name?: string
      path?: string
      reason?: string
  inkledger bible accept:
    gives:
      accepted: string[]
      affected: any[]
      change_id: string
  inkledger bible advance:
    gives:
      affected: any[]
      change_id: string
      entry: {type: object, fields: {aliases: 'any[]', chapters: 'any[]', details: object, due: any, formerly: 'any[]', gender: any, id: string, imported: boolean, kind: string, long_running: boolean, motive: string, name: string, note: string, people: 'any[]', planted: any, ranks: 'any[]', since: any, stages: {type: array, items: {type: object, fields: {since: number | null, text: string}}}, state: any, statements: 'any[]', status: string, voice: string}}
  inkledger bible delete:
    gives:
      affected: any[]
      change_id: string
  inkledger bible dismiss:
    gives:
      affected: any[]
      change_id: string
  inkledger bible list:
    gives:
      entries: {type: array, items: {type: object, fields: {aliases: {type: array, items: {type: object, fields: {since: number | null, text: string}}}, chapters: 'number[]', details: object, due: number | null, formerly: 'string[]', gender: string | null, id: string, imported: boolean, kind: string, long_running: boolean, motive: string, name: string, note: string, people: 'string[]', planted: number | null, ranks: 'string[]', since: number | null, stages: {type: array, items: {type: object, fields: {since: number | null, text: string}}}, state: string | null, statements: 'any[]', status: string, voice: string}}}
  inkledger bible proposals:
    gives:
      proposals: {type: array, items: {type: object, fields: {entry: {type: object, fields: {aliases: 'any[]', chapters: 'any[]', details: object, due: any, formerly: 'any[]', gender: any, id: string, imported: boolean, kind: string, long_running: boolean, motive: string, name: string, note: string, people: 'any[]', planted: any, ranks: 'any[]', since: any, stages: 'any[]', state: any, statements: 'any[]', status: string, voice: string}}, first: any, mentions: number, name: string}}}
  inkledger bible relate:
    gives:
      affected: any[]
      change_id: string
      entry: {type: object, fields: {aliases: 'any[]', chapters: 'any[]', details: object, due: any, formerly: 'any[]', gender: any, id: string, imported: boolean, kind: string, long_running: boolean, motive: string, name: string, note: string, people: 'string[]', planted: any, ranks: 'any[]', since: any, stages: {type: array, items: {type: object, fields: {since: number, text: string}}}, state: any, statements: 'any[]', status: string, voice: string}}
  inkledger bible set:
    gives:
      affected: any[]
      change_id: string
      entry: {type: object, fields: {aliases: 'any[]', chapters: 'any[]', details: object, due: any, formerly: 'any[]', gender: any, id: string, imported: boolean, kind: string, long_running: boolean, motive: string, name: string, note: string, people: 'any[]', planted: any, ranks: 'any[]', since: any, stages: {type: array, items: {type: object, fields: {since: any, text: string}}}, state: any, statements: 'any[]', status: string, voice: string}}
  inkledger bible show:
    gives:
      aliases: {type: array, items: {type: object, fields: {since: number | null, text: string}}}
      chapters: any[]
      details: object
      due: any
      formerly: any[]
      gender: string
      id: string
      imported: boolean
      kind: string
      long_running: boolean
      motive: string
      name: string
      note: string
      people: any[]
      planted: any
      ranks: any[]
      since: any
      stages: {type: array, items: {type: object, fields: {since: number | null, text: string}}}
      state: any
      statements: any[]
      status: string
      voice: string
  inkledger books:
    gives:
      books: {type: array, items: {type: object, fields: {archived: boolean, changed_at: number, chapter_count: number, debt: {type: object, fields: {high: number, level: string, open: number, worst_dimension: string}}, finished: number, genre: string, genre_name: string, id: string, language: string, length: number, mode: string, name: string, planned: number, title: string}}}
  inkledger branch add:
    gives:
      affected: any[]
      ahead: any[]
      beats: any[]
      change_id: string
      chapter: number
      chapter_id: any
      cost: string
      created_at: number
      foreshadows: any[]
      hook: string
      id: string
      idea: string
      label: string
      leads_to: string
      source: string
      status: string
      title: string
  inkledger branch adopt:
    gives:
      change_id: string
      plans: {type: array, items: {type: object, fields: {after: {type: object, fields: {avoid: 'any[]', beats: 'string[]', cast: 'string[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}, before: {type: object, fields: {avoid: 'any[]', beats: 'any[]', cast: 'any[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}, chapter: number, label: string}}}
      warnings: any[]
  inkledger branch list:
    gives:
      branches: {type: array, items: {type: object, fields: {ahead: 'any[]', beats: 'string[]', chapter: number, chapter_id: string, cost: string, created_at: number, foreshadows: 'any[]', hook: string, id: string, idea: string, label: string, leads_to: string, source: string, status: string, title: string}}}
  inkledger branch set:
    gives:
      affected: any[]
      ahead: any[]
      beats: string[]
      change_id: string
      chapter: number
      chapter_id: any
      cost: string
      created_at: number
      foreshadows: any[]
      hook: string
      id: string
      idea: string
      label: string
      leads_to: string
      source: string
      status: string
      title: string
  inkledger calibrate:
    gives:
      anchors: string[]
      length: number
      style: {type: object, fields: {dialogue: string, emotion: string, notes: string, perspective: string, rhetoric: string, samples: 'string[]', syntax: string, vocabulary: string}}
      warnings: string[]
  inkledger cancel:
    gives:
      change_id: any
      changes: {type: array, items: {type: object, fields: {action: string, due: any, fields: {type: array, items: {type: object, fields: {after: string, before: string, label: string}}}, start: any, title: string}}}
      id: string
      repeated: boolean
      status: string
      trace_id: string
  inkledger card:
    gives:
      aliases: string[]
      details: object
      here: {type: array, items: {type: object, fields: {attribute: string, chapter: number, chapter_id: string, id: string, label: string, other: string, paragraph_id: string, phase: string, quote: string, source: string, status: string, subject: string, telling: string, text: string, value: string}}}
      id: string
      kind: string
      last_seen: {type: object, fields: {chapter_id: string, label: string, quote: string}}
      motive: string
      name: string
      profile: string
      relationships: {type: array, items: {type: object, fields: {name: string, stage: string}}}
      stage: string
      state: {type: array, items: {type: object, fields: {attribute: string, chapter: number | null, chapter_id: string | null, id: string, label: string, other: string, paragraph_id: string | null, phase: string, quote: string | null, source: string, status: string, subject: string, telling: string, text: string, value: string}}}
      unread: number
      voice: string
  inkledger chapter add:
    gives:
      affected: any[]
      audit: {type: object, fields: {message: any, scores: {type: object, fields: {}}, state: string}}
      change_id: string
      id: string
      kind: string
      label: string
      length: number
      number: number
      paragraphs: any[]
      plan: {type: object, fields: {avoid: 'any[]', beats: 'any[]', cast: 'any[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}
      revision: number
      set_aside: any[]
      status: string
      title: string
      volume_id: string
  inkledger chapter delete:
    gives:
      affected: any[]
      change_id: string
  inkledger chapter merge:
    gives:
      affected: any[]
      audit: {type: object, fields: {message: any, scores: {type: object, fields: {character: number, continuity: number, foreshadow: number, logic: number, memory: number, pacing: number, style: number}}, state: string}}
      change_id: string
      id: string
      kind: string
      label: string
      length: number
      number: number
      paragraphs: {type: array, items: {type: object, fields: {id: string, origin: string, text: string}}}
      plan: {type: object, fields: {avoid: 'any[]', beats: 'any[]', cast: 'any[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}
      revision: number
      set_aside: any[]
      status: string
      title: string
      volume_id: string
  inkledger chapter move:
    gives:
      affected: any[]
      change_id: string
  inkledger chapter renumber:
    gives:
      affected: any[]
      change_id: string
  inkledger chapter set:
    gives:
      audit: {type: object, fields: {message: any, scores: {type: object, fields: {}}, state: string}}
      id: string
      kind: string
      label: string
      length: number
      number: number
      paragraphs: any[]
      plan: {type: object, fields: {avoid: 'any[]', beats: 'any[]', cast: 'any[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}
      revision: number
      set_aside: any[]
      status: string
      title: string
      volume_id: string
  inkledger chapter split:
    gives:
      affected: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, label: string, message: string, quote: string, severity: string}}}
      audit: {type: object, fields: {message: any, scores: {type: object, fields: {character: number, continuity: number, foreshadow: number, logic: number, memory: number, pacing: number, style: number}}, state: string}}
      change_id: string
      id: string
      kind: string
      label: string
      length: number
      number: number
      paragraphs: {type: array, items: {type: object, fields: {id: string, origin: string, text: string}}}
      plan: {type: object, fields: {avoid: 'any[]', beats: 'any[]', cast: 'any[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}
      revision: number
      set_aside: any[]
      status: string
      title: string
      volume_id: string
  inkledger chapters:
    gives:
      archived: boolean
      changed_at: number
      chapter_count: number
      chapters: {type: array, items: {type: object, fields: {audit: string, high: number, id: string, kind: string, label: string, length: number, notes: number, number: number | null, revision: number, status: string, title: string, volume_id: string | null}}}
      debt: {type: object, fields: {high: number, level: string, open: number, worst_dimension: string}}
      finished: number
      genre: string
      genre_name: string
      id: string
      language: string
      length: number
      mode: string
      name: string
      next_number: number
      planned: number
      settings: {type: object, fields: {avoid: 'any[]', background: string, content_rules: boolean, context: {type: object, fields: {dropped: 'any[]', full_ceiling: number, lean_ceiling: number, pinned: 'string[]', style_share: number}}, context_profile: string, craft: {type: object, fields: {blocking_level: any, closing_hook: any, dialogue_share: any, focus: any, foreshadow_window: any, pacing: any, payoffs_per_thousand: any, tolerance: any, weights: any}}, focus: string, genre: string, intent: string, mode: string, preset: any, prompts: {type: object, fields: {}}, prose: {type: object, fields: {anchors: 'string[]', catchphrases: 'any[]', names: 'any[]', sensitive: 'string[]', strict: boolean, waived_passages: 'any[]', waived_rules: 'any[]', words: 'any[]'}}, style: {type: object, fields: {dialogue: string, emotion: string, notes: string, perspective: string, rhetoric: string, samples: 'string[]', syntax: string, vocabulary: string}}, target_length: number, tone: string}}
      target_length: number
      title: string
      tolerance: number
      volumes: {type: array, items: {type: object, fields: {id: string, label: string, title: string}}}
  inkledger chat:
    gives:
      more: boolean
      turns: {type: array, items: {type: object, fields: {created_at: number, message: {type: object, fields: {book: string | null, chapter: any, now: string, selection: any, text: string}}, reply: {type: object, fields: {agent_name: string, book: string | null, choices: 'any[]', function_name: string, kind: string, next_steps: 'any[]', proposal: {type: object, fields: {change_id: string | null, changes: {type: array, items: {type: object, fields: {action: string, due: any, fields: {type: array, items: {type: object, fields: {after: string, before: string, label: string}}}, start: string | null, title: string}}}, id: string, status: string}}, sources: 'any[]', text: string, trace_id: string}}, trace_id: string}}}
  inkledger check:
    gives:
      baseline: string
      caveat: string
      chapters: {type: array, items: {type: object, fields: {breaches: 'any[]', contributions: {type: array, items: {type: object, fields: {label: string, more: boolean, name: string, points: number, value: number}}}, drift: number, drift_reasons: 'any[]', drifted: boolean, file: any, findings: {type: array, items: {type: object, fields: {against: 'any[]', dimension: string, group: string, kind: string, message: string, paragraph: number, paragraph_id: string, quote: string, rewrite: any, severity: string, start: number}}}, id: string, language: string, length: number, metrics: object, number: number, score: number, target: number, title: string, verdict: string}}}
      measures: {type: array, items: {type: object, fields: {advice: string, high: number, label: string, language: string, low: number, name: string, unit: string}}}
      phrases: any[]
      warnings: string[]
  inkledger complete:
    gives:
      text: string
  inkledger confirm:
    gives:
      change_id: string
      changes: {type: array, items: {type: object, fields: {action: string, due: any, fields: {type: array, items: {type: object, fields: {after: string, before: string, label: string}}}, start: string, title: string}}}
      id: string
      repeated: boolean
      status: string
      trace_id: string
  inkledger context:
    gives:
      budget: number
      cast: string[]
      documents: {type: array, items: {type: object, fields: {chapter: number | null, chapter_id: string | null, characters_after: number, characters_before: number, fingerprint: string, key: string, pinned: boolean, protected: boolean, slot: string, source: string, state: string, title: string, tokens: number, why: string}}}
      excluded: any[]
      items: {type: array, items: {type: object, fields: {characters_after: number, characters_before: number, protected: boolean, slot: string, state: string, title: string, tokens: number}}}
      missing: {type: array, items: {type: object, fields: {reason: string, slot: string}}}
      notices: any[]
      profile: string
      prompt: string
      tokens: number
      window: number
  inkledger craft:
    gives:
      craft: {type: object, fields: {avoid: 'string[]', blocking_level: number, closing_hook: number, dialogue_share: number, focus: string, focus_dimensions: 'string[]', foreshadow_window: number, genre: string, lean_adds: string, pacing: string, payoffs_per_thousand: number, preset: string, target_length: number, tolerance: number, tone: string, weights: {type: object, fields: {character: number, foreshadow: number, presence: number, setting: number, timeline: number}}}}
      genre_preset: string
      mode: string
      modes: {type: array, items: {type: object, fields: {id: string, meaning: string, name: string}}}
      presets: {type: array, items: {type: object, fields: {avoid: 'string[]', blocking_level: number, closing_hook: number, dialogue_share: number, focus: string, focus_dimensions: 'string[]', foreshadow_window: number, genre: string, lean_adds: string, pacing: string, payoffs_per_thousand: number, preset: string, target_length: number, tolerance: number, tone: string, weights: {type: object, fields: {character: number, foreshadow: number, presence: number, setting: number, timeline: number}}}}}
      profile: {type: object, fields: {avoid: 'string[]', name: string, pacing: string, tone: string}}
      settings: {type: object, fields: {avoid: 'any[]', background: string, content_rules: boolean, context: {type: object, fields: {dropped: 'any[]', full_ceiling: number, lean_ceiling: number, pinned: 'any[]', style_share: number}}, context_profile: string, craft: {type: object, fields: {blocking_level: any, closing_hook: number, dialogue_share: any, focus: any, foreshadow_window: any, pacing: any, payoffs_per_thousand: any, tolerance: any, weights: any}}, focus: string, genre: string, intent: string, mode: string, preset: string, prompts: {type: object, fields: {}}, prose: {type: object, fields: {anchors: 'any[]', catchphrases: 'any[]', names: 'any[]', sensitive: 'any[]', strict: boolean, waived_passages: 'any[]', waived_rules: 'any[]', words: 'any[]'}}, style: {type: object, fields: {dialogue: string, emotion: string, notes: string, perspective: string, rhetoric: string, samples: 'any[]', syntax: string, vocabulary: string}}, target_length: number, tone: string}}
  inkledger diagnose:
    gives:
      chapter_id: string
      overall: string
      problems: {type: array, items: {type: object, fields: {question: string, quote: string, remark: string}}}
      strengths: any[]
      trace_id: string
      warnings: any[]
  inkledger doctor:
    gives:
      checks: {type: array, items: {type: object, fields: {health: string, message: string, name: string}}}
  inkledger edit:
    gives:
      affected: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, label: string, message: string, quote: string, severity: string}}}
      change_id: string
      length: number
      paragraphs: any
      revision: number
      warnings: any[]
  inkledger eval:
    gives:
      cases: {type: array, items: {type: object, fields: {complete: boolean, details: any, name: string, scores: {type: object, fields: {by_kind: object, corrected: {type: object, fields: {characters: number, notes: number, per_10000: number}}, decoys: {type: object, fields: {count: number, rate: number, total: number}}, overall: {type: object, fields: {errors: number, f1: number, false_alarms: number, found: number, precision: number, recall: number}}, serious: {type: object, fields: {errors: number, f1: number, false_alarms: number, found: number, precision: number, recall: number}}, surface: {type: object, fields: {count: number, rate: number, total: number}}}}, spending: {type: object, fields: {calls: number, cost: number, currency: string, input_tokens: number, output_tokens: number}}}}}
      complete: boolean
      failures: any[]
      model: any
      scores: {type: object, fields: {by_kind: object, corrected: {type: object, fields: {characters: number, notes: number, per_10000: number}}, decoys: {type: object, fields: {count: number, rate: number, total: number}}, overall: {type: object, fields: {errors: number, f1: number, false_alarms: number, found: number, precision: number, recall: number}}, serious: {type: object, fields: {errors: number, f1: number, false_alarms: number, found: number, precision: number, recall: number}}, surface: {type: object, fields: {count: number, rate: number, total: number}}}}
      spending: {type: object, fields: {calls: number, cost: number, currency: string, input_tokens: number, output_tokens: number}}
  inkledger export:
    gives:
      chapters: number
      length: number
      path: string
      warnings: string[]
  inkledger fact add:
    gives:
      affected: any[]
      attribute: string
      change_id: string
      chapter: number
      chapter_id: string
      id: string
      label: string
      other: string
      paragraph_id: string
      phase: string
      quote: string
      source: string
      status: string
      subject: string
      telling: string
      text: string
      value: string
  inkledger fact correct:
    gives:
      affected: any[]
      attribute: string
      change_id: string
      chapter: number
      chapter_id: string
      id: string
      label: string
      other: string
      paragraph_id: string
      phase: string
      quote: string
      source: string
      status: string
      subject: string
      telling: string
      text: string
      value: string
  inkledger fact delete:
    gives:
      affected: any[]
      change_id: string
  inkledger fact refute:
    gives:
      affected: any[]
      attribute: string
      change_id: string
      chapter: number
      chapter_id: string
      id: string
      label: string
      other: string
      paragraph_id: string
      phase: string
      quote: string
      source: string
      status: string
      subject: string
      telling: string
      text: string
      value: string
  inkledger facts:
    gives:
      facts: {type: array, items: {type: object, fields: {attribute: string, chapter: number | null, chapter_id: string | null, id: string, label: string, other: string, paragraph_id: string | null, phase: string, quote: string | null, source: string, status: string, subject: string, telling: string, text: string, value: string}}}
      unread: any[]
  inkledger feishu confirm:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: string
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: {type: array, items: {type: object, fields: {chapter_id: string, choices: 'string[]', here: string, id: string, kind: string, reason: any, subject: string, there: string}}}
      rebuilding: boolean
      requests: number
      state: string
      synced_at: number
      url: string
      warnings: any[]
  inkledger feishu link:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: string
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: any[]
      rebuilding: boolean
      requests: number
      state: string
      synced_at: number
      url: string
      warnings: any[]
  inkledger feishu rebuild:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: string
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: any[]
      rebuilding: boolean
      requests: number
      state: string
      synced_at: number
      url: string
      warnings: any[]
  inkledger feishu set:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: string
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: any[]
      rebuilding: boolean
      requests: number
      state: string
      synced_at: number
      url: string
      warnings: any[]
  inkledger feishu settle:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: string
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: any[]
      rebuilding: boolean
      requests: number
      state: string
      synced_at: number
      url: string
      warnings: any[]
  inkledger feishu status:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: string
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: {type: array, items: {type: object, fields: {chapter_id: string | null, choices: 'string[]', here: string, id: string, kind: string, reason: any, subject: string, there: string}}}
      rebuilding: boolean
      requests: number
      state: string
      synced_at: number
      url: string
      warnings: any[]
  inkledger feishu sync:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: string
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: {type: array, items: {type: object, fields: {chapter_id: string | null, choices: 'string[]', here: string, id: string, kind: string, reason: any, subject: string, there: string}}}
      rebuilding: boolean
      requests: number
      state: string
      synced_at: number
      url: string
      warnings: any[]
  inkledger feishu unlink:
    gives:
      app: {type: object, fields: {app_id: string, domain: string}}
      book: string
      failure: any
      job_id: any
      next_at: any
      options: object
      progress: any
      pulled: number
      pushed: number
      questions: any[]
      rebuilding: boolean
      requests: number
      state: string
      synced_at: any
      url: string
      warnings: any[]
  inkledger fix:
    gives:
      accepted: any[]
      affected: any[]
      applied: boolean
      refused: any[]
      score_after: number
      score_before: number
      untried: number
  inkledger foreshadows:
    gives:
      foreshadows: {type: array, items: {type: object, fields: {chapters_left: number, due: number, name: string, note: string, plant: any, planted: any, standing: string}}}
  inkledger health:
    gives:
      days: number
      figures: {type: array, items: {type: object, fields: {aim: number, better: string, met: boolean, name: string, samples: number, unit: string, value: number}}}
  inkledger history:
    gives:
      changes?: {type: array, items: {type: object, fields: {author: string, change_id: string, chapter_count: number, chapters: 'string[]', created_at: number, reason: string, undone: boolean, what: string, who: string}}}
      lines?: {type: array, items: {type: object, fields: {after: string, before: string}}}
      revision?: number
      text?: string
      versions?: {type: array, items: {type: object, fields: {author: string, created_at: number | null, draft_id: any, gained: number, length: number, previous: number | null, reason: string, revision: number, what: string, who: string}}}
  inkledger import:
    gives:
      action: string
      affected: any[]
      book: string
      change_id: any
      chapters: {type: array, items: {type: object, fields: {change: string, kind: string, label: string, length: number, number: number | null, opening: string, part: number, title: string, volume: string}}}
      dry_run: boolean
      encoding: string
      encodings: string[]
      entries: number
      language: string
      length: number
      paragraphs: any[]
      pattern: string
      patterns: {type: array, items: {type: object, fields: {example: string, headings: number, name: string}}}
      planned: number
      title: string
      volumes: string[]
      warnings: any[]
  inkledger index:
    gives:
      passages: number
      summaries_due: number
      vectors_due: number
  inkledger insight:
    gives:
      calls?: number
      chapters?: number
      cost?: any
      coverage?: {type: object, fields: {abridged: 'any[]', chapters: number, read: number, unaudited: number, unfounded: number}}
      created_at?: number
      currency?: string
      drift?: {type: object, fields: {baseline: string, rules: number, style: 'any[]', style_limit: number, world: 'any[]', world_limit: number}}
      foreshadows?: {type: array, items: {type: object, fields: {due: number, name: string, note: string, payoff: any, plant: any, source: string, status: string}}}
      graph?: {type: object, fields: {discovered: boolean, people: {type: array, items: {type: object, fields: {chapters: number, first: {type: object, fields: {at: number, chapter: number, chapter_id: string, label: string, quote: string}}, name: string}}}, ties: {type: array, items: {type: object, fields: {first: {type: object | null, fields: {at: number, chapter: number, chapter_id: string, label: string, quote: string}}, last: {type: object | null, fields: {at: number, chapter: number, chapter_id: string, label: string, quote: string}}, people: 'string[]', stages: {type: array, items: {type: object, fields: {spot: {type: object, fields: {at: number, chapter: number, chapter_id: string, label: string, quote: string}}, text: string}}}, weight: number}}}}}
      heuristics?: string[]
      ignored_notes?: {type: array, items: {type: object, fields: {at: number, chapter: number, chapter_id: string, dimension: string, id: string, label: string, message: string, quote: string, severity: string}}}
      input_tokens?: number
      links?: any[]
      notices?: string[]
      output_tokens?: number
      presence?: {type: array, items: {type: object, fields: {absent: boolean, chapters: number, gap: number, kind: string, last: {type: object, fields: {at: number, chapter: number, chapter_id: string, label: string, quote: string}}, name: string, runs: 'number[][]'}}}
      readers?: {type: array, items: {type: object, fields: {reader: string, responses: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, label: string, quote: string, reason: string, stops: boolean, urge: number}}}, stop: any}}}
      reading_power?: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, hook: number, hook_quote: string, label: string, payoff: number, payoff_quotes: 'any[]', penalty: number, reward_quotes: 'string[]', rewards: number, score: number, source: string}}}
      seconds?: number
      tension?: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, end: number, label: string, middle: number, opening: number, quotes: 'string[]', source: string}}}
  inkledger integrate:
    gives:
      hosts: {type: array, items: {type: object, fields: {host: string, name: string, text: string, where: string}}}
      skill: string
  inkledger jobs:
    gives:
      jobs: {type: array, items: {type: object, fields: {book: string, book_title: string, capped: boolean, chapter_id: string, chapter_label: string, created_at: number, done: any, finished_at: any, id: string, kind: string, label: string, message: any, not_before: number, requested_by: string, started_at: any, state: string, total: any, trace_id: string, worker: any}}}
  inkledger jobs cancel:
    gives:
      jobs: any[]
  inkledger jobs list:
    gives:
      jobs: {type: array, items: {type: object, fields: {book: string, book_title: string, capped: boolean, chapter_id: string, chapter_label: string, created_at: number, done: any, finished_at: number | null, id: string, kind: string, label: string, message: string | null, not_before: number, requested_by: string, started_at: number | null, state: string, total: any, trace_id: string, worker: string | null}}}
  inkledger jobs resume:
    gives:
      jobs: any[]
  inkledger log:
    gives:
      traces: {type: array, items: {type: object, fields: {steps: {type: array, items: {type: object, fields: {actor: string, at: number, detail: string, kind: string}}}, trace_id: string}}}
  inkledger loose-notes:
    gives:
      entries: {type: array, items: {type: object, fields: {aliases: 'any[]', chapters: 'any[]', details: object, due: any, formerly: 'any[]', gender: any, id: string, imported: boolean, kind: string, long_running: boolean, motive: string, name: string, note: string, people: 'any[]', planted: any, ranks: 'any[]', since: any, stages: 'any[]', state: any, statements: 'any[]', status: string, voice: string}}}
      outline: any[]
      warnings: any[]
  inkledger model add:
    gives:
      environment: any
      models: {type: array, items: {type: object, fields: {has_key: boolean, name: string, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, profile: {type: object, fields: {base_url: string, first_word_seconds: any, idle_seconds: number, max_output: any, model: string, options: object, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, provider: string, window: number | null}}, title: string, window: number}}}
      ready: boolean
      roles: {type: object, fields: {embedding: string, writer: string}}
  inkledger model available:
    gives:
      models: string[]
  inkledger model cap:
    gives:
      currency: string
      daily_cap: number
      today: number
  inkledger model delete:
    gives:
      environment: any
      models: {type: array, items: {type: object, fields: {has_key: boolean, name: string, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, profile: {type: object, fields: {base_url: string, first_word_seconds: any, idle_seconds: number, max_output: any, model: string, options: object, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, provider: string, window: number | null}}, title: string, window: number}}}
      ready: boolean
      roles: {type: object, fields: {embedding: string, writer: string}}
  inkledger model list:
    gives:
      environment: any
      models: {type: array, items: {type: object, fields: {has_key: boolean, name: string, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, profile: {type: object, fields: {base_url: string, first_word_seconds: any, idle_seconds: number, max_output: any, model: string, options: object, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, provider: string, window: number | null}}, title: string, window: number}}}
      ready: boolean
      roles: {type: object, fields: {assistant: string, embedding: string, writer: string}}
  inkledger model presets:
    gives:
      providers: {type: array, items: {type: object, fields: {base_url: string, key_url: string, local: boolean, models: {type: array, items: {type: object, fields: {embedding: boolean, id: string, price: {type: object | null, fields: {as_of: string, currency: string, input: number, output: number}}, window: number | null}}}, name: string, protocol: string, title: string}}}
  inkledger model role:
    gives:
      environment: any
      models: {type: array, items: {type: object, fields: {has_key: boolean, name: string, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, profile: {type: object, fields: {base_url: string, first_word_seconds: any, idle_seconds: number, max_output: any, model: string, options: object, price: {type: object | null, fields: {as_of: any, currency: string, input: number, output: number}}, provider: string, window: number | null}}, title: string, window: number}}}
      ready: boolean
      roles: {type: object, fields: {assistant: string, embedding: string, writer: string}}
  inkledger model test:
    gives:
      dimensions: any
      model: string
      seconds: number
  inkledger model usage:
    gives:
      books: {type: array, items: {type: object, fields: {calls: number, cost: number, failed: number, input_tokens: number, key: string | null, label: string | null, output_tokens: number, seconds: number, unpriced: number}}}
      chapters: any[]
      cost: number
      currency: string
      daily_cap: number
      days: number
      latest: {type: array, items: {type: object, fields: {cost: number | null, created_at: number, currency: string | null, estimated: boolean, first_word_seconds: number | null, input_tokens: number, model: string, outcome: string, output_tokens: number, purpose: string, role: string, seconds: number, trace_id: string}}}
      lines: {type: array, items: {type: object, fields: {calls: number, cost: number, failed: number, input_tokens: number, model: string, output_tokens: number, role: string, seconds: number, unpriced: number}}}
      today: number
  inkledger new:
    gives:
      book: string
      title: string
  inkledger note:
    gives:
      affected: any[]
      change_id: string
  inkledger passage:
    gives:
      affected?: any[]
      after?: string
      before?: string
      change_id?: string
      chapter_id?: string
      diff?: {type: array, items: {type: object, fields: {op: string, text: string}}}
      revision: number
      selection?: {type: object, fields: {end: {type: object, fields: {offset: number, paragraph_id: string}}, start: {type: object, fields: {offset: number, paragraph_id: string}}}}
      text?: string
  inkledger paste drop:
    gives:
      id: string
      role: string
  inkledger paste list:
    gives:
      requests: {type: array, items: {type: object, fields: {book_id: string, chapter_id: string, created_at: number, id: string, problem: any, purpose: string, role: string}}}
  inkledger paste reply:
    gives:
      id: string
      role: string
  inkledger paste show:
    gives:
      book_id: string
      chapter_id: string
      created_at: number
      id: string
      problem: any
      purpose: string
      role: string
      text: string
  inkledger plan accept:
    gives:
      affected: any[]
      change_id: string
      chapters: number[]
      entries: any[]
  inkledger plan promises:
    gives:
      promises: any[]
  inkledger plan propose:
    gives:
      chapters: {type: array, items: {type: object, fields: {chapter: number, plan: {type: object, fields: {avoid: 'any[]', beats: 'any[]', cast: 'any[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}, title: string}}}
      direction: {type: object, fields: {background: any, focus: any, intent: any, style: any}}
      entries: any[]
      missing: any[]
      trace_id: string
      volumes: any[]
      warnings: any[]
  inkledger plan set:
    gives:
      affected: any[]
      change_id: string
      chapters: number[]
      entries: any[]
  inkledger plan show:
    gives:
      chapters: {type: array, items: {type: object, fields: {id: string, label: string, number: number, plan: {type: object, fields: {avoid: 'any[]', beats: 'string[]', cast: 'string[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}, title: string, volume_id: string, written: boolean}}}
      volumes: {type: array, items: {type: object, fields: {first: number, id: string, label: string, last: number, plan: {type: object, fields: {avoid: 'any[]', beats: 'any[]', cast: 'any[]', conflict: string, custom: object, goal: string, hook: string, payoff: string, promise: string, viewpoint: string}}, title: string}}}
  inkledger prompt:
    gives:
      prompts: {type: array, items: {type: object, fields: {built_in: string, name: string, own: any}}}
  inkledger proofread:
    gives:
      chapters: {type: array, items: {type: object, fields: {file: any, findings: 'any[]', number: number, title: string}}}
      warnings: any[]
  inkledger read:
    gives:
      id: string
      label: string
      length: number
      number: number
      text: string
      title: string
  inkledger ready:
    gives:
      findings: any[]
      heading: string
      length: number
      text: string
      warnings: any[]
  inkledger redo:
    gives:
      affected: any[]
      change_id: string
      reason: string
  inkledger reference add:
    gives:
      id: string
      length: number
      name: string
      warnings: any[]
  inkledger reference delete:
    gives:
      name: string
      replace: boolean
      text: string
  inkledger reference list:
    gives:
      references: {type: array, items: {type: object, fields: {id: string, length: number, name: string}}}
  inkledger rename:
    gives:
      applied: number
      repairs: {type: array, items: {type: object, fields: {after: string, before: string, chapter: number, chapter_id: string, diff: {type: array, items: {type: object, fields: {op: string, text: string}}}, label: string, note_ids: 'any[]', paragraph_id: string, published: boolean}}}
      warnings: any[]
  inkledger repair:
    gives:
      applied: number
      repairs: {type: array, items: {type: object, fields: {after: string, before: string, chapter: number, chapter_id: string, diff: {type: array, items: {type: object, fields: {op: string, text: string}}}, label: string, note_ids: 'string[]', paragraph_id: string, published: boolean}}}
      warnings: any[]
  inkledger replace:
    gives:
      affected: any[]
      change_id: string
      chapter_count: number
      count: number
      paragraph_count: number
      paragraphs: {type: array, items: {type: object, fields: {after: string, before: string, chapter: number, chapter_id: string, count: number, label: string, paragraph_id: string}}}
      warnings: any[]
  inkledger restore:
    gives:
      replaced: {type: object, fields: {made_at: string, name: string, path: string, reason: string}}
      revoked_tokens: any[]
      source: string
  inkledger review:
    gives:
      notes: {type: array, items: {type: object, fields: {against: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, label: string, quote: string}}}, blocking: boolean, chapter: number, chapter_id: string, dimension: string, id: string, kind: string, label: string, level: number, message: string, paragraph_id: string, quote: string, rewrite: any, severity: string, source: string, start: number, state: string}}}
      states: {type: object, fields: {accepted: number, ignored: number, open: number}}
  inkledger review-focus:
    gives:
      avoid: string[]
      blocking_level: number
      dimensions: string[]
      focus: string
      foreshadow_window: number
      genre: string
      order: string[]
      preset: string
      weights: {type: object, fields: {character: number, foreshadow: number, presence: number, setting: number, timeline: number}}
  inkledger revise:
    gives:
      applied: any
      attempts: {type: array, items: {type: object, fields: {after: string, before: string, diff: {type: array, items: {type: object, fields: {op: string, text: string}}}, edit: {type: object, fields: {address: {type: object, fields: {occurrence: any, paragraph: any, paragraph_id: any, scene: any, selection: {type: object, fields: {end: {type: object, fields: {offset: number, paragraph_id: string}}, start: {type: object, fields: {offset: number, paragraph_id: string}}}}, text: any, through: any, whole: boolean}}, base_revision: any, dry_run: boolean, expected: string, operation: string, origin: string, patches: 'any[]', text: string}}, length_after: number, length_before: number, warnings: 'string[]'}}}
  inkledger sample:
    gives:
      action: string
      affected: any[]
      book: string
      change_id: any
      chapters: {type: array, items: {type: object, fields: {change: string, kind: string, label: string, length: number, number: number, opening: string, part: number, title: string, volume: string}}}
      dry_run: boolean
      encoding: string
      encodings: string[]
      entries: number
      language: string
      length: number
      paragraphs: any[]
      pattern: string
      patterns: {type: array, items: {type: object, fields: {example: string, headings: number, name: string}}}
      planned: number
      title: string
      volumes: any[]
      warnings: any[]
  inkledger scenes:
    gives:
      chapter_id: string
      revision: number
      scenes: {type: array, items: {type: object, fields: {length: number, paragraph_id: string, paragraphs: {type: array, items: {type: object, fields: {id: string, number: number, opening: string}}}, title: string}}}
  inkledger search:
    gives:
      hits: {type: array, items: {type: object, fields: {chapter: number | null, chapter_id: string | null, exact: boolean, key: string, label: string, match: string, quote: string, reference: string | null}}}
      total_exact: number
      warnings: any[]
  inkledger settings:
    gives:
      audit_pause_seconds: number
      audits_per_worker: number
      auto_audit: boolean
      auto_insight: boolean
      backup_folder: any
      backups_kept: number
      catch_up_concurrency: number
      currency: string
      daily_cap: number
      ghost_text: boolean
      language: any
      provider_limits: object
      time_zone: string
      yuan_per_dollar: number
  inkledger specialists:
    gives:
      specialists: {type: array, items: {type: object, fields: {example: string, may: {type: object, fields: {'delete?': 'string[]', query: 'string[]', 'revise?': 'string[]', 'upsert?': 'string[]'}}, name: string, persona: string, title: string, when: string}}}
  inkledger state:
    gives:
      facts?: {type: array, items: {type: object, fields: {attribute: string, chapter: number | null, chapter_id: string | null, id: string, label: string, other: string, paragraph_id: string | null, phase: string, quote: string | null, source: string, status: string, subject: string, telling: string, text: string, value: string}}}
      suggestions?: any[]
      unread?: any[]
      world?: {type: array, items: {type: object, fields: {facts: {type: array, items: {type: object, fields: {attribute: string, chapter: number | null, chapter_id: string | null, id: string, label: string, other: string, paragraph_id: string | null, phase: string, quote: string | null, source: string, status: string, subject: string, telling: string, text: string, value: string}}}, name: string}}}
  inkledger stuck:
    gives:
      branches: {type: array, items: {type: object, fields: {ahead: 'any[]', beats: 'string[]', chapter: number, chapter_id: any, cost: string, created_at: number, foreshadows: 'any[]', hook: string, id: string, idea: string, label: string, leads_to: string, source: string, status: string, title: string}}}
      warnings: any[]
  inkledger studio limit:
    gives:
      database: string
      providers: {type: array, items: {type: object, fields: {at_once: number, calls: number, models: 'string[]', provider: string, waiting: number}}}
      warnings: any[]
      workers: any[]
  inkledger studio status:
    gives:
      database: string
      providers: {type: array, items: {type: object, fields: {at_once: number, calls: number, models: 'string[]', provider: string, waiting: number}}}
      warnings: any[]
      workers: any[]
  inkledger sync:
    gives:
      affected: any[]
      change_id: string
      conflicts: any[]
      folder: string
      read: string[]
      warnings: any[]
      written: any[]
  inkledger tension:
    gives:
      end: number
      middle: number
      opening: number
      quotes: any[]
  inkledger token add:
    gives:
      books: string[]
      created_at: number
      id: string
      level: string
      name: string
      revoked_at: any
      secret: string
      used_at: any
  inkledger token list:
    gives:
      tokens: {type: array, items: {type: object, fields: {books: 'string[]', created_at: number, id: string, level: string, name: string, revoked_at: any, used_at: any}}}
  inkledger token revoke:
    gives:
      tokens: {type: array, items: {type: object, fields: {books: 'string[]', created_at: number, id: string, level: string, name: string, revoked_at: number | null, used_at: any}}}
  inkledger undo:
    gives:
      affected: any[]
      change_id: string
      reason: string
  inkledger volume add:
    gives:
      affected: any[]
      change_id: string
      chapters: number[]
      first_chapter_id: string
      id: string
      label: string
      length: number
      number: number
      title: string
  inkledger volume delete:
    gives:
      affected: any[]
      change_id: string
  inkledger volume list:
    gives:
      volumes: {type: array, items: {type: object, fields: {chapters: 'number[]', first_chapter_id: string, id: string, label: string, length: number, number: number, title: string}}}
  inkledger volume move:
    gives:
      affected: any[]
      change_id: string
      chapters: number[]
      first_chapter_id: string
      id: string
      label: string
      length: number
      number: number
      title: string
  inkledger volume rename:
    gives:
      affected: any[]
      change_id: string
      chapters: number[]
      first_chapter_id: string
      id: string
      label: string
      length: number
      number: number
      title: string
  inkledger volume take:
    gives:
      affected: any[]
      change_id: string
      chapters: number[]
      first_chapter_id: string
      id: string
      label: string
      length: number
      number: number
      title: string
  inkledger word-lists:
    gives:
      anchors: string[]
      catchphrases: any[]
      names: any[]
      sensitive: string[]
      strict: boolean
      waived_passages: any[]
      waived_rules: any[]
      words: any[]
  inkledger working-ledger:
    gives:
      beliefs: {type: object, fields: {core: 'string[]', goal: string, next: string, open: {type: array, items: {type: object, fields: {question: string, settled_by: string}}}, swaps: 'any[]'}}
      verified: {type: array, items: {type: object, fields: {chapter_id: string, holds: boolean, label: string, number: number, quote: string, text: string, withdraws: any}}}
  inkledger write:
    gives:
      attempts?: number
      book?: string
      budget?: number
      cast?: string[]
      chapter?: number
      chapter_id?: string
      debt?: {type: object, fields: {high: number, level: string, open: number, worst_dimension: string}}
      documents?: {type: array, items: {type: object, fields: {chapter: number | null, chapter_id: string | null, characters_after: number, characters_before: number, fingerprint: string, key: string, pinned: boolean, protected: boolean, slot: string, source: string, state: string, title: string, tokens: number, why: string}}}
      excluded?: any[]
      hints?: string[]
      items?: {type: array, items: {type: object, fields: {characters_after: number, characters_before: number, protected: boolean, slot: string, state: string, title: string, tokens: number}}}
      job_id?: string
      length?: number
      missing?: {type: array, items: {type: object, fields: {reason: string, slot: string}}}
      notes?: any[]
      notices?: any[]
      paragraphs?: {type: array, items: {type: object, fields: {id: string, origin: string, text: string}}}
      profile?: string
      prompt?: string
      revision?: number
      score?: any
      shortfall?: number
      text?: string
      tokens?: number
      trace_id?: string
      unaudited?: number[]
      unfinished?: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, label: string, message: any, state: string}}}
      warnings?: any[]
      window?: number
  novel_advance_character_arc:
    gives:
      affected: any[]
      book: string
      entry: {type: object, fields: {aliases: {type: array, items: {type: object, fields: {text: string}}}, details: object, gender: string, kind: string, name: string, note: string, stages: {type: array, items: {type: object, fields: {since: number, text: string}}}}}
  novel_append_chapter:
    gives:
      affected: any[]
      book: string
      chapter: number
      label: string
      length: number
      revision: number
      saved: boolean
      title: string
      warnings: string[]
  novel_breakthrough_planning:
    gives:
      book: string
      branches?: {type: array, items: {type: object, fields: {chapter: number, chapter_id: string, created_at: number, id: string, idea: string, label: string, source: string, status: string}}}
      chapter?: string
      material?: string
      method?: string
      open_foreshadows?: any[]
      warnings?: string[]
      ways_already_seen?: string[]
  novel_build_context:
    gives:
      book: string
      chapter: number
      missing: {type: array, items: {type: object, fields: {reason: string, slot: string}}}
      notices: any[]
      prompt: string
      story_so_far: any
      tokens: number
  novel_check_prose:
    gives:
      book: string
      caveat: string
      drift: any
      drift_reasons: any[]
      findings: {type: array, items: {type: object, fields: {kind: string, message: string, quote: string, severity: string}}}
      length: number
      score: number
      total_findings: number
      verdict: string
      warnings: any[]
  novel_context_preview:
    gives:
      book: string
      budget: number
      cast: any[]
      documents: {type: array, items: {type: object, fields: {slot: string, state: string, title: string, tokens: number, why: string}}}
      excluded: any[]
      items: {type: array, items: {type: object, fields: {characters_after: number, characters_before: number, protected: boolean, slot: string, state: string, title: string, tokens: number}}}
      missing: {type: array, items: {type: object, fields: {reason: string, slot: string}}}
      notices: any[]
      profile: string
      tokens: number
  novel_get_chapter_history:
    gives:
      book: string
      total: number
      versions: {type: array, items: {type: object, fields: {author: string, created_at: number, gained: number, length: number, reason: string, revision: number}}}
  novel_get_review_focus:
    gives:
      avoid: string[]
      blocking_level: number
      book: string
      dimensions: string[]
      focus: string
      foreshadow_window: number
      genre: string
      order: string[]
      preset: string
      weights: {type: object, fields: {character: number, foreshadow: number, presence: number, setting: number, timeline: number}}
  novel_get_semantic_check_pack:
    gives:
      audited: boolean
      book: string
      facts_read: boolean
      inspected: boolean
      material: string
      method: string
      revision: number
      unchecked_paragraphs: number
  novel_list_scenes:
    gives:
      book: string
      chapter_id: string
      revision: number
      scenes: {type: array, items: {type: object, fields: {length: number, paragraph_id: string, paragraphs: {type: array, items: {type: object, fields: {id: string, number: number, opening: string}}}}}}
  novel_manage_branch query:
    gives:
      book: string
      branches: {type: array, items: {type: object, fields: {'beats?': 'string[]', chapter: number, chapter_id: string, 'cost?': string, created_at: number, id: string, idea: string, label: string, source: string, status: string}}}
  novel_manage_branch upsert:
    gives:
      adopted: any
      book: string
      branch: {type: object, fields: {chapter: number, chapter_id: string, created_at: number, id: string, idea: string, label: string, source: string, status: string}}
  novel_manage_character query:
    gives:
      book: string
      entries: {type: array, items: {type: object, fields: {'aliases?': {type: array, items: {type: object, fields: {text: string}}}, 'details?': object, 'gender?': string, kind: string, name: string, note: string, 'stages?': {type: array, items: {type: object, fields: {text: string}}}}}}
      state?: {type: array, items: {type: object, fields: {fact: string}}}
      total?: number
  novel_manage_character upsert:
    gives:
      affected: any[]
      book: string
      created: boolean
      entry: {type: object, fields: {aliases: {type: array, items: {type: object, fields: {text: string}}}, details: object, gender: string, kind: string, name: string, note: string, stages: {type: array, items: {type: object, fields: {text: string}}}}}
  novel_manage_foreshadow query:
    gives:
      book: string
      foreshadows: {type: array, items: {type: object, fields: {due: number, name: string, status: string}}}
      total: number
  novel_manage_foreshadow upsert:
    gives:
      affected: any[]
      book: string
      created: boolean
      entry: {type: object, fields: {due: number, kind: string, name: string}}
  novel_manage_outline query:
    gives:
      book: string
      chapters: {type: array, items: {type: object, fields: {id: string, label: string, number: number, 'plan?': {type: object, fields: {'beats?': 'string[]', 'cast?': 'string[]', goal: string, 'payoff?': string}}, 'summary?': string, 'title?': string, volume_id: string, written: boolean}}}
      first: number
      last: number
      planned_events: any[]
      volumes: {type: array, items: {type: object, fields: {first: number, id: string, label: string, last: number, title: string}}}
  novel_manage_outline upsert:
    gives:
      book: string
      chapters: number[]
      volumes: any[]
  novel_manage_plotline query:
    gives:
      book: string
      entries: {type: array, items: {type: object, fields: {kind: string, name: string}}}
      total: number
  novel_manage_plotline upsert:
    gives:
      affected: any[]
      book: string
      created: boolean
      entry: {type: object, fields: {kind: string, name: string, state: string}}
  novel_manage_relation query:
    gives:
      book: string
      entries: {type: array, items: {type: object, fields: {kind: string, name: string, stage: string}}}
      total: number
  novel_manage_relation upsert:
    gives:
      affected: any[]
      book: string
      entry: {type: object, fields: {kind: string, name: string, people: 'string[]', stages: {type: array, items: {type: object, fields: {since: number, text: string}}}}}
  novel_manage_setting query:
    gives:
      book: string
      entries: {type: array, items: {type: object, fields: {kind: string, name: string, 'note?': string}}}
      total: number
  novel_manage_setting upsert:
    gives:
      affected: any[]
      book: string
      created: boolean
      entry: {type: object, fields: {kind: string, name: string}}
  novel_manage_work query:
    gives:
      book: string
      books: {type: array, items: {type: object, fields: {name: string, title: string}}}
      chapters_written: number
      debt: {type: object, fields: {high: number, level: string, open: number, worst_dimension: string}}
      language: string
      latest_chapters: {type: array, items: {type: object, fields: {audit: string, label: string, length: number, notes: number, number: number, revision: number, status: string, title: string}}}
      length: number
      mode: string
      next_number: number
      settings: {type: object, fields: {background: string, genre: string, style: {type: object, fields: {dialogue: string}}, target_length: number, tone: string}}
      summary: any
      target_length: number
      title: string
  novel_manage_work upsert:
    gives:
      book: string
      created: boolean
      language: string
      title: string
  novel_mark_chapter_memories_stale:
    gives:
      audited: boolean
      book: string
      facts_read: boolean
      inspected: boolean
      revision: number
  novel_read_chapter:
    gives:
      audit: string
      book: string
      chapter: number
      label: string
      length: number
      paragraphs?: {type: array, items: {type: object, fields: {paragraph_id: string, text: string}}}
      plan?: {type: object, fields: {goal: string, payoff: string}}
      revision: number
      scenes?: {type: array, items: {type: object, fields: {length: number}}}
      status: string
      summary?: any
      title: string
  novel_record_chapter_tension:
    gives:
      book: string
      end: number
      middle: number
      opening: number
      quotes: any[]
  novel_record_character_state:
    gives:
      added: number
      audited: boolean
      book: string
      facts_read: boolean
      inspected: boolean
      known: number
      revision: number
  novel_record_event:
    gives:
      added: number
      audited: boolean
      book: string
      facts_read: boolean
      inspected: boolean
      known: number
      revision: number
  novel_revise_chapter:
    gives:
      affected: any[]
      after: string
      before: string
      book: string
      revision: number
      saved: boolean
  novel_run_consistency_check:
    gives:
      book: string
      notes: {type: array, items: {type: object, fields: {chapter: number, dimension: string, id: string, kind: string, message: string, quote: string, 'rewrite?': string, severity: string, source: string}}}
      total_notes: number
      total_unaudited: number
      unaudited: number[]
  novel_search:
    gives:
      book: string
      hits: {type: array, items: {type: object, fields: {chapter: number, exact: boolean, label: string, quote: string}}}
      total_exact: number
      warnings: any[]
  novel_submit_findings:
    gives:
      accepted: number
      audited: boolean
      book: string
      facts_read: boolean
      inspected: boolean
      rejected: any[]
      revision: number
  novel_update_summary:
    gives:
      audited: boolean
      book: string
      facts_read: boolean
      inspected: boolean
      revision: number
  novel_upsert_book_summary:
    gives:
      book: string
      book_summary: {type: object, fields: {text: string, through: string}}
      due: number
      next_due: any
  novel_write_chapter:
    gives:
      affected: any[]
      book: string
      chapter: number
      label: string
      length: number
      revision: number
      saved: boolean
      title: string
      warnings: string[]
types: {}
