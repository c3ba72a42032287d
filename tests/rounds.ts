/** How many times over the random tests run. `npm run campaign` raises it. */
export const ROUNDS = Number(process.env.YOSE_ROUNDS ?? 1);
