# Written by `python -m scripts.surface`. The notation is described in scripts/surface/shapes.py.
operations:
  novel_advance_character_arc:
    takes:
      book?: string
      chapter?: {type: integer, minimum: 1, maximum: 1000000}
      character: string
      stage?: string
  novel_append_chapter:
    takes:
      book?: string
      chapter?: integer | string
      dry_run?: boolean
      text: string
  novel_breakthrough_planning:
    takes:
      book?: string
      chapter?: integer | string
      question?: string
      ways?: {type: array, items: {type: object, fields: {'title?': string, idea: string, 'leads_to?': string, 'cost?': string, 'foreshadows?': 'string[]', 'beats?': 'string[]', 'hook?': string, 'ahead?': 'string[]'}}, maxItems: 6}
  novel_build_context:
    takes:
      book?: string
      chapter?: integer | string
      guidance?: string
      length?: {type: integer, minimum: 100, maximum: 100000}
      profile?: {type: string, enum: [lean, full]}
  novel_check_prose:
    takes:
      book?: string
      chapter: integer | string
  novel_context_preview:
    takes:
      book?: string
      chapter?: integer | string
      guidance?: string
      length?: {type: integer, minimum: 100, maximum: 100000}
      profile?: {type: string, enum: [lean, full]}
  novel_get_chapter_history:
    takes:
      book?: string
      chapter: integer | string
      revision?: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
  novel_get_review_focus:
    takes:
      book?: string
  novel_get_semantic_check_pack:
    takes:
      book?: string
      chapter: integer | string
  novel_list_scenes:
    takes:
      book?: string
      chapter: integer | string
  novel_manage_branch query:
    takes:
      action: {type: string, enum: [query]}
      book?: string
      status?: {type: string, enum: [open, adopted, dismissed]}
  novel_manage_branch upsert:
    takes:
      action: {type: string, enum: [upsert]}
      adopt?: boolean
      ahead?: string[]
      beats?: string[]
      book?: string
      chapter?: integer | string
      cost?: string
      foreshadows?: string[]
      hook?: string
      id?: string
      idea?: string
      leads_to?: string
      status?: {type: string, enum: [open, dismissed]}
      title?: string
  novel_manage_character query:
    takes:
      action: {type: string, enum: [query]}
      as_of?: {type: integer, minimum: 1, maximum: 1000000}
      book?: string
      name?: string
      offset?: {type: integer, minimum: 0}
  novel_manage_character upsert:
    takes:
      action: {type: string, enum: [upsert]}
      aliases?: {type: array, items: {type: object, fields: {text: {type: string, minLength: 1}, 'since?': {type: integer, minimum: 1}}}}
      book?: string
      gender?: {type: string, enum: [male, female]}
      motive?: string
      name: {type: string, minLength: 1}
      note?: string
      since?: {type: integer, minimum: 1, maximum: 1000000}
      stages?: {type: array, items: {type: object, fields: {text: {type: string, minLength: 1}, 'since?': {type: integer, minimum: 1}}}}
      statements?: {type: array, items: {type: object, fields: {text: {type: string, minLength: 1}, 'since?': {type: integer, minimum: 1}}}}
      voice?: string
  novel_manage_foreshadow query:
    takes:
      action: {type: string, enum: [query]}
      as_of?: {type: integer, minimum: 1, maximum: 1000000}
      book?: string
      name?: string
      offset?: {type: integer, minimum: 0}
  novel_manage_foreshadow upsert:
    takes:
      action: {type: string, enum: [upsert]}
      book?: string
      due?: {type: integer, minimum: 1, maximum: 1000000}
      long_running?: boolean
      name: {type: string, minLength: 1}
      note?: string
      planted?: {type: integer, minimum: 1, maximum: 1000000}
  novel_manage_outline query:
    takes:
      action: {type: string, enum: [query]}
      book?: string
      first?: {type: integer, minimum: 1, maximum: 1000000}
      last?: {type: integer, minimum: 1, maximum: 1000000}
  novel_manage_outline upsert:
    takes:
      action: {type: string, enum: [upsert]}
      book?: string
      chapters?: {type: array, items: {type: object, fields: {chapter: {type: integer, minimum: 1}, 'title?': string, 'plan?': {type: object, fields: {'goal?': string, 'conflict?': string, 'cast?': 'string[]', 'viewpoint?': string, 'beats?': 'string[]', 'avoid?': 'string[]', 'hook?': string, 'promise?': string, 'payoff?': string, 'custom?': {type: object, values: string}}}}}}
      volumes?: {type: array, items: {type: object, fields: {volume: string, plan: {type: object, fields: {'goal?': string, 'conflict?': string, 'cast?': 'string[]', 'viewpoint?': string, 'beats?': 'string[]', 'avoid?': 'string[]', 'hook?': string, 'promise?': string, 'payoff?': string, 'custom?': {type: object, values: string}}}}}}
  novel_manage_plotline query:
    takes:
      action: {type: string, enum: [query]}
      as_of?: {type: integer, minimum: 1, maximum: 1000000}
      book?: string
      name?: string
      offset?: {type: integer, minimum: 0}
  novel_manage_plotline upsert:
    takes:
      action: {type: string, enum: [upsert]}
      book?: string
      chapters?: {type: array, items: {type: integer, minimum: 1, maximum: 1000000}}
      name: {type: string, minLength: 1}
      note?: string
      people?: string[]
      stages?: {type: array, items: {type: object, fields: {text: {type: string, minLength: 1}, 'since?': {type: integer, minimum: 1}}}}
      state?: {type: string, enum: [planned, active, paused, resolved]}
  novel_manage_relation query:
    takes:
      action: {type: string, enum: [query]}
      as_of?: {type: integer, minimum: 1, maximum: 1000000}
      book?: string
      name?: string
      offset?: {type: integer, minimum: 0}
  novel_manage_relation upsert:
    takes:
      action: {type: string, enum: [upsert]}
      book?: string
      chapter?: {type: integer, minimum: 1, maximum: 1000000}
      people: {type: 'string[]', minItems: 2, maxItems: 2}
      stage: {type: string, minLength: 1}
  novel_manage_setting query:
    takes:
      action: {type: string, enum: [query]}
      as_of?: {type: integer, minimum: 1, maximum: 1000000}
      book?: string
      name?: string
      offset?: {type: integer, minimum: 0}
  novel_manage_setting upsert:
    takes:
      action: {type: string, enum: [upsert]}
      aliases?: {type: array, items: {type: object, fields: {text: {type: string, minLength: 1}, 'since?': {type: integer, minimum: 1}}}}
      book?: string
      kind?: {type: string, enum: [place, item, faction, term, rule, redline, progression]}
      name: {type: string, minLength: 1}
      note?: string
      ranks?: string[]
      since?: {type: integer, minimum: 1, maximum: 1000000}
      statements?: {type: array, items: {type: object, fields: {text: {type: string, minLength: 1}, 'since?': {type: integer, minimum: 1}}}}
  novel_manage_work query:
    takes:
      action: {type: string, enum: [query]}
      book?: string
  novel_manage_work upsert:
    takes:
      action: {type: string, enum: [upsert]}
      background?: string
      book?: string
      focus?: string
      genre?: string
      intent?: string
      language?: {type: string, enum: [zh, en]}
      target_length?: {type: integer, minimum: 100, maximum: 100000}
      title?: string
      tone?: string
  novel_mark_chapter_memories_stale:
    takes:
      book?: string
      chapter: integer | string
  novel_read_chapter:
    takes:
      book?: string
      chapter: integer | string
      keyword?: string
      mode?: {type: string, enum: [full, outline, keyword], default: full}
  novel_record_chapter_tension:
    takes:
      book?: string
      chapter: integer | string
      end: {type: number, minimum: 0, maximum: 10}
      middle: {type: number, minimum: 0, maximum: 10}
      opening: {type: number, minimum: 0, maximum: 10}
      quotes?: {type: 'string[]', maxItems: 3}
  novel_record_character_state:
    takes:
      book?: string
      chapter: integer | string
      states: {type: array, items: {type: object, fields: {character: {type: string, minLength: 1}, attribute: {type: string, enum: [location, injury, disability, possession, use, appearance, number, ability, rank, feeling, knowledge, relationship, death]}, 'other?': string, 'value?': {type: string, maxLength: 200}, 'phase?': {type: string, enum: [begins, holds, ends], default: begins}, 'telling?': {type: string, enum: [fact, memory, dream, lie, rumour], default: fact}, quote: {type: string, minLength: 1}}}, minItems: 1, maxItems: 200}
  novel_record_event:
    takes:
      book?: string
      chapter: integer | string
      event: {type: string, minLength: 1, maxLength: 200}
      kind?: {type: string, enum: [event, time, plan_fulfilled, foreshadow_planted, foreshadow_paid], default: event}
      planned?: boolean
      quote?: string
      telling?: {type: string, enum: [fact, memory, dream, lie, rumour], default: fact}
      who?: string
  novel_revise_chapter:
    takes:
      base_revision?: integer
      book?: string
      chapter: integer | string
      dry_run?: boolean
      occurrence?: {type: integer, minimum: 1}
      operation?: {type: string, enum: [replace, expand, patch, delete], default: replace}
      paragraph?: {type: integer, minimum: 1}
      paragraph_id?: string
      patches?: {type: array, items: {type: object, fields: {find: string, replace: string, 'occurrence?': {type: integer, minimum: 1}}}}
      quote?: string
      scene?: string
      text?: string
      through?: {type: integer, minimum: 1}
  novel_run_consistency_check:
    takes:
      book?: string
      chapter?: integer | string
      offset?: {type: integer, minimum: 0}
  novel_search:
    takes:
      before?: integer | string
      book?: string
      limit?: {type: integer, minimum: 1, maximum: 100, default: 10}
      offset?: {type: integer, minimum: 0}
      query: string
  novel_submit_findings:
    takes:
      book?: string
      chapter: integer | string
      checked_revision?: integer
      findings: {type: array, items: {type: object, fields: {quote: string, message: string, 'against?': 'string[]', 'kind?': string, 'dimension?': {type: string, enum: [memory, continuity, logic, character, foreshadow, pacing, style], default: continuity}, 'level?': {type: integer, minimum: 1, maximum: 5, default: 3}, 'rewrite?': string}}, maxItems: 40}
      scores?: {type: object, fields: {memory: integer, continuity: integer, logic: integer, character: integer, foreshadow: integer, pacing: integer, style: integer}}
  novel_update_summary:
    takes:
      book?: string
      chapter: integer | string
      read_revision?: integer
      summary: string
  novel_upsert_book_summary:
    takes:
      book?: string
      stretch?: string
      summary?: string
  novel_write_chapter:
    takes:
      base_revision?: integer
      book?: string
      chapter?: integer | string
      dry_run?: boolean
      text: string
      title?: string
  role characterkeeper:
    takes:
      novel_advance_character_arc?: {type: string, enum: [upsert]}
      novel_get_chapter_history?: {type: string, enum: [query]}
      novel_list_scenes?: {type: string, enum: [query]}
      novel_manage_character?: {type: string, enum: [query, upsert]}
      novel_manage_relation?: {type: string, enum: [query, upsert]}
      novel_manage_setting?: {type: string, enum: [query]}
      novel_manage_work?: {type: string, enum: [query]}
      novel_read_chapter?: {type: string, enum: [query]}
      novel_record_character_state?: {type: string, enum: [upsert]}
      novel_search?: {type: string, enum: [query]}
  role critic:
    takes:
      novel_build_context?: {type: string, enum: [query]}
      novel_check_prose?: {type: string, enum: [query]}
      novel_context_preview?: {type: string, enum: [query]}
      novel_get_chapter_history?: {type: string, enum: [query]}
      novel_get_review_focus?: {type: string, enum: [query]}
      novel_get_semantic_check_pack?: {type: string, enum: [query]}
      novel_list_scenes?: {type: string, enum: [query]}
      novel_manage_character?: {type: string, enum: [query]}
      novel_manage_foreshadow?: {type: string, enum: [query]}
      novel_manage_outline?: {type: string, enum: [query]}
      novel_manage_plotline?: {type: string, enum: [query]}
      novel_manage_relation?: {type: string, enum: [query]}
      novel_manage_setting?: {type: string, enum: [query]}
      novel_manage_work?: {type: string, enum: [query]}
      novel_read_chapter?: {type: string, enum: [query]}
      novel_run_consistency_check?: {type: string, enum: [query]}
      novel_search?: {type: string, enum: [query]}
      novel_submit_findings?: {type: string, enum: [upsert]}
  role drafter:
    takes:
      novel_append_chapter?: {type: string, enum: [upsert]}
      novel_build_context?: {type: string, enum: [query]}
      novel_context_preview?: {type: string, enum: [query]}
      novel_get_chapter_history?: {type: string, enum: [query]}
      novel_list_scenes?: {type: string, enum: [query]}
      novel_manage_character?: {type: string, enum: [query]}
      novel_manage_foreshadow?: {type: string, enum: [query]}
      novel_manage_outline?: {type: string, enum: [query]}
      novel_manage_plotline?: {type: string, enum: [query]}
      novel_manage_relation?: {type: string, enum: [query]}
      novel_manage_setting?: {type: string, enum: [query]}
      novel_manage_work?: {type: string, enum: [query]}
      novel_mark_chapter_memories_stale?: {type: string, enum: [upsert]}
      novel_read_chapter?: {type: string, enum: [query]}
      novel_record_chapter_tension?: {type: string, enum: [upsert]}
      novel_record_character_state?: {type: string, enum: [upsert]}
      novel_record_event?: {type: string, enum: [upsert]}
      novel_search?: {type: string, enum: [query]}
      novel_update_summary?: {type: string, enum: [upsert]}
      novel_upsert_book_summary?: {type: string, enum: [upsert]}
      novel_write_chapter?: {type: string, enum: [upsert]}
  role outliner:
    takes:
      novel_get_chapter_history?: {type: string, enum: [query]}
      novel_list_scenes?: {type: string, enum: [query]}
      novel_manage_branch?: {type: string, enum: [query]}
      novel_manage_character?: {type: string, enum: [query]}
      novel_manage_foreshadow?: {type: string, enum: [query, upsert]}
      novel_manage_outline?: {type: string, enum: [query, upsert]}
      novel_manage_plotline?: {type: string, enum: [query, upsert]}
      novel_manage_relation?: {type: string, enum: [query]}
      novel_manage_setting?: {type: string, enum: [query]}
      novel_manage_work?: {type: string, enum: [query]}
      novel_read_chapter?: {type: string, enum: [query]}
      novel_record_event?: {type: string, enum: [upsert]}
      novel_search?: {type: string, enum: [query]}
  role rescuer:
    takes:
      novel_breakthrough_planning?: {type: string, enum: [upsert]}
      novel_build_context?: {type: string, enum: [query]}
      novel_context_preview?: {type: string, enum: [query]}
      novel_get_chapter_history?: {type: string, enum: [query]}
      novel_list_scenes?: {type: string, enum: [query]}
      novel_manage_branch?: {type: string, enum: [query, upsert]}
      novel_manage_character?: {type: string, enum: [query]}
      novel_manage_foreshadow?: {type: string, enum: [query, upsert]}
      novel_manage_outline?: {type: string, enum: [query]}
      novel_manage_plotline?: {type: string, enum: [query]}
      novel_manage_relation?: {type: string, enum: [query]}
      novel_manage_setting?: {type: string, enum: [query]}
      novel_manage_work?: {type: string, enum: [query]}
      novel_read_chapter?: {type: string, enum: [query]}
      novel_search?: {type: string, enum: [query]}
  role reviser:
    takes:
      novel_check_prose?: {type: string, enum: [query]}
      novel_get_chapter_history?: {type: string, enum: [query]}
      novel_get_review_focus?: {type: string, enum: [query]}
      novel_get_semantic_check_pack?: {type: string, enum: [query]}
      novel_list_scenes?: {type: string, enum: [query]}
      novel_manage_character?: {type: string, enum: [query]}
      novel_manage_work?: {type: string, enum: [query]}
      novel_read_chapter?: {type: string, enum: [query]}
      novel_revise_chapter?: {type: string, enum: [revise]}
      novel_run_consistency_check?: {type: string, enum: [query]}
      novel_search?: {type: string, enum: [query]}
  role worldkeeper:
    takes:
      novel_get_chapter_history?: {type: string, enum: [query]}
      novel_list_scenes?: {type: string, enum: [query]}
      novel_manage_character?: {type: string, enum: [query]}
      novel_manage_setting?: {type: string, enum: [query, upsert]}
      novel_manage_work?: {type: string, enum: [query]}
      novel_read_chapter?: {type: string, enum: [query]}
      novel_search?: {type: string, enum: [query]}
types: {}
