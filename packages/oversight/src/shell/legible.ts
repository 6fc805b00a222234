/** How a shell and PowerShell open a commit message of several lines. */
const MESSAGE_OPENING = /(?<=-m )(?:"?\$\(cat <<-?['"]?\w+['"]?|@['"])\s*/

/** A command for a person to read in a line, and not to run: a commit's message follows its `-m` at once. */
export const legible = (command: string): string => command.replace(MESSAGE_OPENING, '')
