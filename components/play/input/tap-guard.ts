export const GUARD_MS = {
  /** The least time in which anybody can see a new screen and answer it. */
  look: 400,
  /** Presses closer together than this belong to one run of taps. */
  pause: 700,
  /** The pause grows to this for a player who presses one place in vain, slowly. */
  longestPause: 1500,
  /** A finger that stays down for this long is only resting. */
  rest: 4000,
};

/** Taps this near each other were aimed at the same thing. */
const FINGER_PX = 40;
/** The hint shows after this many ignored presses, which is more than a double tap makes. */
const PRESSES_BEFORE_HINT = 4;

/** A point on the screen, or the name of a key or a gamepad's button. */
type Place = { x: number; y: number } | string;

function isSamePlace(one: Place, other: Place): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) < FINGER_PX;
}

interface NewScreen {
  hasBeenSeen: boolean;
  presses: number;
  settle: () => void;
}

/**
 * Tells presses that were meant for the screen before from those meant for a new one. A new screen
 * settles once there has been time to see it and the player has stopped pressing.
 */
export class TapGuard {
  private readonly unsettled = new Set<NewScreen>();
  private readonly listeners = new Set<() => void>();
  private isStill = true;
  private interludes = 0;
  private lastPlace: Place = "";
  private lastAt = -Infinity;
  private pauseMs = GUARD_MS.pause;
  private pause: ReturnType<typeof setTimeout> | undefined;

  /** Call when a screen appears. Returns the function to call when it goes. */
  watch(onSettled: () => void): () => void {
    const forget = (): void => {
      clearTimeout(look);
      this.unsettled.delete(screen);
      this.publish();
    };
    const screen: NewScreen = {
      hasBeenSeen: false,
      presses: 0,
      settle: () => (forget(), onSettled()),
    };
    const look = setTimeout(() => {
      screen.hasBeenSeen = true;
      if (this.isStill) screen.settle();
    }, GUARD_MS.look);
    this.unsettled.add(screen);
    return forget;
  }

  /** Until the returned function is called nothing is being asked, so every press is in vain. */
  readonly beginInterlude = (): (() => void) => {
    this.interludes += 1;
    return () => void (this.interludes -= 1);
  };

  /** A finger has landed. The pause starts when it is lifted. */
  readonly hold = (place: Place): void => {
    const gap = performance.now() - this.lastAt;
    const isRepeat = gap < GUARD_MS.longestPause && isSamePlace(place, this.lastPlace);
    // Whoever pauses and then aims at something else has looked.
    if (!isRepeat && gap >= GUARD_MS.pause) this.endRun();
    const isInVain = this.unsettled.size > 0 || this.interludes > 0;
    // Twice the run's slowest gap, since a child's rhythm is uneven.
    this.pauseMs =
      isRepeat && isInVain
        ? Math.min(Math.max(this.pauseMs, 2 * gap), GUARD_MS.longestPause)
        : GUARD_MS.pause;
    this.lastPlace = place;
    for (const screen of this.unsettled) screen.presses += 1;
    this.publish();
    this.endRunAfter(GUARD_MS.rest);
  };

  readonly lift = (): void => this.endRunAfter(this.pauseMs);

  /** A key or a gamepad's button was pressed. */
  press(name: string): void {
    this.hold(name);
    this.lift();
  }

  /** The player has begun an answer, and so has seen the screen, however quick they were. */
  readonly settleNow = (): void => {
    for (const screen of [...this.unsettled]) screen.settle();
  };

  /** Whether the player keeps making ignored presses, and should be told to wait. */
  readonly needsHint = (): boolean =>
    [...this.unsettled].some(({ presses }) => presses >= PRESSES_BEFORE_HINT);

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private endRunAfter(ms: number): void {
    this.isStill = false;
    this.lastAt = performance.now();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.endRun(), ms);
  }

  private endRun(): void {
    this.isStill = true;
    for (const screen of this.unsettled) if (screen.hasBeenSeen) screen.settle();
  }

  private publish(): void {
    this.listeners.forEach((listener) => listener());
  }
}

/** One for the tab, so that a run of presses is followed from page to page. */
export const tapGuard = new TapGuard();
