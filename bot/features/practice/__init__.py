"""Playing alone against computers, with undo."""
