"""`scenelens serve`."""

import argparse
import os
from pathlib import Path

from scenelens.cli.analyze import SAMPLES
from scenelens.cli.flags import Commands, add_analysis_flags, analyzer_from
from scenelens.core.errors import require_extra
from scenelens.server.settings import Settings

EXTRA_MODULES = ("fastapi", "fastapi_offline", "python_multipart", "uvicorn")


def add_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="run the web app and the HTTP API")
    add = serve.add_argument
    add("--db", type=Path, metavar="FILE", help="browse and search this index")
    add("--port", type=int, default=Settings.port, help="default: %(default)s; 0 is any free one")
    add("--host", default=Settings.host, help="default: %(default)s; others need a token")
    add("--token", help="what callers must send; better set as SCENELENS_TOKEN")
    add(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="another name that the server is reached by; needs a token",
    )
    add(
        "--max-upload",
        type=float,
        default=Settings.max_upload_mb,
        metavar="MB",
        help="default: %(default)s",
    )
    add(
        "--queue",
        type=int,
        default=Settings.queue,
        metavar="N",
        help="photos that it takes on at once; default: %(default)s",
    )
    add_analysis_flags(serve)
    serve.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> bool:
    settings = Settings(
        host=arguments.host,
        port=arguments.port,
        token=arguments.token or os.environ.get("SCENELENS_TOKEN") or None,
        allowed_hosts=tuple(arguments.allow_host),
        max_upload_mb=arguments.max_upload,
        queue=arguments.queue,
    )
    require_extra("serve", "The server", *EXTRA_MODULES)
    from scenelens.collection.search.index import Index
    from scenelens.server.app import listen, serve

    with listen(settings) as listener:
        analyzer = analyzer_from(arguments)
        index = Index(arguments.db, runtime=analyzer.runtime) if arguments.db else None
        # Weights are fetched and compiled now, so that the first caller does not wait for that.
        analyzer.analyze(SAMPLES / "coffee.jpg")
        if index is not None:
            index.search("cup on table")
            index.commonest()
        serve(analyzer, settings, listener, index)
    return True
