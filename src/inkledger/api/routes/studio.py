"""Tokens, and the studio's workers and limits."""

from fastapi import APIRouter

from inkledger.actions import access, studio
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/access", access.get_access)
expose(router, "GET", "/tokens", access.list_tokens)
expose(router, "POST", "/tokens", access.add_token)
expose(router, "DELETE", "/tokens/{token}", access.revoke_token)
expose(router, "GET", "/studio", studio.get_studio)
expose(router, "PUT", "/studio/limit", studio.limit_provider)
