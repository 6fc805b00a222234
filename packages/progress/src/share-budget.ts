/** Splits a budget evenly between claims. What a small claim does not need goes to the larger ones. */
export function shareBudget(claims: readonly number[], budget: number): number[] {
  const shares = claims.map(() => 0)
  const smallestFirst = claims.map((claim, index) => ({ claim, index })).sort((a, b) => a.claim - b.claim)
  let left = Math.max(0, budget)
  for (const [served, { claim, index }] of smallestFirst.entries()) {
    const share = Math.min(claim, Math.floor(left / (claims.length - served)))
    shares[index] = share
    left -= share
  }
  return shares
}
