import pickle
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from wordladder.web import listening
from wordladder.web.limits import Busy, Failed, TooHard
from wordladder.web.pool import Pool

COLD = "cold-warm-classic-common-en"
HEAVY = {"id": "cat-information-o1t2r1a3-accepted-en"}


def test_it_listens_on_loopback_and_files_are_cached(server, api):
    assert server.startswith("http://127.0.0.1:")
    first = api.get("static/play/main.js")
    assert first.headers["content-encoding"] == "gzip"
    again = api.get("static/play/main.js", headers={"if-none-match": first.headers["etag"]})
    assert again.status_code == 304


def test_a_busy_port_gets_a_sentence(wordladder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = wordladder("serve", "--port", port)
    assert done.returncode == 2
    assert done.stderr.startswith(f"Port {port} is in use")


def test_a_port_out_of_range_gets_a_sentence(wordladder):
    assert wordladder("serve", "--port", 70_000).stderr.startswith("There is no port 70000")


def test_pupils_are_told_an_address_that_they_can_reach(monkeypatch):
    monkeypatch.setattr(listening, "network_addresses", lambda: ["192.168.1.20"])
    assert listening.announcement("0.0.0.0", 8765) == [
        "Open http://127.0.0.1:8765/",
        "Pupils on this network type http://192.168.1.20:8765/",
    ]
    assert listening.announcement("::1", 80)[0] == "Open http://[::1]:80/"


def test_the_application_for_deployers_takes_its_list_from_the_environment(python, own_list):
    script = "from wordladder.web import app; print(type(app).__name__)"
    assert python("-c", script, WORDLADDER_WORDS=str(own_list)).stdout == "Starlette\n"
    assert "no such file" in python("-c", script, WORDLADDER_WORDS="missing.txt").stderr


def test_the_help_pages_are_not_stale(python):
    done = python("-m", "tools.build_help", "--check")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_pool_refuses_a_long_queue_and_ends_a_long_job():
    pool = Pool(pickle.dumps(600), size=1, waiting=0, seconds=0.5)
    sleeping = pool.submit(time.sleep)
    with pytest.raises(Busy):
        pool.submit(abs)
    assert isinstance(sleeping.exception(), TooHard)


def test_a_pool_replaces_a_worker_that_dies():
    pool = Pool(pickle.dumps(-3), size=1, waiting=1, seconds=60)
    assert isinstance(pool.submit(sys.exit).exception(), Failed)
    assert pool.submit(abs).result() == 3
    pool.close()


def children_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [pid for listed in lists for pid in listed.read_text().split()]


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux's /proc")
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_heavy_work_stalls_no_game_and_ends_with_the_server(start, client_of, ending):
    process = start("-m", "wordladder", "serve", "--port", 0)
    with ThreadPoolExecutor() as background:
        heavy = background.submit(client_of(process.url).post, "api/game", json=HEAVY)
        api = client_of(process.url)
        view = api.answer("game", id=COLD)
        for line in ("/hint", "cord", "card ward warm"):
            view = api.answer("game", id=COLD, actions=view["actions"], action=line)
        assert view["score"] == 90
        assert not heavy.done()
        workers = children_of(process)
        assert len(workers) == 2
        getattr(process, ending)()
        wait_until(lambda: not any(map(is_running, workers)))
        if ending == "terminate":
            assert heavy.result().json()["error"] == "busy"
