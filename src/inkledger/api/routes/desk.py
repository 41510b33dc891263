"""Volumes, scenes, history, replacing, name cards and posting."""

from fastapi import APIRouter

from inkledger.actions import cards, history, posting, replacing, scenes, volumes
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/books/{book}/volumes", volumes.list_volumes)
expose(router, "POST", "/books/{book}/volumes", volumes.add_volume)
expose(router, "PATCH", "/books/{book}/volumes/{volume}", volumes.update_volume)
expose(router, "DELETE", "/books/{book}/volumes/{volume}", volumes.delete_volume)
expose(router, "POST", "/books/{book}/volumes/{volume}/move", volumes.move_volume)
expose(router, "POST", "/books/{book}/volumes/{volume}/chapters", volumes.move_into_volume)
expose(router, "POST", "/books/{book}/chapters/{n}/scenes", scenes.add_scene)
expose(router, "GET", "/books/{book}/changes", history.list_changes)
expose(router, "GET", "/books/{book}/chapters/{n}/history", history.list_history)
expose(router, "GET", "/books/{book}/chapters/{n}/history/{revision}", history.get_version)
expose(router, "POST", "/books/{book}/chapters/{n}/restore", history.restore_version)
expose(router, "GET", "/books/{book}/chapters/{n}/drafts/{draft_id}/manifest", history.get_manifest)
expose(router, "POST", "/books/{book}/replace/preview", replacing.preview_replacement)
expose(router, "POST", "/books/{book}/replace", replacing.replace_text)
expose(router, "GET", "/books/{book}/chapters/{n}/names", cards.list_names)
expose(router, "GET", "/books/{book}/chapters/{n}/card", cards.get_card)
expose(router, "GET", "/books/{book}/chapters/{n}/posting", posting.prepare_posting)
