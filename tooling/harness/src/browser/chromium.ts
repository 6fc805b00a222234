import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { chromium } from 'playwright-core'
import which from 'which'

function findChromium(): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFilesX86 } = process.env
  const onPath = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
  return [
    ...onPath.flatMap((name) => which.sync(name, { nothrow: true }) ?? []),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, programFilesX86, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, 'Google/Chrome/Application/chrome.exe') : [],
    ),
    chromium.executablePath(),
  ].find(existsSync)
}

async function installChromium(): Promise<void> {
  const run = execa({ stdio: 'inherit', env: { DEBIAN_FRONTEND: 'noninteractive' } })
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    await run`apt-get update`
    await run`apt-get install --yes --no-install-recommends chromium`
  } else {
    await run({ preferLocal: true, localDir: import.meta.dirname })`playwright-core install --no-shell chromium`
  }
}

/** The path of Chromium or Chrome, which is installed first if the machine has none. */
export async function ensureChromium(): Promise<string> {
  if (!findChromium()) await installChromium()
  const path = findChromium()
  if (!path) throw new Error('Found no browser, even after installing one. Put Chromium or Chrome on PATH.')
  return path
}
