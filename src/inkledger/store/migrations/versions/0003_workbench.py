"""Plans, reports, the agenda, the conversation, autopilot and teams."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "agenda_items",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_agenda_items")),
    )
    op.create_table(
        "agenda_revisions",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("change_id", sa.Text(), nullable=False),
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("before", sa.JSON(), nullable=False),
        sa.Column("after", sa.JSON(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("trace_id", sa.Text(), nullable=True),
        sa.Column("undoes", sa.Text(), nullable=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_agenda_revisions")),
    )
    with op.batch_alter_table("agenda_revisions", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_agenda_revisions_change_id"), ["change_id"], unique=False)

    op.create_table(
        "provider_places",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("provider", sa.Text(), nullable=False),
        sa.Column("background", sa.Boolean(), nullable=False),
        sa.Column("taken", sa.Boolean(), nullable=False),
        sa.Column("asked_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_provider_places")),
    )
    with op.batch_alter_table("provider_places", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_provider_places_provider"), ["provider"], unique=False)

    op.create_table(
        "tokens",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("book_ids", sa.JSON(), nullable=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=True),
        sa.Column("revoked_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tokens")),
        sa.UniqueConstraint("digest", name=op.f("uq_tokens_digest")),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("shares", sa.Boolean(), nullable=False),
        sa.Column("setup", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workers")),
    )
    op.create_table(
        "autopilot_runs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_autopilot_runs_book_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_autopilot_runs")),
    )
    with op.batch_alter_table("autopilot_runs", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_autopilot_runs_book_id_created_at"), ["book_id", "created_at"], unique=False
        )

    op.create_table(
        "branches",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("chapter_id", sa.Text(), nullable=True),
        sa.Column("follows_id", sa.Text(), nullable=True),
        sa.Column("way", sa.JSON(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_branches_book_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_branches")),
    )
    with op.batch_alter_table("branches", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_branches_book_id"), ["book_id"], unique=False)

    op.create_table(
        "chapter_judgements",
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("story_hash", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["book_id"], ["books.id"], name=op.f("fk_chapter_judgements_book_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("book_id", "kind", "story_hash", name=op.f("pk_chapter_judgements")),
    )
    op.create_table(
        "chat_turns",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("trace_id", sa.Text(), nullable=False),
        sa.Column("book_id", sa.Text(), nullable=True),
        sa.Column("message", sa.JSON(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Column("answered", sa.Boolean(), nullable=False),
        sa.Column("reply", sa.JSON(), nullable=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_chat_turns_book_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chat_turns")),
        sa.UniqueConstraint("trace_id", name=op.f("uq_chat_turns_trace_id")),
    )
    with op.batch_alter_table("chat_turns", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_chat_turns_answered"), ["answered"], unique=False)

    op.create_table(
        "feishu_links",
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("answers", sa.JSON(), nullable=False),
        sa.Column("layout", sa.JSON(), nullable=False),
        sa.Column("outcome", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_feishu_links_book_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("book_id", name=op.f("pk_feishu_links")),
    )
    op.create_table(
        "feishu_twins",
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("sheet", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("remote_id", sa.Text(), nullable=False),
        sa.Column("marks", sa.JSON(), nullable=False),
        sa.Column("sent", sa.JSON(), nullable=True),
        sa.Column("text", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_feishu_twins_book_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("book_id", "sheet", "key", name=op.f("pk_feishu_twins")),
    )
    op.create_table(
        "insight_reports",
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Text(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("followed", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_insight_reports_book_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("book_id", name=op.f("pk_insight_reports")),
    )
    op.create_table(
        "working_ledgers",
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("beliefs", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_working_ledgers_book_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("book_id", name=op.f("pk_working_ledgers")),
    )
    op.create_table(
        "working_verified",
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("chapter_id", sa.Text(), nullable=True),
        sa.Column("quote", sa.Text(), nullable=False),
        sa.Column("withdraws", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["book_id"], ["books.id"], name=op.f("fk_working_verified_book_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("book_id", "number", name=op.f("pk_working_verified")),
    )
    op.create_table(
        "autopilot_replies",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("step", sa.Text(), nullable=False),
        sa.Column("reply", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["run_id"], ["autopilot_runs.id"], name=op.f("fk_autopilot_replies_run_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", "step", name=op.f("pk_autopilot_replies")),
    )
    op.create_table(
        "chat_cards",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("trace_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("write", sa.JSON(), nullable=False),
        sa.Column("stamps", sa.JSON(), nullable=False),
        sa.Column("changes", sa.JSON(), nullable=False),
        sa.Column("change_id", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["trace_id"], ["chat_turns.trace_id"], name=op.f("fk_chat_cards_trace_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chat_cards")),
    )
    with op.batch_alter_table("chat_cards", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_chat_cards_trace_id"), ["trace_id"], unique=False)

    op.create_table(
        "chat_steps",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("trace_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["trace_id"], ["chat_turns.trace_id"], name=op.f("fk_chat_steps_trace_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chat_steps")),
    )
    with op.batch_alter_table("chat_steps", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_chat_steps_trace_id"), ["trace_id"], unique=False)

    op.create_table(
        "autopilot_chapters",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("chapter_id", sa.Text(), nullable=False),
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["book_id"], ["books.id"], name=op.f("fk_autopilot_chapters_book_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["chapter_id"], ["chapters.id"], name=op.f("fk_autopilot_chapters_chapter_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["run_id"], ["autopilot_runs.id"], name=op.f("fk_autopilot_chapters_run_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", "chapter_id", name=op.f("pk_autopilot_chapters")),
    )
    op.create_table(
        "chapter_signs",
        sa.Column("chapter_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Text(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_chapter_signs_book_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["chapter_id"], ["chapters.id"], name=op.f("fk_chapter_signs_chapter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("chapter_id", "kind", name=op.f("pk_chapter_signs")),
    )
    with op.batch_alter_table("chapter_signs", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_chapter_signs_book_id_kind"), ["book_id", "kind"], unique=False)

    op.create_table(
        "tallies",
        sa.Column("chapter_id", sa.Text(), nullable=False),
        sa.Column("quarter", sa.Integer(), nullable=False),
        sa.Column("book_id", sa.Text(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["book_id"], ["books.id"], name=op.f("fk_tallies_book_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["chapter_id"], ["chapters.id"], name=op.f("fk_tallies_chapter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("chapter_id", "quarter", name=op.f("pk_tallies")),
    )
    with op.batch_alter_table("tallies", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tallies_book_id_quarter"), ["book_id", "quarter"], unique=False)

    with op.batch_alter_table("books", schema=None) as batch_op:
        batch_op.add_column(sa.Column("archived_at", sa.Double(), nullable=True))

    with op.batch_alter_table("drafts", schema=None) as batch_op:
        batch_op.add_column(sa.Column("length", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("first_word_seconds", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("seconds", sa.Double(), nullable=True))

    with op.batch_alter_table("jobs", schema=None) as batch_op:
        batch_op.add_column(sa.Column("payload", sa.JSON(), nullable=True))
        batch_op.add_column(sa.Column("requested_by", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("ticket", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("queue", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("handed_at", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("worker", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("losses", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("started_at", sa.Double(), nullable=True))
        batch_op.alter_column("chapter_id", existing_type=sa.TEXT(), nullable=True)
        batch_op.create_index(
            batch_op.f("ix_jobs_book_id_queue_handed_at"), ["book_id", "queue", "handed_at"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_jobs_ticket"), ["ticket"], unique=False)

    with op.batch_alter_table("paste_requests", schema=None) as batch_op:
        batch_op.add_column(sa.Column("trace_id", sa.Text(), nullable=True))

    with op.batch_alter_table("revisions", schema=None) as batch_op:
        batch_op.add_column(sa.Column("asked_by", sa.Text(), nullable=True))

    with op.batch_alter_table("volumes", schema=None) as batch_op:
        batch_op.add_column(sa.Column("plan", sa.JSON(), server_default="{}", nullable=False))
