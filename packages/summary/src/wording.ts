import type { Input, Turn } from '@side-assistant/progress'

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

export const imageNote = ({ images }: Input) => (images.length > 0 ? `[${counted(images.length, 'image')}] ` : '')

export const endingOf = ({ outcome, error }: Turn) => `${outcome}${error ? ` (${error.message})` : ''}`
