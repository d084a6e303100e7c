/** Optimising PGlite's WebAssembly, or JavaScript to the full, costs a short-lived process more than it gives back. */
export const quickStart = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--no-turbo-inlining'];
