// What the relay takes.

export const LONGEST_NAME = 32;
/** Of a club, a tournament or homework. */
export const LONGEST_TITLE = 60;
export const SIZES = { least: 5, most: 22 };
