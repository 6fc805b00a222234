import { type FactSet, names } from './fact-set.ts'

/** Written without sight of recall's code or results. Tune on it and its figures are no longer held out. */
export const heldOut: FactSet = {
  seeds: [701, 702],
  services: names(
    'editor=编辑器 calendar=日历 player=播放器 translator=翻译器 crawler=爬虫 wallet=钱包 forum=论坛 map=地图',
  ),
  places: names('Android=安卓 iOS=苹果手机 Ubuntu=乌班图 HarmonyOS=鸿蒙'),
  kinds: [
    {
      value: (random) => String(random.int(110_000, 199_999)),
      says: {
        en: 'After minifying, the {s} bundle for {p} comes to {v} bytes.',
        zh: '压缩之后，{s}的{p}安装包体积为 {v} 字节。',
      },
      prints: 'dist/{p}/{s}.bundle.js  {v} bytes (minified)',
      asks: {
        en: ['What size did the {s} bundle end up at on {p}?', 'How heavy is {s} for {p} once it is minified?'],
        zh: ['{p}版{s}打出来的包有多大？', '{s}在{p}上压缩完还剩多少字节？'],
      },
    },
    {
      value: (random) => String(random.int(2_000_000, 2_999_999)),
      says: {
        en: 'The flaky {s} test fails every time on {p} when run with seed {v}.',
        zh: '随机种子设为 {v} 时，{s}那个不稳定的测试在{p}上必定失败。',
      },
      prints: 'FAIL {s}.spec.ts [{p}] flaky, reproduce with --seed={v}',
      asks: {
        en: [
          'Which seed reproduces the intermittent {s} failure on {p}?',
          'That {s} test that only sometimes fails on {p}, how do I make it happen again?',
        ],
        zh: ['{s}在{p}上偶尔挂的那个用例，用哪个种子能复现？', '{p}上{s}的测试时好时坏，怎么才能让它稳定失败？'],
      },
    },
    {
      value: (random) => String(random.int(310_000, 399_999)),
      says: {
        en: 'I left the {s} watcher for {p} running in the background as process {v}.',
        zh: '{s}的{p}文件监视进程还留在后台运行，进程号是 {v}。',
      },
      prints: '{s}:watch:{p} started in background, pid {v}',
      asks: {
        en: [
          "What's the PID of the {p} {s} watcher?",
          'I want to stop the background job for {s} on {p}, which process do I kill?',
        ],
        zh: ['后台跑着的那个{p}{s}，PID 是几？', '我想停掉{s}在{p}上的文件监视，该杀哪个进程？'],
      },
    },
    {
      value: (random) => `#${random.int(410_000, 499_999)}`,
      says: {
        en: 'Pull request {v} adds dark mode to {s} on {p} and is waiting for review.',
        zh: '给{p}版{s}加深色模式的改动在合并请求 {v} 里，正在等待评审。',
      },
      prints: 'Created pull request {v}: feat({s}): dark mode on {p}',
      asks: {
        en: ['Which PR has the dark theme for {s} on {p}?', 'Where can I review the dark mode changes to the {p} {s}?'],
        zh: ['{s}在{p}上的暗色主题是哪个 PR？', '我要看一下{p}{s}深色模式的代码，合并请求是几号？'],
      },
    },
    {
      value: (random) => `chunk-${random.hex(8)}.js:${random.int(100, 999)}`,
      says: {
        en: 'On {p}, {s} throws a TypeError at {v} because the user is null.',
        zh: '{s}在{p}上因为用户对象为空，在 {v} 抛出了空指针异常。',
      },
      prints: '[{s}/{p}] Uncaught TypeError: user is null at {v}',
      asks: {
        en: [
          'Which file and line did the {s} TypeError on {p} come from?',
          'Where was that null exception thrown in {s} on {p}?',
        ],
        zh: ['{p}上{s}的空指针是哪个文件哪一行报的？', '{s}在{p}上取不到用户的那个异常，出在代码什么位置？'],
      },
    },
    {
      value: (random) => `${random.int(510, 899)}.${random.int(100, 999)}`,
      says: {
        en: 'A clean build of {s} for {p} took {v} seconds.',
        zh: '{s}在{p}上全量编译一次耗时 {v} 秒。',
      },
      prints: 'Finished clean build of {s} (target {p}) in {v}s',
      asks: {
        en: ['How long does {s} take to compile from scratch for {p}?', 'What was the build time for {s} on {p}?'],
        zh: ['{p}的{s}从头构建一遍要多久？', '刚才编译{p}版{s}花了多长时间？'],
      },
    },
    {
      value: (random) => `CVE-2026-${random.int(610_000, 699_999)}`,
      says: {
        en: 'The dependency scan found that {s} on {p} is vulnerable to {v}.',
        zh: '依赖扫描发现{p}上的{s}存在高危漏洞 {v}。',
      },
      prints: 'scan {s} ({p}): 1 high severity vulnerability, {v}',
      asks: {
        en: [
          'What security problem turned up when it scanned {s} for {p}?',
          'Which CVE do we need to patch in the {p} {s}?',
        ],
        zh: ['{s}的{p}版扫出了什么安全问题？', '{p}那边{s}要补的漏洞编号是什么？'],
      },
    },
    {
      value: (random) => `shots/${random.hex(8)}.png`,
      says: {
        en: 'I saved a screenshot of the overlapping {s} buttons on {p} as {v} for comparison.',
        zh: '{s}在{p}上按钮重叠的样子已截图，保存为 {v}。',
      },
      prints: 'screenshot saved: {v} ({s}, {p}, buttons overlap)',
      asks: {
        en: [
          "Where's the screenshot of the {s} layout bug on {p}?",
          'Is there a picture of the buttons overlapping in the {p} {s}?',
        ],
        zh: ['{p}上{s}界面错位的截图放哪了？', '{s}的按钮在{p}上叠在一起了，有图可以看吗？'],
      },
    },
  ],
}
