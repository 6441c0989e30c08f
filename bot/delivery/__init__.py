"""Bring each board, panel and result up to date, within its platform's budget.

In the order in which a change goes through it:

- `delivery` hears of the change, and keeps a `TableMessages` for each active table.
- `plan` says which of its messages need work, for the `recipients`, and how urgently.
- `queues` holds that work by chat, and runs it when the `budget` allows.
- `table_messages` then renders the newest state, and reports back what became of it.
- `message` sends, edits or replaces one message, through the `outbox`, which also takes replies.
"""
