"""`serve`: the game, the solver and the worksheets in a browser."""

from argparse import Namespace

from wordladder.cli import output
from wordladder.cli.flags import WORD_LIST, Command, Flag
from wordladder.cli.inputs import words_of
from wordladder.web import create_app


def run(args: Namespace) -> None:
    from wordladder.web.listening import HOST, PORT, announcement, listen, serve

    with listen(args.host or HOST, PORT if args.port is None else args.port) as listener:
        app = create_app(words_of(args))
        host, port = listener.getsockname()[:2]
        lines = map(output.worded, announcement(host, port))
        print(*lines, "Ctrl-C stops it.", sep="\n", flush=True)
        serve(app, listener, app.state.end_work)


COMMAND = Command(
    run=run,
    summary="Play, solve and print worksheets in a browser",
    flags=(
        Flag("--host", "HOST", "the address to listen on; 0.0.0.0 lets a class connect"),
        Flag("--port", "N", "the port to listen on (default: 8765)"),
        *WORD_LIST,
    ),
    examples=("serve", "serve --host 0.0.0.0"),
    interactive=True,
)
