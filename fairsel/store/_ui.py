"""MLflow's own UI on a database, with a script that lets the view of a link last."""

import logging
import os
import socket
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fairsel.core import InputError
from fairsel.store._address import shown_address
from fairsel.store._errors import store_errors
from fairsel.store.backends._database import Database
from fairsel.store.backends._opening import DATABASES, check_address, prepare
from fairsel.store.layout._links import HOST, Links, sqlite_address

_SCRIPT = Path(__file__).with_name("_keep_view.js")


def serve_ui(uri: str, port: int | None, announce: Callable[[str], None]) -> None:
    """Serve on loopback until a signal comes. `announce` gets the address of the first page."""
    check_address(uri)
    if not uri.startswith(DATABASES):
        raise InputError(f"{shown_address(uri)} is a server, which has a UI of its own.")
    with store_errors(uri, "open"):
        database = Database(uri)
        prepare(database, create=False)  # left to itself, MLflow would make or migrate the store
    if database.file:
        uri = sqlite_address(database.file)
    links = Links(uri if database.file else shown_address(uri))
    port = port or links.port
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(
            f"Cannot use port {port} ({os.strerror(error.errno or 0)}). If fairsel ui already "
            "shows this store, follow the links. Otherwise add port=NUMBER, and put that in them."
        ) from None
    with listener:
        import uvicorn

        with store_errors(uri, "open"):
            config = uvicorn.Config(_app(uri, links), lifespan="off", log_level="warning")
        announce(f"http://{HOST}:{port}/{links.store_id}-all#/experiments")
        uvicorn.Server(config).run([listener])


def _app(uri: str, links: Links) -> Any:
    """What `mlflow ui` serves, and the same first page at the path of each link."""
    os.environ["MLFLOW_SERVER_ENABLE_JOB_EXECUTION"] = "false"
    warnings.filterwarnings("ignore", "starlette")
    # The UI asks for a presigned address before it shows any file, and does without one.
    logging.getLogger("mlflow.server.handlers").addFilter(
        lambda line: "Presigned download is not supported" not in line.getMessage()
    )
    from mlflow.server import app as pages, constants, handlers
    from mlflow.server.fastapi_app import app

    os.environ[constants.BACKEND_STORE_URI_ENV_VAR] = uri
    handlers.initialize_backend_stores(uri, uri, "mlflow-artifacts:/")
    index = Path(pages.static_folder or "", "index.html").read_text(encoding="utf-8")
    index = index.replace("</head>", f"<script>{_SCRIPT.read_text()}</script></head>")

    @pages.get("/<string(length=8):store>-<sweep>")
    def first_page(store: str, sweep: str) -> Any:
        if store == links.store_id:
            return index
        problem = (
            f"This link is for another store. This UI shows {links.address}\n"
            "Stop it, and run the command that was printed with the link."
        )
        return problem, 404, {"Content-Type": "text/plain; charset=utf-8"}

    return app
