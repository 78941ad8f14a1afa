"""Export the backbones into the package as graphs without weights, and calibrate int8 forms."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
import transformers
from graph_data import read
from onnx import helper, numpy_helper
from quantization import quantize_detr, quantize_encoder
from recipe import Recipe
from safetensors.numpy import load_file
from torch import Tensor, nn
from torch.nn import functional

from scenelens.media import read_photo
from scenelens.relations.predictor import HEAD
from scenelens.runtime.backbones import OWL_GRID, SIDE, TOKENS, detr_input, text_tokenizer
from scenelens.runtime.encoder import LAYERS, WIDTH, encoder_input
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import GRAPHS, Runtime
from scenelens.runtime.weights import DETR, DINOV2, MINILM, OWL, SIGLIP, HubFile, fetch
from scenelens.training.export import Inputs, save, to_onnx

IMAGENET_MEAN = (123.675, 116.28, 103.53)
IMAGENET_STD = (58.395, 57.12, 57.375)
CLIP_MEAN = (0.48145466, 0.4578275, 0.40821073)
CLIP_STD = (0.26862954, 0.26130258, 0.27577711)
USUAL_QUERIES = 100
CALIBRATION_PHOTOS = {"coco/fit": 20, "vrd/fit": 12}


def _normalized(pixels: Tensor) -> Tensor:
    """(N, H, W, 3) bytes -> (N, 3, H, W) as both image backbones were trained."""
    values = pixels.float().permute(0, 3, 1, 2)
    mean, std = (torch.tensor(each).view(1, 3, 1, 1) for each in (IMAGENET_MEAN, IMAGENET_STD))
    return (values - mean) / std


class Pretrained(nn.Module):
    def __init__(self, kind: type[transformers.PreTrainedModel], weights: HubFile) -> None:
        super().__init__()
        self.weights = weights
        self.model = kind.from_pretrained(
            weights.repository, revision=weights.revision, attn_implementation="eager"
        )


class Dinov2(Pretrained):
    def __init__(self) -> None:
        super().__init__(transformers.Dinov2Model, DINOV2)

    def forward(self, pixels: Tensor) -> Tensor:
        states = self.model(_normalized(pixels), output_hidden_states=True).hidden_states
        return torch.cat([functional.layer_norm(states[layer], (WIDTH,)) for layer in LAYERS], -1)


class Detr(Pretrained):
    def __init__(self) -> None:
        super().__init__(transformers.DetrForObjectDetection, DETR)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        output = self.model(_normalized(pixels))
        return output.logits, output.pred_boxes


class MiniLm(Pretrained):
    def __init__(self) -> None:
        super().__init__(transformers.BertModel, MINILM)

    def forward(self, tokens: Tensor) -> Tensor:
        return functional.normalize(self.model(tokens).last_hidden_state.mean(dim=1))


def export_backbones(folder: Path) -> None:
    axes = {0: "batch", 1: "height", 2: "width"}
    image = {"pixels": (torch.zeros(1, 224, 448, 3, dtype=torch.uint8), axes)}
    text = {"tokens": (torch.ones(1, 5, dtype=torch.int64), {1: "length"})}
    export_without_weights(Dinov2(), image, ["tokens"], folder / "dinov2.onnx")
    export_without_weights(Detr(), image, ["logits", "boxes"], folder / "detr.onnx")
    export_without_weights(MiniLm(), text, ["embedding"], folder / "minilm.onnx")


def export_without_weights(
    module: Pretrained, inputs: Inputs, outputs: Sequence[str], path: Path
) -> None:
    model = to_onnx(module, inputs, outputs)
    _lift_weights(model.graph, module.weights)
    save(model, path)


def _lift_weights(graph: onnx.GraphProto, weights: HubFile) -> None:
    """Turn each initializer that the checkpoint holds into an input named by its key there."""
    # `transformers` renames tensors as it loads them, so they are matched by value.
    keys = {(array.shape, array.tobytes()): key for key, array in load_file(fetch(weights)).items()}
    renamed = {}
    for tensor in list(graph.initializer):
        array = numpy_helper.to_array(tensor)
        if key := keys.get((array.shape, array.tobytes())):
            renamed[tensor.name] = key
            graph.input.append(helper.make_tensor_value_info(key, tensor.data_type, array.shape))
            graph.initializer.remove(tensor)
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]


class ImageTower(Pretrained):
    def __init__(self) -> None:
        super().__init__(transformers.SiglipVisionModel, SIGLIP)

    def forward(self, pixels: Tensor) -> Tensor:
        values = pixels.float().permute(0, 3, 1, 2) / 127.5 - 1
        return functional.normalize(self.model(values).pooler_output)


class TextTower(Pretrained):
    """Some photos are near every text. Taking off the mean of usual queries evens that out."""

    def __init__(self, usual: Sequence[str]) -> None:
        super().__init__(transformers.SiglipTextModel, SIGLIP)
        tokens = torch.tensor([each.ids for each in text_tokenizer(Runtime()).encode_batch(usual)])
        with torch.no_grad():
            self.mean = functional.normalize(self.model(tokens).pooler_output).mean(dim=0)

    def forward(self, tokens: Tensor) -> Tensor:
        return functional.normalize(self.model(tokens).pooler_output) - self.mean


def _commonest_triples(model: ModelFolder) -> list[str]:
    classes, predicates = model.manifest.relations.classes, model.vocabulary.predicates
    tables = model.tables(HEAD)
    triples = tables["triples"][np.argsort(tables["triple_counts"], kind="stable")[-USUAL_QUERIES:]]
    return [f"{classes[s]} {predicates[p]} {classes[o]}" for s, o, p in triples]


def export_siglip(folder: Path) -> None:
    image = {"pixels": (torch.zeros(2, SIDE, SIDE, 3, dtype=torch.uint8), {0: "batch"})}
    export_without_weights(ImageTower(), image, ["embedding"], folder / "siglip_image.onnx")
    text = TextTower(_commonest_triples(ModelFolder()))
    tokens: Inputs = {"tokens": (torch.ones(1, TOKENS, dtype=torch.int64), {})}
    export_without_weights(text, tokens, ["embedding"], folder / "siglip_text.onnx")


class OwlImageTower(Pretrained):
    """For a grid of any shape, which takes the top left of the positions that it was trained on."""

    def __init__(self) -> None:
        super().__init__(transformers.OwlViTForObjectDetection, OWL)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        model, tower = self.model, self.model.owlvit.vision_model
        values = (pixels.float() / 255 - torch.tensor(CLIP_MEAN)) / torch.tensor(CLIP_STD)
        patches = tower.embeddings.patch_embedding(values.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)

        def cropped(table: Tensor) -> Tensor:
            grid = table.reshape(1, OWL_GRID, OWL_GRID, -1)
            return grid[:, : patches.shape[1], : patches.shape[2]].flatten(1, 2)

        positions = tower.embeddings.position_embedding.weight
        summary = (tower.embeddings.class_embedding + positions[0]).expand(patches.shape[0], 1, -1)
        tokens = torch.cat([summary, patches.flatten(1, 2) + cropped(positions[1:])], 1)
        tokens = tower.post_layernorm(tower.encoder(tower.pre_layernorm(tokens))[0])
        cells, head = model.layer_norm(tokens[:, 1:] * tokens[:, :1]), model.class_head
        return (
            (model.box_head(cells) + cropped(model.box_bias)).sigmoid(),
            functional.normalize(head.dense0(cells), dim=-1),
            head.logit_shift(cells),
            functional.elu(head.logit_scale(cells)) + 1,
        )


class OwlTextTower(Pretrained):
    def __init__(self) -> None:
        super().__init__(transformers.OwlViTForObjectDetection, OWL)

    def forward(self, tokens: Tensor) -> Tensor:
        tower, places = self.model.owlvit.text_model, torch.ones_like(tokens[0]).cumsum(0) - 1
        future = -1e4 * (places[None] > places[:, None]).float()[None, None]
        states = tower.embeddings(tokens, places[None])
        last = tower.final_layer_norm(tower.encoder(states, attention_mask=future)[0])[:, -1]
        return functional.normalize(self.model.owlvit.text_projection(last))


def export_owl(folder: Path) -> None:
    axes = {0: "batch", 1: "height", 2: "width"}
    image = {"pixels": (torch.zeros(1, 96, 128, 3, dtype=torch.uint8), axes)}
    outputs = ["boxes", "vectors", "shifts", "scales"]
    export_without_weights(OwlImageTower(), image, outputs, folder / "owl_image.onnx")
    text = {"tokens": (torch.ones(1, 5, dtype=torch.int64), {1: "length"})}
    export_without_weights(OwlTextTower(), text, ["embedding"], folder / "owl_text.onnx")


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    photos = [
        read_photo(sample.photo)
        for name, count in CALIBRATION_PHOTOS.items()
        for sample in read(recipe.data, name)[:count]
    ]
    export_backbones(GRAPHS)
    export_siglip(GRAPHS)
    export_owl(GRAPHS)
    quantize_encoder(GRAPHS, [encoder_input(photo) for photo in photos])
    quantize_detr(GRAPHS, [detr_input(photo) for photo in photos])
