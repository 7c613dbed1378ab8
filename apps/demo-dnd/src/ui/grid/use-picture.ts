import { useEffect, useState } from 'react'
import { MEDIA_TYPES, type Picture } from '../../formats/maps/picture.ts'
import { heldPicture, loadPicture } from '../../storage/pictures.ts'

/** Neither, while storage is being asked. */
export function usePicture(id: string | undefined): { picture?: Picture; isMissing: boolean } {
  const [asked, setAsked] = useState<string>()
  useEffect(() => {
    if (id) void loadPicture(id).then(() => setAsked(id))
  }, [id])
  const picture = id ? heldPicture(id) : undefined
  return { picture, isMissing: !!id && id === asked && !picture }
}

/** There is no address for a picture that the browser turns out to be unable to draw. */
export function usePictureUrl(picture: Picture | undefined): { url?: string; isBroken: boolean } {
  const [shown, setShown] = useState<{ picture: Picture; url?: string }>()
  useEffect(() => {
    if (!picture) return undefined
    const url = URL.createObjectURL(new Blob([picture.bytes], { type: MEDIA_TYPES[picture.type] }))
    const image = new Image()
    image.onload = () => setShown({ picture, url })
    image.onerror = () => setShown({ picture })
    image.src = url
    return () => {
      image.onload = null
      image.onerror = null
      URL.revokeObjectURL(url)
      setShown(undefined)
    }
  }, [picture])
  const isSettled = !!shown && shown.picture === picture
  return { url: isSettled ? shown.url : undefined, isBroken: isSettled && !shown.url }
}
