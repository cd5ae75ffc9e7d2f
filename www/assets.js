/**
 * The files that come with the game. Each is a literal `new URL`, which is what bundlers look for.
 * @type {Record<string, string>}
 */
export const assets = {
  scene: new URL("./art/scene.svg", import.meta.url).href,
  music: new URL("./audio/music.mp3", import.meta.url).href,
  rotate: new URL("./audio/rotate.wav", import.meta.url).href,
  clear: new URL("./audio/clear.wav", import.meta.url).href,
  drop: new URL("./audio/drop.wav", import.meta.url).href,
  hold: new URL("./audio/hold.wav", import.meta.url).href,
  spin: new URL("./audio/spin.wav", import.meta.url).href,
  level: new URL("./audio/level.wav", import.meta.url).href,
  count: new URL("./audio/count.wav", import.meta.url).href,
  over: new URL("./audio/over.wav", import.meta.url).href,
};
