"""What each command and button does, by subject. A handler takes one `Request`."""
