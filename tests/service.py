"""`udbox serve` as a process on loopback, and a plain client for it."""

import json
import re
import socket
import subprocess
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

import psutil

from support import UDBOX, wait_until

ALL_STAGES = {"tokenizer": "", "tagger": "", "parser": ""}


@dataclass
class Server:
    process: psutil.Popen
    port: int
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def send(self, method, path, body=None, headers=None):
        """Returns the connection, for `received`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, body, headers or {})
        return connection

    def begin(self, **fields):
        return self.send("POST", "/process", urlencode(fields))

    def ask(self, data, status=200, **fields):
        """The JSON of /process, or the message of a refusal."""
        response = received(self.begin(data=data, **fields))
        assert response.status == status, response.text
        return json.loads(response.text) if status == 200 else response.text

    def result(self, data, **fields):
        return self.ask(data, **fields)["result"]

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=120)


def received(connection):
    with closing(connection):
        response = connection.getresponse()
        response.text = response.read().decode()
    return response


@contextmanager
def serving(folder, *arguments, **options):
    with (log := folder / "server.log").open("w") as file:
        command = [*UDBOX, "serve", "--port", "0", *map(str, arguments)]
        process = psutil.Popen(
            command, stdin=subprocess.DEVNULL, stdout=file, stderr=file, cwd=folder, **options
        )
    try:
        wait_until(lambda: "\n" in log.read_text())
        listening = re.match(r"udbox: serving on http://127\.0\.0\.1:(\d+) ", log.read_text())
        assert listening, log.read_text()
        yield Server(process, int(listening[1]), log)
    finally:
        if process.poll() is None:
            process.kill()
        process.wait()
    assert "Traceback" not in log.read_text(), log.read_text()
