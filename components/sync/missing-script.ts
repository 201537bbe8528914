import { reloadForUpgrade } from "./upgrade";

const KEY = "quizmaster:missing-script";

/** An upgrade takes the old build's scripts away. A script that is only out of reach is no reason. */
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
    // The page says that something failed, and offers a reload.
  }
}
