/** Node's flags for a process that lives briefly, with no core to spare. */
export const quickStart = [
  // Optimising PGlite's WebAssembly, or JavaScript early or to the full, costs more than it gives back.
  ...['--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--no-turbo-inlining'],
  // Later versions of Node refuse this one.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=500000'] : []),
  // Rubbish is collected seldom, and without threads that would only wait for a core.
  ...['--min-semi-space-size=32', '--max-semi-space-size=32', '--single-threaded-gc'],
];
