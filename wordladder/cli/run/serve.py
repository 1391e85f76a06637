"""`serve`: the game, the solver and the worksheets in a browser."""

from types import SimpleNamespace

from wordladder.cli.inputs import words_of
from wordladder.web import create_app
from wordladder.web.listening import HOST, PORT, announcement, listen, serve


def run(options: SimpleNamespace) -> None:
    with listen(options.host or HOST, PORT if options.port is None else options.port) as listener:
        app = create_app(words_of(options))
        print(*announcement(*listener.getsockname()[:2]), "Ctrl-C stops it.", sep="\n", flush=True)
        serve(app, listener, app.state.end_work)
