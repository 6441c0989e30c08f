import argparse
import asyncio

from benchmarks.load import scenarios


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("scenario", choices=["capacity", "cpu", "scale"])
    parser.add_argument("--discord", type=int, default=100, help="live tables; 0 leaves it out")
    parser.add_argument("--telegram", type=int, default=50, help="live tables; 0 leaves it out")
    parser.add_argument("--idle", type=int, default=0, help="further open tables, not in play")
    parser.add_argument("--seconds", type=float, default=30, help="of measuring")
    arguments = parser.parse_args()
    tables = {"discord": arguments.discord, "telegram": arguments.telegram}

    if arguments.scenario == "capacity":
        await scenarios.capacity(tables, arguments.seconds, arguments.idle)
    elif arguments.scenario == "scale":
        await scenarios.scale(arguments.idle or 10_000, arguments.seconds)
    else:
        for platform in filter(tables.get, tables):
            for pictures in (False, True):
                await scenarios.cpu(platform, arguments.seconds, pictures=pictures)


asyncio.run(main())
