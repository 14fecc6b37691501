"""`gamehall serve`, and `gamehall` alone."""

from pathlib import Path
from typing import Annotated

import typer

from gamehall.cli.common import ConfigOption, DataOption, Mistake, SetOptions, data_folder, settings_from

USUAL_PORTS = {"web": 8000, "telnet": 4000, "ssh": 2222}

Port = Annotated[str, typer.Option(metavar="PORT|off", help="0 takes any free port.")]


def _port(front: str, given: str) -> int | None:
    if given.lower() == "off":
        return None
    if not (given.isascii() and given.isdigit() and len(given) < 6 and int(given) <= 65535):
        raise Mistake(f'--{front}-port takes a number up to 65535 or "off", not "{given}".')
    return int(given)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    web_port: Port = str(USUAL_PORTS["web"]),
    telnet_port: Port = str(USUAL_PORTS["telnet"]),
    ssh_port: Port = str(USUAL_PORTS["ssh"]),
    lan: Annotated[
        bool, typer.Option("--lan", help="Listen on the home network, and print a QR code for phones.")
    ] = False,
    data: DataOption = None,
    config: ConfigOption = None,
    set: SetOptions = None,
) -> None:
    """Run the hall."""
    from gamehall.fronts.server.serve import run

    given = {"web": web_port, "telnet": telnet_port, "ssh": ssh_port}
    ports = {front: port for front, typed in given.items() if (port := _port(front, typed)) is not None}
    folder, host = data_folder(data), "0.0.0.0" if lan and host == "127.0.0.1" else host
    run(folder, settings_from(folder, config, set), host, ports, lan=lan)


def serve_at_home(data: Path | None) -> None:
    from gamehall.fronts.server.serve import run

    folder = data_folder(data)
    run(folder, settings_from(folder, None), "127.0.0.1", USUAL_PORTS, casual=True)
