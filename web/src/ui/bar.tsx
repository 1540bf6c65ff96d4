/** A share of 100, drawn. The figure itself must stand beside it as text. */
export function Bar({ percent }: { percent: number | null }) {
  return (
    <div aria-hidden className="h-2 overflow-hidden rounded-full bg-wash">
      <div
        className="h-full rounded-full bg-accent transition-[width] duration-500"
        style={{ width: `${percent ?? 0}%` }}
      />
    </div>
  )
}
