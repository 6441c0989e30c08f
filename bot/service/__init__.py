"""Tables in the database: the gate that every change passes, and the scheduler that runs timers."""
