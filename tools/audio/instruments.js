// The band, which plays both the music and the effects.

import { blown, filtered, gust, hiss, layered, modulated, skin, stringModes, struck } from "./synth.js";

// Bars and bells.
export const marimba = struck({ modes: [[1, 1, 0.3], [4, 0.3, 0.07], [10, 0.07, 0.02]], release: 0.3, knock: 0.25 });
export const xylophone = struck({ modes: [[1, 1, 0.2], [3, 0.4, 0.08], [6, 0.14, 0.04]], release: 0.2, knock: 0.4 });
export const kalimba = struck({ modes: [[1, 1, 0.6], [2, 0.1, 0.3], [3, 0.06, 0.2], [5.9, 0.16, 0.05]], release: 0.6, knock: 0.3 });
export const vibes = struck({ modes: [[1, 1, 1.5], [2, 0.05, 0.6], [4, 0.24, 0.4], [10, 0.04, 0.08]], release: 0.4, beat: 4.4, knock: 0.1 });
export const celesta = struck({ modes: [[1, 1, 1], [2, 0.22, 0.5], [4, 0.14, 0.25], [6.9, 0.04, 0.08]], release: 0.9, beat: 1.4 });
export const glass = layered([modulated({ ratio: 3, depth: 1.1, mellowing: 0.12, decay: 0.55, release: 0.7, tremolo: 0.15 }), 1], [celesta, 0.4]);

// Strings and keys.
export const harp = struck({ modes: stringModes({ position: 0.27, tilt: 1.6, decay: 0.9, damping: 0.55 }), release: 0.8, knock: 0.08 });
export const guitar = struck({ modes: stringModes({ position: 0.17, tilt: 1.25, decay: 0.7, damping: 0.4 }), release: 0.12, knock: 0.1 });
export const oud = struck({ modes: stringModes({ position: 0.13, tilt: 1.05, decay: 0.42, damping: 0.35 }), release: 0.2, beat: 1.8, knock: 0.25 });
export const dulcimer = struck({ modes: stringModes({ position: 0.12, tilt: 1.2, decay: 1, damping: 0.3, stiffness: 2e-4 }), release: 0.7, beat: 2 });
export const piano = struck({ modes: stringModes({ position: 0.14, tilt: 1.7, decay: 1.5, damping: 0.35, stiffness: 3e-4 }), release: 0.35, attack: 0.003, beat: 0.9, knock: 0.06 });
export const electricPiano = modulated({ ratio: 1, depth: 1.7, mellowing: 0.25, decay: 0.9, release: 0.12, tremolo: 0.3 });
export const strings = filtered({ cents: [[-3, 9, -13], [3, -9, 13]], cutoff: 1700, attack: 0.3, release: 0.5, vibrato: 0.07 });
export const violins = filtered({ cents: [[-2, 8, -11], [2, -8, 11]], cutoff: 2000, attack: 0.06, release: 0.16, vibrato: 0.15 });

// Winds.
export const whistle = blown({ harmonics: [1, 0.22, 0.3, 0.06, 0.12, 0.02, 0.05], attack: 0.008, decay: 0.8, release: 0.05, vibrato: 0.16 });
export const flute = blown({ harmonics: [1, 0.3, 0.13, 0.04, 0.02], attack: 0.04, decay: 3, release: 0.1, vibrato: 0.14, breath: 0.22, bend: -0.15 });
export const ney = blown({ harmonics: [1, 0.2, 0.33, 0.08, 0.1, 0.03], attack: 0.05, decay: 2.5, release: 0.1, vibrato: 0.26, breath: 0.45, bend: -0.8 });
export const calliope = blown({ harmonics: [1, 0.45, 0.25, 0.16, 0.03, 0.06], attack: 0.015, decay: 2, release: 0.04, vibrato: 0.2, breath: 0.25, bend: -0.4, slide: 0.015 });
export const accordion = filtered({ cents: [[-2, 11], [2, -11]], pulse: 0.3, cutoff: 2200, attack: 0.02, release: 0.05 });
export const horns = filtered({ cents: [[-2, 7], [2, -7]], cutoff: 450, sweep: 1500, closing: 0.3, attack: 0.03, release: 0.14, vibrato: 0.08 });

// Synthesisers.
export const chip = filtered({ cents: [[0]], pulse: 0.25, cutoff: 3000, attack: 0.004, release: 0.03, decay: 0.6, vibrato: 0.18 });
export const pad = filtered({ cents: [[-4, 11, -17], [4, -11, 17]], cutoff: 900, sweep: 900, closing: 1.5, attack: 0.2, release: 0.6 });
export const pluck = filtered({ cents: [[-2, 9], [2, -9]], cutoff: 400, sweep: 3600, closing: 0.06, q: 1.3, attack: 0.002, release: 0.1, decay: 0.2 });
export const softLead = filtered({ cents: [[0, 8], [0, -8]], pulse: 0.42, cutoff: 1500, sweep: 1600, attack: 0.008, release: 0.1, decay: 1.6, vibrato: 0.14 });
export const wideLead = filtered({ cents: [[0, 10, -16], [0, -10, 16]], cutoff: 1800, sweep: 2200, closing: 0.3, attack: 0.012, release: 0.12, decay: 2.5, vibrato: 0.16 });

// Basses. Their upper partials carry the line on speakers too small for the fundamental.
export const roundBass = blown({ harmonics: [1, 0.5, 0.28, 0.12, 0.07, 0.03], attack: 0.006, decay: 0.7, release: 0.05 });
export const tuba = filtered({ cents: [[0]], sine: 0.4, cutoff: 260, sweep: 600, closing: 0.1, attack: 0.012, release: 0.05, decay: 0.6 });
export const synthBass = filtered({ cents: [[0]], sine: 0.5, cutoff: 240, sweep: 1300, closing: 0.06, q: 1.2, attack: 0.003, release: 0.03, decay: 0.9 });

// Drums.
export const softKick = skin({ hz: 55, from: 2.6, fall: 0.02, decay: 0.06 });
export const kick = layered([skin({ hz: 52, from: 3.8, fall: 0.018, decay: 0.075, drive: 2 }), 1], [hiss({ hz: 2500, decay: 0.004 }), 0.3]);
export const snare = layered([skin({ hz: 190, from: 1.5, fall: 0.01, decay: 0.03 }), 0.4], [hiss({ hz: 2600, decay: 0.055, q: 0.6 }), 1]);
export const brush = layered([skin({ hz: 200, from: 1.3, fall: 0.01, decay: 0.02 }), 0.2], [hiss({ hz: 2200, decay: 0.05, q: 0.6, attack: 0.005 }), 1]);
export const clap = hiss({ hz: 1400, decay: 0.05, q: 1.2, flams: 2, width: 0.5 });
export const rim = layered([skin({ hz: 520, from: 1.6, fall: 0.003, decay: 0.012 }), 0.5], [hiss({ hz: 1900, decay: 0.01, q: 2 }), 1]);
export const hat = hiss({ hz: 8000, decay: 0.018, q: 1.4 });
export const openHat = hiss({ hz: 7500, decay: 0.06, q: 1.4 });
export const shaker = hiss({ hz: 6000, decay: 0.025, q: 1.3, attack: 0.014 });
export const tambourine = hiss({ hz: 7000, decay: 0.045, q: 3, flams: 1 });
export const tom = layered([skin({ hz: 110, from: 1.7, fall: 0.04, decay: 0.09 }), 1], [hiss({ hz: 900, decay: 0.012 }), 0.5]);
export const doum = layered([skin({ hz: 73.4, from: 1.7, fall: 0.02, decay: 0.11 }), 1], [skin({ hz: 168, from: 1.3, fall: 0.01, decay: 0.04 }), 0.4]);
export const tek = layered([skin({ hz: 587, from: 1.2, fall: 0.004, decay: 0.02 }), 0.35], [hiss({ hz: 3000, decay: 0.016, q: 1.5 }), 1]);
export const cymbal = hiss({ hz: 6000, decay: 0.5, q: 0.7, attack: 0.003, width: 0.7 });
export const riser = gust({ from: 400, to: 5000, crest: 0.96 });
export const wind = gust({ from: 1100, to: 400, crest: 0.4, q: 3 });
