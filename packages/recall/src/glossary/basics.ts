/** The commonest words of programming. */
export const BASICS = `
端口 port|超时 timeout time+out|错误 报错 出错 错 error|error fail|错误码 error+code|异常 exception
失败 fail failure break broken|成功 success|通过 pass|警告 warning|测试 test|用例 case|构建 build|编译 compile
部署 上线 deploy deployment|发布 release|安装 install|依赖 dependency|版本 version|配置 config configuration setting
设置 setting|环境 environment env|变量 variable|常量 constant|函数 function|方法 method|参数 argument parameter
返回 return|类型 type|接口 interface api endpoint|模块 module|组件 component|服务器 server|服务 service|客户端 client
数据库 database db|缓存 cache|队列 queue|索引 index|字段 field column|迁移 migration migrate|查询 query
事务 transaction|文件 file|目录 文件夹 directory folder dir|路径 path|地址 address url|域名 domain|主机 host
命令 command|脚本 script|日志 log|分支 branch|提交 commit|合并 merge|冲突 conflict
回滚 回退 退回 撤销 rollback revert roll+back|仓库 repository repo|删除 delete remove|创建 create
修改 改动 change edit modify|修复 fix|重命名 改名 rename|更新 update|升级 upgrade|重构 refactor|重试 retry|次数 count
上限 最大 最多 limit max maximum|限制 limit|大小 size|内存 memory|泄漏 leak|线程 thread|进程 process|连接池 pool
连接 connection|请求 request|响应 response|状态 status state|权限 permission|用户 user|密码 password|密钥 key secret
令牌 token|认证 auth authentication|登录 login|证书 certificate|签名 signature|加密 encrypt|哈希 hash|校验和 checksum
校验 validate check|解析 parse parser|格式 format|编码 encoding|默认 default|开关 flag|标签 tag label|负责人 owner
原因 reason cause because|决定 decide|选择 choose chose|延迟 latency delay|耗时 duration took|性能 performance
覆盖率 coverage|崩溃 crash|退出 exit|启动 start|停止 stop|重启 restart|生产 线上 production prod|预发 预发布 staging
开发 development dev|区域 region|集群 cluster|容器 container|镜像 image|副本 replica|备份 backup|任务 task job
计划 plan|间隔 interval|批量 batch|阈值 threshold|过期 expire|工单 ticket|文档 docs documentation|监听 listen
支付 payment|订单 order|账单 billing invoice|搜索 search|通知 notification|邮件 email mail|上传 upload|下载 download
导入 import|导出 export|网关 gateway|代理 proxy|路由 route|会话 session|死锁 deadlock|并发 concurrency|时区 timezone
插件 plugin|本地 local|灰度 canary|驱动 driver|记录 record row entry|数据 data|影响 affect|固定 锁定 pin
库存 inventory|调度 scheduler|计费 billing|结算 checkout|下限 最小 最少 min minimum|注释 comment|断言 assert
继承 inherit extend|递归 recursion|循环 loop|数组 array|字符串 string|对象 object|回调 callback|事件 event
消息 message|异步 async|同步 sync|阻塞 block|排序 sort|过滤 filter|分页 pagination|读取 read|写入 write|输入 input
输出 output|执行 运行 execute|取消 cancel|拒绝 deny reject refuse|批准 审批 approve approval|网络 network|磁盘 disk
压缩 compress compact|模板 template|样式 style css|按钮 button|布局 layout|主题 theme|字体 font|图片 image|模型 model
工具 tool|目标 goal|待办 todo|账号 账户 account|角色 role|监控 monitor|告警 alert|指标 metric|快照 snapshot
正则 regex`
