import type { Which } from "@/lib/spacemaths/aliens/wave-flight";
import * as art from "./art";
import type { Shape } from "./art";

export type Sprite = HTMLCanvasElement;
type Pen = CanvasRenderingContext2D;

export interface Sprites {
  sky: Sprite;
  aliens: Record<Which, { left: Sprite; right: Sprite; spark: Sprite }>;
  bubble: Sprite;
  launcher: Sprite;
  missile: Sprite;
  flame: Sprite;
  drop: Sprite;
  splat: Sprite;
  star: Sprite;
}

function sheet(width: number, height: number, draw: (pen: Pen) => void): Sprite {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  const pen = canvas.getContext("2d");
  if (pen) draw(pen);
  return canvas;
}

function sprite(shapes: Shape[], size: number): Sprite {
  return sheet(size, size, (pen) => {
    pen.scale(size / 100, size / 100);
    pen.lineCap = "round";
    for (const { path, colour, line } of shapes) {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.lineWidth = line ?? 1;
      if (line) pen.stroke(new Path2D(path));
      else pen.fill(new Path2D(path));
    }
  });
}

function sky(width: number, height: number, ground: number, unit: number): Sprite {
  return sheet(width, height, (pen) => {
    const oval = (x: number, y: number, wide: number, high: number, colour: string): void => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.ellipse(x, y, wide, high, 0, 0, 2 * Math.PI);
      pen.fill();
    };
    const night = pen.createLinearGradient(0, 0, 0, height);
    night.addColorStop(0, "#0b0d2a");
    night.addColorStop(0.6, "#1c1650");
    night.addColorStop(1, "#4a2578");
    pen.fillStyle = night;
    pen.fillRect(0, 0, width, height);

    oval(width * 0.84, height * 0.62, 7 * unit, 7 * unit, "#3d3184");
    pen.strokeStyle = "#56479f";
    pen.lineWidth = unit;
    pen.beginPath();
    pen.ellipse(width * 0.84, height * 0.62, 12 * unit, 2.6 * unit, -0.3, -0.95, Math.PI + 0.95);
    pen.stroke();

    oval(width * 0.15, ground, width * 0.3, 8 * unit, "#33246e");
    oval(width * 0.8, ground, width * 0.36, 5 * unit, "#3b2a7a");
    pen.fillStyle = "#6c5cb8";
    pen.fillRect(0, ground, width, height - ground);
    for (const [at, x] of [0.08, 0.27, 0.46, 0.7, 0.9].entries()) {
      const y = ground + (height - ground) * (at % 2 ? 0.65 : 0.42);
      oval(width * x, y, (4 + (at % 3)) * unit, unit, "#5647a0");
    }
  });
}

/** Everything is drawn once at its size on screen, so that a frame only copies pixels. */
export function makeSprites(
  screen: { width: number; height: number; ground: number; unit: number },
  alienRadius: number,
): Sprites {
  const { width, height, ground, unit } = screen;
  const alien = (which: Which): Sprites["aliens"][Which] => ({
    left: sprite(art.alienArt(which, -1), 2.1 * alienRadius * unit),
    right: sprite(art.alienArt(which, 1), 2.1 * alienRadius * unit),
    spark: sprite(art.starArt(art.ALIEN_COLOURS[which]), 4 * unit),
  });
  return {
    sky: sky(width, height, ground, unit),
    aliens: [alien(0), alien(1), alien(2)],
    bubble: sprite(art.BUBBLE_ART, 2.6 * alienRadius * unit),
    launcher: sprite(art.LAUNCHER_ART, 16 * unit),
    missile: sprite(art.MISSILE_ART, 10 * unit),
    flame: sprite(art.FLAME_ART, 8 * unit),
    drop: sprite(art.DROP_ART, 5 * unit),
    splat: sprite(art.SPLAT_ART, 16 * unit),
    star: sprite(art.starArt("#ffe66d"), 12 * unit),
  };
}
