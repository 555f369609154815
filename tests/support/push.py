"""A stand-in for a browser and its push service, on loopback. It decrypts what it gets."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class PushService(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.statuses = []  # For the next pushes, before the usual 201.
        self.paths, self.messages, self.authorizations = [], [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def subscription(self, **changes):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self.auth}
        spelled = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {
            "endpoint": f"{self.origin}/browser",
            "expirationTime": None,
            "keys": spelled,
        } | changes


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, sealed = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        service.paths.append(self.path)
        status = service.statuses.pop(0) if service.statuses else 201
        if status == 201:
            opened = http_ece.decrypt(sealed, private_key=service.key, auth_secret=service.auth)
            service.authorizations.append(self.headers["Authorization"])
            service.messages.append(json.loads(opened))
        self.send_response(status)
        self.send_header("Location", f"{service.origin}/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass
