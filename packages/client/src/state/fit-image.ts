import type { IMAGE_TYPES, ImageLimits } from '@side-assistant/protocol'

type ImageType = (typeof IMAGE_TYPES)[number]

/** How a whole file ends. A browser draws some that are cut short, which DSH refuses. */
const ENDINGS: Record<ImageType, string> = {
  'image/png': 'IEND\xAEB`\x82',
  'image/jpeg': '\xFF\xD9',
  'image/gif': ';',
  'image/webp': '',
}
const JPEG_QUALITY = 0.9
const SHRINK = 0.75

export const bytesAsText = async (blob: Blob): Promise<string> =>
  String.fromCharCode(...new Uint8Array(await blob.arrayBuffer()))

/** The image as it is if the host would take it, or else drawn again to fit. Rejects if the browser cannot read it. */
export async function fitImage(file: Blob, type: ImageType | undefined, limits: ImageLimits): Promise<Blob> {
  const bitmap = await createImageBitmap(file)
  try {
    const { width, height } = bitmap
    const maxBytes = Math.min(limits.bytes, limits.totalBytes)
    let scale = Math.min(1, limits.side / Math.max(width, height), Math.sqrt(limits.pixels / (width * height)))
    const isWhole = type && (await bytesAsText(file.slice(-8))).endsWith(ENDINGS[type])
    if (isWhole && scale === 1 && file.size <= maxBytes) return file.slice(0, file.size, type)
    // Text in a screenshot stays sharp as PNG. Pixels are given up last.
    const lossless = type !== 'image/jpeg' && (await draw(bitmap, scale, 'image/png'))
    if (lossless && lossless.size <= maxBytes) return lossless
    for (; Math.max(width, height) * scale >= 1; scale *= SHRINK) {
      const lossy = await draw(bitmap, scale, 'image/jpeg')
      if (lossy.size <= maxBytes) return lossy
    }
    throw new Error('No image is small enough')
  } finally {
    bitmap.close()
  }
}

function draw(bitmap: ImageBitmap, scale: number, type: ImageType): Promise<Blob> {
  const scaled = (side: number) => Math.max(Math.floor(side * scale + 1e-6), 1)
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height))
  const context = canvas.getContext('2d')
  if (!context) throw new Error('No canvas')
  if (type === 'image/jpeg') {
    // What is transparent would turn black.
    context.fillStyle = 'white'
    context.fillRect(0, 0, canvas.width, canvas.height)
  }
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type, quality: JPEG_QUALITY })
}
