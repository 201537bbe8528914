import type { Page } from "@playwright/test";
import type { Translator } from "@/lib/i18n/translator";
import type { ScratchDevice } from "@/testing/school-scene";

/** One page in one state. */
export interface Stop {
  path: string;
  /** Unless it is given: the author, signed in on the household's device. */
  as?: ScratchDevice | "stranger";
  /** Choices that the device has stored. */
  cookies?: { name: string; value: string }[];
  /** Texts of the school, without their markup, that the page shows. */
  shows?: string[];
  /** Its buttons are dimmed for a moment, and must not change while axe looks at them. */
  settles?: true;
  /** Leads on to a state that has no address, and waits for it. */
  act?: (page: Page, t: Translator) => Promise<unknown>;
}

const SHORT_MARKUP = `</script></style><q9>"'&lt;{a}`;
const LONG_MARKUP = `</title><img src=q9 onerror=q9()>`;

/** What the markup would turn into, if it were taken for markup. */
export const MADE_OF_MARKUP = "q9, img[src=q9]";

/** As much of it as a name, or a longer text, has room for. */
export function marked(plain: string): string {
  return `${plain} ${SHORT_MARKUP}${plain.length > 6 ? LONG_MARKUP : ""}`;
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name }).first().click();
}

export function withQuery(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}
