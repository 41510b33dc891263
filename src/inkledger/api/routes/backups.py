"""Backups, and where the library is kept. Restoring has no route, since the server must be stopped for it."""

from fastapi import APIRouter

from inkledger.actions.backups import check_storage, list_backups, make_backup
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/backups", list_backups)
expose(router, "POST", "/backups", make_backup)
expose(router, "GET", "/storage", check_storage)
