import json
import queue
import socket
import tempfile
import threading
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from generator.cancelling import stop_if_cancelled
from generator.web import server as web_server
from generator.web.messages import MESSAGE_BYTES
from tests.web.conftest import serving

JSON = {"Content-Type": "application/json"}


def call(address, method, path, body=None, headers=None):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request(method, path, body, headers or {})
    response = connection.getresponse()
    return response, response.read()


def message(roster):
    options = {"game": "on-par", "roster": {"name": "list", "text": roster}}
    return json.dumps({"ask": "pdf", "command": "worksheet", "options": options})


def test_the_page_is_served_with_its_policy(server):
    assert server.address.startswith("http://127.0.0.1:")
    response, body = call(server.address, "GET", "/")
    assert b"<title>Dicepress" in body
    assert "default-src 'none'" in response.getheader("Content-Security-Policy")
    assert response.getheader("Cache-Control") == "no-store"


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/server.py", "/pictures/"])
def test_only_the_pages_own_files_are_served(server, path):
    assert call(server.address, "GET", path)[0].status == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (JSON, 200),
        ({**JSON, "Origin": "http://127.0.0.1:{port}"}, 200),
        ({**JSON, "Host": "localhost:{port}", "Origin": "http://localhost:{port}"}, 200),
        ({**JSON, "Host": "school.example:{port}"}, 403),
        ({**JSON, "Host": "127.0.0.1"}, 403),
        ({**JSON, "Origin": "http://school.example"}, 403),
        ({**JSON, "Origin": "http://127.0.0.1:1"}, 403),
        ({**JSON, "Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_only_its_own_page_is_answered(server, headers, status):
    port = urlsplit(server.address).port
    headers = {name: value.format(port=port) for name, value in headers.items()}
    assert call(server.address, "POST", "/engine", message("Ava"), headers)[0].status == status


def test_a_message_over_the_limit_is_refused_before_it_is_read(server):
    headers = {**JSON, "Content-Length": str(MESSAGE_BYTES + 1)}
    assert call(server.address, "POST", "/engine", b"{", headers)[0].status == 413


def test_it_writes_nothing_and_logs_no_name(tmp_path):
    with serving(tmp_path, "--port", "0") as served:
        for body in (message("Zebedee\nরহিম"), message("Zebedee"), '{"ask": "Zebedee"'):
            call(served.address, "POST", "/engine", body, JSON)
        served.process.terminate()
        assert "Zebedee" not in "".join(served.process.communicate())
    assert list(tmp_path.iterdir()) == []


def test_a_large_list_is_never_put_in_a_temporary_file(monkeypatch):
    made, servers, addresses, is_ready = [], [], [], threading.Event()
    create_server = web_server.create_server

    def remember_server(*arguments, **keywords):
        servers.append(create_server(*arguments, **keywords))
        return servers[0]

    def when_ready(address):
        addresses.append(address)
        is_ready.set()

    monkeypatch.setattr(web_server, "create_server", remember_server)
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda *arguments, **keywords: made.append(1))
    threading.Thread(target=web_server.serve, args=(0, when_ready), daemon=True).start()
    assert is_ready.wait(60)
    response, _ = call(addresses[0], "POST", "/engine", message("Ava" + " " * 2_000_000), JSON)
    servers[0].trigger.pull_trigger(servers[0].close)
    assert (response.status, made) == (200, [])


def test_a_port_that_is_taken_gets_a_clear_error(dicepress):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"--port: port {port} is in use" in dicepress.problem(f"serve --port {port}")


def test_a_job_stops_when_the_page_hangs_up(monkeypatch):
    started, stopped, addresses = threading.Event(), threading.Event(), queue.Queue()

    def work_for_ever(_):
        started.set()
        try:
            while not stopped.wait(0.01):
                stop_if_cancelled()
        finally:
            stopped.set()

    monkeypatch.setattr(web_server, "answer", work_for_ever)
    threading.Thread(target=web_server.serve, args=(0, addresses.put), daemon=True).start()
    connection = HTTPConnection(urlsplit(addresses.get(timeout=60)).netloc)
    connection.request("POST", "/engine", "{}", JSON)
    assert started.wait(60)
    assert not stopped.is_set()
    connection.close()
    assert stopped.wait(60)
