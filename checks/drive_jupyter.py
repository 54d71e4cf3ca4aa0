"""Runs notebooks in a Jupyter server as a browser would. Arguments: its address with the token, and their folder."""

import json
import sys
import time
import urllib.parse
import urllib.request
import uuid
from pathlib import Path

import websocket

TRIES = 20
PATIENCE_SECONDS = 120
ADDRESS = urllib.parse.urlparse(sys.argv[1])


def call(method: str, path: str, body: bytes | None = None) -> str:
    request = urllib.request.Request(f"http://{ADDRESS.netloc}/api/kernels{path}?{ADDRESS.query}", body, method=method)
    with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as response:
        return response.read().decode()


def ask(socket: websocket.WebSocket, kind: str, code: str = "") -> None:
    """Sends one request, and waits for its reply and for the kernel to be idle again."""
    own = uuid.uuid4().hex
    header = {"msg_id": own, "msg_type": kind, "session": "check", "username": "check", "version": "5.3"}
    content = {"code": code, "silent": False, "allow_stdin": False} if code else {}
    socket.send(json.dumps({"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": "shell"}))
    awaited = {"reply", "idle"}
    deadline = time.monotonic() + PATIENCE_SECONDS
    while awaited:
        # The server's pings would keep a plain recv() waiting for ever.
        opcode, data = socket.recv_data(control_frame=True)
        if time.monotonic() > deadline:
            sys.exit(f"stalled: no {' or '.join(awaited)} for {kind} {code}")
        if opcode != websocket.ABNF.OPCODE_TEXT:
            continue
        message = json.loads(data)
        if (message["parent_header"] or {}).get("msg_id") == own:
            if message["msg_type"] == "error":
                sys.exit(f"{code}\n{message['content']}")
            awaited.discard("reply" if message["channel"] == "shell" else message["content"].get("execution_state"))


def run(kernel: str, notebook: Path) -> None:
    socket = websocket.create_connection(
        f"ws://{ADDRESS.netloc}/api/kernels/{kernel}/channels?{ADDRESS.query}&session_id={uuid.uuid4().hex}", PATIENCE_SECONDS
    )
    ask(socket, "kernel_info_request")
    for cell in json.loads(notebook.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            ask(socket, "execute_request", "".join(cell["source"]))
    socket.close()


def main() -> None:
    notebooks = sorted(Path(sys.argv[2]).glob("*.ipynb"))
    for pair in range(TRIES // 2):
        kernel = json.loads(call("POST", "", b'{"name": "triptych"}'))["id"]
        for turn, kind in enumerate(["start", "restart"]):
            began = time.monotonic()
            if turn:
                call("POST", f"/{kernel}/restart", b"")
            notebook = notebooks[(2 * pair + turn) % len(notebooks)]
            run(kernel, notebook)
            print(kind, notebook.name, f"{time.monotonic() - began:.0f} s", flush=True)
        call("DELETE", f"/{kernel}")


main()
