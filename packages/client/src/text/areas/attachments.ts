export const en = {
  attach: 'Attach files',
  files: 'Files',
  fileTooLarge: (name: string, kilobytes: number) => `${name} is larger than ${kilobytes} kB.`,
  notText: (name: string) => `${name} is neither UTF-8 text nor a PNG, JPEG, WebP or GIF image.`,
  attachmentLimit: (count: number) => `A question can have ${count} attachments at most.`,
  textOnlyModel: (model: string) => `${model} does not take images. Remove the image or choose another model.`,
}

export const zh: typeof en = {
  attach: '添加附件',
  files: '文件',
  fileTooLarge: (name, kilobytes) => `${name} 超过了 ${kilobytes} kB。`,
  notText: (name) => `${name} 既不是 UTF-8 文本，也不是 PNG、JPEG、WebP 或 GIF 图片。`,
  attachmentLimit: (count) => `一个问题最多带 ${count} 个附件。`,
  textOnlyModel: (model) => `${model} 不支持图片。请移除图片，或换一个模型。`,
}
