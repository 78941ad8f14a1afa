"use strict";

const TURN_PER_PIXEL = 0.008;
const ZOOM_PER_PIXEL = 0.0015;
const KEY_STEPS = {
  ArrowLeft: [-20, 0, 1], ArrowRight: [20, 0, 1], ArrowUp: [0, -20, 1], ArrowDown: [0, 20, 1],
  "+": [0, 0, 0.85], "=": [0, 0, 0.85], "-": [0, 0, 1.18],
};

/** Draw the room on the panel's canvas, with a camera that orbits it. */
function showRoom(panel, room) {
  const canvas = panel.querySelector("canvas");
  const context = canvas.getContext("webgl2", { antialias: true });
  if (!context) {
    canvas.hidden = true;
    panel.querySelector(".note").textContent = "This browser has no WebGL, which the 3D view needs.";
    return null;
  }
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  renderer.setClearColor(0xe9ecf0);
  renderer.setPixelRatio(devicePixelRatio);

  const faces = new THREE.Group().add(...room.faces.map((face) => faceMesh(face, draw)));
  const pose = new THREE.Matrix4().fromArray(room.camera.pose);
  const lens = new THREE.Vector3().setFromMatrixPosition(pose);
  const bounds = new THREE.Box3().setFromObject(faces);
  const center = bounds.getCenter(new THREE.Vector3()).lerp(lens, 0.15);
  const { radius } = bounds.expandByPoint(lens).getBoundingSphere(new THREE.Sphere());
  const frustum = frustumLines(room, radius / 7);
  frustum.applyMatrix4(pose);
  const markers = room.objects.map((each) => marker(each, radius / 50));
  const world = new THREE.Scene().add(faces, frustum, floorGrid(bounds), ...markers);

  const camera = new THREE.PerspectiveCamera(40, 4 / 3, radius / 100, radius * 30);
  const target = new THREE.Vector3();

  function draw() {
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    frustum.visible = camera.position.distanceTo(lens) > radius / 5;
    camera.updateProjectionMatrix();
    renderer.render(world, camera);
  }

  function orbit(right, down, zoom) {
    const place = new THREE.Spherical().setFromVector3(camera.position.sub(target));
    place.theta -= right * TURN_PER_PIXEL;
    place.phi = THREE.MathUtils.clamp(place.phi - down * TURN_PER_PIXEL, 0.05, Math.PI - 0.05);
    place.radius = THREE.MathUtils.clamp(place.radius * zoom, radius / 10, radius * 10);
    camera.position.setFromSpherical(place).add(target);
    camera.lookAt(target);
    draw();
  }

  const views = {
    outside() {
      const back = lens.clone().sub(center).setY(0).setLength(2.1 * radius);
      camera.fov = 36;
      camera.position.copy(target.copy(center)).add(back).y += 1.3 * radius;
      orbit(0, 0, 1);
    },
    camera() {
      const tangent = Math.tan(room.camera.yfov / 2) * Math.max(1, room.aspect / camera.aspect);
      camera.fov = THREE.MathUtils.radToDeg(2 * Math.atan(tangent));
      camera.position.copy(lens);
      camera.quaternion.setFromRotationMatrix(pose);
      target.set(0, 0, -lens.distanceTo(center)).applyMatrix4(pose);
      draw();
    },
  };
  for (const button of panel.querySelectorAll("[data-view]")) {
    button.addEventListener("click", views[button.dataset.view]);
  }
  listenForOrbits(canvas, orbit);
  const resizing = new ResizeObserver(draw);
  resizing.observe(canvas);
  views.outside();

  return {
    mark(isShown, isLit) {
      room.objects.forEach(({ row }, index) => {
        markers[index].visible = isShown(row);
        markers[index].scale.setScalar(isLit(row) ? 2 : 1);
      });
      draw();
    },
    dispose() {
      resizing.disconnect();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}

/** A face shows from inside only, so that none hides the room. */
function faceMesh({ corners, uv, triangles, texture }, onLoad) {
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(corners, 3))
    .setAttribute("uv", new THREE.Float32BufferAttribute(uv, 2))
    .setIndex(triangles.flat());
  const map = new THREE.TextureLoader().load(texture, onLoad);
  Object.assign(map, { flipY: false, anisotropy: 8, colorSpace: THREE.SRGBColorSpace });
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ map }));
}

function frustumLines({ camera, aspect }, depth) {
  const top = depth * Math.tan(camera.yfov / 2);
  const corners = [[1, 1], [1, -1], [-1, -1], [-1, 1]]
    .map(([x, y]) => new THREE.Vector3(x * top * aspect, y * top, -depth));
  const ends = corners.flatMap((each, index) => [new THREE.Vector3(), each, each, corners.at(index - 1)]);
  const geometry = new THREE.BufferGeometry().setFromPoints(ends);
  return new THREE.LineSegments(geometry, new THREE.LineBasicMaterial({ color: 0x0072b2 }));
}

/** Squares of one metre, just under the room. */
function floorGrid(bounds) {
  const size = bounds.getSize(new THREE.Vector3());
  const metres = Math.ceil(Math.max(size.x, size.z)) + 1;
  const grid = new THREE.GridHelper(metres, metres, 0xc5ccd4, 0xc5ccd4);
  bounds.getCenter(grid.position).setY(bounds.min.y - 0.02);
  return grid;
}

function marker({ position, colour }, radius) {
  const material = new THREE.MeshBasicMaterial({ color: colour });
  const ball = new THREE.Mesh(new THREE.SphereGeometry(radius, 16, 12), material);
  ball.position.fromArray(position);
  return ball;
}

/** Call orbit(right, down, zoom) for each drag, pinch, scroll and key. */
function listenForOrbits(canvas, orbit) {
  const fingers = new Map();
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
  });
  canvas.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (now) => {
    const before = fingers.get(now.pointerId);
    if (!before) return;
    const other = [...fingers.values()].find((each) => each !== before);
    fingers.set(now.pointerId, now);
    if (other) orbit(0, 0, apart(before, other) / apart(now, other));
    else orbit(now.clientX - before.clientX, now.clientY - before.clientY, 1);
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    orbit(0, 0, Math.exp(event.deltaY * ZOOM_PER_PIXEL));
  }, { passive: false });
  canvas.addEventListener("keydown", (event) => {
    if (!(event.key in KEY_STEPS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    orbit(...KEY_STEPS[event.key]);
  });
}
