export { type Demo, type DemoOptions, startBareDemo, startDemo } from './demo.ts'
export { sideAnswer } from './side-answer.ts'
