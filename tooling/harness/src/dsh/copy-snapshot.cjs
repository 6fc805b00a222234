// Preloaded into the wheel's executable. Its packed files answer only these calls of `fs`, and only once it has started.
const fs = require('node:fs')
const { join, resolve } = require('node:path')

function copy(from, to) {
  if (!fs.statSync(from).isDirectory()) return fs.writeFileSync(to, fs.readFileSync(from), { mode: 0o755 })
  fs.mkdirSync(to, { recursive: true })
  for (const name of fs.readdirSync(from)) copy(join(from, name), join(to, name))
}

process.on('exit', () => copy(resolve(process.env.COPY_FROM ?? '/snapshot/node'), process.env.COPY_TO))
