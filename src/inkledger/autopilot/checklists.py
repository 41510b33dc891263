"""What must hold before each phase is left."""

from collections.abc import Iterator

from inkledger.autopilot.faults import hard_faults, is_audited
from inkledger.autopilot.interview import LONGEST_SKETCH, unsettled
from inkledger.autopilot.run import Run
from inkledger.autopilot.validation import written
from inkledger.ledger.working import read_beliefs
from inkledger.messages import Message

_Items = Iterator[tuple[Message, bool]]


def checklist(run: Run) -> _Items:
    state = run.state
    match state.phase:
        case "start":
            yield Message("The estimate is accepted", "已确认预估"), "estimate" in state.approved
        case "interview":
            yield Message("Every topic is settled", "各项设想都已敲定"), not unsettled(state)
            yield Message("There is a short sketch", "已有故事草案"), 0 < len(state.sketch) <= LONGEST_SKETCH
            yield Message("The sketch is approved", "草案已获认可"), "sketch" in state.approved
        case "plan":
            yield Message("The bible has a cast", "设定里已有人物"), bool(run.bible.of_kind("character"))
            yield Message("The outline reaches the end", "大纲贯穿始终"), bool(state.stretches and state.chapters)
            yield Message("The working ledger is open", "写作手账已建立"), bool(read_beliefs(run.session, run.book))
            yield Message("The voice is approved", "文风已获认可"), "anchor" in state.approved
        case "write":
            done = len(state.chapters) >= state.granted and not state.batch
            yield Message("Every chapter granted is written", "授权的章节都已写完"), done
        case "validate":
            yield from _sound(run)
        case "polish":
            yield from _sound(run)
            yield Message("The last look is taken", "已通读并复盘"), state.style is not None
            yield Message("The author has signed off", "作者已签收"), "sign_off" in state.approved


def _sound(run: Run) -> _Items:
    headings = [one for one in written(run) if one.status != "published"]
    records = [run.record(one.id) for one in headings]
    yield Message("Every chapter is locked", "各章都已定稿"), all(one.stage == "locked" for one in records)
    recorded = all(one.grade and one.booked for one in records) and all(is_audited(run, one) for one in headings)
    yield Message("Every chapter has its audit and grade", "各章都有审稿和评级记录"), recorded
    clear = not any(hard_faults(run, one.id) for one in headings)
    yield Message("No blocking note or planning mark is left", "没有须先处理的批注和残留的计划标记"), clear
