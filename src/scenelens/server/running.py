"""Listening on a socket, and serving the app on it."""

import logging
import socket

import uvicorn

from scenelens.collection.search.index import Index
from scenelens.core.errors import InputError
from scenelens.pipeline.analyzer import Analyzer
from scenelens.server.app import create_app
from scenelens.server.settings import Settings

logger = logging.getLogger(__name__)


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise InputError(
            f"Cannot listen: {error.strerror}. Give another --port or --host."
        ) from None
    # Or the body of each answer waits until its headers are acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_of(analyzer: Analyzer, settings: Settings, index: Index | None = None) -> uvicorn.Server:
    app = create_app(analyzer, settings, index)
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none"))


def serve(
    analyzer: Analyzer, settings: Settings, listener: socket.socket, index: Index | None = None
) -> None:
    """Until the process is interrupted."""
    server = server_of(analyzer, settings, index)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"http://{host}:{listener.getsockname()[1]}/"
    if index is not None:
        address += "search" if settings.token else f"search#token={settings.search_token}"
    logger.info("Serving on %s until Ctrl+C.", address)
    server.run([listener])
