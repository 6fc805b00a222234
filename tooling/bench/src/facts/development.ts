import { type FactSet, names } from './fact-set.ts'

/** The set to tune on. */
export const development: FactSet = {
  seeds: [1, 2],
  services: names(
    'billing=计费 checkout=结算 search=搜索 inventory=库存 gateway=网关 scheduler=调度 mailer=邮件 profile=用户资料',
  ),
  places: names('staging=预发环境 production=生产环境 local=本地环境 canary=灰度环境'),
  kinds: [
    {
      value: (random) => String(random.int(20_000, 29_999)),
      says: { en: 'In {p} the {s} service listens on port {v}.', zh: '{p}的{s}服务监听 {v} 端口。' },
      prints: '{P}_{S}_PORT={v}',
      asks: {
        en: ['Which port do I use to reach {s} on {p}?', 'Remind me, what port was {p} {s} running on?'],
        zh: ['{s}在{p}用的是哪个端口？', '我想连{p}的{s}，端口号是多少来着？'],
      },
    },
    {
      value: (random) => String(random.int(30_000, 39_999)),
      says: { en: 'Requests to {s} time out after {v} ms in {p}.', zh: '{p}里请求{s}服务的超时时间是 {v} 毫秒。' },
      prints: '{s}.{p}.requestTimeoutMs: {v}',
      asks: {
        en: ['How long is the timeout for {s} in {p}?', 'How long does {p} wait for {s} before timing out?'],
        zh: ['{p}下{s}多久会超时？', '{s}的超时在{p}设成了多少？'],
      },
    },
    {
      value: (random) => `E${random.int(40_000, 49_999)}`,
      says: { en: 'The {s} deployment to {p} failed with code {v}.', zh: '{s}服务部署到{p}时失败，错误码 {v}。' },
      prints: 'deploy {s} --env {p}: FAILED ({v})',
      asks: {
        en: ['What error did we get when deploying {s} to {p}?', 'Why did the {p} deploy of {s} break?'],
        zh: ['{s}往{p}部署的时候报了什么错？', '{p}的{s}为什么没部署成功？'],
      },
    },
    {
      value: (random) => random.hex(10),
      says: { en: 'We rolled {s} back to commit {v} on {p}.', zh: '{p}的{s}服务已回滚到提交 {v}。' },
      prints: 'rollback: {s}@{p} -> {v}',
      asks: {
        en: ['Which commit is {s} on in {p} after the rollback?', 'What did it revert {p} {s} to?'],
        zh: ['{s}在{p}回滚到哪次提交了？', '{p}那边{s}退回到了哪个 commit？'],
      },
    },
    {
      value: (random) => `/srv/${random.hex(8)}/out`,
      says: { en: 'Logs of {s} in {p} are written to {v} now.', zh: '{s}服务在{p}的日志写到 {v} 目录。' },
      prints: '{s}-{p} log_dir = {v}',
      asks: {
        en: ['Where can I find the {p} logs for {s}?', 'Which folder does {s} log to on {p}?'],
        zh: ['去哪里看{p}{s}的日志？', '{s}的{p}日志放在什么路径下？'],
      },
    },
    {
      value: (random) => String(random.int(50_000, 59_999)),
      says: { en: 'The {s} migration changed {v} rows in {p}.', zh: '{s}的数据迁移在{p}改动了 {v} 行。' },
      prints: 'migrate {s} ({p}): {v} rows affected',
      asks: {
        en: ['How many records were touched when {s} was migrated on {p}?', 'How big was the {p} {s} migration?'],
        zh: ['{p}迁移{s}的时候影响了多少条记录？', '{s}那次迁移在{p}动了多少数据？'],
      },
    },
    {
      value: (random) => `${random.int(11, 19)}.${random.int(10, 99)}.${random.int(10, 99)}`,
      says: { en: 'On {p}, {s} pins the database driver at {v}.', zh: '{p}的{s}服务把数据库驱动固定在 {v}。' },
      prints: '{p}/{s}: db-driver@{v}',
      asks: {
        en: ['What version of the DB driver does {s} use in {p}?', 'Which driver release is {p} {s} stuck on?'],
        zh: ['{s}在{p}用的数据库驱动是什么版本？', '{p}上{s}的驱动锁的是哪一版？'],
      },
    },
    {
      value: (random) => String(random.int(60_000, 69_999)),
      says: { en: 'The {s} cache holds at most {v} entries in {p}.', zh: '{p}中{s}服务的缓存最多保存 {v} 条。' },
      prints: '{"service":"{s}","env":"{p}","cacheMaxEntries":{v}}',
      asks: {
        en: ['How large can the {s} cache get on {p}?', "What's the limit on cached items for {p} {s}?"],
        zh: ['{s}的缓存在{p}能放多少东西？', '{p}{s}缓存的上限是多大？'],
      },
    },
  ],
}
