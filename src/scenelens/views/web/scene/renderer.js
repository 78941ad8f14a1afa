// Textured meshes in WebGL. They are unlit, as the photo has the room's light in it already.

const VERTEX_SHADER = `#version 300 es
uniform mat3 toView;
uniform vec3 eye;
uniform float near;
layout(location = 0) in vec3 corner;
layout(location = 1) in vec2 cornerUv;
out vec2 uv;
void main() {
  vec3 seen = toView * (corner - eye);
  gl_Position = vec4(seen.xy, seen.z - 2.0 * near, seen.z);
  uv = cornerUv;
}`;
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform float brightness;
in vec2 uv;
out vec4 colour;
void main() {
  vec4 texel = texture(picture, uv);
  if (texel.a < 0.5) discard;
  colour = vec4(texel.rgb / texel.a * brightness, 1.0);
}`;
const DIMMED = 0.45;

export class Renderer {
  #gl;
  #program;
  #meshes = [];

  /** Null if the browser has no WebGL. */
  static on(canvas) {
    const gl = canvas.getContext("webgl2");
    return gl && new Renderer(gl);
  }

  constructor(gl) {
    this.#gl = gl;
    const program = this.#program = gl.createProgram();
    const sources = [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, FRAGMENT_SHADER]];
    for (const [kind, source] of sources) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.enable(gl.DEPTH_TEST);
  }

  /** In place of the earlier ones. */
  load(meshes) {
    const gl = this.#gl;
    for (const { vertices, buffers, texture } of this.#meshes) {
      buffers.forEach((each) => gl.deleteBuffer(each));
      gl.deleteVertexArray(vertices);
      gl.deleteTexture(texture);
    }
    this.#meshes = meshes.map((mesh) => this.#uploaded(mesh));
  }

  /** The rows of `axes` are the view's right, down and forward. `focal` is in canvas heights. */
  draw({ eye, axes: [right, down, forward], focal }, near, litNames) {
    const gl = this.#gl, { canvas } = gl;
    const uniform = (name) => gl.getUniformLocation(this.#program, name);
    const size = [canvas.clientWidth, canvas.clientHeight].map((each) =>
      Math.round(each * devicePixelRatio)
    );
    if (canvas.width !== size[0]) [canvas.width, canvas.height] = size;
    gl.viewport(0, 0, canvas.width, canvas.height);
    const across = right.map((each) => 2 * focal * each * canvas.height / canvas.width);
    const up = down.map((each) => -2 * focal * each);
    gl.uniformMatrix3fv(uniform("toView"), true, [...across, ...up, ...forward]);
    gl.uniform3fv(uniform("eye"), eye);
    gl.uniform1f(uniform("near"), near);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const isAnyLit = this.#meshes.some(({ name }) => litNames.has(name));
    for (const { name, doubleSided, vertices, texture, count } of this.#meshes) {
      // A wall shows from inside only, so that none hides the room.
      gl[doubleSided ? "disable" : "enable"](gl.CULL_FACE);
      gl.uniform1f(uniform("brightness"), isAnyLit && !litNames.has(name) ? DIMMED : 1);
      gl.bindVertexArray(vertices);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 0);
    }
  }

  #uploaded({ name, doubleSided, corners, uv, triangles, texture: picture }) {
    const gl = this.#gl, vertices = gl.createVertexArray(), texture = gl.createTexture();
    const filled = (target, values) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, values, gl.STATIC_DRAW);
      return buffer;
    };
    gl.bindVertexArray(vertices);
    const buffers = [[corners, 3], [uv, 2]].map(([values, width], location) => {
      const buffer = filled(gl.ARRAY_BUFFER, values);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, width, gl.FLOAT, false, 0, 0);
      return buffer;
    });
    buffers.push(filled(gl.ELEMENT_ARRAY_BUFFER, triangles));
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.generateMipmap(gl.TEXTURE_2D);
    return { name, doubleSided, vertices, buffers, texture, count: triangles.length };
  }
}
