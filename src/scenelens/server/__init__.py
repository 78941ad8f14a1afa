"""The local web app and its HTTP interface."""
