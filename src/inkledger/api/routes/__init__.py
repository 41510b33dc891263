"""The routes under /api/v1, by topic."""

from inkledger.api.routes import (
    agenda,
    backups,
    books,
    context,
    desk,
    exchange,
    insight,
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
    insight.router,
    exchange.router,
    agenda.router,
    settings.router,
    models.router,
    backups.router,
    jobs.router,
    studio.router,
]
