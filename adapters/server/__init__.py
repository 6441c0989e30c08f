"""The serving process: its settings, database, log, metrics and failover."""
