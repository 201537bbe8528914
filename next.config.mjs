import { listBundledFiles } from "./scripts/bundled-files.mjs";

/** Many pages use these, but the join page and a pupil's page need few of them, and must stay small. */
const NOT_SHARED = [
  /[\\/]quiz[\\/](Written|(plain-)?maths)\.|(app|lazy)-dynamic/,
  /[\\/](components[\\/]family|lib[\\/](school|spacemaths|play[\\/]marks))[\\/]/,
  /[\\/]ui[\\/]PrintSheet\./,
];

/** What the question types' controls have in common. */
const ANSWERING =
  /[\\/](quiz[\\/]common[\\/](useTyping|Typing|ExtraKeys|Picking|Ticks|WritingBox|single-tap|drag)|sync[\\/]usePreview)\./;

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  serverExternalPackages: ["better-sqlite3"],
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Next's scaler would write a cache inside the package.
  images: { unoptimized: true, maximumDiskCacheSize: 0 },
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
    // Webpack would copy each small module that most pages use into every layout and page.
    const shared = { name: "shared", type: /javascript/, minChunks: 12, enforce: true };
    /** @type {(module: { nameForCondition(): string | null }) => boolean} */
    const test = (module) => !NOT_SHARED.some((path) => path.test(module.nameForCondition() ?? ""));
    // It would likewise give each type's script its own copy, and a test can have every type.
    const answering = { name: "answering", type: /javascript/, chunks: "async", enforce: true };
    Object.assign(webpackConfig.optimization.splitChunks.cacheGroups, {
      shared: { ...shared, test },
      answering: { ...answering, test: ANSWERING },
    });
    return webpackConfig;
  },
};

export default config;
