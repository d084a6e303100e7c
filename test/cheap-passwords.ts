/** Stands in for lib/auth/password-cost.ts. A hash carries its cost, so any process can still check one made here. */
export const COST = { N: 2 ** 8, r: 8, p: 1 };
