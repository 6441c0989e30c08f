"""SQLAlchemy tables and queries. Each query is a plain function of a connection."""
