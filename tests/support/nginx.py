"""A real nginx on loopback, in a folder of its own."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.programs import PATIENCE

DOCS = Path(__file__).parents[2] / "docs"
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{ worker_connections 4096; }}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    {http}
    server {{
        listen 127.0.0.1:{port}{tls};
        {server}
    }}
}}
"""


def snippets(page):
    """The nginx blocks of a page of the manual."""
    return re.findall(r"```nginx\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def nginx(folder, server, http="", certificate=None, port=None):
    """Yields the port. `server` goes inside the server block, and `http` before it.

    With `certificate`, a PEM file that holds the key too, it speaks TLS.
    """
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if program is None:
        if os.environ.get("CI"):
            pytest.fail("CI must install nginx.")
        pytest.skip("It needs nginx.")
    port = port or free_port()
    tls = ""
    if certificate:
        tls = f" ssl; ssl_certificate {certificate}; ssl_certificate_key {certificate}"
    folder.mkdir(exist_ok=True)
    text = CONFIGURATION.format(http=http, server=server, port=port, tls=tls)
    (folder / "nginx.conf").write_text(text)
    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
    try:
        deadline = time.monotonic() + PATIENCE
        while not (folder / "nginx.pid").exists():  # It is written once the port is open.
            assert process.poll() is None, (folder / "error.log").read_text()
            assert time.monotonic() < deadline
            time.sleep(0.01)
        yield port
    finally:
        process.kill()
        process.wait()
