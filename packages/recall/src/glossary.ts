/**
 * People ask in Chinese about logs in English, and the other way round. In each group, between bars or line breaks, every
 * Chinese word translates every English one. A `+` joins the words of a phrase, none of which may be a stop word.
 */
export const GLOSSARY = `
端口 port|超时 timeout time+out|错误 报错 出错 错 error|错误码 error+code|失败 fail failure break broken|成功 success
通过 pass|警告 warning|用例 case|安装 install|依赖 dependency|配置 config configuration setting|设置 setting
环境 environment env|变量 variable|常量 constant|函数 function|方法 method|参数 argument parameter|返回 return
类型 type|接口 interface api endpoint|模块 module|组件 component|服务器 server|服务 service|客户端 client
数据库 database|缓存 cache|索引 index|字段 field column|迁移 migration migrate|查询 query|文件 file
目录 文件夹 directory folder dir|路径 path|地址 address url|域名 domain|主机 host|命令 command|脚本 script|日志 log
分支 branch|提交 commit|合并 merge|冲突 conflict|回滚 回退 退回 撤销 rollback revert roll+back|仓库 repository repo
删除 delete remove|修改 改动 change edit modify|重命名 改名 rename|更新 update|重构 refactor|上限 最大 最多 limit max
内存 memory|泄漏 leak|线程 thread|进程 process|连接 connection|响应 response|状态 status state|用户 user
密钥 key secret|令牌 token|认证 auth authentication|登录 login|签名 signature|哈希 hash|校验 validate check
解析 parse parser|格式 format|编码 encoding|默认 default|开关 flag|标签 tag label|选择 choose chose|延迟 delay
耗时 duration took|性能 performance|退出 exit|重启 restart|生产 线上 production prod|预发 预发布 staging
开发 development dev|区域 region|任务 task job|计划 plan|批量 batch|文档 docs documentation|监听 listen|订单 order
搜索 search|通知 notification|上传 upload|下载 download|导入 import|导出 export|代理 proxy|路由 route|会话 session
死锁 deadlock|并发 concurrency|插件 plugin|本地 local|数据 data|结算 checkout|注释 comment|断言 assert
继承 inherit extend|递归 recursion|循环 loop|数组 array|字符串 string|对象 object|回调 callback|事件 event|异步 async
同步 sync|阻塞 block|排序 sort|过滤 filter|输入 input|输出 output|取消 cancel|拒绝 reject refuse
批准 审批 approve approval|网络 network|磁盘 disk|压缩 compact|模板 template|样式 style css|按钮 button|布局 layout
主题 theme|字体 font|图片 image|模型 model|工具 tool|目标 goal|待办 todo|账号 账户 account|角色 role|指标 metric
快照 snapshot|正则 regex|代码 源码 code source|行号 line|行 line row|类 class|属性 property attribute|枚举 enum
泛型 generic|结构体 struct|引用 reference|闭包 closure|作用域 scope|命名空间 namespace|包 package|库 library lib
框架 framework|运行时 runtime|编译器 compiler|解释器 interpreter|产物 制品 artifact|入口 entry
声明 declare declaration|定义 define definition|实现 implement|调用 call invoke|调用方 caller|返回值 return
构造函数 constructor|初始化 initialize init|实例 instance|单例 singleton|工厂 factory|适配器 adapter|钩子 hook
处理器 handler processor|处理 handle process|监听器 listener|控制器 controller|视图 view|装饰器 decorator
迭代器 iterator|生成器 generator|生成 generate|序列化 serialize|反序列化 deserialize|解码 decode
转换 convert transform|转义 escape|截断 truncate|拼接 concatenate join|拆分 分割 split|替换 换成 replace switch
匹配 match|比较 compare|复制 拷贝 copy|移动 挪 move|新增 添加 加上 add|移除 去掉 remove drop|跳过 skip|忽略 ignore
启用 开启 打开 enable|打开 open|关闭 close|兼容 compatible|降级 fallback|变基 rebase|拉取 pull fetch|克隆 clone
检出 checkout|暂存 stash stage|差异 diff|修订 revision|主干 main|合并请求 pull+request pr|评审 审查 审核 review
评审人 审核人 reviewer|作者 author|维护者 maintainer|负责 own responsible assign|指派 分配 assign allocate
团队 小组 team|缺陷 漏洞 bug|问题 issue problem|回归 引入 regression introduce|复现 重现 reproduce|调试 debug
堆栈 stack trace|追踪 跟踪 trace track|排查 investigate|根因 root+cause|导致 造成 cause|解决 resolve solve
绕过 workaround bypass|单元测试 unit+test|集成 integration|端到端 e2e|冒烟 smoke|套件 suite|夹具 fixture
模拟 mock stub simulate|不稳定 偶发 flaky|随机 random|种子 seed|预期 期望 expect|实际 actual
基准 基线 benchmark baseline|检查 check lint|规则 rule|格式化 format|缩进 indent|语法 syntax grammar|标识符 identifier
编号 号 id number|名称 名字 叫 name call|别名 alias|前缀 prefix|后缀 扩展名 suffix extension|值 value|键 key|列表 list
集合 set collection|字典 映射 map|整数 integer int|浮点 float|布尔 boolean|空值 null|未定义 undefined
字符 character char|字节 byte|字符集 encoding|长度 length|溢出 overflow|越界 bounds|精度 precision|算法 algorithm
选项 option|功能 特性 feature|实验 experiment|许可证 许可 协议 license|更新日志 changelog|说明 readme description
示例 例子 example|规范 spec convention|需求 requirement|方案 approach plan|设计 design|架构 architecture
里程碑 milestone|迭代 iteration|截止 期限 deadline due|优先级 priority|严重 severity|风险 risk|流水线 管道 pipeline
工作流 workflow|持续集成 ci|阶段 stage phase|步骤 step|退出码 exit+code|终端 terminal shell|命令行 cli
环境变量 env environment+variable|工作区 workspace|项目 project|卸载 uninstall|清理 清除 清空 clean clear|重置 reset
刷新 refresh flush|加载 load|保存 存放 存 save store|位置 位于 location|警告 warn|提示 hint prompt|表单 form
输入框 input|对话框 弹窗 dialog modal|图标 icon|标题 title heading|链接 link|颜色 color colour|宽度 width|高度 height
边距 margin padding|动画 animation|渲染 render|滚动 scroll|点击 click|焦点 focus|浏览器 browser|前端 frontend
后端 backend|移动端 手机 mobile|桌面 desktop|语言 language locale|翻译 translate|无障碍 accessibility|快捷键 shortcut
节点 node|机器 machine host|内核 kernel|操作系统 系统 os system|平台 platform|核 核心 core|显卡 gpu|堆 heap
垃圾回收 garbage|缓冲 缓冲区 buffer|句柄 描述符 handle|套接字 socket|信号 signal|后台 background
工作进程 工作线程 worker|并行 parallel|竞态 竞争 race|挂起 卡住 hang stuck|挂了 宕机 down crash|故障 事故 failure
恢复 还原 recover restore|故障转移 切换 switch|限流 rate+limit|速率 频率 rate frequency|容量 capacity|预算 budget
负载 load|扩容 扩展 scale|流量 traffic|瓶颈 bottleneck|占用 用量 使用率 usage utilization|消耗 consume
积压 backlog lag|滞后 lag|探针 probe|就绪 ready readiness|存活 liveness|轮询 poll|触发 trigger|周期 period cycle
窗口 window|有效期 存活时间 valid|轮换 轮转 rotate|淘汰 驱逐 evict|命中 hit|采样 sample|级别 等级 level
地区 地域 region|云 cloud|存储 storage|卷 volume|挂载 mount|分区 partition|分片 shard|块 分块 chunk block
批次 批 batch|主库 primary|一致性 consistency|表 表格 table|列 column|唯一 unique|约束 constraint
模式 schema mode pattern|插入 insert|扫描 scan|归档 archive|转储 dump|去重 重复 duplicate dedupe
丢失 缺少 缺失 missing lost|损坏 corrupt|丢弃 drop discard|游标 cursor|偏移 偏移量 offset|检查点 checkpoint|主题 topic
频道 通道 channel|订阅 subscribe subscription|消费者 消费 consumer|生产者 producer|流 stream|协议 protocol
端点 endpoint|网址 url|请求头 头部 header|请求体 载荷 body payload|转发 forward|上游 upstream|下游 downstream
来源 源 origin source|目标 目的地 target destination|绑定 bind|暴露 expose|断开 disconnect|重连 reconnect
接收 收到 receive|注册表 镜像仓库 registry|注册 register|摘要 summary|指纹 fingerprint|凭证 凭据 credential
授权 authorize authorization|鉴权 auth|访问 access|策略 policy strategy|沙箱 sandbox|验证 verify validate|签发 issue
匿名 anonymous|只读 readonly read+only|临时 temporary temp tmp|内部 内网 internal|外部 external|公开 public
私有 private|远程 remote|全局 global|共享 shared|测试环境 test|预览 preview|发版 release|放量 推出 rollout|下线 retire
维护 maintenance|继续 resume continue|等待 wait|空闲 idle|中止 终止 abort terminate kill
完成 结束 finish complete done end|开始 start begin|尝试 attempt try|训练 train|数据集 dataset|准确率 accuracy
权重 weight|向量 vector embedding|上下文 context|数量 个数 数目 count number|总数 总共 一共 total|平均 average mean
百分比 比例 占比 ratio|体积 多大 size|增加 提高 调高 increase raise bump|减少 降低 调低 decrease reduce lower
超过 超出 exceed|剩余 剩下 remain left|允许 allow|禁止 forbid|必须 需要 must require need|支持 support|使用 采用 use
包含 include contain|发现 找到 find found|结果 result|得分 分数 score|最新 latest|最后 last|首次 第一 first
旧 old legacy|新 new|之前 原来 previous original|当前 current|时间 time|时长 多久 duration long|时间戳 timestamp
毫秒 ms millisecond|秒 second|小时 hour|天 day|周 星期 week|单位 unit|范围 range|顺序 order sequence
种类 类别 分类 kind category|分组 组 group|层 layer tier|部分 part|内容 content|文本 text|历史 history|草稿 draft
附件 attachment|截图 screenshot|报表 报告 report|统计 statistics stats|分析 analysis|图表 chart
推荐 recommend recommendation|排名 排行 rank ranking|评分 rating|评论 comment review|聊天 chat|短信 sms|提醒 reminder
地图 map|客户 顾客 customer|会员 member membership|供应商 厂商 vendor provider|组织 organization|身份 identity
商品 产品 product|商品目录 catalog|价格 定价 price pricing|费用 成本 cost|金额 amount|余额 balance|优惠券 coupon
促销 promotion|积分 point|转账 transfer|风控 欺诈 risk|合同 contract|合规 compliance|物流 发货 配送 shipping delivery
预订 预约 reservation|广告 ad|反馈 feedback|客服 support|控制台 console|采集 收集 collect|引擎 engine|红色 red
绿色 green|蓝色 blue|最高 最大 峰值 最多 max worst|最低 最小 最少 至少 下限 min minimum least
上限 阈值 限额 限制 封顶 limit cap threshold max|大 大小 空间 size big large space weigh
耗时 用时 花费 多久 多长时间 花 慢 take duration spend long slow|快 速度 fast quick speed
关 关掉 关闭 停用 禁用 屏蔽 disable|开 开启 启用 enable activate|停 停掉 杀掉 杀 停止 终止 stop kill terminate cancel
启动 拉起 start launch|崩 崩溃 挂 挂掉 炸 闪退 crash die panic blow+up fail
异常 抛出 抛 exception throw raise uncaught error|坏 坏掉 失败 break fail go+wrong|过期 到期 有效 valid run+out
删 删掉 清掉 清理 去掉 扔掉 delete remove drop wipe|留 保留 留存 keep retain preserve
修 修好 修复 补丁 解决 fix patch repair resolve|改 改成 调整 修改 change edit tweak adjust update set
写 写入 write save|读 读取 read load|存 放 存放 存储 store save put|推 推送 push|拉 pull|发 发送 send|装 install
查 查看 检查 check inspect look|跑 运行 执行 run execute|编 构建 编译 打包 build compile bundle|测 测试 test
调 调用 请求 call request|连 连接 connect|加 添加 add|建 新建 创建 create|换 换成 改用 switch replace swap
选 挑 选用 选择 选定 敲定 决定 采用 choose pick select decide settle opt|重试 再试 重来 重跑 retry attempt try rerun
管 负责 负责人 接手 维护 own responsible maintainer|放弃 abandon|固定 锁定 锁 pin lock stick
回滚 撤回 undo revert rollback roll+back|发布 上线 ship publish release|备份 backup back+up
搭建 配置 setup set+up configure|工单 提单 单号 issue|原因 缘故 理由 reason cause because due
影响 涉及 affect touch impact change|记录 条目 行 record row entry item|页面 界面 page ui screen view
队列 消息队列 queue|消息 message msg|追加 append|接受 同意 accept approve agree|方案 proposal plan
版 版本 version release|覆盖 覆盖率 cover coverage|百分之 percentage|钱 花费 费用 cost price spend|次 次数 times count
容器 镜像 container image|昨天 昨晚 yesterday|今天 today|明天 tomorrow|哪天 几号 日期 date|几点 time|人 person
网关 gateway`
