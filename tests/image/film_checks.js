// Run by check-films, which defines `files`: base64 by name.

const [width, height, cell, frames] = [640, 352, 16, 3];
// By channel, of 255. The wrong matrix is off by about 10 in red and green. Chromium's software
// conversion is itself off by up to 8 in strong blues, where ffmpeg decodes the same file to 3.
const videoTolerance = [4, 4, 10, 4];
const exact = [0, 0, 0, 0];

const bytesOf = (name) => Uint8Array.from(atob(files[name]), (letter) => letter.charCodeAt(0));

function pixelsOf(picture) {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, width, height).data;
}

async function imageFrame(name, type, frameIndex) {
  const decoder = new ImageDecoder({ data: bytesOf(name), type });
  return pixelsOf((await decoder.decode({ frameIndex })).image);
}

async function videoFrame(name, frameIndex) {
  const video = document.createElement("video");
  video.src = URL.createObjectURL(new Blob([bytesOf(name)]));
  video.currentTime = (frameIndex + 0.5) / 10;
  await new Promise((resolve, reject) => Object.assign(video, { onseeked: resolve, onerror: reject }));
  return pixelsOf(video);
}

/** Raises each channel's error to the largest at the middle of any square of `step` pixels. */
function raiseErrors(errors, a, b, step) {
  for (let y = step >> 1; y < height; y += step) {
    for (let x = step >> 1; x < width; x += step) {
      const at = 4 * (y * width + x);
      for (let i = 0; i < 4; ++i) errors[i] = Math.max(errors[i], Math.abs(a[at + i] - b[at + i]));
    }
  }
}

async function check(name, tolerance, frameOf) {
  const errors = [0, 0, 0, 0];
  for (let frame = 0; frame < frames; ++frame) {
    const expected = await imageFrame(`${name.split(".")[0]}-${frame}.png`, "image/png", 0);
    raiseErrors(errors, await frameOf(frame), expected, tolerance === exact ? 1 : cell);
  }
  const passed = errors.every((error, channel) => error <= tolerance[channel]);
  return `${passed ? "ok" : "FAILED"}: ${name} is off by at most ${errors} in RGBA`;
}

async function checkAll() {
  const lines = [];
  for (const [extension, type] of [["gif", "gif"], ["apng", "png"], ["webp", "webp"]]) {
    for (const name of [`whole.${extension}`, `clear.${extension}`]) {
      lines.push(await check(name, exact, (frame) => imageFrame(name, `image/${type}`, frame)));
    }
  }
  for (const name of ["whole.mp4", "whole.webm", "clear.webm"]) {
    lines.push(await check(name, videoTolerance, (frame) => videoFrame(name, frame)));
  }
  if (lines.every((line) => line.startsWith("ok"))) lines.push("every check passed");
  return lines;
}

// The page's clock is virtual and runs out as soon as it is idle, so keep it busy while decoding.
const busy = setInterval(() => {}, 1);
checkAll()
  .catch((error) => [`FAILED: ${error}`])
  .then((lines) => {
    clearInterval(busy);
    document.getElementById("results").textContent = `\n${lines.join("\n")}\n`;
  });
