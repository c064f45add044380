/** Park and Miller's generator. It gives a whole number below the one that it is given. */
export const seeded = (seed) => (bound) => (seed = (seed * 48271) % 2147483647) % bound;
