/// <reference path="./css.d.ts" />
export { apply, inject } from './dsh/apply.ts'
