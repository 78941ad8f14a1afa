// Reads the GLB that Scenelens writes: a textured mesh for each named node, and the camera.

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const ARRAYS = { 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3 };
// From glTF's axes to the room's.
const FLIP = [1, -1, -1];

/** The meshes, with their `corners` in room axes. */
export async function readMeshes(buffer) {
  const start = HEADER_BYTES + CHUNK_HEADER_BYTES;
  const length = new DataView(buffer).getUint32(HEADER_BYTES, true);
  const tree = JSON.parse(new TextDecoder().decode(buffer.slice(start, start + length)));
  const bytes = (index) => {
    const { byteOffset = 0, byteLength } = tree.bufferViews[index];
    const first = start + length + CHUNK_HEADER_BYTES + byteOffset;
    return buffer.slice(first, first + byteLength);
  };
  const numbers = (index) => {
    const { bufferView, byteOffset, componentType, count, type } = tree.accessors[index];
    return new ARRAYS[componentType](bytes(bufferView), byteOffset, count * WIDTHS[type]);
  };
  const lens = tree.nodes.find((node) => "camera" in node).matrix.slice(12, 15);

  async function meshOf({ name, mesh }) {
    const [{ attributes, indices, material }] = tree.meshes[mesh].primitives;
    const { doubleSided, pbrMetallicRoughness: { baseColorTexture } } = tree.materials[material];
    const image = tree.images[tree.textures[baseColorTexture.index].source];
    return {
      name,
      doubleSided,
      corners: numbers(attributes.POSITION).map((each, at) => (each - lens[at % 3]) * FLIP[at % 3]),
      uv: numbers(attributes.TEXCOORD_0),
      triangles: Uint32Array.from(numbers(indices)),
      texture: await createImageBitmap(new Blob([bytes(image.bufferView)])),
    };
  }
  return await Promise.all(tree.nodes.filter((node) => "mesh" in node).map(meshOf));
}
