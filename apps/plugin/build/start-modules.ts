type Factory = (...imports: unknown[]) => void
type Define = (needs: string[], factory: Factory) => void

/**
 * Runs the first load, and gives it the parts that it asks for: as much of AMD as Rollup's output uses. DSH 0.1.0-rc.8
 * has no such loader. The source of this function is put in the bundle, so it may refer to nothing outside itself.
 */
export function startModules(requireOfHost: (id: string) => unknown, firstLoad: (define: Define) => void) {
  const PATIENCE_MS = 30_000
  const first: Record<string, unknown> = {}
  const parts = new Map<string, Promise<unknown>>()

  const fetchPart = (name: string) =>
    new Promise<Parameters<Define>>((resolve, reject) => {
      const end = () => {
        script.remove()
        reject(new Error(`${name} could not be loaded`))
      }
      const script = Object.assign(document.createElement('script'), {
        // Relative, to stay under a proxy's prefix.
        src: `api/side-assistant/part?name=${name}`,
        define: (...definition: Parameters<Define>) => resolve(definition),
        onload: end,
        onerror: end,
      })
      setTimeout(end, PATIENCE_MS)
      document.head.append(script)
    })

  async function runPart(name: string) {
    const [needs, factory] = await fetchPart(name)
    const exports = {}
    factory(...(await Promise.all(needs.map((id) => provide(id, exports)))))
    return exports
  }

  function loadPart(id: string) {
    const name = id.slice(id.lastIndexOf('/') + 1)
    const part = parts.get(name) ?? runPart(name)
    parts.set(name, part)
    part.catch(() => parts.delete(name))
    return part
  }

  function provide(id: string, exports: object): unknown {
    if (id === 'exports') return exports
    if (id === 'require') return ([part]: [string], ...then: [() => void, () => void]) => loadPart(part).then(...then)
    if (id.endsWith('.cjs')) return first
    return id.startsWith('.') ? loadPart(id) : requireOfHost(id)
  }

  firstLoad((needs, factory) => factory(...needs.map((id) => provide(id, first))))
  return { apply: first.apply, inject: first.inject }
}
