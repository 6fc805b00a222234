packages: [packages/*, apps/*, tooling/*]

catalog:
  "@nanostores/preact": 1.1.1
  "@testing-library/preact": 3.2.6
  atomically: 2.1.1
  diff: 9.0.0
  eventsource-parser: 4.1.5
  ignore: 7.0.19
  jsdom: 31.3.0
  marked: ^18.4.5
  nanostores: 1.5.5
  playwright-core: 1.66.1
  preact: 11.3.0
  tsup: 9.0.0
  valibot: ^1.6.0

allowBuilds:
  node: true
  esbuild: false
  "@deepseek-ai/dsh-subprocess-local": true
  node-pty: true
  "@google/genai": false
  koffi: false
  protobufjs: false

# DSH 0.1.0-rc.8 prints its URL and then exits with any later Cordis.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-group": 1.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-timer": 1.1.3
