/** One of OWASP's equal scrypt settings, chosen for its small memory (16 MB), as clubs use old laptops. */
export const COST = { N: 2 ** 14, r: 8, p: 5 };
