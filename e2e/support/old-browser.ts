import type { Page } from "@playwright/test";

/** Takes from the page's script what Safari 16.0 or Firefox 115 lacks, by MDN's compatibility data. */
export async function asOldBrowser(page: Page) {
  await page.addInitScript(() => {
    const lacking: [object, string[]][] = [
      [window, ["requestIdleCallback", "OffscreenCanvas", "CompressionStream", "navigation"]],
      [Intl, ["Segmenter", "DurationFormat"]],
      [AbortSignal, ["any"]],
      [URL, ["canParse", "parse"]],
      [URLSearchParams.prototype, ["size"]],
      [Object, ["groupBy"]],
      [Map, ["groupBy"]],
      [Array, ["fromAsync"]],
      [Promise, ["withResolvers", "try"]],
      [Set.prototype, ["union", "intersection", "difference", "isSubsetOf"]],
      [String.prototype, ["isWellFormed", "toWellFormed"]],
      [Navigator.prototype, ["userActivation", "wakeLock"]],
      [Document.prototype, ["fullscreenEnabled", "exitFullscreen", "startViewTransition"]],
      [Element.prototype, ["requestFullscreen", "ariaPressed"]],
      [HTMLElement.prototype, ["popover", "showPopover", "hidePopover", "togglePopover"]],
    ];
    for (const [owner, names] of lacking) {
      for (const name of names) Reflect.deleteProperty(owner, name);
    }
  });
}
