"""Names for the array types that signatures use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.floating[Any]]
IntArray = NDArray[np.integer[Any]]
BoolArray = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
"""(H, W, 3) sRGB."""
Boxes = FloatArray
"""(N, 4) corners x0, y0, x1, y1."""
