"""A real model server. Its 135M-parameter model speaks the protocol perfectly and writes nonsense."""

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from scripts.bootstrap.tools import LLAMA_SERVER, SMALL_MODEL
from tests.support.tools import free_port, require

_START_SECONDS = 120


@dataclass(frozen=True)
class LlamaFiles:
    program: Path
    model: Path


@dataclass(frozen=True)
class LlamaServer:
    port: int
    model: str = "smollm2"
    context_window: int = 8192

    @property
    def base_url(self):
        return f"http://127.0.0.1:{self.port}/v1"

    @property
    def environment(self):
        """The variables that make this server the model for every chat role."""
        return {
            "INKLEDGER_BASE_URL": self.base_url,
            "INKLEDGER_MODEL": self.model,
            "INKLEDGER_CONTEXT_WINDOW": str(self.context_window),
        }


@pytest.fixture(scope="session")
def llama_files():
    return LlamaFiles(require(LLAMA_SERVER), require(SMALL_MODEL))


@pytest.fixture(scope="session")
def llama_server(llama_files, tmp_path_factory):
    server = LlamaServer(free_port())
    command = [llama_files.program, "--model", llama_files.model, "--alias", server.model]
    command += ["--host", "127.0.0.1", "--port", str(server.port), "--ctx-size", str(server.context_window)]
    command += ["--threads", "1"]  # its threads spin while they wait, which starves tests that run beside it
    command += ["--parallel", "1", "--seed", "1"]  # the same requests then get the same replies
    command += ["--cache-type-k", "q8_0", "--cache-type-v", "q8_0"]  # a portable build is slow at 16-bit floats
    log = tmp_path_factory.mktemp("llama") / "server.log"
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT) as process:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _is_ready(server):
                if process.poll() is not None or time.monotonic() > deadline:
                    pytest.fail(f"llama-server did not start:\n{log.read_text('utf-8', 'replace')}")
                time.sleep(0.1)
            yield server
        finally:
            process.kill()


def _is_ready(server):
    try:
        return httpx.get(f"{server.base_url}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False
