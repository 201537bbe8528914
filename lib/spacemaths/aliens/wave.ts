import { seededRandom } from "@/lib/common/random";
import type { Level } from "@/lib/spacemaths/sums";
import { FLIGHTS } from "./wave-flight";
import type { Point, Which } from "./wave-flight";

export const STEPS_A_SECOND = 120;
export const WAVE_SECONDS = 20;
export const LAUNCHER_Y = 88;
/** Speeds are in units of the field a second. */
export const MISSILE_SPEED = 95;
const LAUNCHER_SPEED = 75;
const POINTER_SPEED = 220;
const SLIME_SPEED = 38;
const LAUNCHER_RADIUS = 7;
const MISSILE_RADIUS = 1;
const RELOAD_SECONDS = 1.25;
const STUCK_SECONDS = 1.2;
/** The aliens take this long to fly in, and to fly off. */
const ARRIVAL_SECONDS = 1;

export interface Alien extends Point {
  which: Which;
  /** The step on which its bubble burst. An alien in a bubble cannot be hit. */
  poppedAt?: number;
  /** The step on which it was hit. It stays where that happened. */
  hitAt?: number;
}

export interface WaveState {
  level: Level;
  step: number;
  /** How far the aliens are along their paths, in seconds. */
  flown: number;
  mirrored: boolean;
  aliens: Alien[];
  launcher: number;
  missile?: Point;
  slime: Point[];
  /** The step from which the launcher can fire again. */
  loadedAt: number;
  /** The step until which slime holds the launcher. */
  stuckUntil: number;
}

export interface Controls {
  /** From -1, hard left, to 1. */
  steer: number;
  /** Where a finger or the mouse wants the launcher. It overrides `steer`. */
  aim?: number;
  fire: boolean;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function stepsIn(seconds: number): number {
  return Math.round(seconds * STEPS_A_SECOND);
}

function towards(from: number, to: number, speed: number): number {
  return from + clamp(to - from, -speed / STEPS_A_SECOND, speed / STEPS_A_SECOND);
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The nearest place to `x` where the launcher can stand. */
export function withinReach(x: number): number {
  return clamp(x, LAUNCHER_RADIUS, 100 - LAUNCHER_RADIUS);
}

function flying({ aliens }: WaveState): Alien[] {
  return aliens.filter(({ hitAt }) => hitAt === undefined);
}

export function hitsIn(wave: WaveState): number {
  return wave.aliens.length - flying(wave).length;
}

export function secondsLeft({ step }: WaveState): number {
  return Math.max(0, WAVE_SECONDS - step / STEPS_A_SECOND);
}

/** A wave ends a second after the last hit or the time limit, so that the ending is seen. */
export function isOver(wave: WaveState): boolean {
  const lastHit = Math.max(...wave.aliens.map(({ hitAt }) => hitAt ?? Infinity));
  return wave.step >= Math.min(lastHit, stepsIn(WAVE_SECONDS)) + stepsIn(ARRIVAL_SECONDS);
}

function placeOf(which: Which, { level, step, flown, mirrored }: WaveState): Point {
  const { x, y } = FLIGHTS[level].path(which, flown);
  const seconds = step / STEPS_A_SECOND;
  const away = Math.max(0, ARRIVAL_SECONDS - seconds, seconds - WAVE_SECONDS) / ARRIVAL_SECONDS;
  return { x: mirrored ? 100 - x : x, y: y - 80 * away ** 2 };
}

function moveAliens(wave: WaveState): WaveState {
  const pace = 1 + FLIGHTS[wave.level].hurry * hitsIn(wave);
  const moved = { ...wave, flown: wave.flown + pace / STEPS_A_SECOND };
  const aliens = wave.aliens.map((alien) =>
    alien.hitAt === undefined ? { ...alien, ...placeOf(alien.which, moved) } : alien,
  );
  return { ...moved, aliens };
}

function moveLauncher(wave: WaveState, { steer, aim, fire }: Controls): WaveState {
  if (wave.step < wave.stuckUntil) return wave;
  const launcher = withinReach(
    aim === undefined
      ? wave.launcher + (clamp(steer, -1, 1) * LAUNCHER_SPEED) / STEPS_A_SECOND
      : towards(wave.launcher, aim, POINTER_SPEED),
  );
  if (!fire || !canFire(wave)) return { ...wave, launcher };
  const loadedAt = wave.step + stepsIn(RELOAD_SECONDS);
  return { ...wave, launcher, loadedAt, missile: { x: launcher, y: LAUNCHER_Y - 5 } };
}

export function canFire(wave: WaveState): boolean {
  const isReady = !wave.missile && wave.step >= Math.max(wave.loadedAt, wave.stuckUntil);
  return isReady && secondsLeft(wave) > 0 && flying(wave).length > 0;
}

function moveMissile(wave: WaveState): WaveState {
  const { missile: from, step } = wave;
  if (!from) return wave;
  const { homing, radius } = FLIGHTS[wave.level];
  const [nearest] = flying(wave).sort((one, other) => distance(one, from) - distance(other, from));
  const missile = {
    x: towards(from.x, nearest?.x ?? from.x, homing),
    y: from.y - MISSILE_SPEED / STEPS_A_SECOND,
  };
  if (!nearest || distance(nearest, missile) > radius + MISSILE_RADIUS) {
    return { ...wave, missile: missile.y > 0 ? missile : undefined };
  }
  const struck = nearest.poppedAt === undefined ? { poppedAt: step } : { hitAt: step };
  const aliens = wave.aliens.map((alien) => (alien === nearest ? { ...alien, ...struck } : alien));
  return { ...wave, aliens, missile: undefined };
}

/** The slime that is dropped on this step, if any, by the alien most nearly over the launcher. */
function newSlime(wave: WaveState): Point[] {
  const { slimeSeconds } = FLIGHTS[wave.level];
  if (!slimeSeconds || wave.step % stepsIn(slimeSeconds) !== 0) return [];
  const aside = ({ x }: Point): number => Math.abs(x - wave.launcher);
  const [above] = flying(wave).sort((one, other) => aside(one) - aside(other));
  return above ? [{ x: above.x, y: above.y }] : [];
}

function moveSlime(wave: WaveState): WaveState {
  const falling = [...wave.slime, ...newSlime(wave)]
    .map(({ x, y }) => ({ x, y: y + SLIME_SPEED / STEPS_A_SECOND }))
    .filter(({ y }) => y < LAUNCHER_Y + LAUNCHER_RADIUS);
  const launcher = { x: wave.launcher, y: LAUNCHER_Y };
  const slime = falling.filter((drop) => distance(drop, launcher) > LAUNCHER_RADIUS);
  // A freed launcher is safe for a second, or slime could hold it for ever.
  const sticks = slime.length < falling.length && wave.step >= wave.stuckUntil + stepsIn(1);
  const stuckUntil = sticks ? wave.step + stepsIn(STUCK_SECONDS) : wave.stuckUntil;
  return { ...wave, slime, stuckUntil };
}

export function startWave(level: Level, seed: number): WaveState {
  const random = seededRandom(seed);
  return moveAliens({
    level,
    step: 0,
    flown: 60 * random(),
    mirrored: random() < 0.5,
    aliens: ([0, 1, 2] as const).map((which) => ({ which, x: 0, y: 0 })),
    launcher: 50,
    slime: [],
    loadedAt: stepsIn(ARRIVAL_SECONDS),
    stuckUntil: 0,
  });
}

export function stepWave(wave: WaveState, controls: Controls): WaveState {
  const later = moveAliens({ ...wave, step: wave.step + 1 });
  return moveSlime(moveMissile(moveLauncher(later, controls)));
}

/** The wave `ms` after its start. Steps have a fixed length, so the frame rate changes nothing. */
export function advanceWave(
  from: WaveState,
  ms: number,
  controlsFor: (wave: WaveState) => Controls,
): WaveState {
  const lastStep = Math.floor((ms * STEPS_A_SECOND) / 1000);
  let wave = from;
  while (wave.step < lastStep && !isOver(wave)) wave = stepWave(wave, controlsFor(wave));
  return wave;
}
