"""Cache what the encoder, OWL-ViT, SigLIP and DETR make of the training photos."""

import numpy as np
import torch
from backbones import Pretrained
from photo_sets import Shot, shots
from PIL import Image
from prompts import FILE, NAME_PROMPTS, labelled
from recipe import Recipe
from safetensors.numpy import save_file
from teacher_outputs import Teachers
from torch.nn import functional
from transformers import SiglipModel

from scenelens.media import read_photo
from scenelens.runtime.backbones import SIDE, Detr, OwlImageTower, OwlTextTower, text_tokenizer
from scenelens.runtime.weights import SIGLIP

# How many photos of each set the teachers see, at about half a second of one core each.
PHOTOS = {
    **{"unlabelled": 5312, "houses": 900, "coco_people": 1800, "coco_masks": 601, "flickr": 900},
    **{"voc": 900, "clothes": 100, "doors": 250, "gqa": 494, "vg": 73, "vrd": 598},
}
# Everyday photos in which not all of COCO's classes are boxed.
FOR_DETR = ("gqa", "vg", "vrd", "voc", "flickr")
PHOTOS_FOR_MEAN, BOXES_FOR_MEAN = 80, 30


def text_vectors(recipe: Recipe, siglip: SiglipModel) -> dict[str, np.ndarray]:
    tokenizer, owl = text_tokenizer(recipe.runtime), OwlTextTower(recipe.runtime)

    def of_siglip(prompts: list[str]) -> np.ndarray:
        texts = [f"a photo of {'an' if each[0] in 'aeiou' else 'a'} {each}." for each in prompts]
        tokens = torch.tensor([each.ids for each in tokenizer.encode_batch(texts)])
        vectors = [siglip.text_model(batch).pooler_output.float() for batch in tokens.split(16)]
        return functional.normalize(torch.cat(vectors)).numpy()

    vectors = {"owl": np.stack([*map(owl, NAME_PROMPTS)]), "siglip": of_siglip(NAME_PROMPTS)}
    for key in ("places", "tags"):
        entries = [entry for group in FILE[key].values() for entry in group]
        vectors[key] = of_siglip([prompt for _, prompt in labelled(entries)])
    return vectors


def cache(shot: Shot, owl: OwlImageTower, siglip: SiglipModel, detr: Detr) -> None:
    photo, encoded = read_photo(shot.path, 640), shot.encoded()
    if shot.set in FOR_DETR or shot.path.stem.startswith("osie"):
        logits, boxes = detr(photo)
        shot.store("enc", **encoded | {"logits": logits.astype(np.float16), "boxes": boxes})
    square = Image.fromarray(photo.pixels).resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    values = torch.tensor(np.array(square) / 127.5 - 1).movedim(2, 0)[None].bfloat16()
    tokens, found = siglip.vision_model(values).last_hidden_state[0], owl(photo)
    steps = np.abs(found.vectors).max(axis=0) / 127
    shot.store(
        "owl",
        boxes=found.boxes.astype(np.float32),
        e=np.rint(found.vectors / steps).astype(np.int8),
        q=steps,
        shift=found.shifts[:, 0],
        scale=found.scales[:, 0],
        tokens=tokens.half().numpy(),
    )


def mean_region(teachers: Teachers, photos: list[Shot]) -> np.ndarray:
    """SigLIP's vector of a usual box, which is nearer to some names than to others."""
    vectors = []
    for shot in photos:
        boxes, logits = teachers.owl(shot)
        vectors.append(teachers.siglip(shot, boxes[np.argsort(-logits.max(1))[:BOXES_FOR_MEAN]]))
    return np.concatenate(vectors).mean(axis=0)


if __name__ == "__main__":
    recipe, _ = Recipe.from_command_line(__doc__), torch.set_grad_enabled(False)
    siglip, texts = Pretrained(SiglipModel, SIGLIP).model, recipe.work / "texts.safetensors"
    recipe.work.mkdir(parents=True, exist_ok=True)
    pooling = {name: each.numpy() for name, each in siglip.vision_model.head.state_dict().items()}
    save_file(pooling, recipe.work / "siglip_head.safetensors")
    siglip, owl, detr = siglip.bfloat16(), OwlImageTower(recipe.runtime), Detr(recipe.runtime)
    if not texts.exists():
        save_file(text_vectors(recipe, siglip), texts)

    # The sets advance together, so that the heads can be trained on whatever is there so far.
    shares = {
        shot: row / count
        for name, count in PHOTOS.items()
        for row, shot in enumerate(shots(recipe, name)[:count])
    }
    photos = sorted(shares, key=shares.get)
    for done, shot in enumerate(photos, 1):
        if not shot.file("owl").exists():
            cache(shot, owl, siglip, detr)
        if done == PHOTOS_FOR_MEAN and "mean_region" not in (teachers := Teachers(recipe)).texts:
            save_file(teachers.texts | {"mean_region": mean_region(teachers, photos[:done])}, texts)
