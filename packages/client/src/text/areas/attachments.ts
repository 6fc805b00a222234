export const en = {
  attach: 'Attach files',
  files: 'Files',
  fileTooLarge: (name: string, kilobytes: number) =>
    `${name} is larger than ${kilobytes} kB. Attach a part of it, or mention it with @.`,
  notText: (name: string) => `${name} is neither text nor an image. If it is text, save it as UTF-8.`,
  badImage: (name: string) => `${name} cannot be read as an image. Save it again as PNG or JPEG.`,
  unreadableFile: (name: string) => `${name} cannot be read. If it is a folder, attach its files.`,
  noImages: (name: string) => `${name} was left out: this DSH cannot store images.`,
  imagesLimit: (count: number, megabytes: number) =>
    `A question can have ${count} images, of ${+megabytes.toFixed(1)} MB together. Send the rest with another.`,
  attachmentLimit: (count: number) => `A question can have ${count} attachments at most.`,
  textOnlyModel: (model: string) => `${model} does not take images. Remove the image or choose another model.`,
}

export const zh: typeof en = {
  attach: '添加附件',
  files: '文件',
  fileTooLarge: (name, kilobytes) => `${name} 超过了 ${kilobytes} kB。请只附上一部分，或用 @ 提及它。`,
  notText: (name) => `${name} 既不是文本也不是图片。如果是文本，请另存为 UTF-8。`,
  badImage: (name) => `${name} 无法作为图片读取。请另存为 PNG 或 JPEG。`,
  unreadableFile: (name) => `无法读取 ${name}。如果是文件夹，请添加其中的文件。`,
  noImages: (name) => `未添加 ${name}：这个 DSH 无法保存图片。`,
  imagesLimit: (count, megabytes) =>
    `一个问题最多带 ${count} 张图片，合计 ${+megabytes.toFixed(1)} MB。其余的请另发一条。`,
  attachmentLimit: (count) => `一个问题最多带 ${count} 个附件。`,
  textOnlyModel: (model) => `${model} 不支持图片。请移除图片，或换一个模型。`,
}
