"""A real SMTP server on this machine, and what it was given."""

import socket
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class PostOffice:
    def __init__(self):
        self.port, self.mail, self.controller = free_port(), [], None
        self.replies = []
        """Answers to give to the next messages, in place of taking them."""
        self.unknown = set()

    def open(self, **options):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port, server_hostname="test", **options)
        self.controller.start()
        return self

    def close(self):
        if self.controller:
            self.controller.stop()
            self.controller = None

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.replies:
            return self.replies.pop(0)
        self.mail.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    @property
    def recipients(self):
        return sorted(mail["To"] for mail in self.mail)

    @property
    def settings(self):
        server = {"host": "127.0.0.1", "port": self.port, "security": "none"}
        return server | {"sender": "drains@example.org", "site_address": "https://outfall.example.org"}
