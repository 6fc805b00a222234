// Recall was tuned on this set: its figures are not held out until a set written blind takes its place here.
export { secondDevelopment as heldOut } from './second-development.ts'
