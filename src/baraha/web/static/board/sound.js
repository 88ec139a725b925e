/** Quiet sounds, made on the spot. */

import { settings } from "./settings.js";

/** @type {Record<string, number[]>} Notes in hertz, struck one after another like the gongs of a kulintang. */
const TUNES = {
  turn: [587, 784],
  pass: [262],
  refuse: [196, 175],
  secret: [784, 988, 1175],
  purro: [659, 880, 659, 880],
  lose: [392, 330, 262],
  win: [523, 659, 784, 1047, 1319],
  end: [523, 440, 523],
};

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {AudioContext} context
 * @param {number} at
 * @param {number} loudness
 * @param {number} seconds
 */
function fading(context, at, loudness, seconds) {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.005);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  gain.connect(context.destination);
  return gain;
}

/**
 * @param {AudioContext} context
 * @param {number} at
 * @param {number} frequency
 */
function gong(context, at, frequency) {
  for (const [overtone, loudness, seconds] of [
    [1, 0.07, 0.6],
    [2.76, 0.012, 0.2],
  ]) {
    const tone = new OscillatorNode(context, { frequency: frequency * overtone });
    tone.connect(fading(context, at, loudness, seconds));
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/**
 * The snap of a card: a short burst of filtered noise.
 * @param {AudioContext} context
 * @param {number} at
 */
function snap(context, at) {
  const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 1700 + Math.random() * 700 });
  noise.connect(filter).connect(fading(context, at, 0.22, 0.1));
  noise.start(at);
}

/** @param {string} name "card", "deal" or the name of a tune. */
export function sound(name) {
  // A browser keeps a page silent until it has been touched.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  setTimeout(() => {
    audio ??= new AudioContext();
    const context = audio;
    if (context.state !== "running") context.resume().catch(() => {});
    const now = context.currentTime;
    const snaps = { card: 1, deal: 8 }[name] ?? 0;
    for (let count = 0; count < snaps; count++) snap(context, now + count * 0.06);
    for (const [count, note] of (TUNES[name] ?? []).entries()) gong(context, now + count * 0.11, note);
    if (name === "turn") navigator.vibrate?.(25);
  }, 30); // after the picture, since starting the audio can take a while
}
