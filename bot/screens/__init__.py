"""A view and a language in, a neutral screen out."""
