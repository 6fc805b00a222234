import { type Call, editedPaths } from '@side-assistant/progress'

/** The command or paths in full, since an approval must show all that it allows. */
export function exactInputOf(call: Call): string {
  const { command, folder, args } = call
  if (command) return folder === '.' ? command : `# in ${folder}\n${command}`
  const path = typeof args?.file_path === 'string' ? args.file_path : ''
  return editedPaths(call).join('\n') || path || call.arguments
}
