import { reloadForUpgrade } from "./upgrade";

const KEY = "quizmaster:missing-script";

/** Reloads if a script is a 404, as after an upgrade, but not if the server is unreachable. */
export async function reloadIfScriptIsGone({
  request,
}: Error & { request?: string }): Promise<void> {
  try {
    // Once for each script, or a damaged install would have the page reload without end.
    if (!request || sessionStorage.getItem(KEY) === request) return;
    if ((await fetch(request)).status !== 404) return;
    sessionStorage.setItem(KEY, request);
    reloadForUpgrade();
  } catch {
    // The error page is already showing, and offers a reload.
  }
}
