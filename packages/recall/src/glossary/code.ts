/** Source code, tests and the tools around them. */
export const CODE = `
代码 源码 code source|行号 line|行 line row|类 class|属性 property attribute|枚举 enum|泛型 generic|结构体 struct
指针 pointer|引用 reference|闭包 closure|作用域 scope|命名空间 namespace|包 package|库 library lib|框架 framework
运行时 runtime|编译器 compiler|解释器 interpreter|链接器 linker|打包 bundle pack|产物 制品 artifact
入口 entry entrypoint|导出 export|声明 declare declaration|定义 define definition|实现 implement|调用 call invoke
调用方 caller|返回值 return|构造函数 constructor|初始化 initialize init|实例 instance|单例 singleton|工厂 factory
适配器 adapter|中间件 middleware|钩子 hook|处理器 handler processor|处理 handle process|监听器 listener
控制器 controller|视图 view|装饰器 decorator|迭代器 iterator|生成器 generator|生成 generate|序列化 serialize
反序列化 deserialize|解码 decode|转换 convert transform|转义 escape|截断 truncate|拼接 concatenate join
拆分 分割 split|替换 换成 replace switch|匹配 match|比较 compare|复制 拷贝 copy|移动 挪 move|新增 添加 加上 add
移除 去掉 remove drop|保留 keep retain retention|跳过 skip|忽略 ignore|禁用 关闭 关掉 disable|启用 开启 打开 enable
打开 open|关闭 close|废弃 弃用 deprecate|兼容 compatible|降级 downgrade fallback|补丁 patch|热修 hotfix|变基 rebase
推送 push|拉取 pull fetch|克隆 clone|检出 checkout|暂存 stash stage|差异 diff|修订 revision|主干 main trunk master
合并请求 pull+request pr|评审 审查 审核 review|评审人 审核人 reviewer|作者 author|维护者 maintainer
负责 own owner responsible assign|指派 分配 assign allocate|联系人 contact|团队 小组 team|值班 oncall
缺陷 漏洞 bug vulnerability|问题 issue problem|回归 引入 regression introduce|复现 重现 reproduce|调试 debug
断点 breakpoint|堆栈 stack trace|追踪 跟踪 trace track|排查 investigate|根因 root+cause|导致 造成 cause
解决 resolve solve|绕过 workaround bypass|单元测试 unit+test|集成 integration|端到端 e2e|冒烟 smoke|套件 suite
夹具 fixture|模拟 mock stub simulate|不稳定 偶发 flaky intermittent|随机 random|种子 seed|预期 期望 expect
实际 actual|基准 基线 benchmark baseline|压测 load+test stress|检查 check lint|规则 rule|格式化 format|缩进 indent
语法 syntax grammar|词法 lexer|标识符 identifier|编号 号 id number|名称 名字 叫 name call|别名 alias|前缀 prefix
后缀 扩展名 suffix extension|值 value|键 key|列表 list|集合 set collection|字典 映射 map dictionary|整数 integer int
浮点 float|布尔 boolean|空值 null|未定义 undefined|字符 character char|字节 byte|字符集 charset encoding|长度 length
溢出 overflow|越界 bounds|精度 precision|算法 algorithm|选项 option|功能 特性 feature|特性开关 功能开关 feature+flag
实验 experiment|许可证 许可 协议 license licence|更新日志 changelog|说明 readme description|示例 例子 example
规范 spec convention|需求 requirement|方案 approach plan|设计 design|架构 architecture|里程碑 milestone
迭代 sprint iteration|截止 期限 deadline due|优先级 priority|严重 severity|风险 risk|流水线 管道 pipeline
工作流 workflow|持续集成 ci|阶段 stage phase|步骤 step|退出码 exit+code|状态码 status+code|终端 terminal shell
命令行 cli|环境变量 env environment+variable|工作区 workspace|项目 project|卸载 uninstall
清理 清除 清空 clean clear purge|重置 reset|刷新 refresh flush|加载 load|保存 存放 存 save store|位置 位于 location
警告 warn|提示 hint prompt|界面 ui|页面 page|表单 form|输入框 input|对话框 弹窗 dialog modal|菜单 menu|图标 icon
标题 title heading|链接 link|颜色 color colour|宽度 width|高度 height|边距 margin padding|动画 animation|渲染 render
滚动 scroll|点击 click|焦点 focus|浏览器 browser|前端 frontend|后端 backend|移动端 手机 mobile|桌面 desktop
语言 language locale|翻译 translate|国际化 i18n|无障碍 accessibility|快捷键 shortcut`
