"""Hosting platforms that throw the disk away at each deploy, and the volumes that outlast it."""

import os
from pathlib import Path

_IMAGE_VOLUME = "CHUDADI_VOLUME"
"""Set by our Dockerfile, to where a volume belongs."""
_RAILWAY_VOLUME = "RAILWAY_VOLUME_MOUNT_PATH"

PLATFORMS = {
    "Heroku": ("DYNO",),
    "Railway": (
        "RAILWAY_PROJECT_ID",
        "RAILWAY_SERVICE_ID",
        "RAILWAY_ENVIRONMENT",
        "RAILWAY_ENVIRONMENT_ID",
        "RAILWAY_ENVIRONMENT_NAME",
        _RAILWAY_VOLUME,
    ),
    "Render": ("RENDER", "RENDER_SERVICE_ID"),
    "Fly.io": ("FLY_APP_NAME", "FLY_MACHINE_ID"),
    "Cloud Run": ("K_SERVICE", "CLOUD_RUN_JOB", "CLOUD_RUN_WORKER_POOL"),
    "App Engine": ("GAE_SERVICE",),
    "Azure": ("CONTAINER_APP_NAME", "WEBSITE_INSTANCE_ID"),
    "Koyeb": ("KOYEB_APP_NAME", "KOYEB_SERVICE_NAME"),
    "Replit": ("REPLIT_DEPLOYMENT",),
    "Zeabur": ("ZEABUR_SERVICE_ID",),
    "A container": (_IMAGE_VOLUME,),
}
"""Each is known by any of the variables that it sets."""


def platform() -> str | None:
    """The one that this process runs on."""
    return next((name for name, marks in PLATFORMS.items() if any(map(os.getenv, marks))), None)


def volume() -> Path | None:
    """The folder that outlasts a deploy, where the environment names one."""
    if attached := os.getenv(_RAILWAY_VOLUME):
        return Path(attached).resolve()
    wanted = os.getenv(_IMAGE_VOLUME)
    return Path(wanted).resolve() if wanted and os.path.ismount(wanted) else None


def on_the_volume(file: Path) -> bool:
    folder = volume()
    return folder is not None and Path(os.path.realpath(file)).is_relative_to(folder)


def on_a_mount(file: Path) -> bool:
    """Whether it is on any disk but the system's own, and so may be on a volume."""
    return any(os.path.ismount(folder) for folder in file.parents[:-1])
