import os
import re
import subprocess
import sys

from tests.support.telnet import Telnet


def gamehall(*arguments, input="", env=None):
    command = [sys.executable, "-m", "gamehall", *map(str, arguments)]
    return subprocess.run(command, input=input, capture_output=True, encoding="utf-8", timeout=120, env=env)


class Server:
    """`gamehall serve` in a process of its own. It takes the same ports again after a restart."""

    def __init__(self, folder, source=None):
        """`source` is the `src` folder of another build to run."""
        self.folder, self.process = folder, None
        self.environment = os.environ | {"PYTHONPATH": str(source)} if source else None
        self.ports = {"web": 0, "telnet": 0, "ssh": 0}

    def start(self, *settings):
        command = [sys.executable, "-m", "gamehall", "serve", "--data", str(self.folder)]
        command += [f"--{front}-port={port}" for front, port in self.ports.items()]
        command += [f"--set={setting}" for setting in ("limits.enabled=false", *settings)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", env=self.environment
        )
        self.printed = ""
        while not self.printed.endswith("Ready.\n"):
            line = self.process.stdout.readline()
            assert line, f"the hall did not start: {self.printed}"
            self.printed += line
        patterns = {"web": r"Web .*:(\d+)", "telnet": r"Telnet .*?(\d+)\n", "ssh": r"-p (\d+)"}
        self.ports = {front: int(re.search(pattern, self.printed)[1]) for front, pattern in patterns.items()}
        self.url = f"http://127.0.0.1:{self.ports['web']}"
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()

    def telnet(self):
        return Telnet(self.ports["telnet"])

    def audit(self):
        done = gamehall("admin", "audit", "--data", self.folder, env=self.environment)
        assert done.returncode == 0, done.stdout + done.stderr
