# Written by `python -m scripts.surface`. The notation is described in scripts/surface/shapes.py.
operations:
  AuditResult:
    gives:
      notes: tuple(Note, ...)
      unaudited: tuple(int or str, ...)
  Book:
    gives:
      name: str
      title: str
  Book.audit:
    takes:
      chapter?: int | str | null
      offline?: bool
    gives:
      result: AuditResult
  Book.chapters:
    gives:
      result: tuple(Chapter, ...)
  Book.check:
    takes:
      baseline?: {type: str | PathLike(str), default: default}
      chapter?: int | str | null
    gives:
      result: CheckResult
  Book.edit:
    takes:
      chapter: {type: int | str, position: 1}
      text: {type: str, position: 2}
    gives:
      result: EditResult
  Book.estimate_audit:
    gives:
      result: Estimate
  Book.export:
    takes:
      format: {type: str, enum: [txt, md, docx, epub, folder, archive, bible]}
      out: {type: str | PathLike(str), position: 1}
    gives:
      result: ExportResult
  Book.read:
    takes:
      chapter: {type: int | str, position: 1}
    gives:
      result: str
  Book.write:
    takes:
      chapter?: int | str | null
      guidance?: str | null
      length?: int | null
      mode?: {type: str, enum: [sliced, full, fast], default: sliced}
      on_reset?: Callable((), object) | null
      on_text?: Callable((str), object) | null
    gives:
      result: Draft
  Chapter:
    gives:
      id: str
      label: str
      length: int
      number: int | null
      status: {type: str, enum: [outline, draft, revising, final, published]}
      title: str
  CheckResult:
    gives:
      chapters: tuple(CheckedChapter, ...)
      failed: bool
      warnings: tuple(str, ...)
  CheckedChapter:
    gives:
      drift: float | null
      findings: tuple(Finding, ...)
      length: int
      metrics: Mapping(str, float)
      number: int | null
      score: float
      title: str
      verdict: {type: str, enum: [pass, warn, fail, short]}
  Draft:
    gives:
      chapter: int | null
      chapter_id: str
      length: int
      text: str
      warnings: tuple(str, ...)
  EditResult:
    gives:
      affected: tuple(Passage, ...)
  Estimate:
    gives:
      calls: int
      chapters: int
      cost: float | null
      currency: str
  ExportResult:
    gives:
      path: Path
      warnings: tuple(str, ...)
  Finding:
    gives:
      kind: str
      message: str
      paragraph: int
      quote: str
      rewrite: str | null
      severity: {type: str, enum: [high, medium, low]}
      start: int
  ImportResult:
    gives:
      affected: tuple(Passage, ...)
      book: str
      chapters: tuple(ImportedChapter, ...)
      warnings: tuple(str, ...)
  ImportedChapter:
    gives:
      length: int
      number: int | null
      title: str
  InkledgerError:
    gives:
      code: str
      exit_code: int
  Library:
    gives:
      home: Path
  Library.__enter__:
    gives:
      result: Self
  Library.__exit__:
    takes:
      _?: {type: object, position: 1, repeats: true}
    gives:
      result: 'null'
  Library.book:
    takes:
      name: {type: str, position: 1}
    gives:
      result: Book
  Library.books:
    gives:
      result: tuple(Book, ...)
  Library.close:
    gives:
      result: 'null'
  Library.import_book:
    takes:
      bible?: str | PathLike(str) | null
      book?: str | null
      dry_run?: bool
      encoding?: str | null
      file: {type: str | PathLike(str), position: 1}
    gives:
      result: ImportResult
  Note:
    gives:
      against: tuple(Passage, ...)
      chapter: int | null
      chapter_id: str
      dimension: {type: str, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}
      id: str
      kind: str
      message: str
      quote: str
      rewrite: str | null
      severity: {type: str, enum: [high, medium, low]}
  Passage:
    gives:
      chapter: int | null
      chapter_id: str
      quote: str
  __version__:
    gives:
      value: str
  check:
    takes:
      baseline?: {type: str | PathLike(str), default: default}
      encoding?: str | null
      files?: {type: str | PathLike(str), position: 1, repeats: true}
    gives:
      result: CheckResult
  check_text:
    takes:
      baseline?: {type: str | PathLike(str), default: default}
      text: {type: str, position: 1}
    gives:
      result: CheckResult
  open_library:
    takes:
      home?: {type: str | PathLike(str) | null, position: 1}
    gives:
      result: Library
types: {}
