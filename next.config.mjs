import { listBundledFiles } from "./scripts/bundled-files.mjs";

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  serverExternalPackages: ["better-sqlite3"],
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Next's scaler would write a cache inside the package.
  images: { unoptimized: true },
  experimental: {
    // A route is loaded when first asked for, so that memory holds only what is used.
    preloadEntriesOnStart: false,
  },
  // Client components get their messages already parsed, which spares each page the parser.
  webpack(webpackConfig, { dev, isServer }) {
    webpackConfig.module.rules.push({
      issuerLayer: { or: ["app-pages-browser", "ssr"] },
      resolve: { alias: { "use-intl/format-message$": "use-intl/format-message/format-only" } },
    });
    if (dev) return webpackConfig;
    webpackConfig.plugins.push({ apply: listBundledFiles });
    if (isServer) return webpackConfig;
    // These are so small that webpack would copy them into each layout and page that uses them.
    const shared = { name: "shared", type: /javascript/, enforce: true };
    Object.assign(webpackConfig.optimization.splitChunks.cacheGroups, {
      words: { ...shared, test: /node_modules[\\/](use-intl|@eloqnt|@formatjs)[\\/]/ },
      controls: { ...shared, test: /components[\\/](ui|sync)[\\/]/, minChunks: 12 },
    });
    return webpackConfig;
  },
};

export default config;
