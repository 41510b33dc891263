# Written by `python -m scripts.surface`. The notation is described in scripts/surface/shapes.py.
operations:
  /api/v1/access GET:
    id: get_access
    internal: true
    gives:
      '200': Access
      4XX: Refusal
  /api/v1/agenda GET:
    id: list_agenda
    internal: true
    gives:
      '200': Agenda
      4XX: Refusal
  /api/v1/agenda/apply POST:
    id: apply_agenda
    internal: true
    takes:
      body: AgendaPlan-Input
    gives:
      '200': AgendaChanged
      4XX: Refusal
  /api/v1/agenda/export GET:
    id: export_agenda
    internal: true
    gives:
      '200': any
      4XX: Refusal
  /api/v1/agenda/items/{item_id} PATCH:
    id: tick_item
    internal: true
    takes:
      body: Tick
    gives:
      '200': AgendaChanged
      4XX: Refusal
  /api/v1/agenda/propose POST:
    id: propose_agenda
    internal: true
    takes:
      body: AgendaAsk
    gives:
      '200': AgendaReply
      4XX: Refusal
  /api/v1/agenda/redo POST:
    id: redo_agenda
    internal: true
    gives:
      '200': AgendaUndone
      4XX: Refusal
  /api/v1/agenda/undo POST:
    id: undo_agenda
    internal: true
    gives:
      '200': AgendaUndone
      4XX: Refusal
  /api/v1/agenda/week GET:
    id: get_week
    internal: true
    takes:
      query day?: string | null
      query now?: string | null
    gives:
      '200': Week
      4XX: Refusal
  /api/v1/autopilot/preferences GET:
    id: get_autopilot_preferences
    internal: true
    gives:
      '200': Preferences-Output
      4XX: Refusal
  /api/v1/autopilot/preferences PATCH:
    id: set_autopilot_preferences
    internal: true
    takes:
      body: Preferences-Input
    gives:
      '200': Preferences-Output
      4XX: Refusal
  /api/v1/backups GET:
    id: list_backups
    internal: true
    gives:
      '200': Backups
      4XX: Refusal
  /api/v1/backups POST:
    id: make_backup
    internal: true
    gives:
      '200': StoredBackup
      4XX: Refusal
  /api/v1/books GET:
    id: list_shelf
    gives:
      '200': Shelf
      4XX: Refusal
  /api/v1/books POST:
    id: create_book
    takes:
      body: NewBook
    gives:
      '200': BookView
      4XX: Refusal
  /api/v1/books/sample POST:
    id: open_sample
    internal: true
    takes:
      query language?: {type: string, enum: [zh, en], default: zh}
    gives:
      '200': ImportReport
      4XX: Refusal
  /api/v1/books/{book} DELETE:
    id: delete_book
    internal: true
    gives:
      '200': Shelf
      4XX: Refusal
  /api/v1/books/{book} GET:
    id: get_book
    gives:
      '200': BookView
      4XX: Refusal
  /api/v1/books/{book} PATCH:
    id: update_book
    internal: true
    takes:
      body: BookChanges
    gives:
      '200': BookView
      4XX: Refusal
  /api/v1/books/{book}/archived PUT:
    id: archive_book
    internal: true
    takes:
      body: Archiving
    gives:
      '200': BookCard
      4XX: Refusal
  /api/v1/books/{book}/audit GET:
    id: audit_report
    takes:
      query n?: string | null
    gives:
      '200': AuditReport
      4XX: Refusal
  /api/v1/books/{book}/autopilot DELETE:
    id: cancel_autopilot
    internal: true
    gives:
      '200': Board
      4XX: Refusal
  /api/v1/books/{book}/autopilot GET:
    id: get_autopilot
    internal: true
    gives:
      '200': Flight
      4XX: Refusal
  /api/v1/books/{book}/autopilot POST:
    id: start_autopilot
    internal: true
    takes:
      body: Order-Input
    gives:
      '200': Board
      4XX: Refusal
  /api/v1/books/{book}/autopilot/answer POST:
    id: answer_autopilot
    internal: true
    takes:
      body: GateAnswer
    gives:
      '200': Board
      4XX: Refusal
  /api/v1/books/{book}/autopilot/pause POST:
    id: pause_autopilot
    internal: true
    gives:
      '200': Board
      4XX: Refusal
  /api/v1/books/{book}/autopilot/resume POST:
    id: resume_autopilot
    internal: true
    takes:
      body: Resumption
    gives:
      '200': Board
      4XX: Refusal
  /api/v1/books/{book}/autopilot/steer POST:
    id: steer_autopilot
    internal: true
    takes:
      body: Steering
    gives:
      '200': Board
      4XX: Refusal
  /api/v1/books/{book}/branches GET:
    id: list_branches
    internal: true
    takes:
      query status?: {type: string | null, enum: [open, adopted, dismissed]}
    gives:
      '200': Branch[]
      4XX: Refusal
  /api/v1/books/{book}/branches POST:
    id: add_branch
    internal: true
    takes:
      body: NewBranch
    gives:
      '200': BranchChanged
      4XX: Refusal
  /api/v1/books/{book}/branches/{branch_id} PATCH:
    id: update_branch
    internal: true
    takes:
      body: BranchChanges
    gives:
      '200': BranchChanged
      4XX: Refusal
  /api/v1/books/{book}/branches/{branch_id}/adopt POST:
    id: adopt_branch
    internal: true
    takes:
      body?: Adoption | null
    gives:
      '200': Adopted
      4XX: Refusal
  /api/v1/books/{book}/catch-up DELETE:
    id: cancel_catch_up
    gives:
      '200': Progress
      4XX: Refusal
  /api/v1/books/{book}/catch-up GET:
    id: get_catch_up
    gives:
      '200': Progress
      4XX: Refusal
  /api/v1/books/{book}/catch-up POST:
    id: start_catch_up
    takes:
      body: CatchUp
    gives:
      '200': Requested
      4XX: Refusal
  /api/v1/books/{book}/catch-up/price GET:
    id: price_catch_up
    takes:
      query facts_only?: boolean
    gives:
      '200': inkledger__audit__estimate__Price
      4XX: Refusal
  /api/v1/books/{book}/changes GET:
    id: list_changes
    internal: true
    takes:
      query limit?: {type: integer, minimum: 1, maximum: 500, default: 50}
    gives:
      '200': RecentChanges
      4XX: Refusal
  /api/v1/books/{book}/chapters POST:
    id: add_chapter
    internal: true
    takes:
      body: NewChapter
    gives:
      '200': Arranged
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n} DELETE:
    id: delete_chapter
    internal: true
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n} GET:
    id: get_chapter
    gives:
      '200': ChapterView
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n} PATCH:
    id: update_chapter
    internal: true
    takes:
      body: ChapterChanges
    gives:
      '200': ChapterView
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/audit DELETE:
    id: cancel_audit
    internal: true
    gives:
      '200': AuditStatus
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/audit POST:
    id: request_audit
    gives:
      '200': Requested
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/body PUT:
    id: replace_body
    takes:
      body: Body
    gives:
      '200': Saved
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/card GET:
    id: get_card
    internal: true
    takes:
      query name: string
    gives:
      '200': NameCard
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/completion POST:
    id: complete_text
    internal: true
    takes:
      body: Caret
    gives:
      '200': Completion
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/context GET:
    id: show_context
    internal: true
    takes:
      query guidance?: string
      query length?: {type: integer | null, minimum: 100, maximum: 100000}
      query mode?: {type: string, enum: [sliced, full, fast], default: sliced}
      query profile?: {type: string | null, enum: [lean, full]}
    gives:
      '200': Manifest
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/diagnosis POST:
    id: diagnose_chapter
    internal: true
    takes:
      body: Question
      path n: string | null
    gives:
      '200': Diagnosed
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/draft POST:
    id: write_draft
    takes:
      body?: DraftRequest | null
    gives:
      200 text/event-stream: string
      4XX text/event-stream: Refusal
  /api/v1/books/{book}/chapters/{n}/drafts/{draft_id}/manifest GET:
    id: get_manifest
    internal: true
    gives:
      '200': Manifest
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/history GET:
    id: list_history
    internal: true
    takes:
      query every?: boolean
    gives:
      '200': History
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/history/{revision} GET:
    id: get_version
    internal: true
    takes:
      path revision: integer
      query against?: integer | null
    gives:
      '200': VersionText
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/merge POST:
    id: merge_chapters
    internal: true
    gives:
      '200': Arranged
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/move POST:
    id: move_chapter
    internal: true
    takes:
      body: Move
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/names GET:
    id: list_names
    internal: true
    gives:
      '200': KnownNames
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/notes GET:
    id: get_notes
    internal: true
    takes:
      query decided?: boolean
    gives:
      '200': Note[]
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/passage POST:
    id: edit_passage
    internal: true
    takes:
      body: PassageEdit-Input
    gives:
      '200': Edited
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/passage/read POST:
    id: read_passage
    internal: true
    takes:
      body: Address-Input
    gives:
      '200': PassageView
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/posting GET:
    id: prepare_posting
    internal: true
    takes:
      query indent?: {type: boolean, default: true}
    gives:
      '200': Posting
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/proofread GET:
    id: proofread_chapter
    internal: true
    gives:
      '200': Proofread
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/prose GET:
    id: check_chapter_prose
    takes:
      query baseline?: {type: string, enum: [default, strict], default: default}
    gives:
      '200': ChapterProse
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/prose/fixes POST:
    id: propose_fixes
    internal: true
    gives:
      '200': Fixes
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/renumber POST:
    id: renumber_chapters
    internal: true
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/restore POST:
    id: restore_version
    internal: true
    takes:
      body: Restore
    gives:
      '200': Saved
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/revision POST:
    id: propose_revision
    internal: true
    takes:
      body: RevisionRequest
    gives:
      '200': Revision
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/scenes GET:
    id: list_scenes
    internal: true
    gives:
      '200': Scenes
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/scenes POST:
    id: add_scene
    internal: true
    takes:
      body: NewScene
    gives:
      '200': Saved
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/set-aside/{set_aside_id} DELETE:
    id: settle_set_aside
    internal: true
    gives:
      '200': ChapterView
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/split POST:
    id: split_chapter
    internal: true
    takes:
      body: Split
    gives:
      '200': Arranged
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/tension PUT:
    id: record_chapter_tension
    internal: true
    takes:
      body: Tension-Input
    gives:
      '200': Tension-Output
      4XX: Refusal
  /api/v1/books/{book}/chapters/{n}/text PUT:
    id: save_text
    internal: true
    takes:
      body: Save
    gives:
      '200': Saved
      4XX: Refusal
  /api/v1/books/{book}/context/choices POST:
    id: choose_context
    internal: true
    takes:
      body: ContextChoice
    gives:
      '200': ContextSettings-Output
      4XX: Refusal
  /api/v1/books/{book}/craft GET:
    id: get_craft
    internal: true
    gives:
      '200': CraftView
      4XX: Refusal
  /api/v1/books/{book}/delegation/{role} GET:
    id: get_delegation
    internal: true
    takes:
      query task?: string
    gives:
      '200': Delegation
      4XX: Refusal
  /api/v1/books/{book}/entries GET:
    id: list_entries
    internal: true
    gives:
      '200': Entries
      4XX: Refusal
  /api/v1/books/{book}/entries POST:
    id: add_entry
    internal: true
    takes:
      body: Entry-Input
    gives:
      '200': EntryChanged
      4XX: Refusal
  /api/v1/books/{book}/entries/{entry_id} DELETE:
    id: delete_entry
    internal: true
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/entries/{entry_id} GET:
    id: get_entry
    internal: true
    gives:
      '200': Entry-Output
      4XX: Refusal
  /api/v1/books/{book}/entries/{entry_id} PUT:
    id: update_entry
    internal: true
    takes:
      body: Entry-Input
    gives:
      '200': EntryChanged
      4XX: Refusal
  /api/v1/books/{book}/entries/{entry_id}/advance POST:
    id: advance_stage
    internal: true
    takes:
      body: Advance
    gives:
      '200': EntryChanged
      4XX: Refusal
  /api/v1/books/{book}/export GET:
    id: export_book
    takes:
      query chapters?: string
      query comments?: boolean
      query format?: {type: string, enum: [txt, md, docx, epub, folder, archive, bible], default: txt}
      query split?: boolean
      query verbatim?: boolean
    gives:
      '200': any
      4XX: Refusal
  /api/v1/books/{book}/export/warnings GET:
    id: preview_export
    internal: true
    takes:
      query chapters?: string
      query format?: {type: string, enum: [txt, md, docx, epub, folder, archive, bible], default: txt}
    gives:
      '200': ExportSummary
      4XX: Refusal
  /api/v1/books/{book}/facts GET:
    id: list_facts
    takes:
      query before?: string | null
      query chapter?: string | null
    gives:
      '200': Facts
      4XX: Refusal
  /api/v1/books/{book}/facts POST:
    id: add_fact
    takes:
      body: NewFact
    gives:
      '200': FactChanged
      4XX: Refusal
  /api/v1/books/{book}/facts/{fact_id} DELETE:
    id: delete_fact
    internal: true
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/facts/{fact_id} PATCH:
    id: correct_fact
    internal: true
    takes:
      body: Correction
    gives:
      '200': FactChanged
      4XX: Refusal
  /api/v1/books/{book}/feishu DELETE:
    id: unlink_feishu
    internal: true
    gives:
      '200': FeishuStatus
      4XX: Refusal
  /api/v1/books/{book}/feishu GET:
    id: get_feishu
    internal: true
    gives:
      '200': FeishuStatus
      4XX: Refusal
  /api/v1/books/{book}/feishu POST:
    id: link_feishu
    internal: true
    takes:
      body: FeishuPlace
    gives:
      '200': FeishuStatus
      4XX: Refusal
  /api/v1/books/{book}/feishu/answers POST:
    id: answer_feishu
    internal: true
    takes:
      body: FeishuAnswers
    gives:
      '200': FeishuStatus
      4XX: Refusal
  /api/v1/books/{book}/feishu/options PUT:
    id: set_feishu_options
    internal: true
    takes:
      body: FeishuOptions-Input
    gives:
      '200': FeishuStatus
      4XX: Refusal
  /api/v1/books/{book}/feishu/sync POST:
    id: sync_feishu
    internal: true
    takes:
      body: FeishuSync
    gives:
      '200': FeishuStatus
      4XX: Refusal
  /api/v1/books/{book}/foreshadows GET:
    id: list_foreshadows
    internal: true
    takes:
      query before?: string | null
    gives:
      '200': ForeshadowView[]
      4XX: Refusal
  /api/v1/books/{book}/insight GET:
    id: get_insight
    internal: true
    gives:
      '200': Insight
      4XX: Refusal
  /api/v1/books/{book}/insight POST:
    id: request_insight
    internal: true
    takes:
      body: InsightRequest
    gives:
      '200': Requested
      4XX: Refusal
  /api/v1/books/{book}/insight/price GET:
    id: price_insight
    internal: true
    takes:
      query everything?: boolean
    gives:
      '200': inkledger__audit__estimate__Price
      4XX: Refusal
  /api/v1/books/{book}/insight/status GET:
    id: insight_status
    internal: true
    gives:
      '200': JobStatus
      4XX: Refusal
  /api/v1/books/{book}/insight/survey POST:
    id: survey_book
    internal: true
    gives:
      '200': Report
      4XX: Refusal
  /api/v1/books/{book}/jobs/{job_id} DELETE:
    id: cancel_job
    internal: true
    gives:
      '200': JobList
      4XX: Refusal
  /api/v1/books/{book}/jobs/{job_id}/resume POST:
    id: resume_job
    internal: true
    gives:
      '200': Requested
      4XX: Refusal
  /api/v1/books/{book}/loose-notes POST:
    id: propose_from_notes
    internal: true
    takes:
      body multipart/form-data?: Body_propose_from_notes
    gives:
      '200': inkledger__actions__loose_notes__Proposals
      4XX: Refusal
  /api/v1/books/{book}/memory GET:
    id: show_memory
    internal: true
    gives:
      '200': Memory
      4XX: Refusal
  /api/v1/books/{book}/memory POST:
    id: build_memory
    internal: true
    takes:
      body: MemoryWork
    gives:
      '200': Memory
      4XX: Refusal
  /api/v1/books/{book}/notes/{note_id} POST:
    id: decide_note
    takes:
      body: Decision
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/outline POST:
    id: accept_outline
    internal: true
    takes:
      body: Outline
    gives:
      '200': Planned
      4XX: Refusal
  /api/v1/books/{book}/plan GET:
    id: get_outline
    internal: true
    takes:
      query first?: integer | null
      query last?: integer | null
    gives:
      '200': BookOutline
      4XX: Refusal
  /api/v1/books/{book}/plan POST:
    id: change_plan
    internal: true
    takes:
      body: PlanChanges
    gives:
      '200': PlanChanged
      4XX: Refusal
  /api/v1/books/{book}/plan/proposals POST:
    id: propose_plan
    internal: true
    takes:
      body: Wanted
    gives:
      '200': PlanProposal
      4XX: Refusal
  /api/v1/books/{book}/promises GET:
    id: list_promises
    internal: true
    gives:
      '200': Promises
      4XX: Refusal
  /api/v1/books/{book}/prompts GET:
    id: list_prompts
    internal: true
    gives:
      '200': PromptList
      4XX: Refusal
  /api/v1/books/{book}/prompts/{name} PUT:
    id: set_prompt
    internal: true
    takes:
      body: OwnPrompt
    gives:
      '200': PromptList
      4XX: Refusal
  /api/v1/books/{book}/proposals GET:
    id: list_proposals
    internal: true
    gives:
      '200': inkledger__actions__bible__Proposals
      4XX: Refusal
  /api/v1/books/{book}/proposals POST:
    id: choose_proposals
    internal: true
    takes:
      body: Choice
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/prose GET:
    id: check_book
    internal: true
    takes:
      query baseline?: {type: string, enum: [default, strict], default: default}
      query findings?: boolean
    gives:
      '200': ProseReport
      4XX: Refusal
  /api/v1/books/{book}/prose/calibration POST:
    id: calibrate_book
    internal: true
    takes:
      body: Anchors
    gives:
      '200': Calibration
      4XX: Refusal
  /api/v1/books/{book}/prose/page GET:
    id: show_prose_page
    internal: true
    takes:
      query baseline?: {type: string, enum: [default, strict], default: default}
    gives:
      '200': ProsePage
      4XX: Refusal
  /api/v1/books/{book}/prose/waivers GET:
    id: show_prose_lists
    internal: true
    gives:
      '200': ProseOptions-Output
      4XX: Refusal
  /api/v1/books/{book}/prose/waivers POST:
    id: change_prose_list
    internal: true
    takes:
      body: ListChange
    gives:
      '200': ProseOptions-Output
      4XX: Refusal
  /api/v1/books/{book}/redo POST:
    id: redo_change
    internal: true
    gives:
      '200': Undone
      4XX: Refusal
  /api/v1/books/{book}/references GET:
    id: list_references
    internal: true
    gives:
      '200': References
      4XX: Refusal
  /api/v1/books/{book}/references POST:
    id: add_reference
    internal: true
    takes:
      body: ReferenceText-Input
    gives:
      '200': AddedReference
      4XX: Refusal
  /api/v1/books/{book}/references/file POST:
    id: add_reference_file
    internal: true
    takes:
      body multipart/form-data: Body_add_reference_file
    gives:
      '200': AddedReference
      4XX: Refusal
  /api/v1/books/{book}/references/{reference} DELETE:
    id: remove_reference
    internal: true
    gives:
      '200': ReferenceText-Output
      4XX: Refusal
  /api/v1/books/{book}/relationships POST:
    id: relate
    internal: true
    takes:
      body: Relation
    gives:
      '200': EntryChanged
      4XX: Refusal
  /api/v1/books/{book}/rename POST:
    id: rename
    internal: true
    takes:
      body: Rename
    gives:
      '200': RenameDone
      4XX: Refusal
  /api/v1/books/{book}/rename/preview POST:
    id: preview_rename
    internal: true
    takes:
      body: Rename
    gives:
      '200': Repairs
      4XX: Refusal
  /api/v1/books/{book}/repairs POST:
    id: propose_repairs
    internal: true
    takes:
      body: RepairRequest
    gives:
      '200': Repairs
      4XX: Refusal
  /api/v1/books/{book}/repairs/accept POST:
    id: accept_repair
    internal: true
    takes:
      body: Rewrite
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/replace POST:
    id: replace_text
    internal: true
    takes:
      body: Replacement
    gives:
      '200': Replaced
      4XX: Refusal
  /api/v1/books/{book}/replace/preview POST:
    id: preview_replacement
    internal: true
    takes:
      body: Replacement
    gives:
      '200': ReplacementPreview
      4XX: Refusal
  /api/v1/books/{book}/review POST:
    id: review_notes
    internal: true
    takes:
      body?: NoteFilter | null
    gives:
      '200': Review
      4XX: Refusal
  /api/v1/books/{book}/review/deadlines GET:
    id: list_deadlines
    internal: true
    gives:
      '200': Deadline[]
      4XX: Refusal
  /api/v1/books/{book}/review/decisions POST:
    id: decide_notes
    internal: true
    takes:
      body: Decisions
    gives:
      '200': Decided
      4XX: Refusal
  /api/v1/books/{book}/review/focus GET:
    id: get_review_focus
    internal: true
    gives:
      '200': ReviewFocus
      4XX: Refusal
  /api/v1/books/{book}/rules POST:
    id: check_rules
    takes:
      query n?: string | null
    gives:
      '200': AuditReport
      4XX: Refusal
  /api/v1/books/{book}/search GET:
    id: search_book
    takes:
      query before?: string | null
      query limit?: {type: integer, minimum: 1, maximum: 1000, default: 20}
      query offset?: {type: integer, minimum: 0}
      query query: string
    gives:
      '200': Hits
      4XX: Refusal
  /api/v1/books/{book}/state GET:
    id: get_state
    internal: true
    takes:
      query before?: string | null
      query name: string
    gives:
      '200': StateView
      4XX: Refusal
  /api/v1/books/{book}/stuck POST:
    id: propose_branches
    internal: true
    takes:
      body: Stuck
    gives:
      '200': ProposedBranches
      4XX: Refusal
  /api/v1/books/{book}/sync POST:
    id: sync_mirror
    internal: true
    takes:
      body: SyncRequest
    gives:
      '200': SyncReport
      4XX: Refusal
  /api/v1/books/{book}/undo POST:
    id: undo_change
    takes:
      body?: Undo | null
    gives:
      '200': Undone
      4XX: Refusal
  /api/v1/books/{book}/volumes GET:
    id: list_volumes
    internal: true
    gives:
      '200': Volumes
      4XX: Refusal
  /api/v1/books/{book}/volumes POST:
    id: add_volume
    internal: true
    takes:
      body: NewVolume
    gives:
      '200': VolumeChanged
      4XX: Refusal
  /api/v1/books/{book}/volumes/{volume} DELETE:
    id: delete_volume
    internal: true
    gives:
      '200': Changed
      4XX: Refusal
  /api/v1/books/{book}/volumes/{volume} PATCH:
    id: update_volume
    internal: true
    takes:
      body: VolumeChanges
    gives:
      '200': VolumeChanged
      4XX: Refusal
  /api/v1/books/{book}/volumes/{volume}/chapters POST:
    id: move_into_volume
    internal: true
    takes:
      body: Joining
    gives:
      '200': VolumeChanged
      4XX: Refusal
  /api/v1/books/{book}/volumes/{volume}/move POST:
    id: move_volume
    internal: true
    takes:
      body: VolumeMove
    gives:
      '200': VolumeChanged
      4XX: Refusal
  /api/v1/books/{book}/working-ledger GET:
    id: get_working_ledger
    internal: true
    gives:
      '200': WorkingLedger
      4XX: Refusal
  /api/v1/books/{book}/working-ledger PATCH:
    id: steer_working_ledger
    internal: true
    takes:
      body: WorkingChanges
    gives:
      '200': WorkingLedger
      4XX: Refusal
  /api/v1/books/{book}/world GET:
    id: get_world
    internal: true
    takes:
      query before?: string | null
    gives:
      '200': Standing[]
      4XX: Refusal
  /api/v1/chat GET:
    id: get_chat
    internal: true
    takes:
      query limit?: {type: integer, minimum: 1, maximum: 1000, default: 20}
    gives:
      '200': Chat
      4XX: Refusal
  /api/v1/chat POST:
    id: send_message
    internal: true
    takes:
      body: ChatMessage-Input
    gives:
      '200': ChatReply
      4XX: Refusal
  /api/v1/chat/log GET:
    id: get_audit_log
    internal: true
    takes:
      query limit?: {type: integer, minimum: 1, maximum: 1000, default: 20}
      query trace_id?: string | null
    gives:
      '200': AuditLog
      4XX: Refusal
  /api/v1/chat/messages/{trace_id} DELETE:
    id: withdraw_message
    internal: true
    gives:
      '200': Chat
      4XX: Refusal
  /api/v1/chat/proposals/{card_id}/cancel POST:
    id: cancel_card
    internal: true
    gives:
      '200': DecidedCard
      4XX: Refusal
  /api/v1/chat/proposals/{card_id}/confirm POST:
    id: confirm_card
    internal: true
    gives:
      '200': DecidedCard
      4XX: Refusal
  /api/v1/events GET:
    id: events
    internal: true
    gives:
      200 text/event-stream: string
      4XX text/event-stream: Refusal
  /api/v1/feishu/app DELETE:
    id: forget_feishu_app
    internal: true
    gives:
      '200': FeishuApp
      4XX: Refusal
  /api/v1/feishu/app GET:
    id: get_feishu_app
    internal: true
    gives:
      '200': FeishuApp
      4XX: Refusal
  /api/v1/feishu/app PUT:
    id: set_feishu_app
    internal: true
    takes:
      body: FeishuLogin
    gives:
      '200': FeishuApp
      4XX: Refusal
  /api/v1/feishu/rebuild POST:
    id: rebuild_from_feishu
    internal: true
    takes:
      body: FeishuRebuild
    gives:
      '200': FeishuStatus
      4XX: Refusal
  /api/v1/genres GET:
    id: list_genres
    internal: true
    gives:
      '200': GenreChoice[]
      4XX: Refusal
  /api/v1/health GET:
    id: health
    gives:
      '200': {type: object, values: string}
  /api/v1/imports POST:
    id: import_book
    takes:
      body multipart/form-data: ImportForm
    gives:
      '200': ImportReport
      4XX: Refusal
  /api/v1/integration GET:
    id: get_integration
    internal: true
    takes:
      query role?: string | null
      query url?: string | null
    gives:
      '200': Integration
      4XX: Refusal
  /api/v1/jobs GET:
    id: list_jobs
    takes:
      query book?: string | null
      query finished?: boolean
    gives:
      '200': JobList
      4XX: Refusal
  /api/v1/models GET:
    id: list_models
    internal: true
    gives:
      '200': Roster
      4XX: Refusal
  /api/v1/models POST:
    id: add_model
    internal: true
    takes:
      body: ModelForm
    gives:
      '200': Roster
      4XX: Refusal
  /api/v1/models/available POST:
    id: offered_models
    internal: true
    takes:
      body: ModelForm
    gives:
      '200': OfferedModels
      4XX: Refusal
  /api/v1/models/presets GET:
    id: list_providers
    internal: true
    gives:
      '200': Provider[]
      4XX: Refusal
  /api/v1/models/roles/{role} PUT:
    id: assign_role
    internal: true
    takes:
      body: RoleHolder
      path role: {type: string, enum: [writer, auditor, assistant, embedding]}
    gives:
      '200': Roster
      4XX: Refusal
  /api/v1/models/test POST:
    id: try_form
    internal: true
    takes:
      body: ModelForm
    gives:
      '200': Trial
      4XX: Refusal
  /api/v1/models/{name} DELETE:
    id: remove_model
    internal: true
    gives:
      '200': Roster
      4XX: Refusal
  /api/v1/paste GET:
    id: list_paste_requests
    gives:
      '200': PasteRequests
      4XX: Refusal
  /api/v1/paste/{request_id} DELETE:
    id: drop_paste_request
    internal: true
    gives:
      '200': PasteRequest
      4XX: Refusal
  /api/v1/paste/{request_id} GET:
    id: show_paste_request
    gives:
      '200': PasteRequest
      4XX: Refusal
  /api/v1/paste/{request_id} POST:
    id: reply_to_paste_request
    takes:
      body: PastedReply
    gives:
      '200': PasteRequest
      4XX: Refusal
  /api/v1/settings GET:
    id: get_settings
    internal: true
    gives:
      '200': Settings-Output
      4XX: Refusal
  /api/v1/settings PUT:
    id: change_settings
    internal: true
    takes:
      body: Settings-Input
    gives:
      '200': Settings-Output
      4XX: Refusal
  /api/v1/specialists GET:
    id: list_specialists
    internal: true
    gives:
      '200': Specialists
      4XX: Refusal
  /api/v1/storage GET:
    id: check_storage
    internal: true
    gives:
      '200': Storage
      4XX: Refusal
  /api/v1/studio GET:
    id: get_studio
    internal: true
    gives:
      '200': Studio
      4XX: Refusal
  /api/v1/studio/limit PUT:
    id: limit_provider
    internal: true
    takes:
      body: ProviderLimit
    gives:
      '200': Studio
      4XX: Refusal
  /api/v1/tokens GET:
    id: list_tokens
    internal: true
    gives:
      '200': Tokens
      4XX: Refusal
  /api/v1/tokens POST:
    id: add_token
    internal: true
    takes:
      body: NewToken
    gives:
      '200': IssuedToken
      4XX: Refusal
  /api/v1/tokens/{token} DELETE:
    id: revoke_token
    internal: true
    gives:
      '200': Tokens
      4XX: Refusal
  /api/v1/usage GET:
    id: read_usage
    internal: true
    takes:
      query book?: string | null
      query days?: {type: integer, default: 7}
      query trace_id?: string | null
    gives:
      '200': Usage
      4XX: Refusal
  /api/v1/usage/health GET:
    id: read_health
    internal: true
    takes:
      query book?: string | null
      query days?: {type: integer, default: 30}
    gives:
      '200': Wellbeing
      4XX: Refusal
  /api/v1/usage/resume POST:
    id: resume_capped
    internal: true
    gives:
      '200': Requested
      4XX: Refusal
  draft event done:
    gives:
      attempts: integer
      book: string
      chapter: integer | null
      chapter_id: string
      job_id: string | null
      length: integer
      paragraphs: Event.Paragraph[]
      revision: integer
      score: integer | null
      shortfall: integer
      text: string
      trace_id: string
      warnings: string[]
  draft event reset: {}
  draft event start:
    gives:
      chapter_id: string | null
      hints: string[]
  draft event status:
    gives:
      detail: string
      kind: string
  draft event text:
    gives:
      text: string
types:
  Access:
    level: {type: string, enum: [read, write, owner]}
    name: string
  AddedReference:
    id: string
    length: integer
    name: string
    warnings: string[]
  Address-Input:
    occurrence?: {type: integer | null, minimum: 1}
    paragraph?: {type: integer | null, minimum: 1}
    paragraph_id?: string | null
    scene?: string | null
    selection?: Selection | null
    text?: string | null
    through?: {type: integer | null, minimum: 1}
    whole?: boolean
  Address-Output:
    occurrence: {type: integer | null, minimum: 1}
    paragraph: {type: integer | null, minimum: 1}
    paragraph_id: string | null
    scene: string | null
    selection: Selection | null
    text: string | null
    through: {type: integer | null, minimum: 1}
    whole: boolean
  Adopted:
    change_id: string | null
    plans: PlanChange[]
    warnings: string[]
  Adoption:
    dry_run?: boolean
  Advance:
    chapter?: {type: integer | null, minimum: 1, maximum: 1000000}
    stage?: string
  Affected:
    chapter: integer | null
    chapter_id: string
    label: string
    message: string
    quote: string
    severity: {type: string, enum: [high, medium, low]}
  Agenda:
    items: Item-Output[]
  AgendaAsk:
    book?: string | null
    chosen?: string | null
    now?: string | null
    request?: AgendaRequest-Input | null
    text?: string
  AgendaChanged:
    change_id: string
  AgendaPlan-Input:
    changes: ItemChange-Input[]
    fits?: {type: boolean, default: true}
    reason: {type: string, enum: [create, query, change, complete, delete, feedback, split, replan, review]}
  AgendaPlan-Output:
    changes: ItemChange-Output[]
    fits: {type: boolean, default: true}
    reason: {type: string, enum: [create, query, change, complete, delete, feedback, split, replan, review]}
  AgendaReply:
    items: Item-Output[]
    kind: {type: string, enum: [answer, question, choice, proposal]}
    missing: string | null
    plan: AgendaPlan-Output | null
    request: AgendaRequest-Output
    text: string
  AgendaRequest-Input:
    chapters?: {type: integer | null, minimum: 1, maximum: 10000}
    kind?: {type: string | null, enum: [event, todo, goal]}
    length?: {type: integer | null, minimum: 1, maximum: 100000000}
    note?: string
    outcome?: {type: string | null, enum: [done, partly, missed]}
    steps?: string[]
    target?: string
    target_when?: string
    title?: string
    verb: {type: string, enum: [create, query, change, complete, delete, feedback, split, replan, review]}
    when?: string
  AgendaRequest-Output:
    chapters: {type: integer | null, minimum: 1, maximum: 10000}
    kind: {type: string | null, enum: [event, todo, goal]}
    length: {type: integer | null, minimum: 1, maximum: 100000000}
    note: string
    outcome: {type: string | null, enum: [done, partly, missed]}
    steps: string[]
    target: string
    target_when: string
    title: string
    verb: {type: string, enum: [create, query, change, complete, delete, feedback, split, replan, review]}
    when: string
  AgendaUndone:
    reason: string
  Anchors:
    chapters: string[]
    profile?: {type: boolean, default: true}
    replace_profile?: boolean
  Archiving:
    archived?: {type: boolean, default: true}
  Arranged:
    affected: Affected[]
    audit: AuditStatus
    change_id: string
    id: string
    kind: {type: string, enum: [chapter, front, prologue, extra]}
    label: string
    length: integer
    number: integer | null
    paragraphs: Paragraph-Output[]
    plan: Plan-Output
    revision: integer
    set_aside: SetAside[]
    status: {type: string, enum: [outline, draft, revising, final, published]}
    title: string
    volume_id: string | null
  Asked:
    answer: string
    question: string
    suggestions: string[]
    topic: string
  AuditLog:
    traces: LogTrace[]
  AuditReport:
    debt: Debt
    notes: Note[]
    unaudited: {type: array, items: integer | string}
    unfinished: Unfinished[]
  AuditStatus:
    message: string | null
    scores: {type: object, values: integer, keys: [memory, continuity, logic, character, foreshadow, pacing, style]}
    state: {type: string, enum: [none, unaudited, queued, running, waiting, paused, failed, audited]}
  Backups:
    backups: StoredBackup[]
    folder: string
  Beliefs:
    core: {type: array, items: {type: string, minLength: 1, maxLength: 600}, maxItems: 2}
    goal: {type: string, minLength: 1, maxLength: 600}
    next: {type: string, minLength: 1, maxLength: 600}
    open: OpenQuestion[]
    swaps: Swap[]
  Board:
    book: string
    chapters: RunChapter[]
    checklist: Check[]
    first: integer
    gate: Waiting | null
    id: string
    lessons: string[]
    message: string | null
    order: Order-Output
    outline: Stretch[]
    phase: {type: string, enum: [start, interview, plan, write, validate, polish, done]}
    remaining: Estimate
    report: Reported[]
    sketch: string
    spent: Spent
    state: {type: string, enum: [running, waiting, paste, paused, stopped, cancelled, done]}
    status: {type: string, enum: [running, waiting, stopped, done]}
    steering: string[]
    topics: Topic[]
  Body:
    force?: boolean
    text: string
  Body_add_reference_file:
    encoding?: string | null
    file: {type: string, format: binary}
    replace?: boolean
  Body_propose_from_notes:
    file?: {type: string | null, format: binary}
    text?: string
  Bond:
    first: Spot | null
    last: Spot | null
    people: {type: array, fields: {'0': string, '1': string}, minItems: 2, maxItems: 2}
    stages: Stage[]
    weight: integer
  BookCard:
    archived: boolean
    changed_at: number
    chapter_count: integer
    debt: Debt
    finished: integer
    genre: string
    genre_name: string
    id: string
    language: {type: string, enum: [zh, en]}
    length: integer
    mode: {type: string, enum: [cowriter, coach, autopilot]}
    name: string
    planned: integer
    title: string
  BookChange:
    author: string
    change_id: string
    chapter_count: integer
    chapters: string[]
    created_at: number
    reason: string
    undone: boolean
    what: string
    who: string
  BookChanges:
    settings?: BookSettings-Input | null
    title?: {type: string | null, maxLength: 1000}
  BookOutline:
    chapters: OutlinedChapter[]
    volumes: OutlinedVolume[]
  BookSettings-Input:
    avoid?: string[]
    background?: string
    content_rules?: boolean
    context?: ContextSettings-Input
    context_profile?: {type: string, enum: [lean, full], default: lean}
    craft?: CraftSettings-Input
    focus?: string
    genre?: string
    intent?: string
    mode?: {type: string, enum: [cowriter, coach, autopilot], default: cowriter}
    preset?: {type: string | null, enum: [serial, genre, literary]}
    prompts?: {type: object, values: string}
    prose?: ProseOptions-Input
    style?: Style-Input
    target_length?: {type: integer | null, minimum: 100, maximum: 100000}
    tone?: string
  BookSettings-Output:
    avoid: string[]
    background: string
    content_rules: boolean
    context: ContextSettings-Output
    context_profile: {type: string, enum: [lean, full], default: lean}
    craft: CraftSettings-Output
    focus: string
    genre: string
    intent: string
    mode: {type: string, enum: [cowriter, coach, autopilot], default: cowriter}
    preset: {type: string | null, enum: [serial, genre, literary]}
    prompts: {type: object, values: string}
    prose: ProseOptions-Output
    style: Style-Output
    target_length: {type: integer | null, minimum: 100, maximum: 100000}
    tone: string
  BookView:
    archived: boolean
    changed_at: number
    chapter_count: integer
    chapters: ChapterLine[]
    debt: Debt
    finished: integer
    genre: string
    genre_name: string
    id: string
    language: {type: string, enum: [zh, en]}
    length: integer
    mode: {type: string, enum: [cowriter, coach, autopilot]}
    name: string
    next_number: integer
    planned: integer
    settings: BookSettings-Output
    target_length: integer
    title: string
    tolerance: number
    volumes: Volume[]
  Branch:
    ahead: string[]
    beats: string[]
    chapter: integer | null
    chapter_id: string | null
    cost: string
    created_at: number
    foreshadows: string[]
    hook: string
    id: string
    idea: string
    label: string
    leads_to: string
    source: {type: string, enum: [author, model]}
    status: {type: string, enum: [open, adopted, dismissed]}
    title: string
  BranchChanged:
    affected: Affected[]
    ahead: string[]
    beats: string[]
    change_id: string
    chapter: integer | null
    chapter_id: string | null
    cost: string
    created_at: number
    foreshadows: string[]
    hook: string
    id: string
    idea: string
    label: string
    leads_to: string
    source: {type: string, enum: [author, model]}
    status: {type: string, enum: [open, adopted, dismissed]}
    title: string
  BranchChanges:
    ahead?: string[] | null
    beats?: string[] | null
    cost?: string | null
    foreshadows?: string[] | null
    hook?: string | null
    idea?: string | null
    leads_to?: string | null
    status?: {type: string | null, enum: [open, dismissed]}
    title?: string | null
  Breach:
    at: integer
    chapter: integer | null
    chapter_id: string
    label: string
    message: string
    nearby: integer
    quote: string
    source: {type: string, enum: [heuristic, model, recorded]}
  Calibration:
    anchors: string[]
    length: integer
    style: Style-Output
    warnings: string[]
  CardChange:
    action: {type: string, enum: [create, update, delete]}
    due: string | null
    fields: Difference[]
    start: string | null
    title: string
  Caret:
    automatic?: boolean
    before?: {type: string | null, maxLength: 20000}
  CatchUp:
    facts_only?: boolean
  Changed:
    affected: Affected[]
    change_id: string
  ChapterChanges:
    force?: boolean
    kind?: {type: string | null, enum: [chapter, front, prologue, extra]}
    label?: {type: string | null, maxLength: 1000}
    plan?: Plan-Input | null
    status?: {type: string | null, enum: [outline, draft, revising, final, published]}
    title?: {type: string | null, maxLength: 1000}
    volume_id?: string | null
  ChapterCheck:
    breaches: string[]
    contributions: Contribution[]
    drift: number | null
    drift_reasons: string[]
    drifted: boolean
    file: string | null
    findings: ProseFinding[]
    id: string | null
    language: {type: string, enum: [zh, en]}
    length: integer
    metrics: {type: object, values: number}
    number: integer | null
    score: number
    target: integer | null
    title: string
    verdict: {type: string, enum: [pass, warn, fail, short]}
  ChapterLine:
    audit: {type: string, enum: [none, unaudited, queued, running, waiting, paused, failed, audited]}
    high: integer
    id: string
    kind: {type: string, enum: [chapter, front, prologue, extra]}
    label: string
    length: integer
    notes: integer
    number: integer | null
    revision: integer
    status: {type: string, enum: [outline, draft, revising, final, published]}
    title: string
    volume_id: string | null
  ChapterOutline-Input:
    chapter: {type: integer, minimum: 1}
    plan?: Plan-Input
    title?: string
  ChapterOutline-Output:
    chapter: {type: integer, minimum: 1}
    plan: Plan-Output
    title: string
  ChapterProse:
    baseline: {type: string, enum: [default, strict, calibrated]}
    caveat: string
    chapter: ChapterCheck
    measures: Measure[]
    warnings: string[]
  ChapterTension:
    chapter: integer
    chapter_id: string
    end: number
    label: string
    middle: number
    opening: number
    quotes: string[]
    source: {type: string, enum: [heuristic, model, recorded]}
  ChapterView:
    audit: AuditStatus
    id: string
    kind: {type: string, enum: [chapter, front, prologue, extra]}
    label: string
    length: integer
    number: integer | null
    paragraphs: Paragraph-Output[]
    plan: Plan-Output
    revision: integer
    set_aside: SetAside[]
    status: {type: string, enum: [outline, draft, revising, final, published]}
    title: string
    volume_id: string | null
  Chat:
    more: boolean
    turns: ChatTurn[]
  ChatMessage-Input:
    book?: string | null
    chapter?: string | null
    now?: string | null
    selection?: Selection | null
    text: string
  ChatMessage-Output:
    book: string | null
    chapter: string | null
    now: string | null
    selection: Selection | null
    text: string
  ChatReply:
    agent_name: string | null
    book: string | null
    choices: string[]
    function_name: string | null
    kind: {type: string, enum: [answer, question, choice, proposal, error]}
    next_steps: string[]
    proposal: WriteCard | null
    sources: SourceLink[]
    text: string
    trace_id: string
  ChatTurn:
    created_at: number
    message: ChatMessage-Output
    reply: ChatReply | null
    trace_id: string
  Check:
    holds: boolean
    item: string
  Choice:
    accept?: string[]
    dismiss?: string[]
  ComparedLine:
    after: string
    before: string
  Completion:
    text: string
  ContextChoice:
    choice: {type: string, enum: [pin, drop, auto]}
    key: string
  ContextSettings-Input:
    dropped?: string[]
    full_ceiling?: {type: integer, minimum: 500, default: 40000}
    lean_ceiling?: {type: integer, minimum: 500, default: 24000}
    pinned?: string[]
    style_share?: {type: number, minimum: 0.01, maximum: 0.5, default: 0.12}
  ContextSettings-Output:
    dropped: string[]
    full_ceiling: {type: integer, minimum: 500, default: 40000}
    lean_ceiling: {type: integer, minimum: 500, default: 24000}
    pinned: string[]
    style_share: {type: number, minimum: 0.01, maximum: 0.5, default: 0.12}
  Contribution:
    label: string
    more: boolean
    name: string
    points: number
    value: number
  CoreChange:
    enters: {type: string, minLength: 1, maxLength: 600}
    leaves?: string
    quote?: string
    settled_by?: string
    to?: {type: string, enum: [verified, open], default: open}
  Correction:
    attribute?: {type: string | null, maxLength: 1000}
    other?: {type: string | null, maxLength: 1000}
    phase?: {type: string | null, enum: [begins, holds, ends]}
    quote?: {type: string | null, maxLength: 20000}
    status?: {type: string | null, enum: [written, unwritten, refuted, given]}
    subject?: {type: string | null, maxLength: 1000}
    telling?: {type: string | null, enum: [fact, memory, dream, lie, rumour]}
    value?: {type: string | null, maxLength: 20000}
  Coverage:
    abridged: integer[]
    chapters: integer
    read: integer
    unaudited: integer
    unfounded: integer
  Craft:
    avoid: string[]
    blocking_level: integer
    closing_hook: integer
    dialogue_share: number
    focus: string
    focus_dimensions: {type: array, items: {type: string, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}}
    foreshadow_window: integer
    genre: string
    lean_adds: {type: string, enum: [style, clues, nothing]}
    pacing: string
    payoffs_per_thousand: number
    preset: {type: string, enum: [serial, genre, literary]}
    target_length: integer
    tolerance: number
    tone: string
    weights: Weights
  CraftSettings-Input:
    blocking_level?: {type: integer | null, minimum: 1, maximum: 5}
    closing_hook?: {type: integer | null, minimum: 0, maximum: 5}
    dialogue_share?: {type: number | null, minimum: 0, maximum: 1}
    focus?: string | null
    foreshadow_window?: {type: integer | null, minimum: 1, maximum: 10000}
    pacing?: string | null
    payoffs_per_thousand?: {type: number | null, minimum: 0.1, maximum: 10}
    tolerance?: {type: number | null, minimum: 0.01, maximum: 1}
    weights?: Weights | null
  CraftSettings-Output:
    blocking_level: {type: integer | null, minimum: 1, maximum: 5}
    closing_hook: {type: integer | null, minimum: 0, maximum: 5}
    dialogue_share: {type: number | null, minimum: 0, maximum: 1}
    focus: string | null
    foreshadow_window: {type: integer | null, minimum: 1, maximum: 10000}
    pacing: string | null
    payoffs_per_thousand: {type: number | null, minimum: 0.1, maximum: 10}
    tolerance: {type: number | null, minimum: 0.01, maximum: 1}
    weights: Weights | null
  CraftView:
    craft: Craft
    genre_preset: {type: string, enum: [serial, genre, literary]}
    mode: {type: string, enum: [cowriter, coach, autopilot]}
    modes: ModeChoice[]
    presets: Craft[]
    profile: GenreWording
  Dated-Input:
    since?: {type: integer | null, minimum: 1}
    text: {type: string, minLength: 1}
  Dated-Output:
    since: {type: integer | null, minimum: 1}
    text: {type: string, minLength: 1}
  Day:
    day: {type: string, format: date}
    items: Item-Output[]
    planned: integer
    written: integer
  Deadline:
    chapters_left: integer | null
    due: integer | null
    name: string
    note: string
    plant: Passage | null
    planted: integer | null
    standing: {type: string, enum: [overdue, due, later, none]}
  Debt:
    high: integer
    level: {type: string, enum: [ok, remind, alarm]}
    open: integer
    worst_dimension: {type: string | null, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}
  Decided:
    affected: Affected[]
    change_id: string
    decided: integer
    rewritten: integer
    warnings: string[]
  DecidedCard:
    change_id: string | null
    changes: CardChange[]
    id: string
    repeated: boolean
    status: {type: string, enum: [open, applied, cancelled, expired]}
    trace_id: string
  Decision:
    apply?: boolean
    decision: {type: string, enum: [open, accepted, ignored, rejected]}
  Decisions:
    apply?: boolean
    decision: {type: string, enum: [open, accepted, ignored, rejected]}
    note_ids: {type: 'string[]', minItems: 1}
  Delegation:
    prompt: string
  Diagnosed:
    chapter_id: string
    overall: string
    problems: Point[]
    strengths: Point[]
    trace_id: string
    warnings: string[]
  DiffPiece:
    op: {type: string, enum: [keep, delete, insert]}
    text: string
  Difference:
    after: string
    before: string
    label: string
  Direction-Input:
    background?: string | null
    focus?: string | null
    intent?: string | null
    style?: Style-Input | null
  Direction-Output:
    background: string | null
    focus: string | null
    intent: string | null
    style: Style-Output | null
  DocumentAccount:
    chapter: integer | null
    chapter_id: string | null
    characters_after: integer
    characters_before: integer
    fingerprint: string
    key: string
    pinned: boolean
    protected: boolean
    slot: string
    source: {type: string, enum: [prompt, request, settings, genre, bible, outline, ledger, summary, text, reference]}
    state: {type: string, enum: [whole, cut, excluded]}
    title: string
    tokens: integer
    why: string
  DraftRequest:
    guidance?: string | null
    length?: {type: integer | null, minimum: 1, maximum: 100000}
    mode?: {type: string | null, enum: [sliced, full, fast]}
  Drift:
    baseline: {type: string, enum: [anchors, opening, none]}
    rules: integer
    style: StyleDrift[]
    style_limit: number
    world: Breach[]
    world_limit: integer
  EarlierText:
    chapter: integer | null
    chapter_id: string | null
    quote: string
  Edited:
    affected: Affected[]
    after: string
    before: string
    change_id: string | null
    diff: DiffPiece[]
    revision: integer
  Entries:
    entries: Entry-Output[]
  Entry-Input:
    aliases?: Dated-Input[]
    chapters?: {type: array, items: {type: integer, minimum: 1, maximum: 1000000}}
    details?: {type: object, values: string}
    due?: {type: integer | null, minimum: 1}
    formerly?: string[]
    gender?: {type: string | null, enum: [male, female]}
    id?: string
    imported?: boolean
    kind: {type: string, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship]}
    long_running?: boolean
    motive?: string
    name: {type: string, minLength: 1}
    note?: string
    people?: string[]
    planted?: {type: integer | null, minimum: 1}
    ranks?: string[]
    since?: {type: integer | null, minimum: 1}
    stages?: Dated-Input[]
    state?: {type: string | null, enum: [planned, active, paused, resolved]}
    statements?: Dated-Input[]
    status?: {type: string, enum: [accepted, proposed, dismissed], default: accepted}
    voice?: string
  Entry-Output:
    aliases: Dated-Output[]
    chapters: {type: array, items: {type: integer, minimum: 1, maximum: 1000000}}
    details: {type: object, values: string}
    due: {type: integer | null, minimum: 1}
    formerly: string[]
    gender: {type: string | null, enum: [male, female]}
    id: string
    imported: boolean
    kind: {type: string, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship]}
    long_running: boolean
    motive: string
    name: {type: string, minLength: 1}
    note: string
    people: string[]
    planted: {type: integer | null, minimum: 1}
    ranks: string[]
    since: {type: integer | null, minimum: 1}
    stages: Dated-Output[]
    state: {type: string | null, enum: [planned, active, paused, resolved]}
    statements: Dated-Output[]
    status: {type: string, enum: [accepted, proposed, dismissed], default: accepted}
    voice: string
  EntryChanged:
    affected: Affected[]
    change_id: string
    entry: Entry-Output
  EntryPatch-Input:
    aliases?: Dated-Input[] | null
    chapters?: {type: array | null, items: {type: integer, minimum: 1, maximum: 1000000}}
    details?: {type: object | null, values: string}
    due?: {type: integer | null, minimum: 1, maximum: 1000000}
    gender?: {type: string | null, enum: [male, female]}
    kind?: {type: string | null, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship]}
    long_running?: boolean | null
    motive?: string | null
    name?: string
    note?: string | null
    people?: string[] | null
    planted?: {type: integer | null, minimum: 1, maximum: 1000000}
    ranks?: string[] | null
    since?: {type: integer | null, minimum: 1, maximum: 1000000}
    stages?: Dated-Input[] | null
    state?: {type: string | null, enum: [planned, active, paused, resolved]}
    statements?: Dated-Input[] | null
    voice?: string | null
  EntryPatch-Output:
    aliases: Dated-Output[] | null
    chapters: {type: array | null, items: {type: integer, minimum: 1, maximum: 1000000}}
    details: {type: object | null, values: string}
    due: {type: integer | null, minimum: 1, maximum: 1000000}
    gender: {type: string | null, enum: [male, female]}
    kind: {type: string | null, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship]}
    long_running: boolean | null
    motive: string | null
    name: string
    note: string | null
    people: string[] | null
    planted: {type: integer | null, minimum: 1, maximum: 1000000}
    ranks: string[] | null
    since: {type: integer | null, minimum: 1, maximum: 1000000}
    stages: Dated-Output[] | null
    state: {type: string | null, enum: [planned, active, paused, resolved]}
    statements: Dated-Output[] | null
    voice: string | null
  Estimate:
    calls: integer
    chapters: integer
    cost: number | null
    currency: {type: string, enum: [CNY, USD]}
    seconds: integer
    tokens: integer
  Event.Paragraph:
    id: string
    origin: {type: string, enum: [author, model, partial], default: author}
    text: string
  Excluded:
    dropped: boolean
    key: string
    reason: string
    slot: string
    title: string
  ExportSummary:
    chapters: integer
    length: integer
    warnings: string[]
  FactChanged:
    affected: Affected[]
    attribute: string
    change_id: string
    chapter: integer | null
    chapter_id: string | null
    id: string
    label: string
    other: string
    paragraph_id: string | null
    phase: {type: string, enum: [begins, holds, ends]}
    quote: string | null
    source: {type: string, enum: [reader, author, outline, bible]}
    status: {type: string, enum: [written, unwritten, refuted, given]}
    subject: string
    telling: {type: string, enum: [fact, memory, dream, lie, rumour]}
    text: string
    value: string
  FactView:
    attribute: string
    chapter: integer | null
    chapter_id: string | null
    id: string
    label: string
    other: string
    paragraph_id: string | null
    phase: {type: string, enum: [begins, holds, ends]}
    quote: string | null
    source: {type: string, enum: [reader, author, outline, bible]}
    status: {type: string, enum: [written, unwritten, refuted, given]}
    subject: string
    telling: {type: string, enum: [fact, memory, dream, lie, rumour]}
    text: string
    value: string
  Facts:
    facts: FactView[]
    unread: {type: array, items: integer | string}
  Feedback-Input:
    at: {type: string, format: date-time}
    note?: string
    outcome: {type: string, enum: [done, partly, missed]}
  Feedback-Output:
    at: {type: string, format: date-time}
    note: string
    outcome: {type: string, enum: [done, partly, missed]}
  FeishuAnswers:
    keep: {type: string, enum: [here, feishu, both]}
    question_ids: {type: 'string[]', minItems: 1}
  FeishuApp:
    app_id: string
    domain: {type: string, default: feishu}
  FeishuFailure:
    code: string
    message: string
  FeishuLogin:
    app_id: string
    domain?: {type: string, default: feishu}
    secret: {type: string, format: password}
  FeishuOptions-Input:
    every?: {type: integer, minimum: 0, maximum: 1440}
    feishu_wins?: boolean
  FeishuOptions-Output:
    every: {type: integer, minimum: 0, maximum: 1440}
    feishu_wins: boolean
  FeishuPlace:
    address: string
    every?: {type: integer, minimum: 0, maximum: 1440}
    feishu_wins?: boolean
  FeishuQuestion:
    chapter_id: string | null
    choices: {type: array, items: {type: string, enum: [here, feishu, both]}}
    here: string
    id: string
    kind: {type: string, enum: [conflict, deleted, published, refused]}
    reason: string | null
    subject: string
    there: string
  FeishuRebuild:
    address: string
    every?: {type: integer, minimum: 0, maximum: 1440}
    feishu_wins?: boolean
    name?: string | null
  FeishuStatus:
    app: FeishuApp
    book: string
    failure: FeishuFailure | null
    job_id: string | null
    next_at: number | null
    options: FeishuOptions-Output
    progress: integer[] | null
    pulled: integer
    pushed: integer
    questions: FeishuQuestion[]
    rebuilding: boolean
    requests: integer
    state: {type: string, enum: [unlinked, idle, queued, running]}
    synced_at: number | null
    url: string
    warnings: string[]
  FeishuSync:
    whole?: boolean
  Figure:
    aim: number
    better: {type: string, enum: [lower, higher]}
    met: boolean | null
    name: {type: string, enum: [first_word, finished_draft, notes, notes_handled, full_mode]}
    samples: integer
    unit: {type: string, enum: [seconds, share]}
    value: number | null
  Fix:
    diff: DiffPiece[]
    kinds: string[]
    paragraph: integer
    paragraph_id: string | null
    quote: string
    refusal: string | null
    rewrite: string
    start: integer
  Fixes:
    accepted: Fix[]
    refused: Fix[]
    score_after: number
    score_before: number
    untried: integer
  Flight:
    run: Board | null
  ForeshadowView:
    due: integer | null
    name: string
    note: string
    payoff: FactView | null
    plant: FactView | null
    planted: integer | null
    status: string
  GateAnswer:
    answers?: {type: 'string[]', maxItems: 10}
    gate?: {type: string | null, enum: [estimate, questions, sketch, anchor, help, sign_off]}
    text?: {type: string, maxLength: 4000}
  GenreChoice:
    id: string
    name: string
  GenreWording:
    avoid: string[]
    name: string
    pacing: string
    tone: string
  GoalProgress:
    done: integer
    goal: Item-Output
    tasks: integer
    written: integer
  Grade:
    best: string
    confidence: {type: string, enum: [shaky, thin, steady]}
    human: integer
    objections: Remark[]
    rubric: {type: object, values: integer}
    specials: {type: array, items: {type: string, enum: [dialogue, mood, pacing]}}
    step: string
    story_hash: string
    tension: {type: integer, default: 3}
    total: integer
    weakest: string
  Graph:
    discovered: boolean
    people: Person[]
    ties: Bond[]
  HeadingPattern:
    example: string
    headings: integer
    name: string
  History:
    versions: Version[]
  Hit:
    chapter: integer | null
    chapter_id: string | null
    exact: boolean
    key: string
    label: string
    match: string
    quote: string
    reference: string | null
  Hits:
    hits: Hit[]
    total_exact: integer
    warnings: string[]
  Ignored:
    at: integer
    chapter: integer | null
    chapter_id: string
    dimension: {type: string, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}
    id: string
    label: string
    message: string
    quote: string
    severity: {type: string, enum: [high, medium, low]}
  ImportForm:
    adjustments?: string[]
    bible?: {type: string | null, format: binary}
    book?: string | null
    dry_run?: boolean
    encoding?: string | null
    file: {type: array, items: {type: string, format: binary}}
    overwrite?: boolean
    pattern?: string | null
    show?: integer | null
  ImportReport:
    action: {type: string, enum: [created, updated, restored]}
    affected: Passage[]
    book: string
    change_id: string | null
    chapters: ImportedChapter[]
    dry_run: boolean
    encoding: string
    encodings: string[]
    entries: integer
    language: {type: string, enum: [zh, en]}
    length: integer
    paragraphs: string[]
    pattern: string
    patterns: HeadingPattern[]
    planned: integer
    title: string
    volumes: string[]
    warnings: string[]
  ImportedChapter:
    change: {type: string, enum: [new, changed, same, kept]}
    kind: {type: string, enum: [chapter, front, prologue, extra]}
    label: string
    length: integer
    number: integer | null
    opening: string
    part: integer
    title: string
    volume: string
  Insight:
    outdated: boolean
    report: Report | null
  InsightRequest:
    everything?: boolean
  Integration:
    hosts: SetUp[]
    skill: string
  IssuedToken:
    books: string[] | null
    created_at: number
    id: string
    level: {type: string, enum: [read, write, owner]}
    name: string
    revoked_at: number | null
    secret: string
    used_at: number | null
  Item-Input:
    all_day?: boolean
    book?: string | null
    due?: {type: string | null, format: date-time}
    feedback?: Feedback-Input[]
    goal_id?: string | null
    id: string
    kind: {type: string, enum: [event, todo, goal]}
    length?: integer | null
    note?: string
    revision?: integer
    start?: {type: string | null, format: date-time}
    status?: {type: string, enum: [open, done, missed, moved], default: open}
    title: string
  Item-Output:
    all_day: boolean
    book: string | null
    due: {type: string | null, format: date-time}
    feedback: Feedback-Output[]
    goal_id: string | null
    id: string
    kind: {type: string, enum: [event, todo, goal]}
    length: integer | null
    note: string
    revision: integer
    start: {type: string | null, format: date-time}
    status: {type: string, enum: [open, done, missed, moved], default: open}
    title: string
  ItemChange-Input:
    action: {type: string, enum: [create, update, delete]}
    after: Item-Input | null
    before: Item-Input | null
    due: {type: string | null, format: date-time}
    start: {type: string | null, format: date-time}
    title: string
  ItemChange-Output:
    action: {type: string, enum: [create, update, delete]}
    after: Item-Output | null
    before: Item-Output | null
    due: {type: string | null, format: date-time}
    start: {type: string | null, format: date-time}
    title: string
  Job:
    book: string
    book_title: string
    capped: boolean
    chapter_id: string | null
    chapter_label: string | null
    created_at: number
    done: integer | null
    finished_at: number | null
    id: string
    kind: {type: string, enum: [read, audit, catch-up, insight, feishu, autopilot]}
    label: string
    message: string | null
    not_before: number
    requested_by: string | null
    started_at: number | null
    state: {type: string, enum: [queued, running, waiting, paused, failed, done, cancelled]}
    total: integer | null
    trace_id: string
    worker: string | null
  JobList:
    jobs: Job[]
  JobStatus:
    job_id: string | null
    message: string | null
    not_before: number | null
    state: {type: union, of: [{type: string, enum: [queued, running, waiting, paused, failed, done, cancelled]}, {type: string, enum: [none]}]}
  Joining:
    chapters: {type: 'string[]', minItems: 1}
  JsonValue:
    (itself): any
  KnownNames:
    names: string[]
  Learned-Input:
    language: {type: string, enum: [zh, en]}
    lessons?: string[]
    style?: Style-Input
    title: string
  Learned-Output:
    language: {type: string, enum: [zh, en]}
    lessons: string[]
    style: Style-Output
    title: string
  Link:
    earlier: Spot
    kind: {type: string, enum: [foreshadow, return, conflict, echo, meaning]}
    later: Spot
    name: string
  ListChange:
    kind: {type: string, enum: [rule, passage, catchphrase, word, sensitive, name]}
    remove?: boolean
    text: {type: string, maxLength: 20000}
  LogStep:
    actor: string
    at: number
    detail: string
    kind: {type: string, enum: [message, route, call, specialist, reply, proposal, confirmed, cancelled, expired, write]}
  LogTrace:
    steps: LogStep[]
    trace_id: string
  Manifest:
    budget: integer
    cast: string[]
    documents: DocumentAccount[]
    excluded: Excluded[]
    items: SlotAccount[]
    missing: Missing[]
    notices: string[]
    profile: {type: string, enum: [lean, full]}
    prompt: string
    tokens: integer
    window: integer
  Measure:
    advice: string
    high: number | null
    label: string
    language: {type: string, enum: [zh, en]}
    low: number | null
    name: string
    unit: {type: string, enum: [per_thousand, percent, length, ratio]}
  Memory:
    passages: integer
    summaries_due: integer
    vectors_due: integer | null
  MemoryWork:
    summaries?: boolean
    vectors?: boolean
  Missing:
    reason: string
    slot: string
  ModeChoice:
    id: {type: string, enum: [cowriter, coach, autopilot]}
    meaning: string
    name: string
  ModelForm:
    key?: {type: string | null, format: password}
    name?: {type: string | null, pattern: '^\w[\w .:+-]*$', maxLength: 80}
    profile: Profile-Input
    roles?: {type: array, items: {type: string, enum: [writer, auditor, assistant, embedding]}}
  Move:
    after?: string | null
    before?: string | null
  NameCard:
    aliases: string[]
    details: {type: object, values: string}
    here: FactView[]
    id: string
    kind: {type: string, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship]}
    last_seen: Sighting | null
    motive: string
    name: string
    profile: string
    relationships: Tie[]
    stage: string
    state: FactView[]
    unread: integer
    voice: string
  NewBook:
    genre?: {type: string, maxLength: 1000}
    language?: {type: string | null, enum: [zh, en]}
    name?: string | null
    title: {type: string, maxLength: 1000}
  NewBranch:
    ahead?: string[]
    beats?: string[]
    chapter?: string | integer | null
    cost?: string
    foreshadows?: string[]
    hook?: string
    idea: string
    leads_to?: string
    title?: string
  NewChapter:
    before?: string | null
    kind?: {type: string, enum: [chapter, front, prologue, extra], default: chapter}
    label?: {type: string | null, maxLength: 1000}
    plan?: Plan-Input
    title?: {type: string, maxLength: 1000}
  NewFact:
    attribute: {type: string, maxLength: 1000}
    chapter?: string | integer | null
    given?: boolean
    other?: {type: string, maxLength: 1000}
    phase?: {type: string, enum: [begins, holds, ends], default: begins}
    quote?: {type: string, maxLength: 20000}
    subject: {type: string, maxLength: 1000}
    telling?: {type: string, enum: [fact, memory, dream, lie, rumour], default: fact}
    value: {type: string, maxLength: 20000}
  NewScene:
    at?: string
    title: {type: string, maxLength: 1000}
  NewToken:
    all_books?: boolean
    books?: string[]
    level?: {type: string, enum: [read, write, owner], default: read}
    name: string
  NewVolume:
    first?: string | null
    label?: {type: string | null, maxLength: 1000}
    title?: {type: string, maxLength: 1000}
  Note:
    against: Passage[]
    blocking: boolean
    chapter: integer | null
    chapter_id: string
    dimension: {type: string, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}
    id: string
    kind: string
    label: string
    level: integer
    message: string
    paragraph_id: string
    quote: string
    rewrite: string | null
    severity: {type: string, enum: [high, medium, low]}
    source: {type: string, enum: [rule, inspector, impact, prose]}
    start: integer
    state: {type: string, enum: [open, accepted, ignored, rejected]}
  NoteFilter:
    blocking?: boolean
    dimension?: {type: string | null, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}
    first?: {type: integer | null, minimum: 1}
    focus?: boolean
    last?: {type: integer | null, minimum: 1}
    severity?: {type: string | null, enum: [high, medium, low]}
    sort?: {type: string, enum: [weight, chapter, severity], default: weight}
    source?: {type: string | null, enum: [rule, inspector, impact, prose]}
    state?: {type: string, enum: [open, accepted, ignored, rejected], default: open}
    text?: string
  Occurrence:
    after: string
    before: string
    chapter: integer | null
    chapter_id: string
    count: integer
    label: string
    paragraph_id: string
  OfferedModels:
    models: string[]
  OpenQuestion:
    question: {type: string, minLength: 1, maxLength: 600}
    settled_by: {type: string, minLength: 1, maxLength: 600}
  Order-Input:
    budget?: {type: number | null, exclusiveMinimum: 0, maximum: 1000000000}
    chapters?: {type: integer | null, minimum: 1, maximum: 2000}
    ending?: {type: integer | null, minimum: 1, maximum: 20000}
    idea?: {type: string, maxLength: 20000}
    length?: {type: integer | null, minimum: 100, maximum: 20000}
    parallel?: boolean | null
    short?: boolean | null
    unattended?: boolean
    volume?: boolean
  Order-Output:
    budget: {type: number | null, exclusiveMinimum: 0, maximum: 1000000000}
    chapters: {type: integer | null, minimum: 1, maximum: 2000}
    ending: {type: integer | null, minimum: 1, maximum: 20000}
    idea: {type: string, maxLength: 20000}
    length: {type: integer | null, minimum: 100, maximum: 20000}
    parallel: boolean | null
    short: boolean | null
    unattended: boolean
    volume: boolean
  Outline:
    outline: PlannedChapter-Input[]
  OutlinedChapter:
    id: string
    label: string
    number: integer | null
    plan: Plan-Output
    title: string
    volume_id: string | null
    written: boolean
  OutlinedVolume:
    first: integer | null
    id: string
    label: string
    last: integer | null
    plan: Plan-Output
    title: string
  OwnPrompt:
    text: string
  Paragraph-Input:
    id: string
    origin?: {type: string, enum: [author, model, partial], default: author}
    text: string
  Paragraph-Output:
    id: string
    origin: {type: string, enum: [author, model, partial], default: author}
    text: string
  Passage:
    chapter: integer | null
    chapter_id: string
    label: string
    quote: string
  PassageEdit-Input:
    address?: Address-Input
    base_revision?: integer | null
    dry_run?: boolean
    expected?: string | null
    operation: {type: string, enum: [replace, expand, patch, delete]}
    origin?: {type: string, enum: [author, model], default: author}
    patches?: Patch-Input[]
    text?: string
  PassageEdit-Output:
    address: Address-Output
    base_revision: integer | null
    dry_run: boolean
    expected: string | null
    operation: {type: string, enum: [replace, expand, patch, delete]}
    origin: {type: string, enum: [author, model], default: author}
    patches: Patch-Output[]
    text: string
  PassageView:
    chapter_id: string
    revision: integer
    selection: Selection
    text: string
  PasteRequest:
    book_id: string | null
    chapter_id: string | null
    created_at: number
    id: string
    problem: string | null
    purpose: string
    role: string
    text: string
  PasteRequests:
    requests: PasteRequest[]
  PastedReply:
    reply: string
  Patch-Input:
    find: string
    occurrence?: {type: integer | null, minimum: 1}
    replace: string
  Patch-Output:
    find: string
    occurrence: {type: integer | null, minimum: 1}
    replace: string
  Person:
    chapters: integer
    first: Spot | null
    name: string
  Phrase:
    chapters: integer
    count: integer
    text: string
  Place:
    caption: string
    chapter: integer
    id: string
    is_volume: boolean
    written: boolean
  Plan-Input:
    avoid?: string[]
    beats?: string[]
    cast?: string[]
    conflict?: string
    custom?: {type: object, values: string}
    goal?: string
    hook?: string
    payoff?: string
    promise?: string
    viewpoint?: string
  Plan-Output:
    avoid: string[]
    beats: string[]
    cast: string[]
    conflict: string
    custom: {type: object, values: string}
    goal: string
    hook: string
    payoff: string
    promise: string
    viewpoint: string
  PlanChange:
    after: Plan-Output
    before: Plan-Output
    chapter: integer | null
    label: string
  PlanChanged:
    affected: Affected[]
    change_id: string
    chapters: integer[]
    entries: Entry-Output[]
  PlanChanges:
    chapters?: ChapterOutline-Input[]
    direction?: Direction-Input
    entries?: EntryPatch-Input[]
    replace?: boolean
    volumes?: VolumeOutline-Input[]
  PlanProposal:
    chapters: ChapterOutline-Output[]
    direction: Direction-Output
    entries: EntryPatch-Output[]
    missing: integer[]
    trace_id: string
    volumes: VolumeOutline-Output[]
    warnings: string[]
  Planned:
    chapters: integer[]
  PlannedChapter-Input:
    chapter?: {type: integer | null, minimum: 1, maximum: 50000}
    goal: {type: string, minLength: 1}
    quote?: string
    title?: string
  PlannedChapter-Output:
    chapter: {type: integer | null, minimum: 1, maximum: 50000}
    goal: {type: string, minLength: 1}
    quote: string
    title: string
  Point:
    question: string
    quote: string
    remark: string
  Posting:
    findings: ProseFinding[]
    heading: string
    length: integer
    text: string
    warnings: string[]
  Power:
    chapter: integer
    chapter_id: string
    hook: number
    hook_quote: string
    label: string
    payoff: number
    payoff_quotes: string[]
    penalty: number
    reward_quotes: string[]
    rewards: number
    score: number
    source: {type: string, enum: [heuristic, model, recorded]}
  Preferences-Input:
    chapters?: {type: integer, minimum: 1, maximum: 2000, default: 5}
    learned?: Learned-Input[]
    likes?: {type: string, maxLength: 4000}
    parallel?: boolean
    standard?: Standard-Input
  Preferences-Output:
    chapters: {type: integer, minimum: 1, maximum: 2000, default: 5}
    learned: Learned-Output[]
    likes: {type: string, maxLength: 4000}
    parallel: boolean
    standard: Standard-Output
  Presence:
    absent: boolean
    chapters: integer
    gap: integer
    kind: {type: string, enum: [character, plotline]}
    last: Spot
    name: string
    runs: {type: array, items: {type: array, fields: {'0': integer, '1': integer}, minItems: 2, maxItems: 2}}
  Price-Input:
    as_of?: {type: string | null, format: date}
    currency: {type: string, enum: [CNY, USD]}
    input: {type: number, minimum: 0, maximum: 1000000}
    output?: {type: number, minimum: 0, maximum: 1000000}
  Problem:
    code: string
    message: string
  Profile-Input:
    base_url?: string
    first_word_seconds?: {type: number | null, exclusiveMinimum: 0, maximum: 86400}
    idle_seconds?: {type: number, exclusiveMinimum: 0, maximum: 86400, default: 60}
    max_output?: {type: integer | null, minimum: 16, maximum: 1000000}
    model?: string
    options?: {type: object, values: JsonValue}
    price?: Price-Input | null
    provider?: {type: string, default: custom}
    window?: {type: integer | null, minimum: 512, maximum: 100000000}
  Profile-Output:
    base_url: string
    first_word_seconds: {type: number | null, exclusiveMinimum: 0, maximum: 86400}
    idle_seconds: {type: number, exclusiveMinimum: 0, maximum: 86400, default: 60}
    max_output: {type: integer | null, minimum: 16, maximum: 1000000}
    model: string
    options: {type: object, values: JsonValue}
    price: inkledger__llm__presets__Price-Output | null
    provider: {type: string, default: custom}
    window: {type: integer | null, minimum: 512, maximum: 100000000}
  Progress:
    done: integer
    failed: integer
    message: string | null
    state: {type: string, enum: [none, running, waiting, paused, stopped, done]}
    total: integer
  Promise:
    made: Place | null
    paid: Place | null
    status: {type: string, enum: [planned, open, overdue, scheduled, paid, unpromised]}
    text: string
  Promises:
    promises: Promise[]
  PromptList:
    prompts: PromptView[]
  PromptView:
    built_in: string
    name: string
    own: string | null
  Proofread:
    findings: ProseFinding[]
  Proposed:
    entry: Entry-Output
    first: Passage | null
    mentions: integer
    name: string
  ProposedBranches:
    branches: Branch[]
    warnings: string[]
  ProseFinding:
    against: EarlierText[]
    dimension: {type: string, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}
    group: {type: string, enum: [habit, repeat, length, proof]}
    kind: string
    message: string
    paragraph: integer
    paragraph_id: string | null
    quote: string
    rewrite: string | null
    severity: {type: string, enum: [high, medium, low]}
    start: integer
  ProseOptions-Input:
    anchors?: string[]
    catchphrases?: string[]
    names?: string[]
    sensitive?: string[]
    strict?: boolean
    waived_passages?: string[]
    waived_rules?: string[]
    words?: string[]
  ProseOptions-Output:
    anchors: string[]
    catchphrases: string[]
    names: string[]
    sensitive: string[]
    strict: boolean
    waived_passages: string[]
    waived_rules: string[]
    words: string[]
  ProsePage:
    html: string
  ProseReport:
    baseline: {type: string, enum: [default, strict, calibrated]}
    caveat: string
    chapters: ChapterCheck[]
    measures: Measure[]
    phrases: Phrase[]
    warnings: string[]
  Provider:
    base_url: string
    key_url: string
    local: boolean
    models: ProviderModel[]
    name: string
    protocol: string
    title: string
  ProviderLimit:
    at_once: {type: integer, minimum: 0, maximum: 10000}
    provider: string
  ProviderModel:
    embedding: boolean
    id: string
    price: inkledger__llm__presets__Price-Output | null
    window: integer | null
  ProviderView:
    at_once: integer
    calls: integer
    models: string[]
    provider: string
    waiting: integer
  Question:
    question?: {type: string, maxLength: 8000}
  Reader:
    reader: {type: string, enum: [casual, picky, writer]}
    responses: Response[]
    stop: Response | null
  RecentChanges:
    changes: BookChange[]
  RecordedCall:
    cost: number | null
    created_at: number
    currency: {type: string | null, enum: [CNY, USD]}
    estimated: boolean
    first_word_seconds: number | null
    input_tokens: integer
    model: string
    outcome: string
    output_tokens: integer
    purpose: string
    role: string
    seconds: number
    trace_id: string
  Reference:
    id: string
    length: integer
    name: string
  ReferenceText-Input:
    name: {type: string, maxLength: 1000}
    replace?: boolean
    text: string
  ReferenceText-Output:
    name: {type: string, maxLength: 1000}
    replace: boolean
    text: string
  References:
    references: Reference[]
  Refusal:
    error: Problem
  Relation:
    chapter?: {type: integer | null, minimum: 1, maximum: 1000000}
    people: {type: 'string[]', minItems: 2, maxItems: 2}
    stage?: string
  Remark:
    check: {type: string, default: objection}
    message: string
    quote: string
  Rename:
    aliases?: {type: object, values: string}
    entry: string
    name: {type: string, maxLength: 1000}
    skip?: string[]
  RenameDone:
    affected: Affected[]
    change_id: string
    left: Repair[]
    paragraphs: integer
  Repair:
    after: string
    before: string
    chapter: integer | null
    chapter_id: string
    diff: DiffPiece[]
    label: string
    note_ids: string[]
    paragraph_id: string
    published: boolean
  RepairRequest:
    note_ids?: string[] | null
  Repairs:
    repairs: Repair[]
    warnings: string[]
  Replaced:
    affected: Affected[]
    change_id: string
    chapter_count: integer
    count: integer
    paragraph_count: integer
    paragraphs: Occurrence[]
    warnings: string[]
  Replacement:
    chapters?: string
    expected?: integer | null
    find: {type: string, maxLength: 1000}
    match_case?: boolean
    replacement?: {type: string, maxLength: 10000}
    skip?: string[]
    whole_words?: boolean
  ReplacementPreview:
    chapter_count: integer
    count: integer
    paragraph_count: integer
    paragraphs: Occurrence[]
    warnings: string[]
  Report:
    coverage: Coverage
    created_at: number
    drift: Drift
    foreshadows: Thread[]
    graph: Graph
    heuristics: string[]
    ignored_notes: Ignored[]
    links: Link[]
    presence: Presence[]
    readers: Reader[]
    reading_power: Power[]
    tension: ChapterTension[]
  Reported:
    chapter_id: string | null
    check: string
    label: string
    message: string
    quote: string
    repaired: boolean
  Requested:
    job_ids: string[]
  Reserve:
    book: string
    chapters: integer
    has_published: boolean
    title: string
  Response:
    chapter: integer
    chapter_id: string
    label: string
    quote: string
    reason: string
    stops: boolean
    urge: number
  Restore:
    force?: boolean
    revision: integer
  Resumption:
    budget?: {type: number | null, exclusiveMinimum: 0, maximum: 1000000000}
    unattended?: boolean | null
  Review:
    notes: Note[]
    states: {type: object, values: integer, keys: [open, accepted, ignored, rejected]}
  ReviewFocus:
    avoid: string[]
    blocking_level: integer
    dimensions: {type: array, items: {type: string, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}}
    focus: string
    foreshadow_window: integer
    genre: string
    order: string[]
    preset: {type: string, enum: [serial, genre, literary]}
    weights: Weights
  Revision:
    after: string
    before: string
    diff: DiffPiece[]
    edit: PassageEdit-Output
    length_after: integer
    length_before: integer
    warnings: string[]
  RevisionRequest:
    address: Address-Input
    earlier?: string[]
    expected?: string | null
    instruction?: string
    length?: {type: integer | null, minimum: 1, maximum: 100000}
    way?: {type: string, enum: [rewrite, expand, shorten, viewpoint, person, style], default: rewrite}
  Rewrite:
    after: string
    before: string
    chapter_id: string
    note_ids?: string[]
    paragraph_id: string
  RoleHolder:
    name?: string | null
  Roster:
    environment: string | null
    models: SavedModel[]
    ready: boolean
    roles: {type: object, values: string, keys: [writer, auditor, assistant, embedding]}
  RunChapter:
    grade: Grade | null
    id: string
    label: string
    length: integer
    number: integer | null
    retries: integer
    stage: {type: string, enum: [planned, drafted, checking, ready, locked, stuck, yours]}
    status: {type: string, enum: [outline, draft, revising, final, published]}
    title: string
  Save:
    base_revision: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
    paragraphs: Paragraph-Input[]
  Saved:
    affected: Affected[]
    change_id: string
    length: integer
    paragraphs: Paragraph-Output[] | null
    revision: integer
  SavedModel:
    has_key: boolean
    name: string
    price: inkledger__llm__presets__Price-Output | null
    profile: Profile-Output
    title: string
    window: integer
  SceneParagraph:
    id: string
    number: integer
    opening: string
  SceneView:
    length: integer
    paragraph_id: string
    paragraphs: SceneParagraph[]
    title: string
  Scenes:
    chapter_id: string
    revision: integer
    scenes: SceneView[]
  Selection:
    end: TextPoint
    start: TextPoint
  SetAside:
    body: string
    created_at: number
    id: string
  SetUp:
    host: string
    name: string
    text: string
    where: string
  Settings-Input:
    audit_pause_seconds?: {type: number, minimum: 0, maximum: 3600, default: 20}
    audits_per_worker?: {type: integer, minimum: 1, maximum: 64, default: 2}
    auto_audit?: boolean
    auto_insight?: {type: boolean, default: true}
    backup_folder?: {type: string | null, pattern: '^[^\x00-\x1f]*$', maxLength: 1000}
    backups_kept?: {type: integer, minimum: 1, maximum: 10000, default: 14}
    catch_up_concurrency?: {type: integer, minimum: 1, maximum: 32, default: 4}
    currency?: {type: string, enum: [CNY, USD], default: CNY}
    daily_cap?: {type: number, minimum: 0, maximum: 1000000000, default: 20}
    ghost_text?: boolean
    language?: {type: string | null, enum: [zh, en]}
    provider_limits?: {type: object, values: {type: integer, minimum: 1, maximum: 10000}}
    time_zone?: string | null
    yuan_per_dollar?: {type: number, exclusiveMinimum: 0, maximum: 1000, default: 7.0}
  Settings-Output:
    audit_pause_seconds: {type: number, minimum: 0, maximum: 3600, default: 20}
    audits_per_worker: {type: integer, minimum: 1, maximum: 64, default: 2}
    auto_audit: boolean
    auto_insight: {type: boolean, default: true}
    backup_folder: {type: string | null, pattern: '^[^\x00-\x1f]*$', maxLength: 1000}
    backups_kept: {type: integer, minimum: 1, maximum: 10000, default: 14}
    catch_up_concurrency: {type: integer, minimum: 1, maximum: 32, default: 4}
    currency: {type: string, enum: [CNY, USD], default: CNY}
    daily_cap: {type: number, minimum: 0, maximum: 1000000000, default: 20}
    ghost_text: boolean
    language: {type: string | null, enum: [zh, en]}
    provider_limits: {type: object, values: {type: integer, minimum: 1, maximum: 10000}}
    time_zone: string | null
    yuan_per_dollar: {type: number, exclusiveMinimum: 0, maximum: 1000, default: 7.0}
  Shelf:
    books: BookCard[]
  Sighting:
    chapter_id: string
    label: string
    quote: string
  SlotAccount:
    characters_after: integer
    characters_before: integer
    protected: boolean
    slot: string
    state: {type: string, enum: [whole, cut, excluded]}
    title: string
    tokens: integer
  SourceLink:
    book: string | null
    chapter_id: string | null
    label: string
    quote: string
    screen: string
  SpecialistCard:
    example: string
    may: {type: object, values: {type: array, items: {type: string, enum: [work, setting, character, relation, state, outline, foreshadow, plotline, event, branch, chapter, summary, context, finding, agenda]}}, keys: [query, upsert, revise, delete]}
    name: string
    persona: string
    title: string
    when: string
  Specialists:
    specialists: SpecialistCard[]
  Spent:
    calls: integer
    cost: number
    currency: {type: string, enum: [CNY, USD]}
    tokens: integer
  Split:
    paragraph_id: string
    title?: {type: string, maxLength: 1000}
  Spot:
    at: integer
    chapter: integer | null
    chapter_id: string
    label: string
    quote: string
  Stage:
    spot: Spot | null
    text: string
  Standard-Input:
    steady_answers?: {type: integer, minimum: 0, maximum: 11, default: 7}
    steady_rubric?: {type: integer, minimum: 0, maximum: 80, default: 70}
    thin_answers?: {type: integer, minimum: 0, maximum: 11, default: 4}
    thin_rubric?: {type: integer, minimum: 0, maximum: 80, default: 65}
  Standard-Output:
    steady_answers: {type: integer, minimum: 0, maximum: 11, default: 7}
    steady_rubric: {type: integer, minimum: 0, maximum: 80, default: 70}
    thin_answers: {type: integer, minimum: 0, maximum: 11, default: 4}
    thin_rubric: {type: integer, minimum: 0, maximum: 80, default: 65}
  Standing:
    facts: FactView[]
    name: string
  StateView:
    facts: FactView[]
    suggestions: string[]
    unread: {type: array, items: integer | string}
  Steering:
    text: {type: string, minLength: 1, maxLength: 600}
  Storage:
    warnings: string[]
  StoredBackup:
    made_at: {type: string, format: date-time}
    name: string
    path: string
    reason: {type: string, enum: [daily, migration, manual, replaced]}
  Stretch:
    course: string
    first: integer
    is_volume: boolean
    last: integer
    title: string
  Stuck:
    chapter?: string | integer | null
    question?: string
  Studio:
    database: {type: string, enum: [sqlite, postgresql]}
    providers: ProviderView[]
    warnings: string[]
    workers: WorkerView[]
  Style-Input:
    dialogue?: string
    emotion?: string
    notes?: string
    perspective?: string
    rhetoric?: string
    samples?: string[]
    syntax?: string
    vocabulary?: string
  Style-Output:
    dialogue: string
    emotion: string
    notes: string
    perspective: string
    rhetoric: string
    samples: string[]
    syntax: string
    vocabulary: string
  StyleDrift:
    chapter: integer
    chapter_id: string
    distance: number
    drifted: boolean
    label: string
    quote: string
    reasons: string[]
  Swap:
    chapter_id: string | null
    entered: string
    left: string
    to: {type: string, enum: [verified, open]}
  SyncConflict:
    file: string
    kept_as: string
    reason: string
  SyncReport:
    affected: Affected[]
    change_id: string
    conflicts: SyncConflict[]
    folder: string
    read: string[]
    warnings: string[]
    written: string[]
  SyncRequest:
    folder?: {type: string | null, pattern: '^[^\x00-\x1f]*$'}
  Tension-Input:
    end: {type: number, minimum: 0, maximum: 10}
    middle: {type: number, minimum: 0, maximum: 10}
    opening: {type: number, minimum: 0, maximum: 10}
    quotes?: {type: 'string[]', maxItems: 3}
  Tension-Output:
    end: {type: number, minimum: 0, maximum: 10}
    middle: {type: number, minimum: 0, maximum: 10}
    opening: {type: number, minimum: 0, maximum: 10}
    quotes: {type: 'string[]', maxItems: 3}
  TextPoint:
    offset: {type: integer, minimum: 0}
    paragraph_id: string
  Thread:
    due: integer | null
    name: string
    note: string
    payoff: Spot | null
    plant: Spot | null
    source: {type: string, enum: [heuristic, ledger]}
    status: {type: string, enum: [planned, open, due, overdue, paid]}
  Tick:
    done: boolean
  Tie:
    name: string
    stage: string
  Token:
    books: string[] | null
    created_at: number
    id: string
    level: {type: string, enum: [read, write, owner]}
    name: string
    revoked_at: number | null
    used_at: number | null
  Tokens:
    tokens: Token[]
  Topic:
    assumed: boolean
    name: string
    text: string
  Trial:
    dimensions?: integer | null
    model: string
    seconds: number
  Undo:
    change_id?: string | null
  Undone:
    affected: Affected[]
    change_id: string
    reason: string
  Unfinished:
    chapter: integer | null
    chapter_id: string
    label: string
    message: string | null
    state: string
  Usage:
    books: UsageShare[]
    chapters: UsageShare[]
    cost: number
    currency: {type: string, enum: [CNY, USD]}
    daily_cap: number
    days: integer
    latest: RecordedCall[]
    lines: UsageLine[]
    today: number
  UsageLine:
    calls: integer
    cost: number
    failed: integer
    input_tokens: integer
    model: string
    output_tokens: integer
    role: string
    seconds: number
    unpriced: integer
  UsageShare:
    calls: integer
    cost: number
    failed: integer
    input_tokens: integer
    key: string | null
    label: string | null
    output_tokens: integer
    seconds: number
    unpriced: integer
  VerifiedLine:
    chapter_id: string | null
    holds: boolean
    label: string
    number: integer
    quote: string
    text: string
    withdraws: integer | null
  Version:
    author: string
    created_at: number | null
    draft_id: string | null
    gained: integer
    length: integer
    previous: integer | null
    reason: string
    revision: integer
    what: string
    who: string
  VersionText:
    lines: ComparedLine[]
    revision: integer
    text: string
  Volume:
    id: string
    label: string
    title: string
  VolumeChanged:
    affected: Affected[]
    change_id: string
    chapters: integer[]
    first_chapter_id: string
    id: string
    label: string
    length: integer
    number: integer
    title: string
  VolumeChanges:
    label?: {type: string | null, maxLength: 1000}
    title?: {type: string | null, maxLength: 1000}
  VolumeMove:
    before?: string | null
  VolumeOutline-Input:
    plan: Plan-Input
    volume: string
  VolumeOutline-Output:
    plan: Plan-Output
    volume: string
  VolumeView:
    chapters: integer[]
    first_chapter_id: string
    id: string
    label: string
    length: integer
    number: integer
    title: string
  Volumes:
    volumes: VolumeView[]
  Waiting:
    chapter_id: string | null
    kind: {type: string, enum: [estimate, questions, sketch, anchor, help, sign_off]}
    questions: Asked[]
    reasons: string[]
  Wanted:
    count?: {type: integer | null, minimum: 1, maximum: 50}
    first?: {type: integer | null, minimum: 1, maximum: 1000000}
    guidance?: {type: string, maxLength: 8000}
    target?: string | null
    what: {type: string, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship, intent, focus, background, style, chapters, volume]}
  Week:
    days: Day[]
    goals: GoalProgress[]
    pace: integer | null
    reserves: Reserve[]
    today: {type: string, format: date}
    waiting: Item-Output[]
    zone: string
  Weights:
    character: {type: number, minimum: 0, maximum: 1}
    foreshadow: {type: number, minimum: 0, maximum: 1}
    presence: {type: number, minimum: 0, maximum: 1}
    setting: {type: number, minimum: 0, maximum: 1}
    timeline: {type: number, minimum: 0, maximum: 1}
  Wellbeing:
    days: integer
    figures: Figure[]
  WorkerView:
    id: string
    running: integer
    same_setup: boolean
    started_at: number
  WorkingChanges:
    core?: CoreChange | null
    goal?: {type: string | null, minLength: 1, maxLength: 600}
    next?: {type: string | null, minLength: 1, maxLength: 600}
    opens?: OpenQuestion | null
    settles?: string | null
  WorkingLedger:
    beliefs: Beliefs | null
    verified: VerifiedLine[]
  WriteCard:
    change_id: string | null
    changes: CardChange[]
    id: string
    status: {type: string, enum: [open, applied, cancelled, expired]}
  inkledger__actions__bible__Proposals:
    proposals: Proposed[]
  inkledger__actions__loose_notes__Proposals:
    entries: Entry-Output[]
    outline: PlannedChapter-Output[]
    warnings: string[]
  inkledger__audit__estimate__Price:
    calls: integer
    chapters: integer
    cost: number | null
    currency: {type: string, enum: [CNY, USD]}
    input_tokens: integer
    output_tokens: integer
    seconds: integer
  inkledger__llm__presets__Price-Output:
    as_of: {type: string | null, format: date}
    currency: {type: string, enum: [CNY, USD]}
    input: {type: number, minimum: 0, maximum: 1000000}
    output: {type: number, minimum: 0, maximum: 1000000}
