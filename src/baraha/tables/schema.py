"""The SQL tables as they are after the last migration."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("code", String(8), nullable=False, unique=True),
    # The rest follows from the log, and is kept here so that it can be found without reading any log.
    Column("entries", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("awaited", Integer, nullable=False),  # a bit for each seat that has a move to make
    Column("summary", Text, nullable=False),
    # When a bot's move or a timer is due, plus the lease of the server that is seeing to it. After that, any may.
    Column("overdue", Double),
    Index(
        "tables_overdue",
        "overdue",
        sqlite_where=text("overdue IS NOT NULL"),
        postgresql_where=text("overdue IS NOT NULL"),
    ),
)

log = Table(
    "log",
    metadata,
    Column("table_id", String(20), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("entry", Text, nullable=False),
    sqlite_with_rowid=False,
)
