/** Templates of the text between facts. It uses the facts' own subjects and terms, so none of those is rare. */

const list = (text: string) => text.split(/\s*[|\n]\s*/)

export const SLOTS: Record<string, string[]> = {
  name: list(`billing|checkout|search|inventory|gateway|scheduler|mailer|profile|payment|shipping|catalog|audit
    report|upload|coupon|ledger|router|parser|session|metrics`),
  place: list('staging|production|local|canary|sandbox|nightly|preview|legacy|mobile|desktop'),
  thing: list(`port|timeout|cache|index|schema|migration|queue|token|config|handler|fixture|snapshot|lock|retry|version
    branch|commit|bucket|certificate|worker|pool|limit|flag|table|column|header|cursor|buffer|stream|endpoint|image
    backup|socket|batch|listener|payload|manifest|checksum|threshold|dependency|ticket|memory|process|coverage`),
  verb: list(`check|rewrite|inspect|rename|split|validate|mock|measure|simplify|restore|merge|trace|remove|extract
    document|reorder|compare|rebuild|guard|update|load|parse|flush|resolve`),
  state: list(`stale|missing|empty|slow|flaky|duplicated|unused|too strict|out of order|correct|unchanged|shared
    created twice|never closed|read too early|hard-coded`),
  名: list('计费|结算|搜索|库存|网关|调度|邮件|用户资料|支付|物流|商品目录|审计|报表|上传|优惠券|账本|路由|会话'),
  处: list('预发环境|生产环境|本地环境|灰度环境|沙箱环境|夜间构建|预览环境|旧版|移动端|桌面端'),
  物: list(`端口|超时|缓存|索引|表结构|迁移脚本|队列|令牌|配置|处理函数|测试数据|快照|锁|重试|版本|分支|提交|存储桶|证书
    进程|连接池|上限|开关|字段|请求头|镜像|备份|依赖|工单|内存|覆盖率`),
  动: list('检查|重写|查看|重命名|拆分|校验|模拟|测量|简化|恢复|合并|追踪|删除|提取|对比|更新'),
  态: list('已经过期|不存在|是空的|比较慢|不太稳定|重复了|没有用到|过于严格|顺序不对|没有问题|没有变化|被写死了'),
}

export const PHRASES = {
  en: {
    prompt: list(`Please {verb} the {thing} in the {name} service.|The {name} {thing} looks {state} on {place}.
      Can you {verb} the {thing} and then {verb} the {thing}?|Keep the {name} tests green.
      Don't touch the {thing}; {verb} the {thing} instead.|We see {n} failures a day in {place}.`),
    thought: list(`The {thing} in {path} is {state}, so I should {verb} it first.|Let me {verb} the {name} {thing}.
      If the {thing} is {state}, then {fn} would fail before the {thing} is read.|Wait, {fn} also uses the {thing}.
      On {place} the {thing} might be {state}, which would explain the {n} warnings.|That rules out the {thing}.
      I could {verb} the {thing}, but the {name} service depends on it.|The user asked me to {verb} the {thing} only.
      Line {n} of {path} suggests that the {thing} was {state} all along.|Next: {verb} {fn} and run the tests again.
      It is not clear how {name} gets its {thing} when the {thing} is {state}.|Two callers pass a {thing} here.`),
    answer: list(`I will {verb} the {name} {thing}.|The {thing} was {state} in {path}.|{n} tests pass now.
      \`{fn}\` no longer needs the {thing}.|The {place} {thing} is {state}, so I left it alone.`),
  },
  zh: {
    prompt: list(
      `请{动}{名}服务的{物}。|{处}里{名}的{物}好像{态}。|先{动}{物}，再{动}{物}。|不要改{物}，{动}{物}就行。`,
    ),
    thought: list(`{path} 里的{物}{态}，应该先{动}一下。|我来{动}{名}服务的{物}。|如果{物}{态}，{fn} 就会提前失败。
      {处}的{物}可能{态}，这能解释那 {n} 条警告。|可以{动}{物}，但是{名}服务依赖它。|这样就排除了{物}的问题。
      用户只让我{动}{物}。|接下来{动} {fn}，然后重新跑测试。|还不清楚{名}是怎么拿到{物}的。`),
    answer: list(`我先{动}{名}的{物}。|{path} 里的{物}{态}。|现在有 {n} 个测试通过。|{处}的{物}{态}，所以没有改。`),
  },
}

/** A shell command, and the lines that it prints. */
export const COMMANDS = [
  {
    command: 'pnpm vitest run {path}',
    lines: list(`✓ {path} > {fn} > keeps the {thing} when it is {state} {n}ms|✓ {name} > can {verb} a {thing} {n}ms
      stderr: {thing} is {state} at {fn} ({path}:{n})|↓ {name} > {verb} the {thing} on {place} [skipped]`),
  },
  {
    command: "sed -n '1,{n}p' {path}",
    lines: list(`export async function {fn}({thing}, {thing}) {|const {thing} = await {fn}(options.{thing}, {n})
      if (!{thing}) throw new Error('{name} {thing} is {state}')|// We {verb} the {thing} because it may be {state}.
      return { {thing}, {thing}: {n} }|import { {fn} } from '../{name}/{thing}.ts'|}`),
  },
  {
    command: 'grep -rn {fn} src',
    lines: list(`{path}:{n}: const {thing} = {fn}({thing})|{path}:{n}: await {name}.{fn}()
      {path}:{n}: // {verb} this {thing} for {place}`),
  },
  {
    command: 'tail -n {n} logs/{name}-{place}.log',
    lines: list(`INFO [{name}] {verb} {thing} took {n} ms request={hash}|WARN [{name}] {thing} is {state} env={place}
      DEBUG [{name}] GET /api/{name}/{thing}/{n} 200|ERROR [{name}] could not {verb} {thing}: attempt {n}`),
  },
  {
    command: 'git log --oneline -{n} -- src/{name}',
    lines: list('{hash} {name}: {verb} the {thing}|{hash} Fix {state} {thing} on {place} (#{n})'),
  },
]
