# Written by `python -m scripts.surface`. The notation is described in scripts/surface/shapes.py.
operations:
  environment:
    takes:
      INKLEDGER_API_KEY?: string
      INKLEDGER_CONTEXT_WINDOW?: string
      INKLEDGER_DATABASE_URL?: string
      INKLEDGER_FEISHU_APP_ID?: string
      INKLEDGER_FEISHU_APP_SECRET?: string
      INKLEDGER_FEISHU_DOMAIN?: string
      INKLEDGER_HOME?: string
      INKLEDGER_LANGUAGE?: string
      INKLEDGER_PUBLIC_URL?: string
      INKLEDGER_TOKEN?: string
  inkledger:
    takes:
      --version?: flag
  inkledger accept-revision:
    takes:
      --attempt?: {type: integer, minimum: 1, default: 1}
      --json?: flag
      BOOK: {type: string, position: 1}
      FILE: {type: string, position: 3}
      N: {type: string, position: 2}
  inkledger agenda:
    takes:
      --json?: flag
  inkledger agenda add:
    takes:
      --book?: string
      --json?: flag
      --kind?: string
      --length?: {type: integer, minimum: 1, maximum: 100000000}
      --note?: string
      --now?: string
      --when?: string
      TITLE: {type: string, position: 1}
  inkledger agenda delete:
    takes:
      --json?: flag
      ITEM: {type: string, position: 1}
  inkledger agenda done:
    takes:
      --json?: flag
      --now?: string
      ITEM: {type: string, position: 1}
  inkledger agenda export:
    takes:
      --json?: flag
      --out?: {type: string, default: agenda.ics}
  inkledger agenda missed:
    takes:
      --because?: string
      --json?: flag
      --now?: string
      ITEM: {type: string, position: 1}
  inkledger agenda redo:
    takes:
      --json?: flag
  inkledger agenda replan:
    takes:
      --dry-run?: flag
      --json?: flag
      --now?: string
      PERIOD?: {type: string, position: 1}
  inkledger agenda review:
    takes:
      --book?: string
      --goal?: string
      --json?: flag
      --now?: string
      PERIOD?: {type: string, position: 1}
  inkledger agenda set:
    takes:
      --json?: flag
      --length?: {type: integer, minimum: 1, maximum: 100000000}
      --note?: string
      --now?: string
      --title?: string
      --when?: string
      ITEM: {type: string, position: 1}
  inkledger agenda split:
    takes:
      --book?: string
      --chapters?: {type: integer, minimum: 1, maximum: 10000}
      --dry-run?: flag
      --json?: flag
      --length?: {type: integer, minimum: 1, maximum: 100000000}
      --now?: string
      --step?: {type: string, repeats: true}
      --when?: string
      GOAL: {type: string, position: 1}
  inkledger agenda undo:
    takes:
      --json?: flag
  inkledger agenda week:
    takes:
      --json?: flag
      --now?: string
      DAY?: {type: string, position: 1}
  inkledger agenda zone:
    takes:
      --json?: flag
      NAME?: {type: string, position: 1}
  inkledger archive:
    takes:
      --json?: flag
      --restore?: flag
      BOOK: {type: string, position: 1}
  inkledger ask:
    takes:
      --book?: string
      --chapter?: string
      --json?: flag
      --now?: string
      TEXT: {type: string, position: 1, repeats: true}
  inkledger audit:
    takes:
      --chapter?: string
      --facts-only?: flag
      --json?: flag
      --offline?: flag
      --price?: flag
      --yes?: flag
      BOOK: {type: string, position: 1}
  inkledger autopilot:
    takes:
      --answer?: {type: string, repeats: true}
      --approve?: flag
      --budget?: number
      --cancel?: flag
      --chapters?: integer
      --ending?: integer
      --idea?: string
      --json?: flag
      --length?: integer
      --long?: flag
      --parallel?: flag
      --pause?: flag
      --resume?: flag
      --serial?: flag
      --short?: flag
      --status?: flag
      --steer?: string
      --volume?: flag
      --yes?: flag
      BOOK: {type: string, position: 1}
  inkledger backup:
    takes:
      --folder?: string
      --json?: flag
      --list?: flag
  inkledger bible accept:
    takes:
      --at-least?: {type: integer, minimum: 0}
      --json?: flag
      BOOK: {type: string, position: 1}
      NAMES?: {type: string, position: 2, repeats: true}
  inkledger bible advance:
    takes:
      --chapter?: {type: integer, minimum: 1}
      --json?: flag
      --stage?: string
      BOOK: {type: string, position: 1}
      NAME: {type: string, position: 2}
  inkledger bible delete:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      NAME: {type: string, position: 2}
  inkledger bible dismiss:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      NAMES: {type: string, position: 2, repeats: true}
  inkledger bible list:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger bible proposals:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger bible relate:
    takes:
      --chapter?: {type: integer, minimum: 1}
      --json?: flag
      BOOK: {type: string, position: 1}
      ONE: {type: string, position: 2}
      OTHER: {type: string, position: 3}
      STAGE: {type: string, position: 4}
  inkledger bible set:
    takes:
      --alias?: {type: string, repeats: true}
      --chapter?: {type: integer, repeats: true, minimum: 1}
      --due?: {type: integer, minimum: 1}
      --gender?: {type: string, enum: [male, female]}
      --json?: flag
      --kind?: {type: string, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship]}
      --long-running?: flag
      --motive?: string
      --no-long-running?: flag
      --note?: string
      --person?: {type: string, repeats: true}
      --planted?: {type: integer, minimum: 1}
      --rank?: {type: string, repeats: true}
      --since?: {type: integer, minimum: 1}
      --stage?: {type: string, repeats: true}
      --state?: {type: string, enum: [planned, active, paused, resolved]}
      --voice?: string
      BOOK: {type: string, position: 1}
      NAME: {type: string, position: 2}
  inkledger bible show:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      NAME: {type: string, position: 2}
  inkledger books:
    takes:
      --json?: flag
  inkledger branch add:
    takes:
      --beat?: {type: string, repeats: true}
      --chapter?: string
      --cost?: string
      --foreshadow?: {type: string, repeats: true}
      --json?: flag
      --leads-to?: string
      --title?: string
      BOOK: {type: string, position: 1}
      IDEA: {type: string, position: 2}
  inkledger branch adopt:
    takes:
      --dry-run?: flag
      --json?: flag
      BOOK: {type: string, position: 1}
      BRANCH_ID: {type: string, position: 2}
  inkledger branch list:
    takes:
      --json?: flag
      --status?: {type: string, enum: [open, adopted, dismissed]}
      BOOK: {type: string, position: 1}
  inkledger branch set:
    takes:
      --beat?: {type: string, repeats: true}
      --cost?: string
      --foreshadow?: {type: string, repeats: true}
      --idea?: string
      --json?: flag
      --leads-to?: string
      --status?: {type: string, enum: [open, dismissed]}
      --title?: string
      BOOK: {type: string, position: 1}
      BRANCH_ID: {type: string, position: 2}
  inkledger calibrate:
    takes:
      --book?: string
      --chapter?: {type: string, repeats: true}
      --encoding?: string
      --json?: flag
      --out?: string
      --replace-profile?: flag
      FILE?: {type: string, position: 1, repeats: true}
  inkledger cancel:
    takes:
      --json?: flag
      ID: {type: string, position: 1}
  inkledger card:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
      NAME: {type: string, position: 3}
  inkledger chapter add:
    takes:
      --before?: string
      --goal?: string
      --json?: flag
      --title?: string
      BOOK: {type: string, position: 1}
  inkledger chapter delete:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger chapter merge:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger chapter move:
    takes:
      --after?: string
      --before?: string
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger chapter renumber:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger chapter set:
    takes:
      --beat?: {type: string, repeats: true}
      --force?: flag
      --goal?: string
      --json?: flag
      --label?: string
      --status?: {type: string, enum: [outline, draft, revising, final, published]}
      --title?: string
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger chapter split:
    takes:
      --json?: flag
      --title?: string
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
      WORDS: {type: string, position: 3}
  inkledger chapters:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger chat:
    takes:
      --json?: flag
      --limit?: {type: integer, minimum: 1, maximum: 1000, default: 10}
  inkledger check:
    takes:
      --baseline?: {type: string, default: default}
      --book?: string
      --chapter?: string
      --encoding?: string
      --findings?: flag
      --html?: string
      --json?: flag
      --length?: {type: integer, minimum: 100}
      --lists?: string
      --waive?: {type: string, repeats: true}
      FILE?: {type: string, position: 1, repeats: true}
  inkledger complete:
    takes:
      --after?: string
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger confirm:
    takes:
      --json?: flag
      ID: {type: string, position: 1}
  inkledger context:
    takes:
      --auto?: {type: string, repeats: true}
      --drop?: {type: string, repeats: true}
      --guidance?: string
      --json?: flag
      --length?: {type: integer, minimum: 100, maximum: 100000}
      --pin?: {type: string, repeats: true}
      --profile?: {type: string, enum: [lean, full]}
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger craft:
    takes:
      --background?: string
      --focus?: string
      --genre?: string
      --intent?: string
      --json?: flag
      --length?: integer
      --mode?: {type: string, enum: [cowriter, coach, autopilot]}
      --no-strict?: flag
      --preset?: {type: string, enum: [serial, genre, literary]}
      --set?: {type: string, repeats: true}
      --strict?: flag
      --tone?: string
      BOOK: {type: string, position: 1}
  inkledger diagnose:
    takes:
      --chapter?: string
      --json?: flag
      --question?: string
      BOOK: {type: string, position: 1}
  inkledger doctor:
    takes:
      --json?: flag
      --offline?: flag
  inkledger edit:
    takes:
      --encoding?: string
      --force?: flag
      --json?: flag
      BOOK: {type: string, position: 1}
      FILE: {type: string, position: 3}
      N: {type: string, position: 2}
  inkledger eval:
    takes:
      --book?: string
      --contexts?: flag
      --corrected?: {type: flag, default: true}
      --details?: flag
      --fresh?: flag
      --json?: flag
      --no-corrected?: flag
      --offline?: flag
      --scenes?: {type: integer, minimum: 1, maximum: 200, default: 20}
      CASE?: {type: string, position: 1, repeats: true}
  inkledger export:
    takes:
      --chapters?: string
      --comments?: flag
      --format?: {type: string, enum: [txt, md, docx, epub, folder, archive, bible]}
      --json?: flag
      --out?: {type: string, default: .}
      --split?: flag
      --verbatim?: flag
      BOOK: {type: string, position: 1}
  inkledger fact add:
    takes:
      --attribute: string
      --chapter?: string
      --given?: flag
      --json?: flag
      --other?: string
      --phase?: {type: string, enum: [begins, holds, ends], default: begins}
      --quote?: string
      --subject: string
      --telling?: {type: string, enum: [fact, memory, dream, lie, rumour], default: fact}
      --value: string
      BOOK: {type: string, position: 1}
  inkledger fact correct:
    takes:
      --attribute?: string
      --json?: flag
      --other?: string
      --phase?: {type: string, enum: [begins, holds, ends]}
      --quote?: string
      --subject?: string
      --telling?: {type: string, enum: [fact, memory, dream, lie, rumour]}
      --value?: string
      BOOK: {type: string, position: 1}
      FACT_ID: {type: string, position: 2}
  inkledger fact delete:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      FACT_ID: {type: string, position: 2}
  inkledger fact refute:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      FACT_ID: {type: string, position: 2}
  inkledger facts:
    takes:
      --before?: string
      --chapter?: string
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger feishu confirm:
    takes:
      --json?: flag
      --no-wait?: flag
      BOOK: {type: string, position: 1}
      IDS: {type: string, position: 2, repeats: true}
  inkledger feishu link:
    takes:
      --ask?: flag
      --every?: {type: integer, minimum: 0, maximum: 1440}
      --feishu-wins?: flag
      --json?: flag
      --no-wait?: flag
      BOOK: {type: string, position: 1}
      URL: {type: string, position: 2}
  inkledger feishu login:
    takes:
      --domain?: {type: string, default: feishu}
      --json?: flag
      APP_ID: {type: string, position: 1}
  inkledger feishu logout:
    takes:
      --json?: flag
  inkledger feishu rebuild:
    takes:
      --book?: string
      --every?: {type: integer, minimum: 0, maximum: 1440}
      --json?: flag
      --no-wait?: flag
      URL: {type: string, position: 1}
  inkledger feishu set:
    takes:
      --ask?: flag
      --every?: {type: integer, minimum: 0, maximum: 1440}
      --feishu-wins?: flag
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger feishu settle:
    takes:
      --json?: flag
      --keep: {type: string, enum: [here, feishu, both]}
      --no-wait?: flag
      BOOK: {type: string, position: 1}
      IDS: {type: string, position: 2, repeats: true}
  inkledger feishu status:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger feishu sync:
    takes:
      --json?: flag
      --no-wait?: flag
      --whole?: flag
      BOOK: {type: string, position: 1}
  inkledger feishu unlink:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger fix:
    takes:
      --book?: string
      --chapter?: string
      --encoding?: string
      --json?: flag
      --lists?: string
      --yes?: flag
      FILE?: {type: string, position: 1}
  inkledger foreshadows:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger health:
    takes:
      --days?: {type: integer, default: 30}
      --json?: flag
      BOOK?: {type: string, position: 1}
  inkledger history:
    takes:
      --all?: flag
      --diff?: integer
      --force?: flag
      --json?: flag
      --manifest?: integer
      --read?: integer
      --restore?: integer
      BOOK: {type: string, position: 1}
      N?: {type: string, position: 2}
  inkledger import:
    takes:
      --adjust?: {type: string, repeats: true}
      --bible?: string
      --book?: string
      --dry-run?: flag
      --encoding?: string
      --json?: flag
      --overwrite?: flag
      --pattern?: string
      FILE: {type: string, position: 1}
  inkledger index:
    takes:
      --json?: flag
      --rebuild?: flag
      --summaries?: flag
      --vectors?: flag
      BOOK: {type: string, position: 1}
  inkledger insight:
    takes:
      --all?: flag
      --json?: flag
      --offline?: flag
      --price?: flag
      --yes?: flag
      BOOK: {type: string, position: 1}
  inkledger integrate:
    takes:
      --book?: string
      --delegate?: string
      --json?: flag
      --role?: string
      --skill?: flag
      --task?: string
      --url?: string
      HOST?: {type: string, position: 1}
  inkledger jobs:
    takes:
      --json?: flag
  inkledger jobs cancel:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      JOB: {type: string, position: 2}
  inkledger jobs list:
    takes:
      --all?: flag
      --json?: flag
      BOOK?: {type: string, position: 1}
  inkledger jobs resume:
    takes:
      --json?: flag
      --no-wait?: flag
      --wait?: {type: flag, default: true}
      BOOK: {type: string, position: 1}
      JOB: {type: string, position: 2}
  inkledger log:
    takes:
      --json?: flag
      --limit?: {type: integer, minimum: 1, maximum: 1000, default: 10}
      TRACE_ID?: {type: string, position: 1}
  inkledger loose-notes:
    takes:
      --json?: flag
      --outline?: flag
      BOOK: {type: string, position: 1}
      FILE: {type: string, position: 2}
  inkledger mcp:
    takes:
      --role?: string
  inkledger model add:
    takes:
      --base-url?: string
      --currency?: {type: string, enum: [CNY, USD]}
      --input-price?: number
      --json?: flag
      --key?: string
      --max-output?: integer
      --model?: string
      --name?: string
      --no-test?: flag
      --output-price?: number
      --role?: {type: string, repeats: true}
      --window?: integer
      PROVIDER: {type: string, position: 1}
  inkledger model available:
    takes:
      --base-url?: string
      --json?: flag
      --key?: string
      PROVIDER: {type: string, position: 1}
  inkledger model cap:
    takes:
      --currency?: {type: string, enum: [CNY, USD]}
      --json?: flag
      --resume?: flag
      AMOUNT: {type: number, position: 1}
  inkledger model delete:
    takes:
      --json?: flag
      NAME: {type: string, position: 1}
  inkledger model list:
    takes:
      --json?: flag
  inkledger model local:
    takes:
      --json?: flag
      --window?: {type: integer, minimum: 512, maximum: 10000000, default: 8192}
      NAME|FILE?: {type: string, position: 1}
  inkledger model presets:
    takes:
      --json?: flag
  inkledger model role:
    takes:
      --json?: flag
      NAME?: {type: string, position: 2}
      ROLE: {type: string, position: 1, enum: [writer, auditor, assistant, embedding]}
  inkledger model test:
    takes:
      --json?: flag
      NAME?: {type: string, position: 1}
  inkledger model usage:
    takes:
      --book?: string
      --days?: {type: integer, default: 7}
      --json?: flag
      --trace?: string
  inkledger new:
    takes:
      --book?: string
      --genre?: string
      --json?: flag
      --language?: {type: string, enum: [zh, en]}
      TITLE: {type: string, position: 1}
  inkledger note:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      DECISION: {type: string, position: 3, enum: [accept, ignore, reject, reopen]}
      NOTE_ID: {type: string, position: 2}
  inkledger passage:
    takes:
      --base?: integer
      --dry-run?: flag
      --file?: string
      --json?: flag
      --occurrence?: integer
      --paragraph?: string
      --quote?: string
      --scene?: string
      --whole?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
      OPERATION: {type: string, position: 3, enum: [read, replace, expand, patch, delete]}
      TEXT?: {type: string, position: 4}
  inkledger paste drop:
    takes:
      --json?: flag
      ID: {type: string, position: 1}
  inkledger paste list:
    takes:
      --json?: flag
  inkledger paste reply:
    takes:
      --json?: flag
      FILE: {type: string, position: 2}
      ID: {type: string, position: 1}
  inkledger paste show:
    takes:
      --json?: flag
      --out?: string
      ID: {type: string, position: 1}
  inkledger plan accept:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      NUMBERS?: {type: integer, position: 2, repeats: true}
  inkledger plan promises:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger plan propose:
    takes:
      --count?: integer
      --from?: {type: integer, minimum: 1}
      --guidance?: string
      --json?: flag
      BOOK: {type: string, position: 1}
      TARGET?: {type: string, position: 3}
      WHAT: {type: string, position: 2, enum: [character, place, item, faction, term, rule, redline, foreshadow, plotline, progression, event, relationship, chapters, volume, intent, focus, background, style]}
  inkledger plan set:
    takes:
      --avoid?: {type: string, repeats: true}
      --beat?: {type: string, repeats: true}
      --cast?: {type: string, repeats: true}
      --chapter?: {type: integer, minimum: 1}
      --conflict?: string
      --goal?: string
      --hook?: string
      --json?: flag
      --payoff?: {type: string, repeats: true}
      --promise?: {type: string, repeats: true}
      --replace?: flag
      --title?: string
      --viewpoint?: string
      --volume?: string
      BOOK: {type: string, position: 1}
  inkledger plan show:
    takes:
      --from?: {type: integer, minimum: 1}
      --json?: flag
      --to?: {type: integer, minimum: 1}
      BOOK: {type: string, position: 1}
  inkledger prompt:
    takes:
      --file?: string
      --json?: flag
      --reset?: flag
      BOOK: {type: string, position: 1}
      NAME?: {type: string, position: 2}
  inkledger proofread:
    takes:
      --book?: string
      --chapter?: string
      --encoding?: string
      --json?: flag
      --lists?: string
      FILE?: {type: string, position: 1, repeats: true}
  inkledger read:
    takes:
      --json?: flag
      --out?: string
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger ready:
    takes:
      --indent?: {type: flag, default: true}
      --json?: flag
      --no-indent?: flag
      --out?: string
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger redo:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger reference add:
    takes:
      --encoding?: string
      --json?: flag
      --name?: string
      --replace?: flag
      BOOK: {type: string, position: 1}
      FILE: {type: string, position: 2}
  inkledger reference delete:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      NAME: {type: string, position: 2}
  inkledger reference list:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger rename:
    takes:
      --alias?: {type: string, repeats: true}
      --json?: flag
      --yes?: flag
      BOOK: {type: string, position: 1}
      NEW: {type: string, position: 3}
      OLD: {type: string, position: 2}
  inkledger repair:
    takes:
      --json?: flag
      --note?: {type: string, repeats: true}
      --yes?: flag
      BOOK: {type: string, position: 1}
  inkledger replace:
    takes:
      --chapters?: string
      --json?: flag
      --match-case?: flag
      --whole-words?: flag
      --yes?: flag
      BOOK: {type: string, position: 1}
      FIND: {type: string, position: 2}
      REPLACEMENT: {type: string, position: 3}
  inkledger restore:
    takes:
      --json?: flag
      BACKUP: {type: string, position: 1}
  inkledger review:
    takes:
      --blocking?: flag
      --decide?: {type: string, enum: [accept, ignore, reject, reopen]}
      --dimension?: {type: string, enum: [memory, continuity, logic, character, foreshadow, pacing, style]}
      --focus?: flag
      --from?: integer
      --json?: flag
      --severity?: {type: string, enum: [high, medium, low]}
      --sort?: {type: string, enum: [weight, chapter, severity], default: weight}
      --source?: {type: string, enum: [rule, inspector, impact, prose]}
      --state?: {type: string, enum: [open, accepted, ignored, rejected], default: open}
      --text?: string
      --to?: integer
      BOOK: {type: string, position: 1}
  inkledger review-focus:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger revise:
    takes:
      --json?: flag
      --length?: integer
      --occurrence?: integer
      --paragraph?: string
      --quote?: string
      --scene?: string
      --tries?: {type: integer, minimum: 1, maximum: 5, default: 1}
      --way?: {type: string, enum: [rewrite, expand, shorten, viewpoint, person, style], default: rewrite}
      --whole?: flag
      --yes?: flag
      BOOK: {type: string, position: 1}
      INSTRUCTION?: {type: string, position: 3}
      N: {type: string, position: 2}
  inkledger sample:
    takes:
      --json?: flag
      --language?: {type: string, enum: [zh, en]}
  inkledger scenes:
    takes:
      --add?: string
      --at?: string
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 2}
  inkledger search:
    takes:
      --before?: string
      --json?: flag
      --limit?: {type: integer, minimum: 1, maximum: 1000, default: 20}
      --offset?: {type: integer, minimum: 0}
      BOOK: {type: string, position: 1}
      QUERY: {type: string, position: 2, repeats: true}
  inkledger serve:
    takes:
      --browser?: {type: flag, default: true}
      --host?: {type: string, default: 127.0.0.1}
      --no-browser?: flag
      --no-worker?: flag
      --port?: {type: integer, minimum: 0, maximum: 65535}
      --public-url?: string
      --worker?: {type: flag, default: true}
  inkledger settings:
    takes:
      --json?: flag
      --reset?: flag
      NAME?: {type: string, position: 1}
      VALUE?: {type: string, position: 2}
  inkledger specialists:
    takes:
      --json?: flag
  inkledger state:
    takes:
      --before?: string
      --json?: flag
      BOOK: {type: string, position: 1}
      NAME?: {type: string, position: 2}
  inkledger stuck:
    takes:
      --chapter?: string
      --json?: flag
      BOOK: {type: string, position: 1}
      QUESTION?: {type: string, position: 2}
  inkledger studio limit:
    takes:
      --json?: flag
      AT_ONCE: {type: integer, position: 2, minimum: 0, maximum: 10000}
      PROVIDER: {type: string, position: 1}
  inkledger studio move:
    takes:
      --json?: flag
      URL?: {type: string, position: 1}
  inkledger studio status:
    takes:
      --json?: flag
  inkledger sync:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      FOLDER?: {type: string, position: 2}
  inkledger tension:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      END: {type: number, position: 5}
      MIDDLE: {type: number, position: 4}
      N: {type: string, position: 2}
      OPENING: {type: number, position: 3}
  inkledger token add:
    takes:
      --all-books?: flag
      --book?: {type: string, repeats: true}
      --json?: flag
      --owner?: flag
      --write?: flag
      NAME: {type: string, position: 1}
  inkledger token list:
    takes:
      --json?: flag
  inkledger token revoke:
    takes:
      --json?: flag
      NAME: {type: string, position: 1}
  inkledger undo:
    takes:
      --change?: string
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger volume add:
    takes:
      --from?: string
      --json?: flag
      --label?: string
      --title?: string
      BOOK: {type: string, position: 1}
  inkledger volume delete:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      VOLUME: {type: string, position: 2}
  inkledger volume list:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
  inkledger volume move:
    takes:
      --before?: string
      --json?: flag
      BOOK: {type: string, position: 1}
      VOLUME: {type: string, position: 2}
  inkledger volume rename:
    takes:
      --json?: flag
      --label?: string
      --title?: string
      BOOK: {type: string, position: 1}
      VOLUME: {type: string, position: 2}
  inkledger volume take:
    takes:
      --json?: flag
      BOOK: {type: string, position: 1}
      N: {type: string, position: 3, repeats: true}
      VOLUME: {type: string, position: 2}
  inkledger word-lists:
    takes:
      --json?: flag
      --remove?: flag
      BOOK: {type: string, position: 1}
      KIND?: {type: string, position: 2, enum: [word, sensitive, catchphrase, name, rule, passage]}
      TEXT?: {type: string, position: 3}
  inkledger worker: {}
  inkledger working-ledger:
    takes:
      --core?: string
      --goal?: string
      --json?: flag
      --leaves?: string
      --next?: string
      --open?: string
      --settle?: string
      --settled-by?: string
      BOOK: {type: string, position: 1}
  inkledger write:
    takes:
      --chapter?: string
      --dry-run?: flag
      --guidance?: string
      --json?: flag
      --length?: {type: integer, minimum: 1, maximum: 100000}
      --mode?: {type: string, enum: [sliced, full, fast], default: sliced}
      --no-wait?: flag
      --wait?: {type: flag, default: true}
      BOOK: {type: string, position: 1}
types: {}
