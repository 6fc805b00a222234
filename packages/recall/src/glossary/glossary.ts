import { BASICS } from './basics.ts'
import { CODE } from './code.ts'
import { GENERAL } from './general.ts'
import { PARAPHRASES } from './paraphrases.ts'
import { SYSTEMS } from './systems.ts'

/**
 * People ask in Chinese about logs in English, and the other way round. Each group, between bars or line breaks, holds
 * words that mean much the same. A `+` joins the words of a phrase.
 */
export const glossary = (): string[][] =>
  [BASICS, CODE, SYSTEMS, GENERAL, PARAPHRASES]
    .flatMap((groups) => groups.trim().split(/[|\n]/))
    .map((group) => group.split(' '))
