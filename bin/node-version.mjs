// This file uses only old syntax, so that it loads on the Node.js versions that it refuses.

/** @type {(version: string) => boolean} */
function isSupportedNode(version) {
  const parts = version.split(".").map(Number);
  const major = parts[0] || 0;
  const minor = parts[1] || 0;
  return major > 20 || (major === 20 && minor >= 19);
}

/** @type {() => void} */
export function requireSupportedNode() {
  const version = process.versions.node;
  if (isSupportedNode(version)) return;
  console.error(
    `Quizmaster needs Node.js 20.19 or newer and this is ${version}: install a newer one from nodejs.org and try again.`,
  );
  process.exit(1);
}
