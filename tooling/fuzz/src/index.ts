/** Fixed, so that a failure in the tests is a fault in the change. The soak run sets another. */
export const seed = Number(process.env.SEED ?? 1)

/** How many times more than usual the soak run tries. */
const factor = Number(process.env.FUZZ_FACTOR ?? 1)

/** The parameters of `fc.assert`. */
export const fuzz = (runs = 100) => ({ seed, numRuns: runs * factor })
