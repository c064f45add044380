import { preferences } from "../storage.js";

// Hertz and seconds.
const CUES = { stone: [420, 0.07], turn: [660, 0.18], over: [520, 0.7], notice: [880, 0.12] };

/** @type {AudioContext | undefined} */
let context;

// A browser lets a page make a sound only after it has been touched.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => preferences.sound && (context ??= new AudioContext()));
}

/** @param {keyof typeof CUES} cue */
export function sound(cue) {
  if (!context || !preferences.sound) return;
  const [frequency, length] = CUES[cue];
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const volume = new GainNode(context);
  volume.gain
    .setValueAtTime(0.25, context.currentTime)
    .exponentialRampToValueAtTime(0.001, context.currentTime + length);
  tone.connect(volume).connect(context.destination);
  void context.resume();
  tone.start();
  tone.stop(context.currentTime + length);
}
