"""The logs of score pads."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "pad_log",
        sa.Column("pad_id", sa.String(20), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("edit", sa.String(32), nullable=False),
        sa.Column("change", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
