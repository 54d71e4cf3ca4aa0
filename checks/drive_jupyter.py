"""Runs notebooks in a Jupyter server as a browser would. Arguments: its address with the token, and their folder."""

import json
import sys
import time
import urllib.parse
import urllib.request
import uuid
from dataclasses import dataclass
from pathlib import Path

import websocket

PAIRS = 3
PATIENCE_SECONDS = 120
ADDRESS = urllib.parse.urlparse(sys.argv[1])


def call(method: str, path: str, body: bytes | None = None) -> str:
    request = urllib.request.Request(f"http://{ADDRESS.netloc}/api/kernels{path}?{ADDRESS.query}", body, method=method)
    with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as response:
        return response.read().decode()


@dataclass
class Answer:
    status: str = ""
    output: str = ""


class Kernel:
    def __init__(self, name: str) -> None:
        self.name = name
        self.socket = websocket.create_connection(
            f"ws://{ADDRESS.netloc}/api/kernels/{name}/channels?{ADDRESS.query}&session_id={uuid.uuid4().hex}", PATIENCE_SECONDS
        )
        self.answers(self.send("kernel_info_request"))

    def send(self, kind: str, code: str = "") -> str:
        own = uuid.uuid4().hex
        header = {"msg_id": own, "msg_type": kind, "session": "check", "username": "check", "version": "5.3"}
        content = {"code": code, "cursor_pos": len(code), "silent": False, "allow_stdin": False, "stop_on_error": True}
        self.socket.send(json.dumps({"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": "shell"}))
        return own

    def answers(self, *requests: str, interrupt_at: str = "") -> list[Answer]:
        """Waits for each request's reply, and for the kernel to be idle after it."""
        answers = {request: Answer() for request in requests}
        awaited = {(request, sign) for request in requests for sign in ["reply", "idle"]}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while awaited:
            # The server's pings would keep a plain recv() waiting for ever.
            opcode, data = self.socket.recv_data(control_frame=True)
            if time.monotonic() > deadline:
                sys.exit(f"stalled: {awaited}")
            message = json.loads(data) if opcode == websocket.ABNF.OPCODE_TEXT else {"parent_header": {}}
            request = (message["parent_header"] or {}).get("msg_id")
            if request not in answers:
                continue
            content = message["content"]
            awaited.discard((request, "reply" if message["channel"] == "shell" else content.get("execution_state")))
            answers[request].status = content.get("status", answers[request].status)
            if message["msg_type"] != "execute_input":
                answers[request].output += json.dumps(content, ensure_ascii=False)
            if interrupt_at and interrupt_at in answers[request].output:
                call("POST", f"/{self.name}/interrupt", b"")
                interrupt_at = ""
        return list(answers.values())

    def expect(self, code: str, status: str = "ok", output: str = "", kind: str = "execute_request") -> None:
        check(self.answers(self.send(kind, code))[0], code, status, output)


def check(answer: Answer, code: str, status: str, output: str) -> None:
    if answer.status != status or output not in answer.output:
        sys.exit(f"{code}\nshould end {status} with {output!r}, but ended {answer.status}: {answer.output[-2000:]}")


def interrupt(kernel: Kernel) -> None:
    """As after Run All and Stop: the cell ends, the next says that it did not run, and later ones do run."""
    kernel.expect("int kept = 41;")
    for endless in [
        "Thread.sleep(600_000);",
        "for (long turn = 0; ; turn++) {}",
        "while (true) System.out.println(kept);",
        'triptych("itemcf", "evaluate", "--ratings", bundled("ml-small-2016/ratings.csv.xz"), "--repeats", 100);',
    ]:
        code = '{ System.out.println("under way"); ' + endless + " }"
        requests = [kernel.send("execute_request", cell) for cell in [code, "kept = 0;"]]
        stopped, skipped = kernel.answers(*requests, interrupt_at="under way")
        check(stopped, code, "error", "the cell was stopped")
        check(skipped, "the cell after " + code, "error", "Not run")
        kernel.expect("kept + 1", output='"42"')


def use(kernel: Kernel) -> None:
    kernel.expect("run().cla", output="claims(", kind="complete_request")
    kernel.expect('run().claims().where("verdit", 1)', "error", "verdict")
    kernel.expect("int wrong = true;", "error", "incompatible types")
    kernel.expect('triptych("runs", "diff", "reference", bundled("../results/bundled")).where("drift", "yes").first(1)', output="<table")


def main() -> None:
    notebooks = sorted(Path(sys.argv[2]).glob("*.ipynb"))
    for pair in range(PAIRS):
        name = json.loads(call("POST", "", b'{"name": "triptych"}'))["id"]
        for turn, kind in enumerate(["start", "restart"]):
            began = time.monotonic()
            if turn:
                call("POST", f"/{name}/restart", b"")
            kernel = Kernel(name)
            interrupt(kernel)
            use(kernel)
            notebook = notebooks[(2 * pair + turn) % len(notebooks)]
            for cell in json.loads(notebook.read_bytes())["cells"]:
                if cell["cell_type"] == "code":
                    kernel.expect("".join(cell["source"]))
            kernel.socket.close()
            print(kind, notebook.name, f"{time.monotonic() - began:.0f} s", flush=True)
        call("DELETE", f"/{name}")


main()
