"""One message of the author's, from its words to the reply."""

import asyncio
from collections.abc import Sequence
from datetime import datetime

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.agenda.clock import local_now
from inkledger.agenda.storage import read_items
from inkledger.assistant import routing, small_talk, turns
from inkledger.assistant.cards import cancel_card
from inkledger.assistant.closing import Ending, close_turn
from inkledger.assistant.errand import Errand, Unclear
from inkledger.assistant.history import with_card_now
from inkledger.assistant.intent import Intent
from inkledger.assistant.lookup import book_in_mind, names_a_character
from inkledger.assistant.replies import LONGEST_MESSAGE, ChatMessage, ChatReply, WriteCard
from inkledger.assistant.roles import find_role
from inkledger.assistant.turns import Turn, TurnState
from inkledger.errors import BadInput, InkledgerError, ServiceFailure
from inkledger.llm.failures import AwaitingPaste, NoModel
from inkledger.messages import interface_language, say, use_language
from inkledger.store.acting import acting
from inkledger.text.length import count_han

_LONGEST_CHAT = 1200
_MOST_STEPS = 4


@action(writes=True)
async def send_message(library: Library, message: ChatMessage) -> ChatReply:
    """Say something to the assistant. A write only ever comes back as a proposal. A failure is kept in the chat."""
    language = interface_language()
    use_language("zh" if count_han(message.text) * 6 > len(message.text) else language)
    try:
        exchange = await asyncio.to_thread(_Exchange, library, message)
        with acting(trace_id=exchange.turn.trace_id):
            return await exchange.finish()
    finally:
        use_language(language)


class _Exchange:
    def __init__(self, library: Library, message: ChatMessage) -> None:
        self.library = library
        self.errand: Errand | None = None
        message = message.model_copy(update={"text": _checked(message.text)})
        self.zone = library.settings.time_zone
        now = local_now(self.zone, message.now)
        with library.database.write() as session:
            self.history: Sequence[Turn] = [with_card_now(session, one) for one in turns.remembered(session)]
            book = book_in_mind(session, message, self.history)
            self.own_prompts = book.settings.prompts if book else {}
            self.turn = turns.begin(session, message, now.isoformat())
        self.state = self.turn.state
        self.last = next((one for one in reversed(self.history) if one.state.intent), None)

    async def finish(self) -> ChatReply:
        try:
            ending = await self._respond()
        except AwaitingPaste:
            raise
        except Unclear as unclear:
            self.state = self.state.model_copy(update={"slot": unclear.slot, "options": list(unclear.options)})
            choices = list(unclear.options.values())
            ending = Ending(ChatReply(kind="choice" if choices else "question", text=unclear.text, choices=choices))
        except InkledgerError as error:
            reply = await self._close(Ending(ChatReply(kind="error", text=str(error))))
            error.fields = reply.model_dump(mode="json")
            raise
        reply = await self._close(ending)
        if reply.kind == "error":
            raise ServiceFailure("specialist_failed", reply.text, reply.text, **reply.model_dump(mode="json"))
        return reply

    async def _respond(self) -> Ending:
        if not self.state.intent:
            if reply := await asyncio.to_thread(self._without_model):
                return Ending(reply)
            if not self.state.intent:
                intent = await routing.route(self.library.gateway, self.turn, self.history, self.own_prompts)
                await asyncio.to_thread(self._understood, self.state.model_copy(update={"intent": intent}), "model")
        assert self.state.intent
        return await self._carry_out(self.state.intent)

    def _without_model(self) -> ChatReply | None:
        """The reply itself; or None, having set the intent if code can tell it."""
        role, text = routing.addressee(self.turn.message.text)
        self.state = self.state.model_copy(update={"addressed": role and role.name})
        if not text or small_talk.asks_for_help(text):
            return small_talk.introduction(role)
        if self.open_card and small_talk.agrees(text):
            return small_talk.how_to_confirm(self.open_card)
        if (self.open_card or (self.last and self.last.state.slot)) and small_talk.withdraws(text):
            self._drop_card()
            self.state = self.state.model_copy(update={"intent": Intent(function="chat")})
            return ChatReply(kind="answer", text=say("Dropped. Nothing was changed.", "好，已取消，未作任何修改。"))
        has_model = self.library.gateway.configured("assistant")
        if not (state := routing.picked(text, self.last)) and not role:
            with self.library.database.read() as session:
                items = read_items(session, self.now.tzinfo)
                is_of_story = has_model and names_a_character(session, text)
            state = None if is_of_story else routing.read_plainly(text, self.now, items, self.last, has_model)
        if state:
            self._understood(state.model_copy(update={"now": self.state.now, "slot": "", "options": []}), "code")
        elif not has_model:
            raise _needs_model()
        return None

    def _understood(self, state: TurnState, by: str) -> None:
        """Stored at once, so that a turn which waits for a pasted reply is not routed again."""
        assert state.intent
        self.state = state
        with self.library.database.write() as session:
            if row := turns.find_turn(session, self.turn.trace_id):
                row.state = state.model_dump(mode="json")
                turns.record(session, row.trace_id, "route", state.intent.model_dump_json(exclude_defaults=True), by)

    async def _carry_out(self, intent: Intent) -> Ending:
        from inkledger.assistant.dispatch import dispatch

        if intent.function == "chat" and intent.reply:
            return Ending(ChatReply(kind="answer", text=intent.reply[:_LONGEST_CHAT]))
        if intent.function in ("chat", "clarify"):
            raise Unclear(intent.reply[:_LONGEST_CHAT] or say("What would you like done?", "你想做什么？"), "function")
        addressed = find_role(self.state.addressed) if self.state.addressed else None
        self.errand = Errand(self.library, intent, self._scene(), self.now, addressed, self.state.picks, self.history)
        envelope, stamps = await dispatch(self.errand)
        if intent.instead and envelope.db_action:
            await asyncio.to_thread(self._drop_card)
        return Ending.of(envelope, stamps)

    def _scene(self) -> ChatMessage:
        """A pick goes on with the words, book and chapter of the message that needed it."""
        if not self.state.picks:
            return self.turn.message
        return next(
            (one.message for one in reversed(self.history) if one.state.intent and not one.state.picks),
            self.turn.message,
        )

    async def _close(self, ending: Ending) -> ChatReply:
        later = self.state.intent.later[:_MOST_STEPS] if self.state.intent else []
        reply = ending.reply.model_copy(update={"next_steps": [*filter(None, later), *ending.reply.next_steps]})
        turn, book = self.turn._replace(state=self.state), self.errand.book if self.errand else None
        return await asyncio.to_thread(close_turn, self.library, turn, ending._replace(reply=reply), book, self.now)

    def _drop_card(self) -> None:
        if self.open_card:
            cancel_card(self.library, self.open_card.id)

    @property
    def open_card(self) -> WriteCard | None:
        card = self.last.reply.proposal if self.last and self.last.reply else None
        return card if card and card.status == "open" else None

    @property
    def now(self) -> datetime:
        return local_now(self.zone, self.state.now)


def _checked(text: str) -> str:
    text = text.replace("\x00", "").encode(errors="ignore").decode().strip()
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise BadInput(
            "bad_message",
            f"Say what you want, in at most {LONGEST_MESSAGE} characters. Select or name a long passage instead.",
            f"请说说你想做什么，不超过 {LONGEST_MESSAGE} 字。要处理大段正文，请选中它或指明位置。",
        )
    return text


def _needs_model() -> BadInput:
    cure = NoModel("assistant").message
    return BadInput(
        "no_model",
        f"Without a model I follow only plain agenda requests, such as “meeting tomorrow at 3pm”. {cure.en}",
        f"没有模型时，我只听得懂简单的日程请求，比如“明天下午三点开项目会”。{cure.zh}",
    )
