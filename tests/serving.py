"""The real server on a free loopback port, with an analyzer that answers at once."""

import io
import threading
from contextlib import contextmanager

import httpx2
from PIL import Image
from showcase import room_scene

from scenelens import Options, Scene, read_photo
from scenelens.server.app import listen, server_of
from scenelens.server.settings import Settings

SCENE, PIXELS = room_scene()
_file = io.BytesIO()
Image.fromarray(PIXELS).save(_file, "PNG")
PHOTO = _file.getvalue()


class FixedAnalyzer:
    """Finds SCENE in any photo that can be read, once `gate` is open."""

    def __init__(self):
        self.options = Options(max_relations=7)
        self.calls, self.photos = [], 0
        self.gate = threading.Event()
        self.gate.set()

    def analyze(self, photo, options=None):
        return self.select(self.predict(photo), options or self.options)

    def predict(self, photo):
        self.photos += 1
        assert self.gate.wait(60)
        return read_photo(photo)

    def select(self, prediction, options):
        """Above the riding's score, only the first person is left."""
        self.calls.append(options)
        if (options.min_score or 0) <= SCENE.relations[0].score:
            return SCENE
        return Scene(width=400, height=300, objects=SCENE.objects[:1], description="A person.")


@contextmanager
def serving(analyzer, index=None, **settings):
    """Yields a client of the server."""
    settings = Settings(port=0, **settings)
    with listen(settings) as listener:
        server = server_of(analyzer, settings, index)
        thread = threading.Thread(target=server.run, args=([listener],))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            with httpx2.Client(base_url=url, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()
