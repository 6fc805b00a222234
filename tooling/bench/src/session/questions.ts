export const QUESTIONS = [
  'What is it doing now?',
  'Why was the billing cache stale on staging?',
  '网关的超时为什么要改？',
  'Which tests mention a duplicated snapshot?',
] as const

export const questionFor = (run: number): string => QUESTIONS[run % QUESTIONS.length] ?? ''
