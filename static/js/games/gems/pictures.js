// Paints each thing that the stage shows, once for a size of cell. Copying pixels is cheap enough
// for an old phone to do a hundred times a frame, and drawing SVG or outlined text is not.

const INK = "#1b1238";

// Each is a gradient's stops: a beam's from its edge to its axis, a ring's from its centre out.
const BEAMS = {
  beam: { 0: "#5ee7ff00", 0.5: "#5ee7ffaa", 0.84: "#fff" },
  "hot-beam": { 0: "#ff7a1a00", 0.36: "#ff7a1acc", 0.68: "#ffe14d", 0.9: "#fff" },
  ray: { 0: "#ff7bf100", 0.5: "#ff7bf1", 0.8: "#fff" },
};
const RINGS = {
  fire: { 0.15: "#fff", 0.4: "#ffe14dee", 0.68: "#ff7a1add", 0.82: "#ff3d1a66", 0.9: "#fff" },
  rainbow: {
    0.45: "#fff0",
    0.58: "#b43ae4aa",
    0.66: "#1090f9",
    0.73: "#1eb851",
    0.8: "#ffd30f",
    0.86: "#ff770f",
    0.92: "#ee1b37",
    0.96: "#fff",
  },
};

const art = new Map(); // the layers of each `.gem`, by its `data-value`
const painted = new Map();
let side = 40; // of a cell, in pixels

export function setCellSize(pixels) {
  if (pixels !== side) painted.clear();
  side = pixels;
}

/** A canvas a cell in size, for a beam, a ring, or any `data-value` that a `.gem` can have. */
export function picture(name) {
  if (painted.has(name)) return painted.get(name);
  const pen = sheet(side, side);
  if (name in BEAMS) paintBeam(pen, BEAMS[name]);
  else if (name in RINGS) paintRing(pen, RINGS[name]);
  else if (!paintArt(pen, layersOf(name))) return pen.canvas; // until the rest has arrived
  painted.set(name, pen.canvas);
  return pen.canvas;
}

/** Whether all the art of a picture had arrived when it was last asked for. */
export const isPainted = (name) => painted.has(name);

/** A canvas with outlined words, `size` cells high. */
export function lettering(text, size, colour) {
  const height = size * side;
  const font = `900 ${height}px ui-rounded, Nunito, "Segoe UI", Roboto, sans-serif`;
  const pen = sheet(1, 1.6 * height);
  pen.font = font;
  pen.canvas.width = pen.measureText(text).width + height; // which resets the pen
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 0.22 * height });
  pen.strokeText(text, pen.canvas.width / 2, pen.canvas.height / 2);
  pen.fillText(text, pen.canvas.width / 2, pen.canvas.height / 2);
  return pen.canvas;
}

function sheet(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
}

function paintBeam(pen, stops) {
  pen.fillStyle = pen.createLinearGradient(0, 0, 0, side);
  for (const [at, colour] of Object.entries(stops)) {
    pen.fillStyle.addColorStop(at / 2, colour);
    pen.fillStyle.addColorStop(1 - at / 2, colour);
  }
  pen.fillRect(0, 0, side, side);
}

function paintRing(pen, stops) {
  const middle = side / 2;
  pen.fillStyle = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
  for (const [at, colour] of Object.entries({ ...stops, 1: "#fff0" }))
    pen.fillStyle.addColorStop(Number(at), colour);
  pen.fillRect(0, 0, side, side);
}

/** Says whether every layer was there to be painted. */
function paintArt(pen, layers) {
  const loaded = layers.filter(({ image }) => image.complete && image.naturalWidth);
  for (const { image, size, x, y } of loaded) {
    const spare = (1 - size) * side;
    pen.drawImage(image, x * spare, y * spare, size * side, size * side);
  }
  return loaded.length === layers.length;
}

/** Only the stylesheet knows what a piece looks like, so it is asked. The lowest layer is first. */
function layersOf(value) {
  if (art.has(value)) return art.get(value);
  const probe = Object.assign(document.createElement("span"), { className: "gem", hidden: true });
  probe.dataset.value = value;
  const style = getComputedStyle(document.body.appendChild(probe));
  const [images, sizes, places] = ["image", "size", "position"].map((property) =>
    style.getPropertyValue(`background-${property}`).split(", "),
  );
  probe.remove();
  const fraction = (percent) => parseFloat(percent) / 100;
  const layers = images.flatMap((address, i) => {
    if (address === "none") return [];
    const image = Object.assign(new Image(), { src: address.match(/url\("?(.*?)"?\)/)[1] });
    image.onload = () => picture(value);
    const [x, y] = places[i].split(" ").map(fraction);
    return [{ image, size: fraction(sizes[i]), x, y }];
  });
  art.set(value, layers.reverse());
  return layers;
}
