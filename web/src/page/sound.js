// Plays the engine's short tunes on a soft, synthesised bell.

import { closest, root } from "./dom.js";

const BETWEEN_NOTES_S = 0.09;
const ATTACK_S = 0.008;
const RING_S = 0.32;
const VOLUME = 0.16;
const SILENT = 0.0001;

/** @type {AudioContext | undefined} */
let audio;

// A browser starts audio only within a press, and the engine's answer comes after that.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, ({ target }) => {
    if (root.dataset.sound !== "on" && !closest(target, "[data-command=sound]")) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** @param {number[]} notes Each is a frequency in hertz. */
export function playNotes(notes) {
  if (!audio) return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * BETWEEN_NOTES_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(SILENT, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + RING_S);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_S);
  }
}
