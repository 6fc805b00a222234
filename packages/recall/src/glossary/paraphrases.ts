/** What people say in place of the word that a log uses: everyday words, phrasal verbs and abbreviations. */
export const PARAPHRASES = `
最高 最大 峰值 最多 peak highest max maximum worst|最低 最小 最少 至少 下限 min minimum lowest least
上限 阈值 限额 限制 封顶 limit cap threshold ceiling quota max|大 大小 空间 size big large space weigh
耗时 用时 花费 多久 多长时间 花 慢 take elapsed duration spend long slow|快 速度 fast quick speed
关 关掉 关闭 停用 禁用 屏蔽 disable deactivate turn+off switch+off|开 开启 启用 enable activate
停 停掉 杀掉 杀 停止 终止 stop kill halt shut+down terminate cancel|启动 拉起 start launch boot spin+up
崩 崩溃 挂 挂掉 炸 闪退 crash die panic blow+up fail|异常 抛出 抛 exception throw raise uncaught error
坏 坏掉 失败 break fail go+wrong|过期 到期 有效 expire expiry expiration valid run+out
删 删掉 清掉 清理 去掉 扔掉 delete remove drop purge wipe erase throw+away|留 保留 留存 keep retain retention preserve
修 修好 修复 补丁 解决 fix patch repair resolve|改 改成 调整 修改 change edit tweak adjust update set
写 写入 write save|读 读取 read load|存 放 存放 存储 store save put|推 推送 push|拉 pull|发 发送 send|装 install
查 查看 检查 check inspect look|跑 运行 执行 run execute|编 构建 编译 打包 build compile bundle|测 测试 test
调 调用 请求 call request|连 连接 connect|加 添加 add|建 新建 创建 create|换 换成 改用 switch replace swap
选 挑 选用 选择 选定 敲定 决定 采用 choose pick select decide settle opt adopt|重试 再试 重来 重跑 retry attempt try rerun
管 负责 负责人 接手 维护 owner own charge responsible maintainer assignee take+over|放弃 give+up abandon
固定 锁定 锁 pin lock stick|回滚 撤回 undo revert rollback roll+back|发布 上线 ship publish release deploy
备份 backup back+up|登录 login log+in signin|搭建 配置 setup set+up configure|工单 提单 单号 ticket issue
原因 缘故 理由 reason cause because due|影响 涉及 affect touch impact change|记录 条目 行 record row entry item
页面 界面 page ui screen view|队列 消息队列 queue broker mq|消息 message msg|数据 data|驱动 driver|追加 append|接受 同意 accept approve agree|方案 proposal plan|版 版本 version release
覆盖 覆盖率 cover coverage|百分之 percent percentage|钱 花费 费用 cost price spend|次 次数 times count|容器 镜像 container image
昨天 昨晚 yesterday overnight|今天 today|明天 tomorrow|哪天 几号 日期 date|几点 time|人 person
cert certificate|config cfg conf|min minute|sec second|hr hour|mem memory ram|err error|req request|res resp response
conn connection|addr address|app application|arg argument|param parameter|dep dependency|doc document|pkg package
svc service|ver version|pwd passwd password|num number|avg average|info information|perf performance|stg staging
k8s kubernetes|js javascript|ts typescript|py python|pg postgres postgresql|lang language|tz timezone|len length`
