/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  serverExternalPackages: ["better-sqlite3"],
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Both would write caches inside the package.
  images: { unoptimized: true },
  experimental: {
    isrFlushToDisk: false,
    // A route is loaded when first asked for, so that memory holds only what is used.
    preloadEntriesOnStart: false,
  },
  // Browsers ask for this by themselves.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
};

export default config;
