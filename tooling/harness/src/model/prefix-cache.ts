import { hash } from 'node:crypto'
import type { ModelRequest } from './request.ts'

export interface PromptUsage {
  promptTokens: number
  cachedTokens: number
}

export const countTokens = (text: string): number => Math.ceil(text.length / 4)

/** Counts as cached the longest prefix that ends where an earlier request to the same model ended. */
export function createPrefixCache(): (request: ModelRequest) => PromptUsage {
  const requestEnds = new Set<string>()
  return ({ body }) => {
    const usage = { promptTokens: 0, cachedTokens: 0 }
    let prefix = body.model
    for (const part of [body.tools, ...body.messages]) {
      const json = JSON.stringify(part)
      prefix = hash('sha256', prefix + json)
      usage.promptTokens += countTokens(json)
      if (requestEnds.has(prefix)) usage.cachedTokens = usage.promptTokens
    }
    requestEnds.add(prefix)
    return usage
  }
}
