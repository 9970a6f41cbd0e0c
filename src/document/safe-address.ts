const SCHEME = /^[^/?#]*:/;
const SAFE_SCHEME = /^(?:https?|ftp|mailto|tel):/i;
const RASTER_DATA = /^data:image\/(?:png|jpeg|gif|webp);base64,[\w+/=]*$/;

/** False where following the address could run a script or open a local file. Blocks and Markdown keep no other. */
export function isSafeLink(address: string): boolean {
  const url = address.trim();
  return url !== '' && (!SCHEME.test(url) || SAFE_SCHEME.test(url));
}

export const isRasterData = (address: string): boolean => RASTER_DATA.test(address);
