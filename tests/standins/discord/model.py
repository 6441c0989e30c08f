"""The things in Discord's world, and the JSON that describes each to a bot."""

from dataclasses import dataclass, field

from tests.standins.world import Chat, Message, User

BOT = User(999, "Chudadi")
APPLICATION_ID = 998

EPHEMERAL = 1 << 6
SILENT = 1 << 12

MANAGE_MESSAGES = 1 << 13
VIEW_AND_SEND = 1 << 10 | 1 << 11 | 1 << 38
ATTACH_FILES = 1 << 15

_SOME_TIME = "2026-01-01T00:00:00+00:00"


@dataclass(eq=False)
class Channel(Chat):
    """Each group is the one channel of a server of its own."""

    guild_id: int | None = None
    may_post: bool = True
    may_attach: bool = True
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    bot_removed: bool = False

    @property
    def group(self):
        return self.parent or self

    @property
    def gone(self):
        return self.deleted or self.group.deleted or self.group.bot_removed

    @property
    def permissions(self):
        """The bot's. A thread has its channel's, less whatever was taken from it alone."""
        post = self.may_post and self.group.may_post
        attach = self.may_attach and self.group.may_attach
        return VIEW_AND_SEND * post | ATTACH_FILES * attach


@dataclass(eq=False)
class Post(Message):
    """A message, with the raw fields behind what a person sees."""

    content: str = ""
    components: list = field(default_factory=list)
    flags: int = 0
    uploads: int = 0
    """How many times a picture was uploaded to it."""


def user_json(user):
    return {
        "id": str(user.id),
        "username": user.name if user is BOT else f"user{user.id}",
        "global_name": None if user is BOT else user.name or None,
        "discriminator": "0",
        "avatar": None,
        "bot": user is BOT,
    }


def member_json(user, channel):
    admin = user in channel.group.admins
    return {
        "user": user_json(user),
        "nick": "A nickname",
        "roles": [],
        "flags": 0,
        "joined_at": _SOME_TIME,
        "permissions": str(VIEW_AND_SEND | MANAGE_MESSAGES * admin),
    }


def application_json():
    return {
        "id": str(APPLICATION_ID),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user_json(BOT),
        "verify_key": "",
        "flags": 0,
    }


def channel_json(channel):
    if channel.owner:
        return {"id": str(channel.id), "type": 1, "recipients": [user_json(channel.owner)]}
    common = {"id": str(channel.id), "guild_id": str(channel.guild_id), "name": channel.title}
    if not channel.parent:
        return common | {"type": 0, "position": 0, "permission_overwrites": []}
    return common | {
        "type": 11,
        "parent_id": str(channel.parent.id),
        "owner_id": str(BOT.id),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": channel.archived,
            "locked": channel.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _SOME_TIME,
        },
    }


def guild_json(group, threads):
    return {
        "id": str(group.guild_id),
        "name": f"The server of {group.title}",
        "member_count": 1,
        "channels": [] if group.deleted else [channel_json(group)],
        "threads": [channel_json(thread) for thread in threads],
    }


def message_json(post, author=BOT):
    picture = {"id": str(post.id), "filename": "picture.png", "url": "", "proxy_url": ""}
    return {
        "id": str(post.id),
        "channel_id": str(post.chat.id),
        "type": 0,
        "author": user_json(author),
        "content": post.content,
        "components": post.components,
        "attachments": [picture | {"size": len(post.picture)}] if post.picture else [],
        "embeds": [],
        "flags": post.flags,
        "timestamp": _SOME_TIME,
        "edited_timestamp": None,
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction_json(interaction, data):
    user, channel = interaction.user, interaction.channel
    payload = {
        "id": str(interaction.id),
        "application_id": str(APPLICATION_ID),
        "type": interaction.kind,
        "token": interaction.token,
        "version": 1,
        "data": data,
        "channel_id": str(channel.id),
        "channel": channel_json(channel),
        "locale": "en-US" if user.locale == "en" else user.locale,
        "app_permissions": str(channel.permissions),
        "attachment_size_limit": 10 * 2**20,
    }
    if interaction.pressed:
        payload["message"] = message_json(interaction.pressed)
    if channel.owner:
        return payload | {"context": 1, "user": user_json(user)}
    return payload | {
        "context": 0,
        "guild_id": str(channel.guild_id),
        "guild_locale": "en-US",
        "member": member_json(user, channel),
    }
