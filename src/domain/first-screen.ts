/** How much of the board its first screen holds, however large the board is. */
export const FIRST_SCREEN = { columns: 8, cards: 30 } as const;
