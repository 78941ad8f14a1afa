"""Export the backbones' graphs into the package, and calibrate their int8 forms."""

from graph_data import read
from recipe import Recipe

from scenelens.media import read_photo
from scenelens.runtime.backbones import detr_input
from scenelens.runtime.encoder import encoder_input
from scenelens.runtime.network import GRAPHS
from scenelens.training.backbones import export_backbones
from scenelens.training.quantization import quantize_detr, quantize_encoder
from scenelens.training.siglip import export_siglip

CALIBRATION_PHOTOS = {"coco/fit": 20, "vrd/fit": 12}

if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    photos = [
        read_photo(sample.photo)
        for name, count in CALIBRATION_PHOTOS.items()
        for sample in read(recipe.data, name)[:count]
    ]
    export_backbones(GRAPHS)
    export_siglip(GRAPHS)
    quantize_encoder(GRAPHS, [encoder_input(photo) for photo in photos])
    quantize_detr(GRAPHS, [detr_input(photo) for photo in photos])
