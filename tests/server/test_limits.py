"""The service under strain: large and slow requests, a full queue, workers that fail, and SIGTERM."""

import json
import os
import select
import signal
import socket
from urllib.parse import urlencode

import pytest

from service import ALL_STAGES, received, serving
from support import TINY_BUNDLE, has_ended, imported_by, udbox, wait_until
from udbox.routing.choice import choose_model
from udbox.util.sizes import MIB

pytestmark = pytest.mark.slow

SECRET = "Xylophonic secrets."


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    flags = ["--jobs", 1, "--queue", 1, "--max-body", "100KiB", "--client-timeout", 2]
    with serving(tmp_path_factory.mktemp("small"), "-m", TINY_BUNDLE, *flags) as server:
        yield server
    assert "Xylophonic" not in server.log.read_text()


def worker_of(server):
    server.ask(SECRET, **ALL_STAGES)
    (worker,) = server.process.children()
    return worker


def until_closed(connection):
    return b"".join(iter(lambda: connection.recv(4096), b""))


def fill_the_queue(server, data=SECRET):
    """With its worker stopped: one request runs, one waits, and one is refused, which is returned first."""
    clients = {client.sock: client for client in (server.begin(data=data, **ALL_STAGES) for _ in range(3))}
    (refused,), _, _ = select.select(list(clients), [], [], 60)
    return received(clients.pop(refused)), list(clients.values())


def test_a_large_body_is_refused_before_it_is_sent(small):
    with small.connect() as connection:
        connection.sendall(b"POST /process HTTP/1.1\r\nHost: a\r\nContent-Length: 102401\r\n\r\n")
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")
    assert small.ask("a" * (102400 - len("data=&input=vertical")), input="vertical")["result"]


def test_a_client_that_sends_it_all_the_same_hears_why(small):
    for body in (b"a" * 8 * MIB, iter([b"a" * 60_000] * 2)):  # the second in chunks
        response = received(small.send("POST", "/process", body, {"Connection": "close"}))
        assert response.status == 413 and "limit of 100 KiB" in response.text


def test_slow_clients_are_dropped_and_hold_up_no_other(small):
    starts = [
        b"",
        b"GET /process?data=Xylophonic",
        b"POST /process HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\n",
    ]
    connections = [small.connect() for _ in starts]
    for connection, start in zip(connections, starts, strict=True):
        connection.sendall(start)
    assert small.result(SECRET, **ALL_STAGES)
    for _ in range(300):  # a trickle buys no time
        if select.select([connections[-1]], [], [], 0.2)[0]:
            break
        connections[-1].sendall(b"a")
    else:
        pytest.fail("the trickle was never stopped")
    assert [each.recv(12) for each in connections] == [b"", b"HTTP/1.1 408", b"HTTP/1.1 408"]


def test_a_client_that_does_not_read_its_answer_is_dropped(small):
    def is_connected():
        return any(each.raddr == connection.getsockname() for each in small.process.net_connections())

    body = b"input=horizontal&data=" + b"a\n" * 50_000
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.connect(("127.0.0.1", small.port))
        connection.sendall(
            b"POST /process HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        assert connection.recv(12) == b"HTTP/1.1 200"
        wait_until(lambda: not is_connected())


def test_a_full_queue_says_to_retry_and_its_clients_may_wait_long(small):
    (worker := worker_of(small)).suspend()
    refused, waiting = fill_the_queue(small, SECRET * 4000)  # more than a pipe holds
    assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
    assert received(small.send("GET", "/models")).status == 200
    with small.connect() as idle:
        assert idle.recv(1) == b""  # so the clients' time limit has passed
    worker.resume()
    assert [received(each).status for each in waiting] == [200, 200]


def test_a_workers_death_fails_only_the_request_that_it_had(small):
    (worker := worker_of(small)).suspend()
    _, waiting = fill_the_queue(small)
    worker.kill()
    answered, failed = sorted(map(received, waiting), key=lambda each: each.status)
    assert (answered.status, failed.status) == (200, 500) and "signal 9" in failed.text
    (idle := worker_of(small)).kill()
    wait_until(lambda: has_ended(idle.pid))
    assert small.ask(SECRET, **ALL_STAGES) == json.loads(answered.text)
    assert small.log.read_text().count("its worker crashed") == 1


def test_no_text_is_logged(small):
    assert (
        received(small.send("GET", "/process?" + urlencode({"data": SECRET, "model": SECRET}))).status == 400
    )
    assert (
        received(small.send("POST", "/", SECRET, {"Content-Type": "multipart/form-data; boundary=b"})).status
        == 400
    )
    with small.connect() as connection:
        connection.sendall(SECRET.encode() + b"\r\n\r\n")
        assert until_closed(connection).startswith(b"HTTP/1.1 400")
    assert all(
        line.startswith("udbox: ") and "Xylo" not in line for line in small.log.read_text().splitlines()
    )


def test_models_leave_to_keep_the_budget_and_a_breach_fails_one_request(tmp_path):
    languages = ["de", "nl", "fr", "pl", "fi", "tr", "es", "it", "sv", "cs"]
    budget = max(max(choose_model(each).bundle.manifest.footprint.values()) for each in languages) + 45 * MIB
    with serving(tmp_path, "--jobs", 1, "--memory", budget, "--max-body", "99MiB") as server:
        first = server.ask("Da.", model="de", **ALL_STAGES)
        (worker,) = server.process.children()
        for language in languages[1:]:
            server.ask("Da.", model=language, **ALL_STAGES)
            read = worker.io_counters().read_chars
        server.ask("Da.", model=languages[-1], **ALL_STAGES)
        assert worker.io_counters().read_chars - read < 10_000  # the latest has stayed
        assert server.ask("Da.", model="de", **ALL_STAGES) == first
        assert worker.io_counters().read_chars - read > 100_000  # the oldest had left
        huge = server.send("POST", "/process?input=vertical", b"data=" + b"a" * 64 * MIB)
        assert "raise the server's --memory" in received(huge).text and has_ended(worker.pid)
        assert server.ask("Da.", model="de", **ALL_STAGES) == first


def test_sigterm_finishes_what_has_begun(tmp_path):
    with serving(tmp_path, "-m", TINY_BUNDLE, "--jobs", 1, "--queue", 1) as server:
        (worker := worker_of(server)).suspend()
        _, waiting = fill_the_queue(server)
        server.process.send_signal(signal.SIGTERM)
        wait_until(lambda: all(each.status != "LISTEN" for each in server.process.net_connections()))
        worker.resume()
        assert [received(each).status for each in waiting] == [200, 200]
        assert server.process.wait(60) == 0 and has_ended(worker.pid)


def test_a_relative_folder_in_the_environment_reaches_the_workers(tmp_path):
    (tmp_path / "here").symlink_to(TINY_BUNDLE)
    with serving(tmp_path, env={**os.environ, "UDBOX_MODELS": "here"}) as server:
        assert server.ask(SECRET, model="here", **ALL_STAGES)["model"] == "here"


def test_what_cannot_be_served_is_refused_at_the_start():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in udbox("serve", "--port", taken.getsockname()[1], status=2).stderr
    assert "did you mean" in udbox("serve", "-m", "germn", status=2).stderr
    assert "udbox download best" in udbox("serve", "--best", status=2).stderr


def test_the_help_loads_no_server():
    assert not imported_by("import udbox.cli.serve") & {"starlette", "uvicorn", "asyncio", "numpy"}
