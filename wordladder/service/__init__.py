"""What every front end shares above a round. It knows no Starlette, argparse or Rich."""
