import os
import re
import select
import socket
from pathlib import Path
from urllib.parse import urljoin

import pytest

from wordladder import load_words
from wordladder.site.data import Site, data_files
from wordladder.web import listening

COLD = "cold-warm-classic-common-en"


def test_it_listens_on_loopback_and_files_are_cached(server, api):
    assert server.startswith("http://127.0.0.1:")
    first = api.get("static/play/main.js")
    assert first.headers["content-encoding"] == "gzip"
    assert first.headers["cache-control"] == "no-cache"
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


def children_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [int(pid) for listed in lists for pid in listed.read_text().split()]


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux's /proc")
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_workers_end_with_the_server(start, client_of, ending):
    process = start("-m", "wordladder", "serve", "--port", 0)
    client_of(process.url).answer("game", id=COLD, action="/hint")
    (worker,) = children_of(process)
    with open(os.pidfd_open(worker), "rb", buffering=0) as ended:
        getattr(process, ending)()
        assert select.select([ended], [], [], 60)[0] == [ended]


def test_the_data_is_that_of_a_published_site(api):
    made = data_files(Site(load_words(), published=True))
    for path in ("data/words/4.json", "data/meanings/3.json"):
        first = api.get(path)
        assert (first.content, first.headers["content-encoding"]) == (made[path](), "gzip")
        assert api.get(path, headers={"if-none-match": first.headers["etag"]}).status_code == 304
    assert api.get("data/words/99.json").status_code == 404


@pytest.mark.parametrize("path", ["sovle", "play/today", "static/play/none.js"])
def test_a_mistyped_address_gets_a_page_that_leads_home(server, api, path):
    page = api.get(path, headers={"accept": "text/html"})
    assert page.status_code == 404
    assert urljoin(server + path, re.search('<a href="(.*?)"', page.text)[1]) == server
    assert api.get(path).json()["error"] == "not-found"
