"""Have SAM outline the teachers' boxes in rooms and other scenes, which true masks hardly show."""

import cv2
import numpy as np
import torch
from huggingface_hub import hf_hub_download
from objects import labelled
from photo_sets import Shot, shots
from prompts import KINDS
from recipe import Recipe
from safetensors import torch as stored
from safetensors.numpy import load_file
from torch.nn import functional
from transformers import SamConfig, SamModel

from scenelens.core.boxes import areas
from scenelens.media import read_photo
from scenelens.vocabulary import meaning

SAM = "facebook/sam-vit-base"
# Half of what SAM was trained on, for a fifth of the time.
SIDE = 512
PHOTOS = {"houses": 130, "unlabelled": 90}
LEAST_CHANCE, LEAST_AREA, MOST_BOXES, LEAST_QUALITY = 0.4, 0.004, 12, 0.82
MEAN, STD = np.array([123.675, 116.28, 103.53]), np.array([58.395, 57.12, 57.375])


def smaller_sam() -> SamModel:
    config = SamConfig.from_pretrained(SAM)
    config.vision_config.image_size = config.prompt_encoder_config.image_size = SIDE
    config.prompt_encoder_config.image_embedding_size = SIDE // 16
    model, weights = SamModel(config), stored.load_file(hf_hub_download(SAM, "model.safetensors"))
    for name, wanted in model.state_dict().items():
        if name.endswith("pos_embed"):
            weights[name] = functional.avg_pool2d(weights[name].movedim(3, 1), 2).movedim(1, 3)
        elif "rel_pos" in name and weights[name].shape != wanted.shape:
            weights[name] = weights[name][1::2]
    model.load_state_dict(weights, strict=False)
    model.vision_encoder.bfloat16()
    return model.eval()


def segment(sam: SamModel, shot: Shot) -> None:
    labels = load_file(shot.file("labels"))
    things = np.array([not meaning(KINDS[kind]).is_surroundings for kind in labels["kinds"]], bool)
    sure = (labels["chances"] >= LEAST_CHANCE) & (areas(labels["boxes"]) >= LEAST_AREA)
    if not len(boxes := labels["boxes"][things & sure][:MOST_BOXES]):
        return
    pixels = (cv2.resize(read_photo(shot.path, 640).pixels, (SIDE, SIDE)) - MEAN) / STD
    with torch.no_grad():
        seen = sam.get_image_embeddings(torch.tensor(pixels).bfloat16().movedim(2, 0)[None]).float()
        with torch.autocast("cpu"):
            prompts = torch.tensor(boxes[None] * SIDE)
            found = sam(image_embeddings=seen, input_boxes=prompts, multimask_output=False)
    masks = functional.interpolate(found.pred_masks[0].float(), (SIDE, SIDE), mode="bilinear") > 0
    good = (found.iou_scores[0, :, 0] >= LEAST_QUALITY).numpy()
    shot.store("masks", boxes=boxes[good], masks=np.packbits(masks.flatten(1).numpy()[good], 1))


if __name__ == "__main__":
    recipe, sam = Recipe.from_command_line(__doc__), smaller_sam()
    for name, count in PHOTOS.items():
        for shot in labelled(shots(recipe, name))[:count]:
            if not shot.file("masks").exists():
                segment(sam, shot)
