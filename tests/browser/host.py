"""A plain static host on loopback: a sub-path, no special headers, and a switch for the network."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/some/sub/path/"


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, host):
        super().__init__(request, address, host, directory=host.folder)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        if any(part in self.path for part in self.server.unreachable):
            self.close_connection = True
            return
        self.server.requests.append(self.path)
        super().do_GET()

    def translate_path(self, path):
        inside = path.startswith(PREFIX)
        return super().translate_path("/" + path.removeprefix(PREFIX) if inside else "/outside")

    def send_error(self, code, *details):
        self.server.missing.append(self.path)
        super().send_error(code, *details)

    def log_message(self, *details):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.requests, self.missing = [], []
        # A request whose path holds one of these strings is dropped. "/" cuts the network.
        self.unreachable = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()
