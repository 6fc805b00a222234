/** Pieces of one line of text. Every second piece is a match. */
export type Marked = string[]

export interface ChatHit {
  /** Of the exchange in its chat. */
  position: number
  question: Marked
  answer: Marked
}

export interface ChatSearch {
  /** Newest first, as are the hits. A chat with none was found by its title. */
  chats: { assistant: string; title: Marked; hits: ChatHit[] }[]
  /** Some hits are left out, or some chats were not searched for want of room. */
  hasMore: boolean
  /** How many chats have a log that cannot be read. */
  unreadable: number
}
