import { readStored, writeStored } from "@/components/ui/storage";

export interface Note {
  /** In hertz. */
  pitch: number;
  /** In seconds from now. */
  at?: number;
  seconds: number;
  volume?: number;
  wave?: OscillatorType;
  /** The pitch that it slides to. */
  slideTo?: number;
  /** Seconds to full volume. */
  attack?: number;
  /** Held at full volume until nearly the end, as a blown note is, rather than dying away. */
  held?: boolean;
  /** Overtones above this many hertz are taken off. */
  brightness?: number;
}

const SILENT = 0.0001;
const muteListeners = new Set<() => void>();
let muted: boolean | undefined;
let speaker: { context: AudioContext; output: AudioNode } | undefined;

export function isMuted(): boolean {
  return (muted ??= readStored<boolean>("muted") ?? false);
}

export function setMuted(value: boolean): void {
  muted = value;
  writeStored("muted", value);
  if (value) {
    void speaker?.context.close();
    speaker = undefined;
  }
  muteListeners.forEach((listener) => listener());
}

export function onMuteChange(listener: () => void): () => void {
  muteListeners.add(listener);
  return () => muteListeners.delete(listener);
}

/** For Safari before 16.4 and Firefox before 120, which do not say whether there was a gesture. */
let wasWoken = false;

function openSpeaker(): typeof speaker {
  // Before a gesture the browser would hold the notes back, and play them at the wrong moment.
  if (isMuted() || !(navigator.userActivation?.hasBeenActive ?? wasWoken)) return undefined;
  if (!speaker && typeof AudioContext !== "undefined") {
    const context = new AudioContext();
    const output = context.createDynamicsCompressor();
    output.connect(context.destination);
    speaker = { context, output };
  }
  void speaker?.context.resume();
  return speaker;
}

/** Safari lets sound start only inside a gesture, so every gesture in a game calls this. */
export function wakeSpeaker(): void {
  wasWoken = true;
  openSpeaker();
}

function sound(context: AudioContext, output: AudioNode, note: Note): void {
  const { pitch, at = 0, seconds, volume = 0.2, wave = "sine", attack = 0.008 } = note;
  const start = context.currentTime + at;
  const end = start + seconds;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: pitch });
  oscillator.frequency.setValueAtTime(pitch, start);
  if (note.slideTo) oscillator.frequency.exponentialRampToValueAtTime(note.slideTo, end);
  const filter = new BiquadFilterNode(context, { frequency: note.brightness ?? 8000 });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + attack);
  if (note.held) level.gain.setValueAtTime(volume, Math.max(start + attack, end - seconds / 4));
  level.gain.exponentialRampToValueAtTime(SILENT, end);
  oscillator.connect(filter).connect(level).connect(output);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Plays the notes, and returns a function that fades them out early. */
export function playNotes(notes: Note[]): () => void {
  const opened = openSpeaker();
  if (!opened) return () => {};
  const { context, output } = opened;
  const fader = new GainNode(context);
  fader.connect(output);
  for (const note of notes) sound(context, fader, note);
  return () => void fader.gain.setTargetAtTime(0, context.currentTime, 0.08);
}
