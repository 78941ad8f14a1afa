"""Fetch, compile and run networks."""

import os
import threading
from collections.abc import Callable
from functools import cache
from typing import TypeVar

# OpenVINO, ONNX Runtime and the hub client read these on import, and report usage without them.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["HF_XET_TELEMETRY_ENABLED"] = "0"

Loaded = TypeVar("Loaded")


def once(load: Callable[[], Loaded]) -> Callable[[], Loaded]:
    """Threads that ask at the same time wait for one load. A load that fails is tried again."""
    lock, remembered = threading.Lock(), cache(load)

    def loaded() -> Loaded:
        with lock:
            return remembered()

    return loaded
