// Runs in the page. Gives the box of each part of a board, and the share of it that a screenshot
// shows in another colour than the paper, and than the part's own middle.

async function _measure(screenshot, selectors) {
  const image = new Image();
  image.src = `data:image/png;base64,${screenshot}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: image.width, height: image.height });
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  const colourAt = (x, y) => [...context.getImageData(x, y, 1, 1).data].slice(0, 3);
  const paper = colourAt(1, 1);

  function shareUnlike(colour, { x, y, width, height }) {
    if (width < 1 || height < 1) return 0;
    const { data } = context.getImageData(x, y, width, height);
    let painted = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (colour.some((level, channel) => Math.abs(data[at + channel] - level) > 8)) painted++;
    }
    return painted / (data.length / 4);
  }

  const stage = document.querySelector(".stage");
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const measured = (selector) =>
    [...stage.querySelectorAll(selector)].map(boxOf).map((box) => ({
      ...box,
      painted: shareUnlike(paper, box),
      ruled: shareUnlike(colourAt(box.x + box.width / 2, box.y + box.height / 2), box),
    }));
  const parts = Object.fromEntries(selectors.map((selector) => [selector, measured(selector)]));
  return { paper, stage: boxOf(stage), parts };
}
