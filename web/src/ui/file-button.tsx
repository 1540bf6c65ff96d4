import { Upload } from 'lucide-react'
import { useRef, type ComponentProps } from 'react'
import { Button } from './button.tsx'

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept: string
  multiple?: boolean
  onFiles: (files: File[]) => void
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={Upload} onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files])
          // Otherwise choosing the same file again, once it is mended, fires no event.
          target.value = ''
        }}
      />
    </>
  )
}
