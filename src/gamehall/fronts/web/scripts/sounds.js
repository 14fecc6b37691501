// Quiet sounds, made in the page. Each is a list of notes: [start, seconds, pitch in Hz, voice].

const NOISE = "noise";
const rattle = (count, gap, pitch) => Array.from({ length: count }, (_, n) => [n * gap, 0.03, pitch + 300 * (n % 3), NOISE]);
const tune = (...pitches) => pitches.map((pitch, n) => [n * 0.11, 0.25, pitch, "triangle"]);

const SOUNDS = {
  card: [[0, 0.08, 2400, NOISE]],
  chip: [[0, 0.04, 2900, "sine"], [0.05, 0.04, 3500, "sine"]],
  dice: rattle(5, 0.07, 1100),
  shuffle: rattle(14, 0.035, 2200),
  spin: rattle(20, 0.11, 2600),
  thud: [[0, 0.12, 110, "sine"], [0, 0.04, 600, NOISE]],
  move: [[0, 0.06, 260, "triangle"]],
  turn: tune(660),
  win: tune(523, 659, 784),
  lose: tune(294, 247),
};

let audio;

export function playSound(name) {
  audio ??= new AudioContext();
  for (const [start, seconds, pitch, voice] of SOUNDS[name] ?? []) {
    const at = audio.currentTime + start;
    const gain = new GainNode(audio);
    gain.gain.setValueAtTime(voice === NOISE ? 0.2 : 0.08, at);
    gain.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    const source = voice === NOISE ? noise(seconds) : new OscillatorNode(audio, { type: voice, frequency: pitch });
    const shaped = voice === NOISE ? source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })) : source;
    shaped.connect(gain).connect(audio.destination);
    source.start(at);
    source.stop(at + seconds);
  }
}

function noise(seconds) {
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * audio.sampleRate), sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
