"""A scene in a notebook: pictures only, which need no script and so show wherever it is read."""

from scenelens.scene import Scene
from scenelens.views.graph_drawing import scene_svg
from scenelens.views.picture import draw
from scenelens.views.preview import jpeg
from scenelens.views.summary import summary
from scenelens.views.templates import rendered

PICTURE_SIDE = 720


def notebook_html(scene: Scene) -> str:
    return rendered(
        "notebook.html",
        description=scene.description,
        picture=scene.preview and jpeg(draw(None, scene, PICTURE_SIDE)),
        graph=scene.objects and scene_svg(scene).encode(),
        lines=summary(scene).splitlines(),
    )
