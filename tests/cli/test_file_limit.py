import re
import socket
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tests.support.telnet import Telnet

resource = pytest.importorskip("resource")


def test_out_of_files_the_hall_logs_that_once_and_takes_callers_again_when_it_can(tmp_path):
    command = [sys.executable, "-m", "gamehall", "serve", "--data", tmp_path, "--telnet-port=0"]
    with subprocess.Popen(
        [*command, "--web-port=off", "--ssh-port=off"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40)),
    ) as hall:
        try:
            port = int(re.search(r"(\d+)\n", hall.stdout.readline())[1])
            with ExitStack() as callers:
                for _caller in range(60):
                    callers.enter_context(socket.create_connection(("127.0.0.1", port)))
                first = hall.stderr.readline()
            with closing(Telnet(port)) as late:
                assert "Welcome" in late.do("guest")
        finally:
            hall.terminate()
        log = first + hall.stderr.read()
    assert log.count("Too many open files") == 1 and log.count("\n") < 50
