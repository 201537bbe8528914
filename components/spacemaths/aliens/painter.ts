import { seededRandom } from "@/lib/common/random";
import type { Level } from "@/lib/spacemaths/sums";
import { canFire, LAUNCHER_Y, STEPS_A_SECOND } from "@/lib/spacemaths/aliens/wave";
import type { Alien, WaveState } from "@/lib/spacemaths/aliens/wave";
import { FLIGHTS } from "@/lib/spacemaths/aliens/wave-flight";
import { ALIEN_COLOURS } from "./art";
import { makeSprites } from "./sprites";
import type { Sprite } from "./sprites";

export interface Painter {
  paint: (wave: WaveState) => void;
  /** Where on the field a pointer is, from its distance to the canvas's left edge. */
  fieldX: (offset: number) => number;
}

/** More would look no sharper in motion, and an old tablet could not fill them in a frame. */
const MOST_PIXELS = 1_500_000;
const BURST_SECONDS = 1;
const POP_SECONDS = 0.4;
const SPARKS = 18;

const random = seededRandom(1);
const STARS = Array.from({ length: 70 }, () => ({ x: random(), y: random(), near: random() }));

/** Fits the canvas to its box. `gentle` stills the stars and turns explosions into fades. */
export function makePainter(
  canvas: HTMLCanvasElement,
  level: Level,
  gentle: boolean,
): Painter | undefined {
  const { clientWidth, clientHeight } = canvas;
  const context = canvas.getContext("2d", { alpha: false });
  if (!context || clientWidth === 0 || clientHeight === 0) return undefined;
  const pen = context;
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
  const width = (canvas.width = Math.round(clientWidth * ratio));
  const height = (canvas.height = Math.round(clientHeight * ratio));
  // The field stretches to the screen's height. Missiles fly straight up, so aiming is the same.
  const unit = Math.min(width / 100, height / 85);
  const left = (width - 100 * unit) / 2;
  const across = (x: number): number => left + x * unit;
  const down = (y: number): number => (y * height) / 100;
  const ground = down(LAUNCHER_Y) + 5 * unit;
  const sprites = makeSprites({ width, height, ground, unit }, FLIGHTS[level].radius);

  function stamp(sprite: Sprite, x: number, y: number, scale = 1): void {
    const size = sprite.width * scale;
    pen.drawImage(sprite, Math.round(x - size / 2), Math.round(y - size / 2), size, size);
  }

  function paintStars(seconds: number): void {
    pen.fillStyle = "#b9b4f0";
    for (const { x, y, near } of STARS) {
      const size = Math.ceil((0.8 + 1.6 * near) * ratio);
      const drifted = (y + (gentle ? 0 : seconds * (0.005 + 0.03 * near))) % 1;
      pen.fillRect(Math.round(x * width), Math.round(drifted * (ground - 8 * unit)), size, size);
    }
  }

  function paintBurst({ which, x, y }: Alien, progress: number): void {
    const spread = 1 - (1 - progress) ** 3;
    pen.globalAlpha = 1 - progress ** 2;
    if (!gentle) {
      pen.strokeStyle = ALIEN_COLOURS[which];
      pen.lineWidth = 2 * unit * (1 - spread) + 1;
      pen.beginPath();
      pen.arc(across(x), down(y), (4 + 14 * spread) * unit, 0, 2 * Math.PI);
      pen.stroke();
      for (let spark = 0; spark < SPARKS; spark++) {
        const angle = (2 * Math.PI * spark) / SPARKS + which;
        const reach = (12 + 7 * (spark % 3)) * spread * unit;
        const fall = 8 * progress ** 2 * unit;
        const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle) + fall];
        stamp(sprites.aliens[which].spark, across(x) + dx, down(y) + dy, 1.2 - progress);
      }
    }
    stamp(sprites.star, across(x), down(y), gentle ? 1 : 0.4 + 0.8 * spread);
    pen.globalAlpha = 1;
  }

  function paintBubble({ x, y, poppedAt }: Alien, step: number): void {
    const progress = (step - (poppedAt ?? step)) / STEPS_A_SECOND / POP_SECONDS;
    if (progress >= 1) return;
    pen.globalAlpha = 1 - progress;
    stamp(sprites.bubble, across(x), down(y), gentle ? 1 : 1 + progress);
    pen.globalAlpha = 1;
  }

  function paintAlien(alien: Alien, { step, launcher }: WaveState): void {
    if (alien.hitAt === undefined) {
      const watching = sprites.aliens[alien.which][launcher < alien.x ? "left" : "right"];
      stamp(watching, across(alien.x), down(alien.y));
      return paintBubble(alien, step);
    }
    const progress = (step - alien.hitAt) / STEPS_A_SECOND / BURST_SECONDS;
    if (progress < 1) paintBurst(alien, progress);
  }

  function paintLauncher(wave: WaveState): void {
    const [x, y] = [across(wave.launcher), down(LAUNCHER_Y)];
    if (canFire(wave)) stamp(sprites.missile, x, y - 4 * unit);
    stamp(sprites.launcher, x, y);
    if (wave.step < wave.stuckUntil) stamp(sprites.splat, x, y);
  }

  function paint(wave: WaveState): void {
    pen.drawImage(sprites.sky, 0, 0);
    paintStars(wave.step / STEPS_A_SECOND);
    for (const { x, y } of wave.slime) stamp(sprites.drop, across(x), down(y));
    for (const alien of wave.aliens) paintAlien(alien, wave);
    if (wave.missile) {
      stamp(sprites.flame, across(wave.missile.x), down(wave.missile.y) + 5 * unit);
      stamp(sprites.missile, across(wave.missile.x), down(wave.missile.y));
    }
    paintLauncher(wave);
  }

  return { paint, fieldX: (offset) => (offset * ratio - left) / unit };
}
