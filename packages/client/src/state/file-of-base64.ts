export const fileOfBase64 = (data: string, name: string, type: string): File =>
  new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name, { type })
