import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import { maskSecrets } from './mask.ts'
import type { Finder, Span } from './span.ts'

/** These judge whole files, obey comments in the text, or report more than the credential. Our own rules cover them. */
const LEFT_OUT = /-(?:gcp|filter-comments|aws|basicauth|database-connection-string|privatekey)$/

/** The rules are called directly: secretlint's runner is asynchronous, and keeps a timing record of every call. */
function findByProvider(content: string): Span[] {
  const spans: Span[] = []
  const context = {
    createTranslator: () => () => undefined,
    report: ({ range: [from, to] }: { range: [number, number] }) => spans.push({ from, to }),
  } as unknown as SecretLintRuleContext
  const source = { content, filePath: 'text.txt', ext: '.txt' } as SecretLintSourceCode
  for (const rule of rules) if (!LEFT_OUT.test(rule.meta.id)) rule.create(context, {}).file?.(source)
  return spans
}

/** As `maskSecrets`, with secretlint's rules for the keys of some twenty more providers. It needs Node. */
export const maskAllSecrets = (text: string, more: Finder[] = []): string =>
  maskSecrets(text, [findByProvider, ...more])
