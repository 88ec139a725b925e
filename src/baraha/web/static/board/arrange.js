/** Where the cards of the player's hand lie. Pure geometry. */

import { INDEX, TALL } from "./cards.js";

const MARGIN = 6;
const HEADROOM = 3;
const GAP = 8;
const LABEL = 17;
/** The narrowest strip of a card that a finger can pick. */
const FINGER = 29;
/** In a low box, cards keep this width and lose their feet. */
const NARROWEST = 44;

/**
 * The number of rows and the size of card that fit `most` cards in a box, however they come to be grouped.
 * @param {number} width
 * @param {number} height
 * @param {number} most
 * @param {boolean} labelled
 */
export function measure(width, height, most, labelled) {
  const room = width - 2 * MARGIN;
  const label = labelled ? Math.max(LABEL, Math.min(24, height / 10)) : 2;
  const choices = [1, 2].map((rows) => {
    const perRow = rows === 1 ? most : Math.ceil(most / 2) + Number(labelled);
    const lift = Math.max(9, Math.min(20, height / rows / 11));
    const headway = (height - HEADROOM) / rows - label - lift;
    const byWidth = Math.min(room / (1 + (perRow - 1) * (INDEX + 0.1)), room - (perRow - 1) * FINGER);
    const size = Math.floor(Math.max(0, Math.min(Math.max(NARROWEST, headway / TALL), byWidth)));
    return { rows, perRow, room, label, lift, height, size, tall: Math.min(size * TALL, headway) };
  });
  // Larger is better, but not at the price of strips that are hard to hit.
  const [one, two] = choices.map(
    ({ size, tall, perRow }) => size * tall * Math.min(1, (room - size) / (perRow - 1) / NARROWEST) ** 2,
  );
  return choices[one >= two ? 0 : 1];
}

/**
 * How many cards go in the first of two rows: as near to half as keeps the runs whole, if any such split fits.
 * @param {number[]} runs
 * @param {number} perRow
 */
function firstRow(runs, perRow) {
  const count = runs.length;
  const uneven = (/** @type {number} */ first) => Math.abs(count - 2 * first + 0.5);
  const breaks = [...runs.keys()].filter((at) => at && runs[at] !== runs[at - 1] && Math.max(at, count - at) <= perRow);
  return breaks.sort((a, b) => uneven(a) - uneven(b))[0] ?? Math.ceil(count / 2);
}

/**
 * The place of each card, and of the label under each run of cards.
 * @param {number[]} runs For each card, the number of the run that it is in.
 * @param {ReturnType<typeof measure>} box
 */
export function arrange(runs, { rows, room, label, lift, height, size, tall }) {
  const perRow = Math.floor((room - size) / Math.max(size * INDEX, FINGER)) + 1;
  const split = rows === 1 ? runs.length : firstRow(runs, perRow);
  const lines = [runs.slice(0, split), runs.slice(split)].filter((line) => line.length);
  const pitch = lift + tall + label;
  /** @type {{x: number, y: number}[]} */
  const places = [];
  /** @type {{run: number, x: number, y: number, width: number}[]} */
  const labels = [];
  lines.forEach((line, row) => {
    // Spare width first pulls the runs apart, and then spreads the cards within them.
    const between = new Set(line).size - 1;
    const within = line.length - 1 - between;
    const spare = room - size;
    const tight = Math.min(Math.max(size * (INDEX + 0.04), FINGER), spare / Math.max(1, line.length - 1));
    const stride = between ? Math.min(size + GAP, (spare - within * tight) / between) : 0;
    const step = within ? Math.min(size * 0.72, (spare - between * stride) / within) : 0;
    const y = (height + HEADROOM - lines.length * pitch) / 2 + row * pitch + lift;
    let x = MARGIN + (spare - within * step - between * stride) / 2;
    line.forEach((run, at) => {
      if (run !== line[at - 1]) labels.push({ run, x, y: y + tall + 2, width: 0 });
      places.push({ x, y });
      const advance = at === line.length - 1 ? size : run === line[at + 1] ? step : stride;
      const under = labels[labels.length - 1];
      under.width = x - under.x + Math.min(size, at === line.length - 1 ? size : advance - 3);
      x += advance;
    });
  });
  return { places, labels };
}
