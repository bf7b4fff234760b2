"""The page's server, for this computer alone. It writes no file and keeps no log."""

import logging
import socket
from collections.abc import Callable

import flask
from waitress.server import create_server

from ..cancelling import Cancelled, cancelled_when
from ..problems import InputError, Place
from . import assets
from .calls import answer
from .messages import MESSAGE_BYTES, MessageError

ADDRESS = "127.0.0.1"
# A browser keeps settings for each port, so the same one is used whenever it is free.
USUAL_PORT = 8626
_THREADS = 16  # so that slow jobs in other tabs leave some for the page's own files

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self'; img-src 'self' blob:; style-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def make_app(port: int) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MESSAGE_BYTES
    ending = "" if port == 80 else f":{port}"
    hosts = (f"{ADDRESS}{ending}", f"localhost{ending}")

    @app.before_request
    def refuse_other_sites() -> None:
        """Another site can make a browser call this address, or point a name of its own at it."""
        host, origin = flask.request.headers.get("Host"), flask.request.headers.get("Origin")
        if host not in hosts or origin not in (None, f"http://{host}"):
            flask.abort(403, "This server only answers its own page.")

    @app.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    @app.get("/", defaults={"name": "index.html"})
    @app.get("/<path:name>")
    def asset(name: str) -> flask.Response:
        if name not in assets.names():
            flask.abort(404)
        return flask.Response(assets.content(name), content_type=assets.content_type(name))

    @app.post("/engine")
    def engine() -> flask.Response:
        if not flask.request.is_json:  # which a form on another site cannot send
            flask.abort(415)
        # The page hangs up on a preview as soon as it wants another, and so does a reload.
        has_hung_up = flask.request.environ.get("waitress.client_disconnected", bool)
        try:
            with cancelled_when(has_hung_up):
                return flask.Response(answer(flask.request.get_data()), mimetype="application/json")
        except Cancelled:
            return flask.Response(status=204)
        except MessageError as error:
            return flask.Response(f"This is refused: {error}.", 400, mimetype="text/plain")

    return app


def serve(port: int | None, when_ready: Callable[[str], None]) -> None:
    """Run until interrupted. `when_ready` is given the page's address. Port 0 is any free one."""
    listener = _listen(port)
    port = listener.getsockname()[1]
    logging.getLogger("waitress").setLevel(logging.CRITICAL)
    logging.getLogger("waitress.queue").setLevel(logging.CRITICAL)
    server = create_server(
        make_app(port),
        sockets=[listener],
        threads=_THREADS,
        channel_request_lookahead=1,  # without which it cannot tell that a browser has hung up
        max_request_body_size=MESSAGE_BYTES,
        # Past these sizes waitress would put a class list, or its pages, in a temporary file.
        inbuf_overflow=2 * MESSAGE_BYTES,
        outbuf_overflow=2**31 - 1,
    )
    when_ready(f"http://{ADDRESS}:{port}/")
    server.run()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((ADDRESS, USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return _listen(0)
        message = f"port {port} is in use, or not allowed. Choose another, or 0 for any free one."
        raise InputError(message, Place.of_option("port")) from None
