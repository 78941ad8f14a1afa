"""The web app and the HTTP API. They need the `serve` extra."""
