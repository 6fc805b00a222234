/** Servers, networks, data and keeping them running. */
export const SYSTEMS = `
节点 node|机器 machine host|主机名 hostname|虚拟机 vm|内核 kernel|操作系统 系统 os system|平台 platform|处理器 cpu
核 核心 core|显卡 gpu|堆 heap|垃圾回收 gc garbage|缓冲 缓冲区 buffer|句柄 描述符 handle descriptor|套接字 socket
信号 signal|进程号 pid|守护进程 daemon|后台 background|工作进程 工作线程 worker|协程 coroutine|并行 parallel
锁 lock mutex|竞态 竞争 race|挂起 卡住 hang stuck|挂了 宕机 down crash outage|故障 事故 incident failure outage
恢复 还原 recover restore|故障转移 切换 failover switch|熔断 circuit+breaker|限流 rate+limit throttle
速率 频率 rate frequency|配额 额度 quota|容量 capacity|预算 budget|负载 load|负载均衡 load+balancer|扩容 扩展 scale
吞吐 吞吐量 throughput|带宽 bandwidth|流量 traffic|峰值 高峰 peak|瓶颈 bottleneck|占用 用量 使用率 usage utilization
消耗 consume|积压 backlog lag|滞后 lag|抖动 jitter|退避 backoff|心跳 heartbeat|健康 health|探针 probe
就绪 ready readiness|存活 liveness alive|轮询 poll|定时 cron schedule|触发 trigger|周期 period cycle|窗口 window
有效期 存活时间 ttl expire valid lifetime|到期 失效 expire expiry|续期 续签 renew|轮换 轮转 rotate|淘汰 驱逐 evict
命中 hit|命中率 hit+rate|预热 warm|采样 sample|级别 等级 level|日志级别 log+level|仪表盘 看板 面板 dashboard panel
审计 audit|可用区 zone|机房 数据中心 datacenter|地区 地域 region|云 cloud|存储 storage|存储桶 桶 bucket|卷 volume
挂载 mount|分区 partition|分片 shard|块 分块 chunk block|批次 批 batch|主库 primary master|从库 replica standby
复制 同步 replication|一致性 consistency|表 表格 table|列 column|主键 primary+key|外键 foreign+key|唯一 unique
约束 constraint|模式 schema mode pattern|插入 insert|扫描 scan|聚合 汇总 aggregate|回填 backfill|归档 archive
转储 dump|去重 重复 duplicate dedupe|丢失 缺少 缺失 missing lost|损坏 corrupt|丢弃 drop discard|幂等 idempotent
游标 cursor|偏移 偏移量 offset|检查点 checkpoint|主题 topic|频道 通道 channel|订阅 subscribe subscription
消费者 消费 consumer|生产者 producer|死信 dead+letter|流 stream|协议 protocol|端点 endpoint|网址 url
请求头 头部 header|请求体 载荷 body payload|重定向 跳转 redirect|转发 forward|上游 upstream|下游 downstream
来源 源 origin source|目标 目的地 target destination|跨域 cors|防火墙 firewall|子网 网段 subnet|绑定 bind|暴露 expose
握手 handshake|断开 disconnect|重连 reconnect|发送 send|接收 收到 receive|注册表 镜像仓库 registry
注册 register signup|摘要 digest summary|指纹 fingerprint|安全 security|凭证 凭据 credential
授权 authorize authorization|鉴权 auth|访问 access|白名单 allowlist whitelist|黑名单 blocklist blacklist
策略 policy strategy|沙箱 sandbox|解密 decrypt|私钥 private+key|公钥 public+key|盐 salt|验证 verify validate
吊销 撤销 revoke|签发 issue issuer|管理员 admin|用户名 username|租户 tenant|匿名 anonymous|只读 readonly read+only
临时 temporary temp tmp|内部 内网 internal|外部 external|公开 public|私有 private|远程 remote|全局 global|共享 shared
测试环境 test qa|预览 preview|发版 release|放量 推出 rollout|下线 retire decommission|维护 maintenance|停机 downtime
冻结 freeze|暂停 pause|继续 resume continue|等待 wait|空闲 idle|中止 终止 abort terminate kill
完成 结束 finish complete done end|开始 start begin|尝试 attempt try|训练 train|数据集 dataset|准确率 accuracy
学习率 learning+rate|权重 weight|向量 vector embedding|上下文 context`
