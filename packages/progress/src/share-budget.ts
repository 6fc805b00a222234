/**
 * Splits a budget between claims, in proportion to their weights, which are 1 by default.
 * What a small claim does not need goes to the larger ones.
 */
export function shareBudget(claims: readonly number[], budget: number, weights: readonly number[] = []): number[] {
  const shares = claims.map(() => 0)
  const smallestFirst = claims
    .map((claim, index) => ({ claim, index, weight: weights[index] ?? 1 }))
    .sort((a, b) => a.claim / a.weight - b.claim / b.weight)
  let left = Math.max(0, budget)
  let weightLeft = smallestFirst.reduce((sum, { weight }) => sum + weight, 0)
  for (const { claim, index, weight } of smallestFirst) {
    const share = Math.min(claim, Math.floor((left * weight) / weightLeft))
    shares[index] = share
    left -= share
    weightLeft -= weight
  }
  return shares
}
