export const GUARD_MS = {
  /** The least time in which anybody can see a new screen and answer it. */
  look: 400,
  /** Presses closer together than this belong to one run of taps. */
  pause: 700,
  /** After this long a screen settles even if the taps go on, so that nobody is stuck. */
  most: 8000,
};

/** The hint shows after this many ignored presses, which is more than a double tap makes. */
const PRESSES_BEFORE_HINT = 4;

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
  private pause: ReturnType<typeof setTimeout> | undefined;

  /** Call when a screen appears. Returns the function to call when it goes. */
  watch(onSettled: () => void): () => void {
    const forget = (): void => {
      timers.forEach(clearTimeout);
      this.unsettled.delete(screen);
      this.publish();
    };
    const screen: NewScreen = {
      hasBeenSeen: false,
      presses: 0,
      settle: () => (forget(), onSettled()),
    };
    const timers = [
      setTimeout(() => {
        screen.hasBeenSeen = true;
        if (this.isStill) screen.settle();
      }, GUARD_MS.look),
      setTimeout(screen.settle, GUARD_MS.most),
    ];
    this.unsettled.add(screen);
    return forget;
  }

  /** A finger has landed. The pause starts when it is lifted. */
  readonly hold = (): void => {
    clearTimeout(this.pause);
    this.isStill = false;
  };

  /** A finger was lifted, or a key or a gamepad's button was pressed. */
  readonly press = (): void => {
    this.hold();
    for (const screen of this.unsettled) screen.presses += 1;
    this.publish();
    this.pause = setTimeout(() => {
      this.isStill = true;
      for (const screen of this.unsettled) if (screen.hasBeenSeen) screen.settle();
    }, GUARD_MS.pause);
  };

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

  private publish(): void {
    this.listeners.forEach((listener) => listener());
  }
}

/** One for the tab, so that a run of presses is followed from page to page. */
export const tapGuard = new TapGuard();
