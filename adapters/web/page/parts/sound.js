/** The table's sounds, made from tones and noise, and a mute that this browser remembers. */

const MUTED = "chudadi muted";

/** @type {AudioContext | null} */
let audio = null;
let muted = recallMuted();

function recallMuted() {
  try {
    return localStorage.getItem(MUTED) === "1";
  } catch {
    return false;
  }
}

export const isMuted = () => muted;

export function switchMute() {
  muted = !muted;
  try {
    localStorage.setItem(MUTED, String(Number(muted)));
  } catch {
    // Then it lasts until the next reload.
  }
  wake();
  sound("turn");
}

/**
 * An envelope that rises at once and dies away, as anything struck does.
 * @param {AudioContext} context
 * @param {number} at
 * @param {number} seconds
 * @param {number} volume
 */
function struck(context, at, seconds, volume) {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(volume, at + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  envelope.connect(context.destination);
  return envelope;
}

/** @typedef {(context: AudioContext, at: number) => void} Voice */

/**
 * @param {number[]} pitches In semitones from concert A, one after another.
 * @param {{apart: number, seconds: number, volume: number}} how
 * @returns {Voice}
 */
function notes(pitches, { apart, seconds, volume }) {
  return (context, start) =>
    pitches.forEach((pitch, place) => {
      const [at, frequency] = [start + place * apart, 440 * 2 ** (pitch / 12)];
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      tone.connect(struck(context, at, seconds, volume));
      tone.start(at);
      tone.stop(at + seconds);
    });
}

/** @type {Voice} A card on felt is a short burst of noise. */
function snap(context, at) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.round(sampleRate / 8) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: 2200, Q: 0.7 });
  noise.connect(band).connect(struck(context, at, 0.12, 0.6));
  noise.start(at);
}

const VOICES = {
  play: snap,
  // Two knocks on the table, pitched for a phone's small speaker.
  pass: notes([-7, -10], { apart: 0.1, seconds: 0.09, volume: 0.25 }),
  turn: notes([10, 15], { apart: 0.11, seconds: 0.5, volume: 0.16 }),
  lastCard: notes([19, 13, 19, 13], { apart: 0.1, seconds: 0.16, volume: 0.16 }),
  win: notes([3, 7, 10, 15], { apart: 0.1, seconds: 0.7, volume: 0.18 }),
  winMatch: notes([3, 7, 10, 15, 10, 15, 19, 22, 27], { apart: 0.12, seconds: 0.9, volume: 0.16 }),
  lose: notes([3, -2], { apart: 0.22, seconds: 0.6, volume: 0.12 }),
};

/** @typedef {keyof typeof VOICES} Sound */

const APART_SECONDS = 0.24;

/** @param {Sound[]} sounds One after another. */
export function sound(...sounds) {
  // What is played into a context that sleeps would all come out together when it wakes.
  if (muted || audio?.state !== "running") return;
  for (const [place, name] of sounds.entries()) {
    VOICES[name](audio, audio.currentTime + place * APART_SECONDS);
  }
}

/** A browser allows sound only after a touch or a key, and iOS asks again after a call. */
function wake() {
  if (muted || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, wake, true);
