import { licenceNotices } from './notices.js'

/** Workspace packages are devDependencies, so their code is inlined and one tarball installs alone. */
export default {
  entry: ['src/index.ts'],
  format: 'esm',
  platform: 'neutral',
  clean: true,
  esbuildPlugins: [licenceNotices('dist/NOTICES.txt')],
  // Without the paths, the declarations would import the packages whose code was inlined.
  dts: { compilerOptions: { paths: { '@side-assistant/*': ['../*/src/index.ts'] } } },
}
