import { isFunctionWord } from './stop-words.ts'
import { pairsOf } from './terms.ts'
import { isGlossaryWord } from './translations.ts'

const LONGEST_GLOSSARY_WORD = 5

interface Word {
  word: string
  isGuess: boolean
}

let segmenter: Intl.Segmenter | undefined

/** Glossary words first, longest first, since the segmenter does not know the words of programming. */
export function chineseWordsOf(run: string): Word[] {
  const words = []
  let from = 0
  for (let at = 0; at < run.length; ) {
    let word = run.slice(at, at + LONGEST_GLOSSARY_WORD)
    while (word.length > 1 && !isGlossaryWord(word)) word = word.slice(0, -1)
    // One character is as likely to be a part of another word.
    if (word.length > 1) {
      words.push(...segmentsOf(run.slice(from, at)), { word, isGuess: false })
      from = at + word.length
    }
    at += word.length
  }
  return [...words, ...segmentsOf(run.slice(from))]
}

function segmentsOf(run: string): Word[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  const segments = Array.from(segmenter.segment(run), ({ segment }) => segment)
  // A word that it does not know comes out as single characters. Their pairs are only guesses, and overlap.
  const unknown = segments.map((segment) => (segment.length === 1 ? segment : ' ')).join('')
  const guesses = unknown.split(' ').flatMap(pairsOf)
  return [
    ...segments.map((word) => ({ word, isGuess: false })),
    ...guesses.map((word) => ({ word, isGuess: true })),
  ].filter(({ word }) => !isFunctionWord(word))
}
