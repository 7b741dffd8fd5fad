/** The table's sounds, made with Web Audio, and the one switch that mutes them. */

import { findAll, icon, onActions } from "./dom.js";
import { changeSettings, settings } from "./settings.js";

/** A voice has its start and length in seconds, its loudness, and its pitch in hertz.
 * @typedef {[typeof bell, number, number, number, number]} Voice
 * @typedef {keyof typeof SOUNDS | Voice[]} Sound */

/** A lesson is silent, on a pupil's device and on the projector. */
export const inLesson = /[?&](room|class)=/.test(location.search);

/** @type {Record<"deal" | "flip" | "sweep" | "chime" | "miss" | "flourish", Voice[]>} */
const SOUNDS = {
  deal: [
    [swish, 0, 0.09, 0.4, 2200],
    [swish, 0.08, 0.09, 0.35, 2700],
  ],
  flip: [[swish, 0, 0.06, 0.45, 1500]],
  sweep: [0, 1, 2, 3].map((n) => [swish, n * 0.06, 0.2, 0.22, 2400 - 450 * n]),
  chime: [
    [bell, 0, 0.3, 0.14, 784],
    [bell, 0.08, 0.45, 0.14, 1047],
  ],
  miss: [[bell, 0, 0.3, 0.12, 330]],
  flourish: [523, 659, 784, 1047, 1319].map((hz, n) => [bell, n * 0.11, 0.5 + n / 8, 0.13, hz]),
};

/** @param {BaseAudioContext} audio @param {number} _seconds @param {number} hz
 * @returns {{source: AudioScheduledSourceNode, output: AudioNode}} */
export function bell(audio, _seconds, hz) {
  const periodicWave = new PeriodicWave(audio, { imag: [0, 1, 0.2, 0.05] });
  const source = new OscillatorNode(audio, { frequency: hz, periodicWave });
  return { source, output: source };
}

/** Card on card: noise around one pitch. @type {typeof bell} */
export function swish(audio, seconds, hz) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.getChannelData(0).forEach((_silence, n, noise) => {
    noise[n] = 2 * Math.random() - 1;
  });
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hz });
  return { source, output: source.connect(filter) };
}

/** Every voice rises from silence and returns to it, or it would click.
 * @param {BaseAudioContext} audio @param {Sound} sound */
export function synthesise(audio, sound) {
  const voices = typeof sound === "string" ? SOUNDS[sound] : sound;
  for (const [voice, delay, seconds, loudness, hz] of voices) {
    const start = audio.currentTime + 0.01 + delay;
    const { source, output } = voice(audio, seconds, hz);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.012)
      .exponentialRampToValueAtTime(loudness / 50, start + seconds - 0.01)
      .linearRampToValueAtTime(0, start + seconds);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

/** @type {AudioContext | undefined} */
let audio;

export const isAudible = () => settings.sound && !inLesson && !document.hidden;

/** A sound that cannot be heard now is dropped, or it would come late. @param {Sound} sound */
export function play(sound) {
  if (isAudible() && audio?.state === "running") synthesise(audio, sound);
}

/** Browsers let sound begin only from a finished tap or a key. A keypad acts before that, and
 * keeps its clicks to itself, so these are heard on their way down.
 * @param {(event: Event) => void} listener */
export function onGesture(listener) {
  for (const type of ["pointerup", "touchend", "click", "keydown"])
    addEventListener(type, listener, true);
}

/** iOS suspends sound again after a call or a locked screen, so every gesture tries. */
export function wake() {
  if (!isAudible() || !window.AudioContext) return;
  audio ??= new AudioContext();
  // With no loudspeaker this fails, and the game goes on in silence.
  if (audio.state !== "running") return audio.resume().catch(() => {});
}

function drawMute() {
  for (const button of findAll("[data-do=mute]")) {
    button.hidden = inLesson;
    button.setAttribute("aria-pressed", String(!settings.sound));
    button.replaceChildren(icon(settings.sound ? "speaker" : "muted"));
  }
}

/** @param {boolean} sound */
export const setSound = (sound) => changeSettings({ sound });

/** Tells the page by the event `sound`. @param {Event} event */
function followSwitch(event) {
  if (!("sound" in /** @type {CustomEvent} */ (event).detail)) return;
  drawMute();
  if (settings.sound) wake();
  else {
    audio?.close();
    audio = undefined;
  }
  dispatchEvent(new Event("sound"));
}

onGesture(wake);
addEventListener("settings", followSwitch);
onActions({ mute: () => setSound(!settings.sound) });
drawMute();
