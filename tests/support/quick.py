"""`pytest --quick`, which keeps `make test` to a few minutes. CI runs everything."""

import zlib
from collections import defaultdict


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out slow tests, and run each test of both platforms on just one of them",
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    left_out = {item for item in items if item.get_closest_marker("slow")}
    twins = defaultdict(list)
    for item in items:
        if platform := getattr(item, "callspec", None) and item.callspec.params.get("platform"):
            name, _, parameters = item.nodeid.partition("[")
            twins[name + parameters.replace(platform, "", 1)].append(item)
    for name, same in twins.items():
        left_out |= set(same) - {same[zlib.crc32(name.encode()) % len(same)]}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]
