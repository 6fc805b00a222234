/**
 * People ask in Chinese about logs in English, and the other way round. These are the common words of programming,
 * each Chinese word with the English words that it stands for.
 */
const ENTRIES = `端口 port|超时 timeout|错误 error|报错 error|异常 exception|失败 fail failure|成功 success|通过 pass|警告 warning
测试 test|用例 case|构建 build|编译 compile|部署 deploy|发布 release|安装 install|依赖 dependency|版本 version
配置 config configuration setting|设置 setting|环境 environment env|变量 variable|常量 constant|函数 function|方法 method
参数 argument parameter|返回 return|类型 type|接口 interface api endpoint|模块 module|组件 component|服务器 server|服务 service
客户端 client|数据库 database|缓存 cache|队列 queue|索引 index|字段 field column|迁移 migration|查询 query|事务 transaction
文件夹 folder|文件 file|目录 directory folder|路径 path|地址 address url|域名 domain|主机 host|命令 command|脚本 script|日志 log
分支 branch|提交 commit|合并 merge|冲突 conflict|回滚 rollback revert|仓库 repository repo|删除 delete remove|创建 create
修改 change edit|修复 fix|重命名 rename|改名 rename|更新 update|升级 upgrade|重构 refactor|重试 retry|次数 count|上限 limit max
限制 limit|大小 size|内存 memory|泄漏 leak|线程 thread|进程 process|连接池 pool|连接 connection|请求 request|响应 response
状态 status state|权限 permission|用户 user|密码 password|密钥 key secret|令牌 token|认证 auth authentication|登录 login
证书 certificate|签名 signature|加密 encrypt|哈希 hash|校验和 checksum|校验 validate check|解析 parse parser|格式 format
编码 encoding|默认 default|开关 flag|标签 tag label|负责人 owner|原因 reason cause because|决定 decide|选择 choose chose
延迟 latency delay|耗时 duration took|性能 performance|覆盖率 coverage|崩溃 crash|退出 exit|启动 start|停止 stop|重启 restart
生产 production prod|预发 staging|开发 development dev|区域 region|集群 cluster|容器 container|镜像 image|副本 replica
备份 backup|任务 task job|计划 plan|间隔 interval|批量 batch|阈值 threshold|过期 expire|工单 ticket|文档 docs documentation
监听 listen|支付 payment|订单 order|账单 billing invoice|搜索 search|通知 notification|邮件 email mail|上传 upload|下载 download
导入 import|导出 export|网关 gateway|代理 proxy|路由 route|会话 session|死锁 deadlock|并发 concurrency|时区 timezone|插件 plugin`

export const glossary = (): { chinese: string; english: string }[] =>
  ENTRIES.split(/[|\n]/).map((entry) => {
    const space = entry.indexOf(' ')
    return { chinese: entry.slice(0, space), english: entry.slice(space + 1) }
  })
