const ENGLISH = new Set(
  `a about after again all also am an and any anything are as at be been before being but by can could did do does doing
  don for from get got had has have he her here his how i if in into is it its just know ll me might my no not now of on or our
  please re remember remind s say said she should so some t tell than that the their them then there these they this those
  to us ve was we were what when where whether which while who whom whose why will with would you your`.split(/\s+/),
)

export const isStopWord = (word: string): boolean => ENGLISH.has(word)

/** Chinese stop words. With no spaces to mark them, they go before the rest is cut into words. */
const QUESTION_FRAME =
  /主会话|进行什么工作|请问|告诉我|还记得|记得|帮我|一下|为什么|是不是|有没有|是什么|干什么|做什么|什么|啥|怎么样|怎么|如何|多少|哪一?[个些里儿]?|这个|那个|刚才|之前|当时|现在|正在|到底|我们|来着|那边|那次|[的]?时候|我想|[吗呢吧啊的了是我你]|(?<![正现存所])在(?!线)/gu

export const withoutQuestionFrame = (query: string): string => query.replace(QUESTION_FRAME, ' ')

/** Characters that only hold a sentence together when they stand alone. */
const FUNCTION_CHARACTERS =
  /^[一上下不与个中为也于从他以们会但儿几到又后和回在多她它对将就已往得想或所把有来款每没用由着种给能被要让该谁跟过还这那都里]+$/

export const isFunctionWord = (word: string): boolean => FUNCTION_CHARACTERS.test(word)

/** Stems and words that a question uses whatever it is about. They count, but little, and name nothing. */
const WEAK = new Set(
  `agent us find mani much long big larg make need want look see go come give take put keep happen work run wai thing still
  ever end up out off far earlier exactli right alreadi yet els other same onli over more most veri too onc each both such
  becaus until through dure everi everyth someth noth 服务 环境 东西 问题 可以 需要 应该 知道 使用 已经 出现 情况`.split(
    /\s+/,
  ),
)

export const isWeakWord = (word: string): boolean => WEAK.has(word)
