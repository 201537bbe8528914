"use client";

import { useEffect } from "react";

/** The element given the focus when a control was removed, until the next key press. */
let standIn: Element | undefined;

/** Whether the focus is anywhere that the user did not put it. */
export function isFocusAdrift(): boolean {
  return document.activeElement === document.body || document.activeElement === standIn;
}

/** The element to focus in place of `gone`: the next visible one, the previous, or the parent. */
function heirOf(gone: Element, changes: MutationRecord[]): Element | undefined {
  const removal = changes.find(({ removedNodes }) =>
    [...removedNodes].some((node) => node.contains(gone)),
  );
  if (!removal) return undefined;
  const { previousSibling, nextSibling, target } = removal;
  const inItsPlace = previousSibling ? previousSibling.nextSibling : target.firstChild;
  const heir = [inItsPlace, nextSibling, previousSibling, target].find(
    (node): node is HTMLElement => node instanceof HTMLElement && node.offsetHeight > 1,
  );
  return (
    heir ?? (target instanceof Element ? (target.closest("dialog, main") ?? undefined) : undefined)
  );
}

function giveFocus(heir: Element | undefined): void {
  if (!(heir instanceof HTMLElement) || document.activeElement !== document.body) return;
  if (heir.tabIndex < 0 && !heir.hasAttribute("tabindex")) {
    heir.tabIndex = -1;
    heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
  }
  heir.focus({ preventScroll: true });
  heir.scrollIntoView({ block: "nearest" });
}

function keepFocus(): () => void {
  /** The last focused element on the page, and the last in a dialog over it. */
  let places: (Element | undefined)[] = [];
  let path = "";
  let isByKeyboard = false;

  const listening = new AbortController();
  addEventListener(
    "keydown",
    () => {
      isByKeyboard = true;
      standIn = undefined;
    },
    { capture: true, signal: listening.signal },
  );
  addEventListener("pointerdown", () => (isByKeyboard = false), listening);
  addEventListener(
    "focusin",
    ({ target }) => {
      if (!(target instanceof Element)) return;
      places = target.closest("dialog") ? [places[0], target] : [target];
      path = location.pathname;
    },
    listening,
  );
  const watching = new MutationObserver((changes) => {
    if (places.every((place) => !place || place.isConnected)) return;
    if (location.pathname !== path) return void (places = []);
    const [before] = places;
    places = places.map((place) => (!place || place.isConnected ? place : heirOf(place, changes)));
    if (places[0] !== before && isByKeyboard) standIn = places[0];
    // Waits a frame, so that a component with a better place for the focus can act first.
    if (isByKeyboard) {
      requestAnimationFrame(() => giveFocus(places[document.querySelector(":modal") ? 1 : 0]));
    }
  });
  watching.observe(document.body, { childList: true, subtree: true });
  return () => {
    listening.abort();
    watching.disconnect();
  };
}

/** When the control in focus is removed, as with a deleted row, the keyboard keeps its place. */
export function FocusKeeper(): null {
  useEffect(keepFocus, []);
  return null;
}
