export { type Demo, type DemoOptions, startDemo } from './demo.ts'
export { sideAnswer } from './side-answer.ts'
