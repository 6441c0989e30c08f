"""The page's part of each feature. To remove one, delete its module and its name here."""

from adapters.web.features import club, coach, daily, friends, learn, practice, tournament

PARTS = (
    practice.Part,
    club.Part,
    coach.Part,
    tournament.Part,
    daily.Part,
    friends.Part,
    learn.Part,
)
