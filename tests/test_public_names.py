import subprocess
import sys

import scenelens


def test_every_public_name_can_be_imported():
    assert {"analyze", "Scene", "update_index"} <= set(scenelens.__all__)
    assert all(getattr(scenelens, name) for name in scenelens.__all__)


def test_reading_scenes_loads_no_library_for_photos():
    program = "import sys; from scenelens import Scene; print({'openvino', 'cv2'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
