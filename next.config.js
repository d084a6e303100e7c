import { fileURLToPath } from 'node:url';

/** @type {import('next').NextConfig} */
export default {
  // Each development server compiles into a folder of its own, and leaves the production build alone.
  distDir: process.env.OVERTRICK_DIST_DIR ?? '.next',
  // `npm test` checks types. Next leaves alone a tsconfig that extends another.
  typescript: { ignoreBuildErrors: true, tsconfigPath: 'tsconfig.next.json' },
  // The host renders visitors' pages under this name. They must be whole without a script, title and all.
  htmlLimitedBots: /^Overtrick$/,
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  images: { unoptimized: true },
  // Next would otherwise guess, and take a lock file in some folder above for the project's.
  turbopack: { root: fileURLToPath(new URL('.', import.meta.url)) },
  experimental: {
    // Each would take longer to write than it saves, and hundreds of megabytes to keep.
    turbopackFileSystemCacheForBuild: false,
    turbopackSourceMaps: false,
    // A page is loaded when it is first asked for. A club uses few of them, and loading all would hold up every start.
    preloadEntriesOnStart: false,
    // For forbidden().
    authInterrupts: true,
    // An installed package is never written to.
    isrFlushToDisk: false,
    // The same as maxBodyBytes in lib/server/body-limit.ts, which decides who may send so much.
    serverActions: { bodySizeLimit: '210mb' },
  },
};
