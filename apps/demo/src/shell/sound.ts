// Every sound is synthesised here from a few numbers, so the site ships no audio files.
import { openStored, type Stored } from './storage';

/** One swept note or burst of filtered noise. */
export interface Tone {
  wave: OscillatorType | 'noise';
  /** Hertz at the start and at the end. */
  from: number;
  to?: number;
  seconds: number;
  volume: number;
  delay?: number;
}

export const sound: Stored<{ muted: boolean }> = openStored('sound', { muted: false as boolean });
let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

/** Plays `tones` together. `loudness` is 0 to 1. */
export function playSound(tones: readonly Tone[], loudness = 1): void {
  // Browsers allow no sound before the first key press or touch.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  if (sound.values.muted || loudness < 0.02) return;
  audio ??= createAudio();
  if (audio.context.state !== 'running') audio.context.resume().catch(() => {});
  else for (const tone of tones) playTone(audio.context, audio.noise, tone, loudness);
}

function createAudio(): { context: AudioContext; noise: AudioBuffer } {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    noise.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

function playTone(context: AudioContext, noise: AudioBuffer, tone: Tone, loudness: number): void {
  const start = context.currentTime + (tone.delay ?? 0);
  const end = start + tone.seconds;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.volume * loudness, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  envelope.connect(context.destination);

  let source: AudioScheduledSourceNode;
  let pitched: OscillatorNode | BiquadFilterNode;
  if (tone.wave === 'noise') {
    source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    pitched = source.connect(new BiquadFilterNode(context)) as BiquadFilterNode;
  } else {
    source = pitched = new OscillatorNode(context, { type: tone.wave });
  }
  pitched.frequency.setValueAtTime(tone.from, start);
  pitched.frequency.exponentialRampToValueAtTime(tone.to ?? tone.from, end);
  pitched.connect(envelope);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
