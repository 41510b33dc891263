"""The routes under /api/v1, by topic."""

from inkledger.api.routes import (
    backups,
    books,
    context,
    desk,
    exchange,
    jobs,
    ledger,
    live,
    models,
    plans,
    prose,
    revising,
    settings,
    studio,
)

ROUTERS = [
    books.router,
    desk.router,
    live.router,
    ledger.router,
    revising.router,
    plans.router,
    context.router,
    prose.router,
    exchange.router,
    settings.router,
    models.router,
    backups.router,
    jobs.router,
    studio.router,
]
