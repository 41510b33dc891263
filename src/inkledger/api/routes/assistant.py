"""The conversation. It spans every book and the agenda, so it is the owner's."""

from fastapi import APIRouter

from inkledger.api.expose import expose
from inkledger.api.hanging_up import while_heard
from inkledger.assistant.cards import cancel_card, confirm_card
from inkledger.assistant.conversation import send_message
from inkledger.assistant.history import get_audit_log, get_chat, list_specialists, withdraw_message

router = APIRouter()

expose(router, "GET", "/chat", get_chat)
expose(router, "POST", "/chat", while_heard(send_message))
expose(router, "DELETE", "/chat/messages/{trace_id}", withdraw_message)
expose(router, "POST", "/chat/proposals/{card_id}/confirm", confirm_card)
expose(router, "POST", "/chat/proposals/{card_id}/cancel", cancel_card)
expose(router, "GET", "/chat/log", get_audit_log)
expose(router, "GET", "/specialists", list_specialists)
