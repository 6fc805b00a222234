/** Quantities, times, and what programs are about. */
export const GENERAL = `
数量 个数 数目 count number|总数 总共 一共 total|平均 average mean|中位数 median|百分比 比例 占比 percent ratio
体积 多大 size|增加 提高 调高 increase raise bump|减少 降低 调低 decrease reduce lower|超过 超出 exceed
剩余 剩下 remain left|允许 allow|禁止 forbid|必须 需要 must require need|支持 support|使用 采用 use
包含 include contain|发现 找到 find found|结果 result|得分 分数 score|速度 speed|慢 slow|快 fast|最新 latest
最后 last|首次 第一 first|旧 old legacy|新 new|之前 原来 previous original|当前 current|时间 time
时长 多久 duration long|时间戳 timestamp|日期 date|毫秒 ms millisecond|秒 second|分钟 minute|小时 hour|天 day
周 星期 week|月 month|年 year|每天 daily|每周 weekly|夜间 每晚 nightly|周一 monday|周二 tuesday|周三 wednesday
周四 thursday|周五 friday|周六 saturday|周日 sunday|单位 unit|范围 range|顺序 order sequence
种类 类别 分类 kind category|分组 组 group|层 layer tier|部分 part|内容 content|文本 text|历史 history|草稿 draft
附件 attachment|视频 video|音频 audio|媒体 media|缩略图 thumbnail|头像 avatar|转码 transcode|截图 screenshot
报表 报告 report|统计 statistics stats|分析 analytics analysis|图表 chart|推荐 recommend recommendation
排名 排行 rank ranking|评分 rating|评论 comment review|聊天 chat|短信 sms|邮箱 email mailbox|电话 phone|提醒 reminder
日历 calendar|地图 map|天气 weather|客户 顾客 customer|会员 member membership|员工 employee
供应商 厂商 vendor supplier provider|商家 商户 merchant|合作方 partner|组织 organization|资料 档案 profile
身份 identity|商品 产品 product|商品目录 catalog catalogue|购物车 cart|价格 定价 price pricing|费用 成本 cost fee
金额 amount|余额 balance|货币 币种 currency|汇率 exchange+rate|税 tax|折扣 discount|优惠券 coupon|促销 promotion
积分 loyalty point|退款 refund|付款 payment payout|发票 invoice|收据 receipt|账本 台账 总账 ledger
对账 reconcile reconciliation|钱包 wallet|转账 transfer|工资 薪资 payroll|风控 欺诈 fraud risk|合同 contract
合规 compliance|物流 发货 配送 shipping delivery|仓储 仓库 warehouse|预订 预约 booking reservation|广告 ad
活动 campaign|反馈 feedback|问卷 survey|客服 support|门户 portal|控制台 console|遥测 埋点 telemetry
采集 收集 collect ingest|爬虫 crawler|引擎 engine|会议 meeting|红色 red|绿色 green|蓝色 blue|英文 英语 english
中文 chinese`
