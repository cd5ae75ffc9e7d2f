/** Importing `brickfall` defines `<brick-fall>`. Everything that this file exports is a type. */

import type { Action, GameEvent, GameResult, GameState, LockEvent, Mode, PieceKind, RuleSet } from "../dist/brickfall.js";

export type { Action, GameResult, Mode, PieceKind, RuleSet };

export interface BrickFallState extends Omit<GameState, "phase"> {
  phase: GameState["phase"] | "ready" | "countdown" | "paused";
}

/** The figures in the `detail` of every event but `brickfall-error`. */
export interface BrickFallDetail {
  rules: RuleSet;
  mode: Mode | "versus";
  /** Milliseconds of game time. */
  time: number;
  score: number;
  lines: number;
  level: number;
}

export interface BrickFallStoredGame {
  contest: "classic" | "arcade" | "marathon" | "sprint" | "ultra" | "dig10" | "dig18" | "dig100" | "daily" | "practice" | "versus";
  /** When it ended, in milliseconds since 1970. */
  date: number;
  score: number;
  lines: number;
  /** Its length in milliseconds. */
  time: number;
  /** Whether it may hold a record. */
  ranked: boolean;
  /** Empty if it has none. */
  replay: string;
}

export interface BrickFallErrorDetail {
  message: string;
  /** The attribute at fault. Absent when the game itself failed to load or stopped. */
  attribute?: string;
}

export interface BrickFallEventMap {
  "brickfall-start": CustomEvent<BrickFallDetail>;
  "brickfall-lock": CustomEvent<BrickFallDetail & LockEvent>;
  "brickfall-clear": CustomEvent<BrickFallDetail & Extract<GameEvent, { type: "clear" }>>;
  "brickfall-pause": CustomEvent<BrickFallDetail>;
  "brickfall-over": CustomEvent<BrickFallDetail & Extract<GameEvent, { type: "over" }>>;
  "brickfall-error": CustomEvent<BrickFallErrorDetail>;
}

/** The properties that mirror attributes. `null` stands for an absent attribute. */
export interface BrickFallProperties {
  rules: RuleSet | null;
  mode: Mode | "daily" | "versus" | null;
  /** A whole number below 2^53. Each game is random without it. */
  seed: number | null;
  /** `"en"` or `"zh"`, with any region. */
  lang: string;
  muted: boolean;
  /** `"off"` keeps the game out of `localStorage` and IndexedDB. */
  storage: "on" | "off" | null;
  /** Saves the game in progress, and opens it or the last choice unless other attributes decide. */
  remember: boolean;
  /** Lets the bot play, silently, until someone takes over. */
  autoplay: boolean;
  /** A replay's text or link, which turns the element into its viewer. */
  replay: string | null;
  /** A fumen to page through. */
  fumen: string | null;
  /** The page that shared links open. */
  shareUrl: string | null;
  /** The URL of a picture to show behind the game. */
  background: string | null;
  /** The URL of the music, which loops. */
  music: string | null;
  /** The URL of the sound of a turn. */
  rotateSound: string | null;
  /** The URL of the sound of a cleared row. */
  clearSound: string | null;
}

/** The game's methods throw until `ready` has resolved, and once the element is removed. */
export interface BrickFallElement extends HTMLElement, BrickFallProperties {
  /** Resolves when the game has loaded, and rejects if it cannot. */
  readonly ready: Promise<void>;
  /** Starts a game if the player has none going, or resumes a paused one. */
  start(): void;
  pause(): void;
  resume(): void;
  /** Gives up the current game and starts another. */
  restart(): void;
  /** Holds an action down until `release`. */
  press(action: Action): void;
  release(action: Action): void;
  state(): BrickFallState;
  /** Every stored game, newest first. */
  games(): Promise<BrickFallStoredGame[]>;
  /** Opens a replay or a fumen, or imports an export, as a paste or a drop does. Rejects with the reason if it cannot. */
  open(textOrFile: string | Blob): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "brick-fall": BrickFallElement;
  }

  // The events bubble, so they are typed on every element, the document and the window.
  interface GlobalEventHandlersEventMap extends BrickFallEventMap {}
}
