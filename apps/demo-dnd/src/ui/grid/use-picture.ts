import { MEDIA_TYPES, type Picture } from '@encounter-lab/importers/maps/picture.ts'
import { useEffect, useState } from 'react'
import { cachedPicture, loadPicture } from '../../storage/pictures.ts'

/** While it loads, there is no picture and it is not missing. */
export function usePicture(id: string | undefined): { picture?: Picture; isMissing: boolean } {
  const [asked, setAsked] = useState<string>()
  useEffect(() => {
    if (id) void loadPicture(id).then(() => setAsked(id))
  }, [id])
  const picture = id ? cachedPicture(id) : undefined
  return { picture, isMissing: !!id && id === asked && !picture }
}

/**
 * One address for each picture, so that the browser decodes it once. It lasts as long as the
 * picture.
 */
const urls = new WeakMap<Picture, string>()
const forgotten = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url))

function urlOf(picture: Picture): string {
  let url = urls.get(picture)
  if (!url) {
    url = URL.createObjectURL(new Blob([picture.bytes], { type: MEDIA_TYPES[picture.type] }))
    urls.set(picture, url)
    forgotten.register(picture, url)
  }
  return url
}

/** There is no address for a picture that the browser turns out to be unable to draw. */
export function usePictureUrl(picture: Picture | undefined): { url?: string; isBroken: boolean } {
  const url = picture && urlOf(picture)
  const [broken, setBroken] = useState<string>()
  useEffect(() => {
    if (url) Object.assign(new Image(), { onerror: () => setBroken(url), src: url })
  }, [url])
  return url && url === broken ? { isBroken: true } : { url, isBroken: false }
}
