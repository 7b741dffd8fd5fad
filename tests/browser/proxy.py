"""A school's web server, which passes one path on to Tallydeck and has nothing else."""

import socket
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread


class Proxy(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 128

    def __init__(self, root, strips):
        """With `strips`, it takes `root` off each path. Set `behind` to Tallydeck's port."""
        super().__init__(("127.0.0.1", 0), _Relay)
        self.root, self.strips, self.behind, self.strays = root, strips, None, []
        self.url = f"http://127.0.0.1:{self.server_address[1]}{root}"
        Thread(target=self.serve_forever, daemon=True).start()


class _Relay(StreamRequestHandler):
    def handle(self):
        proxy = self.server
        if not (line := self.rfile.readline().decode()):
            return
        method, path, _ = line.split()
        headers = []
        while (header := self.rfile.readline().decode().strip()) != "":
            # One request for each connection, so that every path is seen.
            headers.append(header.replace("keep-alive", "close"))
        if not path.startswith(f"{proxy.root}/"):
            proxy.strays.append(path)
            self.wfile.write(b"HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n")
            return
        path = path.removeprefix(proxy.root) if proxy.strips else path
        with suppress(OSError), socket.create_connection(("127.0.0.1", proxy.behind)) as behind:
            behind.sendall("\r\n".join([f"{method} {path} HTTP/1.1", *headers, "", ""]).encode())
            Thread(target=_pour, args=(self.rfile.read1, behind), daemon=True).start()
            _pour(behind.recv, self.connection)


def _pour(read, target):
    with suppress(OSError, ValueError):
        while content := read(65_536):
            target.sendall(content)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)
