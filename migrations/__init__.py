"""Alembic's scripts. They ship in the wheel and run at start-up."""
