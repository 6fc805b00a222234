/** Forms that a stemmer cannot trace, each after its base. Those with another common meaning, like "left", are not here. */
const FORMS = `become became|begin began begun|blow blew blown|break broke broken|bring brought|build built|buy bought
catch caught|child children|choose chose chosen|come came|die died dying|draw drew drawn|eat ate eaten|fall fell fallen
find found|forbid forbade forbidden|forget forgot forgotten|freeze froze frozen|give gave given|go goes went gone
grow grew grown|hang hung|hide hid hidden|hold held|index indices|keep kept|lead led|lose lost|make made|mean meant
override overrode overridden|overwrite overwrote overwritten|pay paid|person people|rebuild rebuilt|rerun reran
rewrite rewrote rewritten|rise risen|run ran|see saw seen|sell sold|send sent|show shown|shrink shrank shrunk
sleep slept|spend spent|stick stuck|take took taken|think thought|throw threw thrown|undo undid undone|win won
write wrote written|analysis analyses|status statuses|alias aliases`

let bases: Map<string, string> | undefined

export function baseFormOf(word: string): string {
  bases ??= new Map(
    FORMS.split(/[|\n]/).flatMap((group) => {
      const [base = '', ...forms] = group.split(' ')
      return forms.map((form) => [form, base] as const)
    }),
  )
  return bases.get(word) ?? word
}
