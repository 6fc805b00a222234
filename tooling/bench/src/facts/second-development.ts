import { type FactSet, names } from './fact-set.ts'

/** A second set to tune on, with other seeds, subjects, kinds and wordings. */
export const secondDevelopment: FactSet = {
  seeds: [101, 102],
  services: names(
    'payment=支付 shipping=物流 catalog=商品目录 audit=审计 report=报表 upload=上传 coupon=优惠券 ledger=账本',
  ),
  places: names('sandbox=沙箱环境 preview=预览环境 mobile=移动端 desktop=桌面端'),
  kinds: [
    {
      value: (random) => `${random.int(2031, 2039)}-0${random.int(1, 9)}-${random.int(10, 28)}`,
      says: { en: 'The {p} certificate of {s} expires on {v}.', zh: '{s}服务的{p}证书将于 {v} 到期。' },
      prints: 'certificate {s}.{p}.internal notAfter={v}',
      asks: {
        en: ['When does the {s} cert for {p} run out?', 'Until when is the certificate valid for {s} on {p}?'],
        zh: ['{p}{s}的证书什么时候过期？', '{s}在{p}的证书还能用到哪天？'],
      },
    },
    {
      value: (random) => `OPS-${random.int(70_000, 79_999)}`,
      says: { en: 'The {s} crash on {p} is tracked in ticket {v}.', zh: '{s}在{p}崩溃的问题记录在工单 {v}。' },
      prints: 'ticket {v} opened: {s} crashes on {p}',
      asks: {
        en: ['Is there a ticket for {s} crashing on {p}?', 'Where did we file the {p} {s} crash?'],
        zh: ['{p}上{s}崩了，对应的工单号是什么？', '{s}{p}的崩溃有人提单了吗，编号多少？'],
      },
    },
    {
      value: (random) => String(random.int(80_000, 89_999)),
      says: { en: 'Memory of {s} peaked at {v} kB on {p}.', zh: '{s}服务在{p}的内存峰值为 {v} kB。' },
      prints: '[{p}] {s} peakMemoryKb={v}',
      asks: {
        en: ['How much memory did {s} need at worst on {p}?', 'What was the highest memory use of {p} {s}?'],
        zh: ['{s}在{p}最多吃了多少内存？', '{p}的{s}内存最高到过多少？'],
      },
    },
    {
      value: (random) => `wip/${random.hex(8)}`,
      says: { en: 'I pushed the {p} fix for {s} to the branch {v}.', zh: '{s}的{p}修复已经推送到分支 {v}。' },
      prints: '* [new branch] {v} ({s}: fix for {p})',
      asks: {
        en: ['Which branch has the {s} fix for {p}?', 'Where was the {p} {s} patch pushed?'],
        zh: ['{p}那个{s}的修复在哪个分支上？', '修{s}{p}问题的代码推到哪儿了？'],
      },
    },
    {
      value: (random) => `s3://${random.hex(9)}`,
      says: { en: 'Backups of {s} for {p} go to the bucket {v}.', zh: '{p}的{s}数据备份到存储桶 {v}。' },
      prints: '{S}_{P}_BACKUP_BUCKET={v}',
      asks: {
        en: ['Where is {p} {s} backed up?', 'If I had to restore {s} on {p}, where would I get the backup?'],
        zh: ['{s}在{p}的备份存在哪里？', '要恢复{p}的{s}，该去哪个桶找备份？'],
      },
    },
    {
      value: (random) => `${random.int(50, 98)}.${random.int(100, 999)}%`,
      says: { en: 'Tests cover {v} of the {s} code for {p}.', zh: '{s}模块在{p}的测试覆盖率是 {v}。' },
      prints: 'coverage | {s} | {p} | {v}',
      asks: {
        en: ["What's the test coverage of {s} on {p}?", 'How well is {p} {s} covered by tests?'],
        zh: ['{p}{s}的覆盖率有多高？', '{s}的测试在{p}覆盖了百分之多少？'],
      },
    },
    {
      value: (random) => String(random.int(90_000, 99_999)),
      says: { en: 'On {p}, {s} is limited to {v} requests a minute.', zh: '{s}接口在{p}每分钟限流 {v} 次请求。' },
      prints: 'rate_limit.{p}.{s} = {v}/min',
      asks: {
        en: ["What's the rate limit for {s} on {p}?", 'How many calls per minute may {p} make to {s}?'],
        zh: ['{p}调{s}一分钟最多能调几次？', '{s}在{p}的限流阈值是多少？'],
      },
    },
    {
      value: (random) => `ff_${random.hex(8)}`,
      says: { en: 'The flag {v} turns off the new {s} page on {p}.', zh: '开关 {v} 可以关闭{p}的新版{s}页面。' },
      prints: 'feature flag {v}: disables {s} ({p})',
      asks: {
        en: ['Which feature flag disables {s} on {p}?', 'How do I switch off the new {s} UI for {p}?'],
        zh: ['想把{p}的新{s}页面关掉，用哪个开关？', '{s}在{p}是由哪个功能开关控制的？'],
      },
    },
  ],
}
